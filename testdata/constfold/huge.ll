; RUN: gopt -passes=constfold -verify-each %s | FileCheck %s
; Huge integers, vectors and initializers fold without being expanded, or stay.

target datalayout = "e-i64:64"

@zeros = constant [1000000000000 x i8] zeroinitializer
@mostly_zeros = constant { [1000000000000 x i8], i8 } { [1000000000000 x i8] zeroinitializer, i8 7 }
@threes = constant <1000000 x i8> splat (i8 3)
@ones = constant i8388608 -1

; CHECK-LABEL: @widest_computed(
; CHECK-NEXT: ret i1 true{{$}}
define i1 @widest_computed() {
  %top = shl i16384 1, 16383
  %r = icmp slt i16384 %top, 0
  ret i1 %r
}

; CHECK-LABEL: @one_bit_wider(
; CHECK-NEXT: %r = shl
define i16385 @one_bit_wider() {
  %r = shl i16385 1, 16384
  ret i16385 %r
}

; CHECK-LABEL: @shift(
; CHECK-NEXT: %r = shl
define i8388608 @shift() {
  %r = shl i8388608 1, 8388607
  ret i8388608 %r
}

; CHECK-LABEL: @quotient(
; CHECK-NEXT: %r = udiv
define i8388608 @quotient() {
  %r = udiv i8388608 -1, 3
  ret i8388608 %r
}

; CHECK-LABEL: @extension(
; CHECK-NEXT: %r = zext
define i8388608 @extension() {
  %r = zext i8 -1 to i8388608
  ret i8388608 %r
}

; CHECK-LABEL: @extension_of_zero(
; CHECK-NEXT: ret i8388608 0{{$}}
define i8388608 @extension_of_zero() {
  %r = zext i8 0 to i8388608
  ret i8388608 %r
}

; CHECK-LABEL: @poison_operand(
; CHECK-NEXT: ret i8388608 poison{{$}}
define i8388608 @poison_operand() {
  %r = mul i8388608 -1, poison
  ret i8388608 %r
}

; CHECK-LABEL: @from_float(
; CHECK-NEXT: %r = fptoui
define i8388608 @from_float() {
  %r = fptoui double 1.0e300 to i8388608
  ret i8388608 %r
}

; CHECK-LABEL: @to_float(
; CHECK-NEXT: %r = uitofp
define double @to_float() {
  %r = uitofp i8388608 -1 to double
  ret double %r
}

; CHECK-LABEL: @reversed(
; CHECK-NEXT: %r = call
define i8388608 @reversed() {
  %r = call i8388608 @llvm.bitreverse.i8388608(i8388608 1)
  ret i8388608 %r
}

; CHECK-LABEL: @splat_to_integer(
; CHECK-NEXT: %r = bitcast
define i8000000 @splat_to_integer() {
  %r = bitcast <1000000 x i8> splat (i8 1) to i8000000
  ret i8000000 %r
}

; CHECK-LABEL: @splat_regrouped(
; CHECK-NEXT: ret <250000 x i32> splat (i32 16843009){{$}}
define <250000 x i32> @splat_regrouped() {
  %r = bitcast <1000000 x i8> splat (i8 1) to <250000 x i32>
  ret <250000 x i32> %r
}

; CHECK-LABEL: @splat_shuffled(
; CHECK-NEXT: ret <1000000 x i8> splat (i8 5){{$}}
define <1000000 x i8> @splat_shuffled() {
  %r = shufflevector <2 x i8> <i8 5, i8 6>, <2 x i8> poison, <1000000 x i32> zeroinitializer
  ret <1000000 x i8> %r
}

; CHECK-LABEL: @splat_intrinsic(
; CHECK-NEXT: ret <1000000 x i8> splat (i8 3){{$}}
define <1000000 x i8> @splat_intrinsic() {
  %r = call <1000000 x i8> @llvm.ctpop.v1000000i8(<1000000 x i8> splat (i8 7))
  ret <1000000 x i8> %r
}

; CHECK-LABEL: @splat_maximum(
; CHECK-NEXT: ret i8 7{{$}}
define i8 @splat_maximum() {
  %r = call i8 @llvm.vector.reduce.umax.v1000000i8(<1000000 x i8> splat (i8 7))
  ret i8 %r
}

; CHECK-LABEL: @splat_sum(
; CHECK-NEXT: %r = call
define i8 @splat_sum() {
  %r = call i8 @llvm.vector.reduce.add.v1000000i8(<1000000 x i8> splat (i8 7))
  ret i8 %r
}

; CHECK-LABEL: @wide_lanes(
; CHECK-NEXT: %r = insertelement
define <1024 x i16384> @wide_lanes() {
  %r = insertelement <1024 x i16384> splat (i16384 1), i16384 2, i32 0
  ret <1024 x i16384> %r
}

; CHECK-LABEL: @lane_mask(
; CHECK-NEXT: %r = call
define <1000000 x i1> @lane_mask() {
  %r = call <1000000 x i1> @llvm.get.active.lane.mask.v1000000i1.i32(i32 0, i32 5)
  ret <1000000 x i1> %r
}

; CHECK-LABEL: @load_far_in(
; CHECK-NEXT: ret i64 0{{$}}
define i64 @load_far_in() {
  %r = load i64, ptr getelementptr (i8, ptr @zeros, i64 999999999000)
  ret i64 %r
}

; CHECK-LABEL: @load_all(
; CHECK-NEXT: ret [1000000000000 x i8] zeroinitializer{{$}}
define [1000000000000 x i8] @load_all() {
  %r = load [1000000000000 x i8], ptr @zeros
  ret [1000000000000 x i8] %r
}

; CHECK-LABEL: @load_vector(
; CHECK-NEXT: ret <1000000 x i8> zeroinitializer{{$}}
define <1000000 x i8> @load_vector() {
  %r = load <1000000 x i8>, ptr @zeros
  ret <1000000 x i8> %r
}

; CHECK-LABEL: @load_integer(
; CHECK-NEXT: ret i8388608 0{{$}}
define i8388608 @load_integer() {
  %r = load i8388608, ptr @zeros
  ret i8388608 %r
}

; CHECK-LABEL: @load_across_end(
; CHECK-NEXT: ret i16 1792{{$}}
define i16 @load_across_end() {
  %r = load i16, ptr getelementptr (i8, ptr @mostly_zeros, i64 999999999999)
  ret i16 %r
}

; CHECK-LABEL: @load_vector_across_end(
; CHECK-NEXT: %r = load
define <1000000 x i8> @load_vector_across_end() {
  %r = load <1000000 x i8>, ptr getelementptr (i8, ptr @mostly_zeros, i64 999999000001)
  ret <1000000 x i8> %r
}

; CHECK-LABEL: @load_from_splat(
; CHECK-NEXT: ret i16 771{{$}}
define i16 @load_from_splat() {
  %r = load i16, ptr getelementptr (i8, ptr @threes, i64 999001)
  ret i16 %r
}

; CHECK-LABEL: @load_from_integer(
; CHECK-NEXT: %r = load
define i8 @load_from_integer() {
  %r = load i8, ptr getelementptr (i8, ptr @ones, i64 5)
  ret i8 %r
}

declare i8388608 @llvm.bitreverse.i8388608(i8388608)
declare <1000000 x i8> @llvm.ctpop.v1000000i8(<1000000 x i8>)
declare <1000000 x i1> @llvm.get.active.lane.mask.v1000000i1.i32(i32, i32)
declare i8 @llvm.vector.reduce.add.v1000000i8(<1000000 x i8>)
declare i8 @llvm.vector.reduce.umax.v1000000i8(<1000000 x i8>)
