; RUN: gopt -passes=sroa -verify-each %s | FileCheck %s

target datalayout = "e"

declare void @llvm.dbg.declare(metadata, metadata, metadata)

; CHECK-LABEL: @f(
; CHECK-NEXT: call void @llvm.dbg.value(metadata i32 %x, metadata !5, metadata !DIExpression(DW_OP_LLVM_fragment, 32, 32))
define void @f(i32 %x) !dbg !3 {
  %s = alloca [2 x i32]
  call void @llvm.dbg.declare(metadata [2 x i32]* %s, metadata !5, metadata !DIExpression()), !dbg !7
  %second = getelementptr [2 x i32], [2 x i32]* %s, i64 0, i64 1
  store i32 %x, i32* %second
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
