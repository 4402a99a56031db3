; RUN: gopt -passes=constfold -verify-each %s | FileCheck %s
; A name stands for the C function only if nothing about the call says otherwise.

target triple = "x86_64-unknown-linux-gnu"

; CHECK-LABEL: @plain(
; CHECK-NEXT: ret double 1.000000e+00{{$}}
define double @plain() {
  %r = call double @cos(double 0.0)
  ret double %r
}

; CHECK-LABEL: @nobuiltin_call(
; CHECK-NEXT: %r = call
; CHECK-NEXT: ret double %r
define double @nobuiltin_call() {
  %r = call double @cos(double 0.0) nobuiltin
  ret double %r
}

; CHECK-LABEL: @nobuiltin_declaration(
; CHECK-NEXT: %r = call
; CHECK-NEXT: ret double %r
define double @nobuiltin_declaration() {
  %r = call double @cosh(double 0.0)
  ret double %r
}

; CHECK-LABEL: @builtin_call(
; CHECK-NEXT: ret double 1.000000e+00{{$}}
define double @builtin_call() {
  %r = call double @cosh(double 0.0) builtin
  ret double %r
}

; CHECK-LABEL: @no_builtins(
; CHECK-NEXT: %r = call
; CHECK-NEXT: ret double %r
define double @no_builtins() "no-builtins" {
  %r = call double @cos(double 0.0)
  ret double %r
}

; CHECK-LABEL: @not_this_builtin(
; CHECK-NEXT: %r = call
; CHECK-NEXT: ret double %r
define double @not_this_builtin() "no-builtin-cos" {
  %r = call double @cos(double 0.0)
  ret double %r
}

; CHECK-LABEL: @not_another_builtin(
; CHECK-NEXT: ret double 1.000000e+00{{$}}
define double @not_another_builtin() "no-builtin-cosf" {
  %r = call double @cos(double 0.0)
  ret double %r
}

; CHECK-LABEL: @strict(
; CHECK-NEXT: %r = call
; CHECK-NEXT: ret double %r
define double @strict() strictfp {
  %r = call double @cos(double 0.0) strictfp
  ret double %r
}

; CHECK-LABEL: @convention(
; CHECK-NEXT: %r = call
; CHECK-NEXT: ret double %r
define double @convention() {
  %r = call fastcc double @tan(double 0.0)
  ret double %r
}

; CHECK-LABEL: @wrong_type(
; CHECK-NEXT: %r = call
; CHECK-NEXT: ret float %r
define float @wrong_type() {
  %r = call float @sin(float 0.0)
  ret float %r
}

; CHECK-LABEL: @wrong_count(
; CHECK-NEXT: %r = call
; CHECK-NEXT: ret double %r
define double @wrong_count() {
  %r = call double @pow(double 1.0)
  ret double %r
}

; CHECK-LABEL: @wrong_result(
; CHECK-NEXT: %r = call
; CHECK-NEXT: ret i64 %r
define i64 @wrong_result() {
  %r = call i64 @ilogb(double 1.0)
  ret i64 %r
}

; CHECK-LABEL: @wrong_exponent(
; CHECK-NEXT: %r = call
; CHECK-NEXT: ret double %r
define double @wrong_exponent() {
  %r = call double @ldexp(double 1.0, double 1.0)
  ret double %r
}

; CHECK-LABEL: @defined(
; CHECK-NEXT: %r = call
; CHECK-NEXT: ret double %r
define double @defined() {
  %r = call double @exp(double 0.0)
  ret double %r
}

; CHECK-LABEL: @subnormal(
; CHECK-NEXT: ret double 1.000000e+00{{$}}
define double @subnormal() {
  %r = call double @ceil(double 0x0000000000000001)
  ret double %r
}

; CHECK-LABEL: @flushed_subnormal(
; CHECK-NEXT: %r = call
; CHECK-NEXT: ret double %r
define double @flushed_subnormal() "denormal-fp-math"="preserve-sign" {
  %r = call double @ceil(double 0x0000000000000001)
  ret double %r
}

; CHECK-LABEL: @normal_in_dynamic_mode(
; CHECK-NEXT: ret double 1.000000e+00{{$}}
define double @normal_in_dynamic_mode() "denormal-fp-math"="dynamic" {
  %r = call double @ceil(double 0.5)
  ret double %r
}

declare double @cos(double)
declare fastcc double @tan(double)
declare float @sin(float)
declare double @pow(double)
declare i64 @ilogb(double)
declare double @ldexp(double, double)
declare double @ceil(double)
declare double @cosh(double) nobuiltin

define double @exp(double %x) {
  ret double %x
}
