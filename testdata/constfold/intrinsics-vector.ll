; RUN: gopt -passes=constfold -verify-each -data-layout=e %s | FileCheck %s
; Intrinsics on whole vectors, in their old and new spellings.

@constant = constant [2 x i8] c"\05\06"

@mutable = global [2 x i8] c"\05\06"

; CHECK-LABEL: @product(
; CHECK-NEXT: ret i8 24{{$}}
define i8 @product() {
  %r = call i8 @llvm.vector.reduce.mul.v4i8(<4 x i8> <i8 1, i8 2, i8 3, i8 4>)
  ret i8 %r
}

; CHECK-LABEL: @sum_in_order(
; CHECK-NEXT: ret float 0.000000e+00{{$}}
define float @sum_in_order() {
  %r = call float @llvm.vector.reduce.fadd.v2f32(float 1.0, <2 x float> <float 0x4630000000000000, float 0xC630000000000000>)
  ret float %r
}

; CHECK-LABEL: @scalable_maximum(
; CHECK-NEXT: ret i8 3{{$}}
define i8 @scalable_maximum() {
  %r = call i8 @llvm.vector.reduce.umax.nxv2i8(<vscale x 2 x i8> splat (i8 3))
  ret i8 %r
}

; CHECK-LABEL: @scalable_sum(
; CHECK-NEXT: %r = call
define i8 @scalable_sum() {
  %r = call i8 @llvm.vector.reduce.add.nxv2i8(<vscale x 2 x i8> splat (i8 3))
  ret i8 %r
}

; CHECK-LABEL: @extract(
; CHECK-NEXT: ret <2 x i8> <i8 3, i8 4>{{$}}
define <2 x i8> @extract() {
  %r = call <2 x i8> @llvm.experimental.vector.extract.v2i8.v4i8(<4 x i8> <i8 1, i8 2, i8 3, i8 4>, i64 2)
  ret <2 x i8> %r
}

; CHECK-LABEL: @extract_outside(
; CHECK-NEXT: %r = call
define <2 x i8> @extract_outside() {
  %r = call <2 x i8> @llvm.vector.extract.v2i8.v4i8(<4 x i8> <i8 1, i8 2, i8 3, i8 4>, i64 -2)
  ret <2 x i8> %r
}

; CHECK-LABEL: @insert(
; CHECK-NEXT: ret <4 x i8> <i8 1, i8 2, i8 8, i8 9>{{$}}
define <4 x i8> @insert() {
  %r = call <4 x i8> @llvm.vector.insert.v4i8.v2i8(<4 x i8> <i8 1, i8 2, i8 3, i8 4>, <2 x i8> <i8 8, i8 9>, i64 2)
  ret <4 x i8> %r
}

; CHECK-LABEL: @reverse(
; CHECK-NEXT: ret <2 x i8> <i8 9, i8 8>{{$}}
define <2 x i8> @reverse() {
  %r = call <2 x i8> @llvm.vector.reverse.v2i8(<2 x i8> <i8 8, i8 9>)
  ret <2 x i8> %r
}

; CHECK-LABEL: @interleave(
; CHECK-NEXT: ret <4 x i8> <i8 8, i8 0, i8 9, i8 0>{{$}}
define <4 x i8> @interleave() {
  %r = call <4 x i8> @llvm.vector.interleave2.v4i8(<2 x i8> <i8 8, i8 9>, <2 x i8> zeroinitializer)
  ret <4 x i8> %r
}

; CHECK-LABEL: @interleave_wrong_length(
; CHECK-NEXT: %r = call
define <3 x i8> @interleave_wrong_length() {
  %r = call <3 x i8> @llvm.vector.interleave2.v3i8(<2 x i8> <i8 8, i8 9>, <2 x i8> <i8 8, i8 9>)
  ret <3 x i8> %r
}

; CHECK-LABEL: @deinterleave(
; CHECK-NEXT: ret { <2 x i8>, <2 x i8> } { <2 x i8> <i8 1, i8 3>, <2 x i8> <i8 2, i8 4> }{{$}}
define { <2 x i8>, <2 x i8> } @deinterleave() {
  %r = call { <2 x i8>, <2 x i8> } @llvm.vector.deinterleave2.v4i8(<4 x i8> <i8 1, i8 2, i8 3, i8 4>)
  ret { <2 x i8>, <2 x i8> } %r
}

; CHECK-LABEL: @masked_load(
; CHECK-NEXT: ret <2 x i8> <i8 5, i8 9>{{$}}
define <2 x i8> @masked_load() {
  %r = call <2 x i8> @llvm.masked.load.v2i8.p0(ptr @constant, <2 x i1> <i1 true, i1 false>, <2 x i8> <i8 8, i8 9>)
  ret <2 x i8> %r
}

; CHECK-LABEL: @masked_load_mutable(
; CHECK-NEXT: %r = call
define <2 x i8> @masked_load_mutable() {
  %r = call <2 x i8> @llvm.masked.load.v2i8.p0(ptr @mutable, <2 x i1> <i1 true, i1 false>, <2 x i8> <i8 8, i8 9>)
  ret <2 x i8> %r
}

; CHECK-LABEL: @masked_load_with_alignment(
; CHECK-NEXT: ret <2 x i8> <i8 5, i8 9>{{$}}
define <2 x i8> @masked_load_with_alignment() {
  %r = call <2 x i8> @llvm.masked.load.v2i8.p0i8(ptr @constant, i32 1, <2 x i1> <i1 true, i1 false>, <2 x i8> <i8 8, i8 9>)
  ret <2 x i8> %r
}

; CHECK-LABEL: @lane_mask_does_not_wrap(
; CHECK-NEXT: ret <3 x i1> <i1 true, i1 false, i1 false>{{$}}
define <3 x i1> @lane_mask_does_not_wrap() {
  %r = call <3 x i1> @llvm.get.active.lane.mask.v3i1.i8(i8 254, i8 255)
  ret <3 x i1> %r
}

; CHECK-LABEL: @scalable_lane_mask(
; CHECK-NEXT: %r = call
define <vscale x 2 x i1> @scalable_lane_mask() {
  %r = call <vscale x 2 x i1> @llvm.get.active.lane.mask.nxv2i1.i8(i8 0, i8 3)
  ret <vscale x 2 x i1> %r
}

declare <2 x i8> @llvm.experimental.vector.extract.v2i8.v4i8(<4 x i8>, i64)
declare <vscale x 2 x i1> @llvm.get.active.lane.mask.nxv2i1.i8(i8, i8)
declare <3 x i1> @llvm.get.active.lane.mask.v3i1.i8(i8, i8)
declare <2 x i8> @llvm.masked.load.v2i8.p0(ptr, <2 x i1>, <2 x i8>)
declare <2 x i8> @llvm.masked.load.v2i8.p0i8(ptr, i32, <2 x i1>, <2 x i8>)
declare { <2 x i8>, <2 x i8> } @llvm.vector.deinterleave2.v4i8(<4 x i8>)
declare <2 x i8> @llvm.vector.extract.v2i8.v4i8(<4 x i8>, i64)
declare <4 x i8> @llvm.vector.insert.v4i8.v2i8(<4 x i8>, <2 x i8>, i64)
declare <3 x i8> @llvm.vector.interleave2.v3i8(<2 x i8>, <2 x i8>)
declare <4 x i8> @llvm.vector.interleave2.v4i8(<2 x i8>, <2 x i8>)
declare i8 @llvm.vector.reduce.add.nxv2i8(<vscale x 2 x i8>)
declare float @llvm.vector.reduce.fadd.v2f32(float, <2 x float>)
declare i8 @llvm.vector.reduce.mul.v4i8(<4 x i8>)
declare i8 @llvm.vector.reduce.umax.nxv2i8(<vscale x 2 x i8>)
declare <2 x i8> @llvm.vector.reverse.v2i8(<2 x i8>)
