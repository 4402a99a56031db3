; RUN: gopt -passes=constfold -verify-each %s | FileCheck %s
; Undef stays undef only where every result is possible, and poison spreads.

; CHECK-LABEL: @add_undef(
; CHECK-NEXT: ret i8 undef{{$}}
define i8 @add_undef() {
  %r = add i8 undef, 1
  ret i8 %r
}

; CHECK-LABEL: @and_undef(
; CHECK-NEXT: ret i8 0{{$}}
define i8 @and_undef() {
  %r = and i8 undef, 1
  ret i8 %r
}

; CHECK-LABEL: @or_undef(
; CHECK-NEXT: ret i8 -1{{$}}
define i8 @or_undef() {
  %r = or i8 undef, 1
  ret i8 %r
}

; CHECK-LABEL: @mul_odd(
; CHECK-NEXT: ret i8 undef{{$}}
define i8 @mul_odd() {
  %r = mul i8 undef, 3
  ret i8 %r
}

; CHECK-LABEL: @mul_even(
; CHECK-NEXT: ret i8 0{{$}}
define i8 @mul_even() {
  %r = mul i8 undef, 2
  ret i8 %r
}

; CHECK-LABEL: @zext_undef(
; CHECK-NEXT: ret i32 0{{$}}
define i32 @zext_undef() {
  %r = zext i8 undef to i32
  ret i32 %r
}

; CHECK-LABEL: @below_zero(
; CHECK-NEXT: ret i1 false{{$}}
define i1 @below_zero() {
  %r = icmp ult i8 undef, 0
  ret i1 %r
}

; CHECK-LABEL: @and_poison(
; CHECK-NEXT: ret i8 poison{{$}}
define i8 @and_poison() {
  %r = and i8 poison, 0
  ret i8 %r
}

; CHECK-LABEL: @divide_by_zero(
; CHECK-NEXT: ret i8 poison{{$}}
define i8 @divide_by_zero() {
  %r = udiv i8 1, 0
  ret i8 %r
}

; CHECK-LABEL: @divide_overflow(
; CHECK-NEXT: ret i8 poison{{$}}
define i8 @divide_overflow() {
  %r = sdiv i8 -128, -1
  ret i8 %r
}

; CHECK-LABEL: @shift_too_far(
; CHECK-NEXT: ret i8 poison{{$}}
define i8 @shift_too_far() {
  %r = shl i8 1, 8
  ret i8 %r
}

; CHECK-LABEL: @shift_just_fits(
; CHECK-NEXT: ret i8 -128{{$}}
define i8 @shift_just_fits() {
  %r = shl i8 1, 7
  ret i8 %r
}

; CHECK-LABEL: @select_poison(
; CHECK-NEXT: ret i8 poison{{$}}
define i8 @select_poison() {
  %r = select i1 poison, i8 1, i8 2
  ret i8 %r
}

; CHECK-LABEL: @other_arm_may_be_poison(
; CHECK-NEXT: %r = select i1 %c, i8 undef, i8 %x
; CHECK-NEXT: ret i8 %r
define i8 @other_arm_may_be_poison(i1 %c, i8 %x) {
  %r = select i1 %c, i8 undef, i8 %x
  ret i8 %r
}

; CHECK-LABEL: @freeze_poison(
; CHECK-NEXT: ret i8 0{{$}}
define i8 @freeze_poison() {
  %r = freeze i8 poison
  ret i8 %r
}

; CHECK-LABEL: @freeze_unknown(
; CHECK-NEXT: %r = freeze i8 %x
; CHECK-NEXT: ret i8 %r
define i8 @freeze_unknown(i8 %x) {
  %r = freeze i8 %x
  ret i8 %r
}
