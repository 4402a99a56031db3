; RUN: gopt -passes=constfold -verify-each %s | FileCheck %s
; Floating-point arithmetic rounds to nearest even, in the format of its type.

; CHECK-LABEL: @tie_half(
; CHECK-NEXT: ret half 0xH6800{{$}}
define half @tie_half() {
  %r = fadd half 0xH6800, 0xH3C00
  ret half %r
}

; CHECK-LABEL: @inexact_double(
; CHECK-NEXT: ret double 0x3FD3333333333334{{$}}
define double @inexact_double() {
  %r = fadd double 1.000000e-01, 2.000000e-01
  ret double %r
}

; CHECK-LABEL: @plus_zero_changes_minus_zero(
; CHECK-NEXT: %r = fadd double %x, 0.000000e+00
; CHECK-NEXT: ret double %r
define double @plus_zero_changes_minus_zero(double %x) {
  %r = fadd double %x, 0.000000e+00
  ret double %r
}

; CHECK-LABEL: @difference(
; CHECK-NEXT: ret float 0.000000e+00{{$}}
define float @difference() {
  %r = fsub float 1.0, 1.0
  ret float %r
}

; CHECK-LABEL: @infinity_minus_itself_is_nan(
; CHECK-NEXT: %r = fsub float %x, %x
; CHECK-NEXT: ret float %r
define float @infinity_minus_itself_is_nan(float %x) {
  %r = fsub float %x, %x
  ret float %r
}

; CHECK-LABEL: @signed_zero(
; CHECK-NEXT: ret float -0.000000e+00{{$}}
define float @signed_zero() {
  %r = fmul float -1.0, 0.0
  ret float %r
}

; CHECK-LABEL: @times_zero_has_a_sign(
; CHECK-NEXT: %r = fmul float %x, 0.000000e+00
; CHECK-NEXT: ret float %r
define float @times_zero_has_a_sign(float %x) {
  %r = fmul float %x, 0.000000e+00
  ret float %r
}

; CHECK-LABEL: @divide_by_zero(
; CHECK-NEXT: ret double 0x7FF0000000000000{{$}}
define double @divide_by_zero() {
  %r = fdiv double 1.0, 0.0
  ret double %r
}

; CHECK-LABEL: @remainder(
; CHECK-NEXT: ret double -1.500000e+00{{$}}
define double @remainder() {
  %r = frem double -5.5, 2.0
  ret double %r
}

; CHECK-LABEL: @negate(
; CHECK-NEXT: ret double -0.000000e+00{{$}}
define double @negate() {
  %r = fneg double 0.0
  ret double %r
}

; CHECK-LABEL: @negate_unknown(
; CHECK-NEXT: %r = fneg double %x
; CHECK-NEXT: ret double %r
define double @negate_unknown(double %x) {
  %r = fneg double %x
  ret double %r
}

; CHECK-LABEL: @subnormal(
; CHECK-NEXT: ret double 0x3CC0000000000000{{$}}
define double @subnormal() {
  %r = fmul double 0x0000000000000001, 0x7FE0000000000000
  ret double %r
}

; CHECK-LABEL: @subnormal_in_unknown_mode(
; CHECK-NEXT: %r = fmul double 4.940660e-324, 0x7FE0000000000000
; CHECK-NEXT: ret double %r
define double @subnormal_in_unknown_mode() "denormal-fp-math"="dynamic,dynamic" {
  %r = fmul double 4.940660e-324, 0x7FE0000000000000
  ret double %r
}
