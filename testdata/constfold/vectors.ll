; RUN: gopt -passes=constfold -verify-each %s | FileCheck %s
; Vectors fold by lane, and a splat is never spelled out at length.

target datalayout = "e-p1:64:64:64:32-p2:64:64-i64:64-ni:2"

@g = global i32 0

; CHECK-LABEL: @by_lane(
; CHECK-NEXT: ret <2 x i8> <i8 4, i8 poison>{{$}}
define <2 x i8> @by_lane() {
  %r = udiv <2 x i8> <i8 9, i8 7>, <i8 2, i8 0>
  ret <2 x i8> %r
}

; CHECK-LABEL: @compare(
; CHECK-NEXT: ret <2 x i1> <i1 true, i1 false>{{$}}
define <2 x i1> @compare() {
  %r = icmp slt <2 x i8> <i8 -1, i8 1>, zeroinitializer
  ret <2 x i1> %r
}

; CHECK-LABEL: @select_lanes(
; CHECK-NEXT: ret <2 x i8> <i8 1, i8 4>{{$}}
define <2 x i8> @select_lanes() {
  %r = select <2 x i1> <i1 true, i1 false>, <2 x i8> <i8 1, i8 2>, <2 x i8> <i8 3, i8 4>
  ret <2 x i8> %r
}

; CHECK-LABEL: @shuffle(
; CHECK-NEXT: ret <3 x i8> <i8 4, i8 undef, i8 1>{{$}}
define <3 x i8> @shuffle() {
  %r = shufflevector <2 x i8> <i8 1, i8 2>, <2 x i8> <i8 3, i8 4>, <3 x i32> <i32 3, i32 undef, i32 0>
  ret <3 x i8> %r
}

; CHECK-LABEL: @insert(
; CHECK-NEXT: ret <2 x i8> <i8 undef, i8 5>{{$}}
define <2 x i8> @insert() {
  %r = insertelement <2 x i8> undef, i8 5, i32 1
  ret <2 x i8> %r
}

; CHECK-LABEL: @bad_lane(
; CHECK-NEXT: ret i8 poison{{$}}
define i8 @bad_lane() {
  %r = extractelement <2 x i8> <i8 1, i8 2>, i64 2
  ret i8 %r
}

; CHECK-LABEL: @narrow_undef_lane(
; CHECK-NEXT: ret i8 1{{$}}
define i8 @narrow_undef_lane() {
  %r = extractelement <2 x i8> <i8 1, i8 2>, i1 undef
  ret i8 %r
}

; CHECK-LABEL: @scalable_splat(
; CHECK-NEXT: ret i8 9{{$}}
define i8 @scalable_splat() {
  %i = insertelement <vscale x 2 x i8> poison, i8 3, i32 0
  %s = shufflevector <vscale x 2 x i8> %i, <vscale x 2 x i8> poison, <vscale x 2 x i32> zeroinitializer
  %m = mul <vscale x 2 x i8> %s, %s
  %r = extractelement <vscale x 2 x i8> %m, i32 5
  ret i8 %r
}

; CHECK-LABEL: @scalable_lane(
; CHECK: ret <vscale x 2 x i8> %r{{$}}
define <vscale x 2 x i8> @scalable_lane() {
  %r = insertelement <vscale x 2 x i8> zeroinitializer, i8 1, i32 5
  ret <vscale x 2 x i8> %r
}

; CHECK-LABEL: @huge_zero(
; CHECK-NEXT: ret <1000000 x i8> zeroinitializer{{$}}
define <1000000 x i8> @huge_zero() {
  %r = add <1000000 x i8> zeroinitializer, zeroinitializer
  ret <1000000 x i8> %r
}

; CHECK-LABEL: @huge_without_splat_syntax(
; CHECK: ret <1000000 x i1> %r{{$}}
define <1000000 x i1> @huge_without_splat_syntax() {
  %r = icmp eq <1000000 x i8> zeroinitializer, zeroinitializer
  ret <1000000 x i1> %r
}

; CHECK-LABEL: @join(
; CHECK-NEXT: ret i32 131073{{$}}
define i32 @join() {
  %r = bitcast <2 x i16> <i16 1, i16 2> to i32
  ret i32 %r
}

; CHECK-LABEL: @split(
; CHECK-NEXT: ret <3 x i8> <i8 1, i8 32, i8 0>{{$}}
define <3 x i8> @split() {
  %r = bitcast <2 x i12> <i12 1, i12 2> to <3 x i8>
  ret <3 x i8> %r
}

; CHECK-LABEL: @regroup_undef(
; CHECK-NEXT: ret <2 x i16> <i16 undef, i16 1>{{$}}
define <2 x i16> @regroup_undef() {
  %r = bitcast <4 x i8> <i8 undef, i8 undef, i8 1, i8 undef> to <2 x i16>
  ret <2 x i16> %r
}

; CHECK-LABEL: @regroup_address(
; CHECK: ret i64 %r{{$}}
define i64 @regroup_address() {
  %r = bitcast <2 x i32> <i32 1, i32 ptrtoint (ptr @g to i32)> to i64
  ret i64 %r
}
