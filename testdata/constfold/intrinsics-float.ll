; RUN: gopt -passes=constfold -verify-each %s | FileCheck %s
; Floating-point intrinsics round once, and follow the function's environment.

; CHECK-LABEL: @fma_rounds_once(
; CHECK-NEXT: ret double 0xB970000000000000{{$}}
define double @fma_rounds_once() {
  %r = call double @llvm.fma.f64(double 0x3FF0000000000001, double 0x3FEFFFFFFFFFFFFE, double -1.0)
  ret double %r
}

; CHECK-LABEL: @round_tie(
; CHECK-NEXT: ret half 0xH4200{{$}}
define half @round_tie() {
  %r = call half @llvm.round.f16(half 2.5)
  ret half %r
}

; CHECK-LABEL: @roundeven_tie(
; CHECK-NEXT: ret half 0xH4000{{$}}
define half @roundeven_tie() {
  %r = call half @llvm.roundeven.f16(half 2.5)
  ret half %r
}

; CHECK-LABEL: @ceil_keeps_sign(
; CHECK-NEXT: ret float -0.000000e+00{{$}}
define float @ceil_keeps_sign() {
  %r = call float @llvm.ceil.f32(float -0.5)
  ret float %r
}

; CHECK-LABEL: @minimum_of_zeros(
; CHECK-NEXT: ret float -0.000000e+00{{$}}
define float @minimum_of_zeros() {
  %r = call float @llvm.minimum.f32(float 0.0, float -0.0)
  ret float %r
}

; CHECK-LABEL: @minnum_quiet(
; CHECK-NEXT: ret float 1.000000e+00{{$}}
define float @minnum_quiet() {
  %r = call float @llvm.minnum.f32(float 0x7FF8000000000000, float 1.0)
  ret float %r
}

; CHECK-LABEL: @minnum_signaling(
; CHECK-NEXT: %r = call
define float @minnum_signaling() {
  %r = call float @llvm.minnum.f32(float 0x7FF4000000000000, float 1.0)
  ret float %r
}

; CHECK-LABEL: @minimumnum_signaling(
; CHECK-NEXT: ret float 1.000000e+00{{$}}
define float @minimumnum_signaling() {
  %r = call float @llvm.minimumnum.f32(float 0x7FF4000000000000, float 1.0)
  ret float %r
}

; CHECK-LABEL: @frexp(
; CHECK-NEXT: ret { float, i32 } { float -5.000000e-01, i32 4 }{{$}}
define { float, i32 } @frexp() {
  %r = call { float, i32 } @llvm.frexp.f32.i32(float -8.0)
  ret { float, i32 } %r
}

; CHECK-LABEL: @modf_infinity(
; CHECK-NEXT: ret { half, half } { half 0xH8000, half 0xHFC00 }{{$}}
define { half, half } @modf_infinity() {
  %r = call { half, half } @llvm.modf.f16(half 0xHFC00)
  ret { half, half } %r
}

; CHECK-LABEL: @ldexp_huge(
; CHECK-NEXT: ret half 0xH7C00{{$}}
define half @ldexp_huge() {
  %r = call half @llvm.ldexp.f16.i64(half 1.0, i64 4294967296)
  ret half %r
}

; CHECK-LABEL: @powi(
; CHECK-NEXT: ret double -1.250000e-01{{$}}
define double @powi() {
  %r = call double @llvm.powi.f64.i32(double -2.0, i32 -3)
  ret double %r
}

; CHECK-LABEL: @saturate(
; CHECK-NEXT: ret i8 -128{{$}}
define i8 @saturate() {
  %r = call i8 @llvm.fptosi.sat.i8.f32(float -300.0)
  ret i8 %r
}

; CHECK-LABEL: @to_half(
; CHECK-NEXT: ret i16 15360{{$}}
define i16 @to_half() {
  %r = call i16 @llvm.convert.to.fp16.f64(double 1.0)
  ret i16 %r
}

; CHECK-LABEL: @from_half(
; CHECK-NEXT: ret float 2.000000e+00{{$}}
define float @from_half() {
  %r = call float @llvm.convert.from.fp16.f32(i16 16384)
  ret float %r
}

; CHECK-LABEL: @sincos(
; CHECK-NEXT: ret { float, float } { float 0.000000e+00, float 1.000000e+00 }{{$}}
define { float, float } @sincos() {
  %r = call { float, float } @llvm.sincos.f32(float 0.0)
  ret { float, float } %r
}

; CHECK-LABEL: @canonical_nan(
; CHECK-NEXT: %r = call
define float @canonical_nan() {
  %r = call float @llvm.canonicalize.f32(float 0x7FF4000000000000)
  ret float %r
}

; CHECK-LABEL: @flushed_input(
; CHECK-NEXT: ret double 0.000000e+00{{$}}
define double @flushed_input() "denormal-fp-math"="ieee,preserve-sign" {
  %r = call double @llvm.ceil.f64(double 0x1)
  ret double %r
}

; CHECK-LABEL: @dynamic_input(
; CHECK-NEXT: %r = call
define double @dynamic_input() "denormal-fp-math"="ieee,dynamic" {
  %r = call double @llvm.ceil.f64(double 0x1)
  ret double %r
}

; CHECK-LABEL: @class_is_never_flushed(
; CHECK-NEXT: ret i1 true{{$}}
define i1 @class_is_never_flushed() "denormal-fp-math"="preserve-sign" {
  %r = call i1 @llvm.is.fpclass.f64(double 0x1, i32 128)
  ret i1 %r
}

; CHECK-LABEL: @strict_rint(
; CHECK-NEXT: %r = call
define float @strict_rint() strictfp {
  %r = call float @llvm.rint.f32(float 0.5) strictfp
  ret float %r
}

; CHECK-LABEL: @strict_fabs(
; CHECK-NEXT: ret float 5.000000e-01{{$}}
define float @strict_fabs() strictfp {
  %r = call float @llvm.fabs.f32(float -0.5) strictfp
  ret float %r
}

declare float @llvm.canonicalize.f32(float)
declare float @llvm.ceil.f32(float)
declare double @llvm.ceil.f64(double)
declare float @llvm.convert.from.fp16.f32(i16)
declare i16 @llvm.convert.to.fp16.f64(double)
declare float @llvm.fabs.f32(float)
declare double @llvm.fma.f64(double, double, double)
declare i8 @llvm.fptosi.sat.i8.f32(float)
declare { float, i32 } @llvm.frexp.f32.i32(float)
declare i1 @llvm.is.fpclass.f64(double, i32)
declare half @llvm.ldexp.f16.i64(half, i64)
declare float @llvm.minimum.f32(float, float)
declare float @llvm.minimumnum.f32(float, float)
declare float @llvm.minnum.f32(float, float)
declare { half, half } @llvm.modf.f16(half)
declare double @llvm.powi.f64.i32(double, i32)
declare float @llvm.rint.f32(float)
declare half @llvm.round.f16(half)
declare half @llvm.roundeven.f16(half)
declare { float, float } @llvm.sincos.f32(float)
