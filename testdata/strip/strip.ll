; RUN: gopt -passes=strip,verify -verify-each %s | FileCheck %s --check-prefixes=CHECK,BARE --implicit-check-not=dbg --implicit-check-not=!DI
; RUN: gopt -strip-debug -p verify %s | FileCheck %s --check-prefixes=CHECK,NAMED --implicit-check-not=dbg --implicit-check-not=!DI

module asm "leaq in_assembly(%rip), %rax"

; BARE: @0 = internal global i8 0
; NAMED: @hidden = internal global i8 0
@hidden = internal global i8 0
; CHECK-NEXT: @exported = global
@exported = global i8 0
; CHECK-NEXT: @in_assembly = internal global
@in_assembly = internal global i8 0
; CHECK-NEXT: @used = internal global
@used = internal global i8 0
@llvm.used = appending global [1 x ptr] [ptr @used], section "llvm.metadata"

; BARE: define i8 @f(i8 %0)
; BARE-NEXT: %2 = add i8 %0, 1
; NAMED: %sum = add i8 %x, 1
define i8 @f(i8 %x) !dbg !3 {
entry:
  %sum = add i8 %x, 1, !dbg !4
    #dbg_value(i8 %sum, !5, !DIExpression(), !4)
  ret i8 %sum
}

!llvm.dbg.cu = !{!1}
!llvm.module.flags = !{!0}
!0 = !{i32 2, !"Debug Info Version", i32 3}
!1 = distinct !DICompileUnit(language: DW_LANG_C11, file: !2)
!2 = !DIFile(filename: "f.c", directory: "")
!3 = distinct !DISubprogram(name: "f", unit: !1)
!4 = !DILocation(line: 1, scope: !3)
!5 = !DILocalVariable(name: "sum", scope: !3)
