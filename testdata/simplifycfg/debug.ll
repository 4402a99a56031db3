; RUN: gopt -passes=simplifycfg -verify-each %s | FileCheck %s

; The record doesn't keep its block, and the variable is unknown rather than wrong on the other path.
; CHECK-LABEL: @f(
; CHECK-NEXT: entry:
; CHECK-NEXT: %y = add i32 %x, 1{{$}}
; CHECK-NEXT: %r = select i1 %c, i32 %y, i32 0
; CHECK-NEXT: #dbg_value(i32 poison,
; CHECK-NEXT: ret i32 %r
define i32 @f(i1 %c, i32 %x) !dbg !3 {
entry:
  br i1 %c, label %a, label %join, !dbg !4
a:
  %y = add i32 %x, 1, !dbg !4
    #dbg_value(i32 %y, !5, !DIExpression(), !4)
  br label %join
join:
  %r = phi i32 [ %y, %a ], [ 0, %entry ]
  ret i32 %r
}

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}
!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, emissionKind: FullDebug)
!1 = !DIFile(filename: "a.c", directory: "/")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = distinct !DISubprogram(name: "f", file: !1, type: !DISubroutineType(types: !{}), spFlags: DISPFlagDefinition, unit: !0)
!4 = !DILocation(line: 2, scope: !3)
!5 = !DILocalVariable(name: "v", scope: !3, file: !1, type: !6)
!6 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
