; RUN: gopt -passes=constfold -verify-each %s | FileCheck %s
; Constant expressions fold in initializers and operands, and as operands of what folds.

target datalayout = "e-p1:32:32-i64:64"

@g = global [4 x i32] zeroinitializer, align 16
@h = global i32 0
@weak = extern_weak global i32

; CHECK: @distance = global i64 8{{$}}
@distance = global i64 sub (i64 ptrtoint (ptr getelementptr (i8, ptr @g, i64 8) to i64), i64 ptrtoint (ptr @g to i64))
; CHECK: @size = global { i8, i64 } { i8 1, i64 4 }{{$}}
@size = global { i8, i64 } { i8 1, i64 ptrtoint (ptr getelementptr (i32, ptr null, i64 1) to i64) }
; CHECK: @relative = global i64 sub (i64 ptrtoint (ptr @h to i64), i64 ptrtoint (ptr @g to i64)){{$}}
@relative = global i64 sub (i64 ptrtoint (ptr @h to i64), i64 ptrtoint (ptr @g to i64))

; CHECK-LABEL: @in_operand(
; CHECK-NEXT: ret i64 5{{$}}
define i64 @in_operand() {
  %r = add i64 ptrtoint (ptr getelementptr (i32, ptr null, i64 1) to i64), 1
  ret i64 %r
}

; CHECK-LABEL: @in_lane(
; CHECK-NEXT: ret <2 x i64> <i64 12, i64 5>{{$}}
define <2 x i64> @in_lane() {
  %r = mul <2 x i64> <i64 ptrtoint (ptr getelementptr (i32, ptr null, i64 1) to i64), i64 1>, <i64 3, i64 5>
  ret <2 x i64> %r
}

; CHECK-LABEL: @sums_merge(
; CHECK-NEXT: ret i64 add (i64 ptrtoint (ptr @g to i64), i64 3){{$}}
define i64 @sums_merge() {
  %sum = add i64 ptrtoint (ptr @g to i64), 5
  %r = sub i64 %sum, 2
  ret i64 %r
}

; CHECK-LABEL: @times_zero(
; CHECK-NEXT: ret i64 0{{$}}
define i64 @times_zero() {
  %r = mul i64 0, ptrtoint (ptr @g to i64)
  ret i64 %r
}

; CHECK-LABEL: @times_one(
; CHECK-NEXT: ret i64 ptrtoint (ptr @g to i64){{$}}
define i64 @times_one() {
  %r = mul i64 ptrtoint (ptr @g to i64), 1
  ret i64 %r
}

; CHECK-LABEL: @remainder_within_alignment(
; CHECK-NEXT: ret i64 0{{$}}
define i64 @remainder_within_alignment() {
  %r = urem i64 ptrtoint (ptr @g to i64), 16
  ret i64 %r
}

; CHECK-LABEL: @remainder_beyond_alignment(
; CHECK-NEXT: %r = urem
define i64 @remainder_beyond_alignment() {
  %r = urem i64 ptrtoint (ptr @g to i64), 32
  ret i64 %r
}

; CHECK-LABEL: @alignment_of_type(
; CHECK-NEXT: ret i64 0{{$}}
define i64 @alignment_of_type() {
  %r = and i64 ptrtoint (ptr @h to i64), 3
  ret i64 %r
}

; CHECK-LABEL: @truncated(
; CHECK-NEXT: ret i32 ptrtoint (ptr @g to i32){{$}}
define i32 @truncated() {
  %r = trunc i64 ptrtoint (ptr @g to i64) to i32
  ret i32 %r
}

; CHECK-LABEL: @through_narrow_pointer(
; CHECK-NEXT: ret i64 4294967295{{$}}
define i64 @through_narrow_pointer() {
  %r = ptrtoint ptr addrspace(1) inttoptr (i64 -1 to ptr addrspace(1)) to i64
  ret i64 %r
}

; CHECK-LABEL: @null_in_other_space(
; CHECK-NEXT: ret ptr addrspace(1) addrspacecast (ptr null to ptr addrspace(1)){{$}}
define ptr addrspace(1) @null_in_other_space() {
  %r = addrspacecast ptr null to ptr addrspace(1)
  ret ptr addrspace(1) %r
}

; CHECK-LABEL: @numeric_addresses(
; CHECK-NEXT: ret i1 true{{$}}
define i1 @numeric_addresses() {
  %r = icmp ult ptr inttoptr (i64 4 to ptr), getelementptr (i8, ptr null, i64 5)
  ret i1 %r
}

; CHECK-LABEL: @addresses_as_integers(
; CHECK-NEXT: ret i1 false{{$}}
define i1 @addresses_as_integers() {
  %r = icmp eq i64 ptrtoint (ptr @g to i64), ptrtoint (ptr @h to i64)
  ret i1 %r
}

; CHECK-LABEL: @nothing_is_below_null(
; CHECK-NEXT: ret i1 false{{$}}
define i1 @nothing_is_below_null() {
  %r = icmp ugt ptr null, @weak
  ret i1 %r
}

; CHECK-LABEL: @weak_may_be_null(
; CHECK-NEXT: %r = icmp
define i1 @weak_may_be_null() {
  %r = icmp ult ptr null, @weak
  ret i1 %r
}
