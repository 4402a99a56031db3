; RUN: gopt -passes=memcpyopt -verify-each %s | FileCheck %s

target datalayout = "e"

declare void @change(ptr captures(none))

; The source would show what is later written to the target.
; CHECK: #dbg_declare(ptr poison, !5
; CHECK-NEXT: #dbg_declare(ptr %a, !6
define void @f() !dbg !3 {
  %a = alloca i64
  %b = alloca i64
    #dbg_declare(ptr %a, !5, !DIExpression(), !7)
    #dbg_declare(ptr %b, !6, !DIExpression(), !7)
  call void @change(ptr %a)
  call void @llvm.memcpy.p0.p0.i64(ptr %b, ptr %a, i64 8, i1 false)
  call void @change(ptr %b)
  ret void
}

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}
!0 = distinct !DICompileUnit(language: DW_LANG_C99, file: !1, emissionKind: FullDebug)
!1 = !DIFile(filename: "a.c", directory: "/")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = distinct !DISubprogram(name: "f", file: !1, spFlags: DISPFlagDefinition, unit: !0)
!4 = !DICompositeType(tag: DW_TAG_structure_type, name: "pair", size: 64)
!5 = !DILocalVariable(name: "declared", scope: !3, type: !4)
!6 = !DILocalVariable(name: "other", scope: !3, type: !4)
!7 = !DILocation(line: 1, scope: !3)
