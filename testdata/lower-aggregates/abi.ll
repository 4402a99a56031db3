; RUN: gopt -passes=abi -mtriple=x86_64-linux-gnu -verify-each %s | FileCheck %s --implicit-check-not='{{load|store}} %big'
; RUN: gopt -passes=abi -mtriple=aarch64-linux-gnu -verify-each %s | FileCheck %s --implicit-check-not='{{load|store}} %big'

%big = type { i1, [65536 x i8] }

declare %big @other(%big)

; CHECK-LABEL: define void @forward(
; CHECK: #dbg_value(%big poison,
; CHECK: call void @llvm.mem
; CHECK: call void @other(
; CHECK: call void @llvm.mem{{.*}}, i64 65537, i1 false), !dbg
define %big @forward(%big %v) noinline optnone !dbg !3 {
  %w = insertvalue %big %v, i8 1, 1, 0
    #dbg_value(%big %w, !4, !DIExpression(), !5)
  %r = call %big @other(%big %w), !dbg !5
  ret %big %r, !dbg !5
}

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}
!0 = distinct !DICompileUnit(language: DW_LANG_C, file: !1, emissionKind: FullDebug)
!1 = !DIFile(filename: "a.c", directory: "")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = distinct !DISubprogram(name: "forward", file: !1, type: !DISubroutineType(types: !{}), spFlags: DISPFlagDefinition, unit: !0)
!4 = !DILocalVariable(name: "w", scope: !3)
!5 = !DILocation(line: 1, scope: !3)
