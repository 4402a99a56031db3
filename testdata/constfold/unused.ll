; RUN: gopt -passes=constfold -verify-each %s | FileCheck %s
; An unused instruction goes only if running it has no effect.

declare i32 @pure() nounwind willreturn memory(none)
declare i32 @may_throw() willreturn memory(none)
declare i32 @may_hang() nounwind memory(none)
declare i32 @may_write() nounwind willreturn memory(argmem: read, inaccessiblemem: write)

; CHECK-LABEL: @no_effect(
; CHECK-NEXT: ret void
define void @no_effect(ptr %p, i32 %x) {
  %slot = alloca i32
  %a = load i32, ptr %p
  %b = udiv i32 %a, %x
  %c = call i32 @pure()
  ret void
}

; CHECK-LABEL: @effects(
; CHECK-NEXT: load volatile
; CHECK-NEXT: load atomic
; CHECK-NEXT: atomicrmw
; CHECK-NEXT: va_arg
; CHECK-NEXT: @may_throw
; CHECK-NEXT: @may_hang
; CHECK-NEXT: @may_write
; CHECK-NEXT: asm sideeffect
define void @effects(ptr %p) {
  %a = load volatile i32, ptr %p
  %b = load atomic i32, ptr %p acquire, align 4
  %c = atomicrmw add ptr %p, i32 1 monotonic
  %d = va_arg ptr %p, i32
  %e = call i32 @may_throw()
  %f = call i32 @may_hang()
  %g = call i32 @may_write()
  %h = call i32 asm sideeffect "", "=r"() nounwind willreturn memory(none)
  ret void
}
