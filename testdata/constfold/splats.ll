; RUN: gopt -passes=constfold -verify-each %s | FileCheck %s
; Splats of any length fold as one lane.

target datalayout = "e-p1:64:64:64:32-p2:64:64-i64:64-ni:2"

; CHECK-LABEL: @huge(
; CHECK-NEXT: ret <1000000 x i8> splat (i8 3){{$}}
define <1000000 x i8> @huge() {
  %r = add <1000000 x i8> splat (i8 1), splat (i8 2)
  ret <1000000 x i8> %r
}

; CHECK-LABEL: @regroup(
; CHECK-NEXT: ret <vscale x 2 x i16> splat (i16 257){{$}}
define <vscale x 2 x i16> @regroup() {
  %r = bitcast <vscale x 4 x i8> splat (i8 1) to <vscale x 2 x i16>
  ret <vscale x 2 x i16> %r
}

; CHECK-LABEL: @regroup_unequal(
; CHECK: ret <vscale x 4 x i8> %r{{$}}
define <vscale x 4 x i8> @regroup_unequal() {
  %r = bitcast <vscale x 2 x i16> splat (i16 1) to <vscale x 4 x i8>
  ret <vscale x 4 x i8> %r
}

; CHECK-LABEL: @huge_insert(
; CHECK: ret <1000000 x i8> %r{{$}}
define <1000000 x i8> @huge_insert() {
  %r = insertelement <1000000 x i8> splat (i8 1), i8 2, i32 0
  ret <1000000 x i8> %r
}
