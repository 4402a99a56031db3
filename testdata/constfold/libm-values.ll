; RUN: gopt -passes=constfold -verify-each %s | FileCheck %s
; Library calls fold to the correctly rounded value, in the call's own type.

target triple = "x86_64-unknown-linux-gnu"

; CHECK-LABEL: @huge_angle(
; CHECK-NEXT: ret double 0xBFEB453AB76BF397{{$}}
define double @huge_angle() {
  %r = call double @sin(double 1.0e22)
  ret double %r
}

; CHECK-LABEL: @single(
; CHECK-NEXT: ret float 0x4005BF0A80000000{{$}}
define float @single() {
  %r = call float @expf(float 1.0)
  ret float %r
}

; CHECK-LABEL: @extended(
; CHECK-NEXT: ret x86_fp80 0xK4000ADF85458A2BB4A9B{{$}}
define x86_fp80 @extended() {
  %r = call x86_fp80 @expl(x86_fp80 0xK3FFF8000000000000000)
  ret x86_fp80 %r
}

; CHECK-LABEL: @name_ends_in_f(
; CHECK-NEXT: ret double 0x3FE0A7EF5C18EDD2{{$}}
define double @name_ends_in_f() {
  %r = call double @erf(double 0.5)
  ret double %r
}

; CHECK-LABEL: @finite_form(
; CHECK-NEXT: ret double 2.700000e+01{{$}}
define double @finite_form() {
  %r = call double @__pow_finite(double 9.0, double 1.5)
  ret double %r
}

; CHECK-LABEL: @quiet_nan(
; CHECK-NEXT: ret double 0x7FF8000000000000{{$}}
define double @quiet_nan() {
  %r = call double @cos(double 0x7FF8000000000000)
  ret double %r
}

; CHECK-LABEL: @ceil_keeps_sign(
; CHECK-NEXT: ret double -0.000000e+00{{$}}
define double @ceil_keeps_sign() {
  %r = call double @ceil(double -0.5)
  ret double %r
}

; CHECK-LABEL: @floor_negative(
; CHECK-NEXT: ret double -1.000000e+00{{$}}
define double @floor_negative() {
  %r = call double @floor(double -0.5)
  ret double %r
}

; CHECK-LABEL: @trunc_negative(
; CHECK-NEXT: ret double -2.000000e+00{{$}}
define double @trunc_negative() {
  %r = call double @trunc(double -2.75)
  ret double %r
}

; CHECK-LABEL: @round_tie(
; CHECK-NEXT: ret double 3.000000e+00{{$}}
define double @round_tie() {
  %r = call double @round(double 2.5)
  ret double %r
}

; CHECK-LABEL: @rint_tie(
; CHECK-NEXT: ret double 2.000000e+00{{$}}
define double @rint_tie() {
  %r = call double @rint(double 2.5)
  ret double %r
}

; CHECK-LABEL: @fabs_negative(
; CHECK-NEXT: ret double 2.000000e+00{{$}}
define double @fabs_negative() {
  %r = call double @fabs(double -2.0)
  ret double %r
}

; CHECK-LABEL: @sqrt_exact(
; CHECK-NEXT: ret double 2.500000e+00{{$}}
define double @sqrt_exact() {
  %r = call double @sqrt(double 6.25)
  ret double %r
}

; CHECK-LABEL: @fmod_truncates(
; CHECK-NEXT: ret double 2.000000e+00{{$}}
define double @fmod_truncates() {
  %r = call double @fmod(double 5.0, double 3.0)
  ret double %r
}

; CHECK-LABEL: @remainder_rounds(
; CHECK-NEXT: ret double -1.000000e+00{{$}}
define double @remainder_rounds() {
  %r = call double @remainder(double 5.0, double 3.0)
  ret double %r
}

; CHECK-LABEL: @ilogb_subnormal(
; CHECK-NEXT: ret i32 -1074{{$}}
define i32 @ilogb_subnormal() {
  %r = call i32 @ilogb(double 0x0000000000000001)
  ret i32 %r
}

; CHECK-LABEL: @logb_fraction(
; CHECK-NEXT: ret double -2.000000e+00{{$}}
define double @logb_fraction() {
  %r = call double @logb(double -0.375)
  ret double %r
}

; CHECK-LABEL: @logb_infinity(
; CHECK-NEXT: ret double 0x7FF0000000000000{{$}}
define double @logb_infinity() {
  %r = call double @logb(double 0xFFF0000000000000)
  ret double %r
}

; CHECK-LABEL: @fmin_nan(
; CHECK-NEXT: ret double 2.000000e+00{{$}}
define double @fmin_nan() {
  %r = call double @fmin(double 0x7FF8000000000000, double 2.0)
  ret double %r
}

; CHECK-LABEL: @fmin_zeros(
; CHECK-NEXT: ret double -0.000000e+00{{$}}
define double @fmin_zeros() {
  %r = call double @fmin(double 0.0, double -0.0)
  ret double %r
}

; CHECK-LABEL: @fmax_numbers(
; CHECK-NEXT: ret double 2.000000e+00{{$}}
define double @fmax_numbers() {
  %r = call double @fmax(double 1.0, double 2.0)
  ret double %r
}

; CHECK-LABEL: @fdim_positive(
; CHECK-NEXT: ret double 3.000000e+00{{$}}
define double @fdim_positive() {
  %r = call double @fdim(double 5.0, double 2.0)
  ret double %r
}

; CHECK-LABEL: @fdim_infinities(
; CHECK-NEXT: ret double 0.000000e+00{{$}}
define double @fdim_infinities() {
  %r = call double @fdim(double 0x7FF0000000000000, double 0x7FF0000000000000)
  ret double %r
}

; CHECK-LABEL: @copysign_zero(
; CHECK-NEXT: ret double -2.000000e+00{{$}}
define double @copysign_zero() {
  %r = call double @copysign(double 2.0, double -0.0)
  ret double %r
}

; CHECK-LABEL: @fma_rounds_once(
; CHECK-NEXT: ret double 0xB970000000000000{{$}}
define double @fma_rounds_once() {
  %r = call double @fma(double 0x3FF0000000000001, double 0x3FEFFFFFFFFFFFFE, double -1.0)
  ret double %r
}

; CHECK-LABEL: @ldexp_down(
; CHECK-NEXT: ret double 1.500000e+00{{$}}
define double @ldexp_down() {
  %r = call double @ldexp(double 3.0, i32 -1)
  ret double %r
}

; CHECK-LABEL: @nextafter_up(
; CHECK-NEXT: ret double 0x3FF0000000000001{{$}}
define double @nextafter_up() {
  %r = call double @nextafter(double 1.0, double 2.0)
  ret double %r
}

; CHECK-LABEL: @nextafter_down(
; CHECK-NEXT: ret double 0x3FEFFFFFFFFFFFFF{{$}}
define double @nextafter_down() {
  %r = call double @nextafter(double 1.0, double 0.0)
  ret double %r
}

; CHECK-LABEL: @nextafter_infinity(
; CHECK-NEXT: ret double 0x7FEFFFFFFFFFFFFF{{$}}
define double @nextafter_infinity() {
  %r = call double @nextafter(double 0x7FF0000000000000, double 0.0)
  ret double %r
}

declare double @sin(double)
declare float @expf(float)
declare x86_fp80 @expl(x86_fp80)
declare double @erf(double)
declare double @__pow_finite(double, double)
declare double @cos(double)
declare double @ceil(double)
declare double @floor(double)
declare double @trunc(double)
declare double @round(double)
declare double @rint(double)
declare double @fabs(double)
declare double @sqrt(double)
declare double @fmod(double, double)
declare double @remainder(double, double)
declare i32 @ilogb(double)
declare double @logb(double)
declare double @fmin(double, double)
declare double @fmax(double, double)
declare double @fdim(double, double)
declare double @copysign(double, double)
declare double @fma(double, double, double)
declare double @ldexp(double, i32)
declare double @nextafter(double, double)
