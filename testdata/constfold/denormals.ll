; RUN: gopt -passes=constfold -verify-each %s | FileCheck %s
; Subnormal operands and results follow the function's mode, and ppc_fp128 folds only where it is exact.

; CHECK-LABEL: @kept(
; CHECK-NEXT: ret float 0x36A0000000000000{{$}}
define float @kept() {
  %r = fadd float 0x36A0000000000000, 0.0
  ret float %r
}

; CHECK-LABEL: @input_flushed(
; CHECK-NEXT: ret float -0.000000e+00{{$}}
define float @input_flushed() "denormal-fp-math"="ieee,preserve-sign" {
  %r = fmul float 0xB6A0000000000000, 1.0
  ret float %r
}

; CHECK-LABEL: @output_flushed(
; CHECK-NEXT: ret float 0.000000e+00{{$}}
define float @output_flushed() "denormal-fp-math"="positive-zero,ieee" {
  %r = fmul float 0xB6A0000000000000, 1.0
  ret float %r
}

; CHECK-LABEL: @compare_flushed(
; CHECK-NEXT: ret i1 true{{$}}
define i1 @compare_flushed() "denormal-fp-math-f32"="preserve-sign" {
  %r = fcmp oeq float 0x36A0000000000000, 0.0
  ret i1 %r
}

; CHECK-LABEL: @other_type(
; CHECK-NEXT: ret i1 false{{$}}
define i1 @other_type() "denormal-fp-math-f32"="preserve-sign" {
  %r = fcmp oeq double 0x0000000000000001, 0.0
  ret i1 %r
}

; CHECK-LABEL: @dynamic(
; CHECK: ret float %r{{$}}
define float @dynamic() "denormal-fp-math"="dynamic" {
  %r = fadd float 0x36A0000000000000, 0.0
  ret float %r
}

; CHECK-LABEL: @dynamic_but_normal(
; CHECK-NEXT: ret float 2.000000e+00{{$}}
define float @dynamic_but_normal() "denormal-fp-math"="dynamic" {
  %r = fadd float 1.0, 1.0
  ret float %r
}

; CHECK-LABEL: @conversion(
; CHECK: ret double %r{{$}}
define double @conversion() "denormal-fp-math"="preserve-sign" {
  %r = fpext float 0x36A0000000000000 to double
  ret double %r
}

; CHECK-LABEL: @pair_exact(
; CHECK-NEXT: ret i32 9{{$}}
define i32 @pair_exact() {
  %x = sitofp i32 3 to ppc_fp128
  %y = fmul ppc_fp128 %x, %x
  %r = fptosi ppc_fp128 %y to i32
  ret i32 %r
}

; CHECK-LABEL: @pair_inexact(
; CHECK: ret ppc_fp128 %r{{$}}
define ppc_fp128 @pair_inexact() {
  %r = fdiv ppc_fp128 0xM3FF00000000000000000000000000000, 0xM40080000000000000000000000000000
  ret ppc_fp128 %r
}
