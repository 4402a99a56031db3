; RUN: gopt -passes=constfold -verify-each %s | FileCheck %s
; Offsets, casts, differences and comparisons of addresses.

target datalayout = "e-p1:64:64:64:32-p2:64:64-i64:64-ni:2"

@a = global [4 x i32] zeroinitializer, align 8
@b = global i32 0
@weak = weak global i32 0
@maybe = extern_weak global i32
@mergeable = unnamed_addr constant i32 0
@empty = global {} zeroinitializer
@other_name = alias i32, ptr @b
@far = addrspace(1) global i32 0
@moving = addrspace(2) global i32 0
@local = thread_local global [2 x i8] zeroinitializer

; CHECK-LABEL: @merge(
; CHECK-NEXT: ret ptr getelementptr inbounds (i8, ptr @a, i64 10){{$}}
define ptr @merge() {
  %p = getelementptr i32, ptr @a, i64 3
  %r = getelementptr i8, ptr %p, i8 -2
  ret ptr %r
}

; CHECK-LABEL: @leave_object(
; CHECK-NEXT: ret ptr getelementptr (i8, ptr @a, i64 103){{$}}
define ptr @leave_object() {
  %p = getelementptr inbounds i32, ptr @a, i64 1
  %r = getelementptr i8, ptr %p, i64 99
  ret ptr %r
}

; CHECK-LABEL: @come_back(
; CHECK-NEXT: ret ptr @a{{$}}
define ptr @come_back() {
  %p = getelementptr i32, ptr @a, i64 9
  %r = getelementptr i32, ptr %p, i64 -9
  ret ptr %r
}

; CHECK-LABEL: @thread_local(
; CHECK: ret ptr %r{{$}}
define ptr @thread_local() {
  %r = getelementptr i8, ptr @local, i64 1
  ret ptr %r
}

; CHECK-LABEL: @scalable_step(
; CHECK: ret ptr %r{{$}}
define ptr @scalable_step() {
  %r = getelementptr <vscale x 1 x i8>, ptr @a, i64 1
  ret ptr %r
}

; CHECK-LABEL: @offset_of(
; CHECK-NEXT: ret i64 24{{$}}
define i64 @offset_of() {
  %p = getelementptr { i8, i64 }, ptr null, i64 1, i32 1
  %r = ptrtoint ptr %p to i64
  ret i64 %r
}

; CHECK-LABEL: @no_carry_above_index(
; CHECK-NEXT: ret i64 4294967296{{$}}
define i64 @no_carry_above_index() {
  %p = inttoptr i64 8589934591 to ptr addrspace(1)
  %q = getelementptr i8, ptr addrspace(1) %p, i32 1
  %r = ptrtoint ptr addrspace(1) %q to i64
  ret i64 %r
}

; CHECK-LABEL: @round_trip(
; CHECK-NEXT: ret ptr @a{{$}}
define ptr @round_trip() {
  %i = ptrtoint ptr @a to i64
  %r = inttoptr i64 %i to ptr
  ret ptr %r
}

; CHECK-LABEL: @narrow_round_trip(
; CHECK-NEXT: ret ptr inttoptr (i32 ptrtoint (ptr @a to i32) to ptr){{$}}
define ptr @narrow_round_trip() {
  %i = ptrtoint ptr @a to i32
  %r = inttoptr i32 %i to ptr
  ret ptr %r
}

; CHECK-LABEL: @non_integral(
; CHECK: ret i64 %r{{$}}
define i64 @non_integral() {
  %r = ptrtoint ptr addrspace(2) @moving to i64
  ret i64 %r
}

; CHECK-LABEL: @difference(
; CHECK-NEXT: ret i64 -8{{$}}
define i64 @difference() {
  %r = sub i64 ptrtoint (ptr @a to i64), ptrtoint (ptr getelementptr (i32, ptr @a, i64 2) to i64)
  ret i64 %r
}

; CHECK-LABEL: @difference_of_two(
; CHECK-NEXT: ret i64 sub (i64 ptrtoint (ptr @a to i64), i64 ptrtoint (ptr @b to i64)){{$}}
define i64 @difference_of_two() {
  %r = sub i64 ptrtoint (ptr @a to i64), ptrtoint (ptr @b to i64)
  ret i64 %r
}

; CHECK-LABEL: @no_product_expression(
; CHECK: ret i64 %r{{$}}
define i64 @no_product_expression() {
  %r = mul i64 ptrtoint (ptr @a to i64), 3
  ret i64 %r
}

; CHECK-LABEL: @aligned(
; CHECK-NEXT: ret i64 5{{$}}
define i64 @aligned() {
  %r = and i64 ptrtoint (ptr getelementptr (i8, ptr @a, i64 13) to i64), 7
  ret i64 %r
}

; CHECK-LABEL: @beyond_alignment(
; CHECK: ret i64 %r{{$}}
define i64 @beyond_alignment() {
  %r = and i64 ptrtoint (ptr @a to i64), 15
  ret i64 %r
}

; CHECK-LABEL: @function_bits(
; CHECK: ret i64 %r{{$}}
define i64 @function_bits() {
  %r = and i64 ptrtoint (ptr @aligned to i64), 1
  ret i64 %r
}

; CHECK-LABEL: @distinct(
; CHECK-NEXT: ret i1 false{{$}}
define i1 @distinct() {
  %r = icmp eq ptr @a, @b
  ret i1 %r
}

; CHECK-LABEL: @order_of_two(
; CHECK: ret i1 %r{{$}}
define i1 @order_of_two() {
  %r = icmp ult ptr @a, @b
  ret i1 %r
}

; CHECK-LABEL: @one_past_the_end(
; CHECK: ret i1 %r{{$}}
define i1 @one_past_the_end() {
  %r = icmp eq ptr getelementptr (i32, ptr @a, i64 4), @b
  ret i1 %r
}

; CHECK-LABEL: @replaceable(
; CHECK: ret i1 %r{{$}}
define i1 @replaceable() {
  %r = icmp eq ptr @weak, @b
  ret i1 %r
}

; CHECK-LABEL: @unnamed(
; CHECK: ret i1 %r{{$}}
define i1 @unnamed() {
  %r = icmp eq ptr @mergeable, @b
  ret i1 %r
}

; CHECK-LABEL: @no_size(
; CHECK: ret i1 %r{{$}}
define i1 @no_size() {
  %r = icmp eq ptr @empty, @b
  ret i1 %r
}

; CHECK-LABEL: @alias(
; CHECK: ret i1 %r{{$}}
define i1 @alias() {
  %r = icmp eq ptr @other_name, @b
  ret i1 %r
}

; CHECK-LABEL: @order_within(
; CHECK-NEXT: ret i1 true{{$}}
define i1 @order_within() {
  %r = icmp ult ptr @a, getelementptr (i8, ptr @a, i64 16)
  ret i1 %r
}

; CHECK-LABEL: @order_may_wrap(
; CHECK: ret i1 %r{{$}}
define i1 @order_may_wrap() {
  %r = icmp ult ptr @a, getelementptr (i8, ptr @a, i64 17)
  ret i1 %r
}

; CHECK-LABEL: @signed_order(
; CHECK: ret i1 %r{{$}}
define i1 @signed_order() {
  %r = icmp slt ptr @a, getelementptr (i8, ptr @a, i64 1)
  ret i1 %r
}

; CHECK-LABEL: @not_null(
; CHECK-NEXT: ret i1 true{{$}}
define i1 @not_null() {
  %r = icmp ult ptr null, @weak
  ret i1 %r
}

; CHECK-LABEL: @may_be_null(
; CHECK: ret i1 %r{{$}}
define i1 @may_be_null() {
  %r = icmp eq ptr @maybe, null
  ret i1 %r
}

; CHECK-LABEL: @null_is_valid(
; CHECK: ret i1 %r{{$}}
define i1 @null_is_valid() null_pointer_is_valid {
  %r = icmp eq ptr @a, null
  ret i1 %r
}

; CHECK-LABEL: @other_space(
; CHECK: ret i1 %r{{$}}
define i1 @other_space() {
  %r = icmp eq ptr addrspace(1) @far, null
  ret i1 %r
}

; CHECK-LABEL: @truncated_may_be_zero(
; CHECK: ret i1 %r{{$}}
define i1 @truncated_may_be_zero() {
  %r = icmp eq i32 ptrtoint (ptr @a to i32), 0
  ret i1 %r
}
