; RUN: gopt -passes=constfold -verify-each %s | FileCheck %s
; Integer intrinsics, with undef and poison, and calls that only look like them.

; CHECK-LABEL: @bswap(
; CHECK-NEXT: ret i16 513{{$}}
define i16 @bswap() {
  %r = call i16 @llvm.bswap.i16(i16 258)
  ret i16 %r
}

; CHECK-LABEL: @count_in_lanes(
; CHECK-NEXT: ret <3 x i8> <i8 7, i8 poison, i8 1>{{$}}
define <3 x i8> @count_in_lanes() {
  %r = call <3 x i8> @llvm.ctlz.v3i8(<3 x i8> <i8 1, i8 0, i8 64>, i1 true)
  ret <3 x i8> %r
}

; CHECK-LABEL: @count_zero(
; CHECK-NEXT: ret i8 8{{$}}
define i8 @count_zero() {
  %r = call i8 @llvm.cttz.i8(i8 0, i1 false)
  ret i8 %r
}

; CHECK-LABEL: @funnel_odd_width(
; CHECK-NEXT: ret i7 3{{$}}
define i7 @funnel_odd_width() {
  %r = call i7 @llvm.fshl.i7(i7 1, i7 -64, i7 8)
  ret i7 %r
}

; CHECK-LABEL: @funnel_by_width(
; CHECK-NEXT: ret i8 2{{$}}
define i8 @funnel_by_width() {
  %r = call i8 @llvm.fshr.i8(i8 1, i8 2, i8 8)
  ret i8 %r
}

; CHECK-LABEL: @abs_lowest(
; CHECK-NEXT: ret i8 -128{{$}}
define i8 @abs_lowest() {
  %r = call i8 @llvm.abs.i8(i8 -128, i1 false)
  ret i8 %r
}

; CHECK-LABEL: @abs_lowest_flagged(
; CHECK-NEXT: ret i8 poison{{$}}
define i8 @abs_lowest_flagged() {
  %r = call i8 @llvm.abs.i8(i8 -128, i1 true)
  ret i8 %r
}

; CHECK-LABEL: @max_undef(
; CHECK-NEXT: ret i8 127{{$}}
define i8 @max_undef() {
  %r = call i8 @llvm.smax.i8(i8 undef, i8 3)
  ret i8 %r
}

; CHECK-LABEL: @max_poison(
; CHECK-NEXT: ret i8 poison{{$}}
define i8 @max_poison() {
  %r = call i8 @llvm.smax.i8(i8 poison, i8 3)
  ret i8 %r
}

; CHECK-LABEL: @three_way(
; CHECK-NEXT: ret i2 -1{{$}}
define i2 @three_way() {
  %r = call i2 @llvm.ucmp.i2.i8(i8 1, i8 -1)
  ret i2 %r
}

; CHECK-LABEL: @overflow(
; CHECK-NEXT: ret { i8, i1 } { i8 -128, i1 true }{{$}}
define { i8, i1 } @overflow() {
  %r = call { i8, i1 } @llvm.smul.with.overflow.i8(i8 -128, i8 -1)
  ret { i8, i1 } %r
}

; CHECK-LABEL: @overflow_undef(
; CHECK-NEXT: ret { i8, i1 } { i8 -1, i1 false }{{$}}
define { i8, i1 } @overflow_undef() {
  %r = call { i8, i1 } @llvm.uadd.with.overflow.i8(i8 7, i8 undef)
  ret { i8, i1 } %r
}

; CHECK-LABEL: @shift_saturates(
; CHECK-NEXT: ret i8 -128{{$}}
define i8 @shift_saturates() {
  %r = call i8 @llvm.sshl.sat.i8(i8 -3, i8 6)
  ret i8 %r
}

; CHECK-LABEL: @shift_too_far(
; CHECK-NEXT: ret i8 poison{{$}}
define i8 @shift_too_far() {
  %r = call i8 @llvm.ushl.sat.i8(i8 0, i8 8)
  ret i8 %r
}

; CHECK-LABEL: @fixed_point_rounds_down(
; CHECK-NEXT: ret i4 -5{{$}}
define i4 @fixed_point_rounds_down() {
  %r = call i4 @llvm.smul.fix.i4(i4 3, i4 -3, i32 1)
  ret i4 %r
}

; CHECK-LABEL: @fixed_point_saturates(
; CHECK-NEXT: ret i4 -1{{$}}
define i4 @fixed_point_saturates() {
  %r = call i4 @llvm.umul.fix.sat.i4(i4 15, i4 15, i32 2)
  ret i4 %r
}

; CHECK-LABEL: @manifest(
; CHECK-NEXT: ret i1 true{{$}}
define i1 @manifest() {
  %r = call i1 @llvm.is.constant.i32(i32 1)
  ret i1 %r
}

@g = global i8 0

; CHECK-LABEL: @address_is_not_manifest(
; CHECK-NEXT: %r = call
define i1 @address_is_not_manifest() {
  %r = call i1 @llvm.is.constant.i64(i64 ptrtoint (ptr @g to i64))
  ret i1 %r
}

; CHECK-LABEL: @launder_null(
; CHECK-NEXT: ret ptr null{{$}}
define ptr @launder_null() {
  %r = call ptr @llvm.launder.invariant.group.p0(ptr null)
  ret ptr %r
}

; CHECK-LABEL: @launder_valid_null(
; CHECK-NEXT: %r = call
define ptr @launder_valid_null() null_pointer_is_valid {
  %r = call ptr @llvm.launder.invariant.group.p0(ptr null)
  ret ptr %r
}

; CHECK-LABEL: @strip_global(
; CHECK-NEXT: %r = call
define ptr @strip_global() {
  %r = call ptr @llvm.strip.invariant.group.p0(ptr @g)
  ret ptr %r
}

; CHECK-LABEL: @bundle(
; CHECK-NEXT: %r = call
define i8 @bundle() {
  %r = call i8 @llvm.ctpop.i8(i8 3) [ "deopt"() ]
  ret i8 %r
}

; CHECK-LABEL: @no_builtin(
; CHECK-NEXT: %r = call
define i8 @no_builtin() {
  %r = call i8 @llvm.ctpop.i8(i8 3) nobuiltin
  ret i8 %r
}

; CHECK-LABEL: @longer_name(
; CHECK-NEXT: %r = call
define i8 @longer_name() {
  %r = call i8 @llvm.ctpop.other.i8(i8 3)
  ret i8 %r
}

declare i8 @llvm.abs.i8(i8, i1)
declare i16 @llvm.bswap.i16(i16)
declare <3 x i8> @llvm.ctlz.v3i8(<3 x i8>, i1)
declare i8 @llvm.ctpop.i8(i8)
declare i8 @llvm.ctpop.other.i8(i8)
declare i8 @llvm.cttz.i8(i8, i1)
declare i7 @llvm.fshl.i7(i7, i7, i7)
declare i8 @llvm.fshr.i8(i8, i8, i8)
declare i1 @llvm.is.constant.i32(i32)
declare i1 @llvm.is.constant.i64(i64)
declare ptr @llvm.launder.invariant.group.p0(ptr)
declare i8 @llvm.smax.i8(i8, i8)
declare i4 @llvm.smul.fix.i4(i4, i4, i32)
declare { i8, i1 } @llvm.smul.with.overflow.i8(i8, i8)
declare i8 @llvm.sshl.sat.i8(i8, i8)
declare ptr @llvm.strip.invariant.group.p0(ptr)
declare { i8, i1 } @llvm.uadd.with.overflow.i8(i8, i8)
declare i2 @llvm.ucmp.i2.i8(i8, i8)
declare i4 @llvm.umul.fix.sat.i4(i4, i4, i32)
declare i8 @llvm.ushl.sat.i8(i8, i8)
