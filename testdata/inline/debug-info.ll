; RUN: gopt -passes=inline -verify-each %s | FileCheck %s

define i32 @twice(i32 %x) !dbg !3 {
    #dbg_value(i32 %x, !5, !DIExpression(), !6)
    #dbg_value(i32 %y, !5, !DIExpression(), !6)
  %y = add i32 %x, %x, !dbg !6
  ret i32 %y, !dbg !6
}

; CHECK-LABEL: @bare(
; CHECK-NEXT: add i32 %x, %x{{$}}
define i32 @bare(i32 %x) {
  %y = call i32 @twice(i32 %x)
  ret i32 %y
}

; CHECK-LABEL: @caller(
; CHECK-NEXT: #dbg_value(i32 %a, !5, !DIExpression(), [[INNER:![0-9]+]])
; CHECK-NEXT: #dbg_value(i32 poison,
; CHECK-NEXT: add i32 %a, %a, !dbg [[INNER]]
; CHECK-NEXT: add i32 %y, %y, !dbg !7
; CHECK: [[CALL:![0-9]+]] = distinct !DILocation(line: 9, scope: !4)
; CHECK: [[INNER]] = !DILocation(line: 2, scope: !3, inlinedAt: [[CALL]])
define i32 @caller(i32 %a) !dbg !4 {
  %b = call i32 @twice(i32 %a), !dbg !7
  %c = call i32 @bare(i32 %b), !dbg !7
  ret i32 %c, !dbg !7
}

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}
!0 = distinct !DICompileUnit(language: DW_LANG_C99, file: !1, emissionKind: FullDebug)
!1 = !DIFile(filename: "a.c", directory: "")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = distinct !DISubprogram(name: "twice", file: !1, type: !8, spFlags: DISPFlagDefinition, unit: !0)
!4 = distinct !DISubprogram(name: "caller", file: !1, type: !8, spFlags: DISPFlagDefinition, unit: !0)
!5 = !DILocalVariable(name: "x", scope: !3)
!6 = !DILocation(line: 2, scope: !3)
!7 = !DILocation(line: 9, scope: !4)
!8 = !DISubroutineType(types: !{})
