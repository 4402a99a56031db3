; RUN: gopt -passes=instcombine -verify-each %s | FileCheck %s
; Each rule is followed by a near miss.
target datalayout = "e-m:e-i64:64-n8:16:32:64-S128-ni:2"
target triple = "x86_64-unknown-linux-gnu"

declare void @use(...)

; %r is based on both pointers, though %i is %qi. A store through %q could not reach the object of %p.
; CHECK-LABEL: @round_trip(
; CHECK: %r = inttoptr i64 %qi to ptr
; CHECK-NEXT: store i8 1, ptr %r
define void @round_trip(ptr %p, ptr %q) {
  %pi = ptrtoint ptr %p to i64
  %qi = ptrtoint ptr %q to i64
  %distance = sub i64 %qi, %pi
  %i = add i64 %pi, %distance
  %r = inttoptr i64 %i to ptr
  store i8 1, ptr %r, align 1
  ret void
}

; CHECK-LABEL: @integer_round_trip(
; CHECK: @use(i64 %x, i128 %wide, i64 %moving)
define void @integer_round_trip(i64 %x, i128 %y) {
  %p = inttoptr i64 %x to ptr
  %whole = ptrtoint ptr %p to i64
  %q = inttoptr i128 %y to ptr
  %wide = ptrtoint ptr %q to i128
  %r = inttoptr i64 %x to ptr addrspace(2)
  %moving = ptrtoint ptr addrspace(2) %r to i64
  call void (...) @use(i64 %whole, i128 %wide, i64 %moving)
  ret void
}

; CHECK-LABEL: @widened(
; CHECK-NEXT: [[WIDE:%.*]] = sext i32 %i to i64
; CHECK-NEXT: %a = getelementptr i32, ptr %p, i64 [[WIDE]]
; CHECK-NEXT: %b = getelementptr i32, ptr %p, <2 x i32> %v
define void @widened(ptr %p, i32 %i, <2 x i32> %v) {
  %a = getelementptr i32, ptr %p, i32 %i
  %b = getelementptr i32, ptr %p, <2 x i32> %v
  call void (...) @use(ptr %a, <2 x ptr> %b)
  ret void
}

; CHECK-LABEL: @in_bytes(
; CHECK-NEXT: %a = getelementptr i8, ptr %p, i64 -8
; CHECK-NEXT: %b = getelementptr <vscale x 4 x i32>, ptr %p, i64 1
; CHECK-NEXT: %c = getelementptr inbounds i64, ptr %p, i64 2305843009213693953
define void @in_bytes(ptr %p) {
  %a = getelementptr i32, ptr %p, i64 -2
  %b = getelementptr <vscale x 4 x i32>, ptr %p, i64 1
  %c = getelementptr inbounds i64, ptr %p, i64 2305843009213693953
  call void (...) @use(ptr %a, ptr %b, ptr %c)
  ret void
}

; CHECK-LABEL: @undone_division(
; CHECK: %a = getelementptr i8, ptr %p, i64 %n
; CHECK: %b = getelementptr i64, ptr %p, i64 %exact
; CHECK: %c = getelementptr i32, ptr %p, i64 %rounded
define void @undone_division(ptr %p, i64 %n, i64 %m) {
  %exact = ashr exact i64 %n, 2
  %rounded = ashr i64 %m, 2
  %a = getelementptr i32, ptr %p, i64 %exact
  %b = getelementptr i64, ptr %p, i64 %exact
  %c = getelementptr i32, ptr %p, i64 %rounded
  call void (...) @use(ptr %a, ptr %b, ptr %c)
  ret void
}

; CHECK-LABEL: @differences(
; CHECK: %wrapping = shl i64 %n, 2
; CHECK: %apart = sub i64 %ei, %qi
define void @differences(ptr %p, ptr %q, i64 %n) {
  %e = getelementptr i32, ptr %p, i64 %n
  %ei = ptrtoint ptr %e to i64
  %pi = ptrtoint ptr %p to i64
  %qi = ptrtoint ptr %q to i64
  %wrapping = sub i64 %ei, %pi
  %apart = sub i64 %ei, %qi
  call void (...) @use(i64 %wrapping, i64 %apart)
  ret void
}

; CHECK-LABEL: @compared_addresses(
; CHECK: %whole = icmp ult ptr %p, %q
; CHECK: %low = icmp ult i32
define void @compared_addresses(ptr %p, ptr %q) {
  %pi = ptrtoint ptr %p to i64
  %qi = ptrtoint ptr %q to i64
  %whole = icmp ult i64 %pi, %qi
  %pl = ptrtoint ptr %p to i32
  %ql = ptrtoint ptr %q to i32
  %low = icmp ult i32 %pl, %ql
  call void (...) @use(i1 %whole, i1 %low)
  ret void
}

; CHECK-LABEL: @compared_offsets(
; CHECK: %unsigned = icmp slt i64 %i, %j
; CHECK: %signed = icmp slt ptr %a, %b
define void @compared_offsets(ptr %p, i64 %i, i64 %j) {
  %a = getelementptr inbounds i8, ptr %p, i64 %i
  %b = getelementptr inbounds i8, ptr %p, i64 %j
  %unsigned = icmp ult ptr %a, %b
  %signed = icmp slt ptr %a, %b
  call void (...) @use(i1 %unsigned, i1 %signed)
  ret void
}

; CHECK-LABEL: @null_test(
; CHECK: %c = icmp eq ptr %p, null
define i1 @null_test(ptr %p, i64 %i) {
  %a = getelementptr inbounds i8, ptr %p, i64 %i
  %c = icmp eq ptr %a, null
  ret i1 %c
}

; CHECK-LABEL: @null_is_valid(
; CHECK: %c = icmp eq ptr %a, null
define i1 @null_is_valid(ptr %p, i64 %i) null_pointer_is_valid {
  %a = getelementptr inbounds i8, ptr %p, i64 %i
  %c = icmp eq ptr %a, null
  ret i1 %c
}
