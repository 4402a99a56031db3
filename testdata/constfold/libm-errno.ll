; RUN: gopt -passes=constfold -verify-each %s | FileCheck %s
; A call that may set errno stays, unless it is marked as writing no memory.

target triple = "x86_64-unknown-linux-gnu"

; CHECK-LABEL: @domain(
; CHECK-NEXT: %r = call
; CHECK-NEXT: ret double %r
define double @domain() {
  %r = call double @acos(double 2.0)
  ret double %r
}

; CHECK-LABEL: @pole(
; CHECK-NEXT: %r = call
; CHECK-NEXT: ret double %r
define double @pole() {
  %r = call double @log(double 0.0)
  ret double %r
}

; CHECK-LABEL: @overflow(
; CHECK-NEXT: %r = call
; CHECK-NEXT: ret float %r
define float @overflow() {
  %r = call float @expf(float 100.0)
  ret float %r
}

; CHECK-LABEL: @underflow(
; CHECK-NEXT: %r = call
; CHECK-NEXT: ret double %r
define double @underflow() {
  %r = call double @exp(double -800.0)
  ret double %r
}

; CHECK-LABEL: @exact_subnormal(
; CHECK-NEXT: %r = call
; CHECK-NEXT: ret double %r
define double @exact_subnormal() {
  %r = call double @exp2(double -1074.0)
  ret double %r
}

; CHECK-LABEL: @angle_of_origin(
; CHECK-NEXT: %r = call
; CHECK-NEXT: ret double %r
define double @angle_of_origin() {
  %r = call double @atan2(double 0.0, double 0.0)
  ret double %r
}

; CHECK-LABEL: @zero_to_minus_infinity(
; CHECK-NEXT: %r = call
; CHECK-NEXT: ret double %r
define double @zero_to_minus_infinity() {
  %r = call double @pow(double 0.0, double 0xFFF0000000000000)
  ret double %r
}

; CHECK-LABEL: @logb_pole(
; CHECK-NEXT: %r = call
; CHECK-NEXT: ret double %r
define double @logb_pole() {
  %r = call double @logb(double 0.0)
  ret double %r
}

; CHECK-LABEL: @ilogb_zero(
; CHECK-NEXT: %r = call
; CHECK-NEXT: ret i32 %r
define i32 @ilogb_zero() {
  %r = call i32 @ilogb(double 0.0)
  ret i32 %r
}

; CHECK-LABEL: @fmod_zero(
; CHECK-NEXT: %r = call
; CHECK-NEXT: ret double %r
define double @fmod_zero() {
  %r = call double @fmod(double 1.0, double 0.0)
  ret double %r
}

; CHECK-LABEL: @ldexp_overflow(
; CHECK-NEXT: %r = call
; CHECK-NEXT: ret double %r
define double @ldexp_overflow() {
  %r = call double @ldexp(double 1.0, i32 2147483647)
  ret double %r
}

; CHECK-LABEL: @nextafter_overflow(
; CHECK-NEXT: %r = call
; CHECK-NEXT: ret double %r
define double @nextafter_overflow() {
  %r = call double @nextafter(double 0x7FEFFFFFFFFFFFFF, double 0x7FF0000000000000)
  ret double %r
}

; CHECK-LABEL: @nextafter_underflow(
; CHECK-NEXT: %r = call
; CHECK-NEXT: ret double %r
define double @nextafter_underflow() {
  %r = call double @nextafter(double 0.0, double 1.0)
  ret double %r
}

; CHECK-LABEL: @signaling(
; CHECK-NEXT: %r = call
; CHECK-NEXT: ret double %r
define double @signaling() {
  %r = call double @sin(double 0x7FF4000000000000)
  ret double %r
}

; CHECK-LABEL: @infinite_argument(
; CHECK-NEXT: ret double 0x7FF0000000000000{{$}}
define double @infinite_argument() {
  %r = call double @exp(double 0x7FF0000000000000)
  ret double %r
}

; CHECK-LABEL: @finite_form_of_infinity(
; CHECK-NEXT: %r = call
; CHECK-NEXT: ret double %r
define double @finite_form_of_infinity() {
  %r = call double @__exp_finite(double 0x7FF0000000000000)
  ret double %r
}

; CHECK-LABEL: @pole_without_errno(
; CHECK-NEXT: ret double 0xFFF0000000000000{{$}}
define double @pole_without_errno() {
  %r = call double @log(double 0.0) readnone
  ret double %r
}

; CHECK-LABEL: @underflow_without_errno(
; CHECK-NEXT: ret double 0.000000e+00{{$}}
define double @underflow_without_errno() {
  %r = call double @exp(double -800.0) memory(none)
  ret double %r
}

; CHECK-LABEL: @writes_errno(
; CHECK-NEXT: %r = call
; CHECK-NEXT: ret double %r
define double @writes_errno() {
  %r = call double @exp(double -800.0) memory(errnomem: write)
  ret double %r
}

; CHECK-LABEL: @nan_is_the_librarys_choice(
; CHECK-NEXT: %r = call
; CHECK-NEXT: ret double %r
define double @nan_is_the_librarys_choice() {
  %r = call double @acos(double 2.0) readnone
  ret double %r
}

declare double @acos(double)
declare double @log(double)
declare float @expf(float)
declare double @exp(double)
declare double @exp2(double)
declare double @atan2(double, double)
declare double @pow(double, double)
declare double @logb(double)
declare i32 @ilogb(double)
declare double @fmod(double, double)
declare double @ldexp(double, i32)
declare double @nextafter(double, double)
declare double @sin(double)
declare double @__exp_finite(double)
