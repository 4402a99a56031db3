; RUN: gopt -passes=indvars -verify-each %s | FileCheck %s
target datalayout = "e-n8:16:32:64"

declare void @see(i64)

; CHECK-LABEL: @widened(
; CHECK: %i.wide = phi i64
; CHECK-NOT: phi
; CHECK: %k.wide = add nsw i64 %i.wide,
; CHECK: call void @see(i64 %k.wide)
; CHECK: icmp ne i64 %next.wide,
define void @widened(i32 %n, i32 %base) {
entry:
  %any = icmp sgt i32 %n, 0
  br i1 %any, label %loop, label %skip
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %k = add nsw i32 %i, %base
  %x = sext i32 %k to i64
  call void @see(i64 %x)
  %next = add nsw i32 %i, 1
  %more = icmp slt i32 %next, %n
  br i1 %more, label %loop, label %exit
exit:
  ret void
skip:
  unreachable
}

; The test keeps the counter from wrapping.
; CHECK-LABEL: @proved(
; CHECK: %i.wide = phi i64
; CHECK: call void @see(i64 %i.wide)
define void @proved(i32 %n) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %x = zext i32 %i to i64
  call void @see(i64 %x)
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, %n
  br i1 %more, label %loop, label %exit
exit:
  ret void
}

; CHECK-LABEL: @may_wrap(
; CHECK: %x = zext i32 %i to i64
; CHECK: icmp ule i32 %next, %n
define void @may_wrap(i32 %n) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %x = zext i32 %i to i64
  call void @see(i64 %x)
  %next = add i32 %i, 1
  %more = icmp ule i32 %next, %n
  br i1 %more, label %loop, label %exit
exit:
  ret void
}

; CHECK-LABEL: @may_be_negative(
; CHECK: %x = zext i32 %i to i64
define void @may_be_negative(i32 %s, i32 %n) {
entry:
  br label %loop
loop:
  %i = phi i32 [ %s, %entry ], [ %next, %loop ]
  %x = zext i32 %i to i64
  call void @see(i64 %x)
  %next = add nsw i32 %i, 1
  %more = icmp slt i32 %next, %n
  br i1 %more, label %loop, label %exit
exit:
  ret void
}

; CHECK-LABEL: @unguarded(
; CHECK: call i32 @llvm.smax.i32(i32 %n, i32 1)
; CHECK: icmp ne i32
define void @unguarded(i32 %n) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %next = add nsw i32 %i, 1
  %more = icmp slt i32 %next, %n
  br i1 %more, label %loop, label %exit
exit:
  ret void
}

; CHECK-LABEL: @in_bounds(
; CHECK-NOT: %fits
; CHECK: br label %latch
; CHECK-NOT: @see
; CHECK: ret void
define void @in_bounds(i64 %n) {
entry:
  %any = icmp ne i64 %n, 0
  br i1 %any, label %loop, label %skip
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %latch ]
  %fits = icmp ult i64 %i, %n
  br i1 %fits, label %latch, label %panic
panic:
  call void @see(i64 0)
  unreachable
latch:
  %next = add i64 %i, 1
  %more = icmp ne i64 %next, %n
  br i1 %more, label %loop, label %exit
exit:
  ret void
skip:
  unreachable
}

; With n = 0, the first iteration panics.
; CHECK-LABEL: @out_of_bounds(
; CHECK: br i1 %fits
define void @out_of_bounds(i64 %n) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %latch ]
  %fits = icmp ult i64 %i, %n
  br i1 %fits, label %latch, label %panic
panic:
  call void @see(i64 0)
  unreachable
latch:
  %next = add i64 %i, 1
  %more = icmp ne i64 %next, %n
  br i1 %more, label %loop, label %exit
exit:
  ret void
}

; CHECK-LABEL: @last_value(
; CHECK: ret i32 %n
define i32 @last_value(i32 %n) {
entry:
  %any = icmp sgt i32 %n, 0
  br i1 %any, label %loop, label %skip
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %next = add nsw i32 %i, 1
  %more = icmp slt i32 %next, %n
  br i1 %more, label %loop, label %exit
exit:
  ret i32 %next
skip:
  unreachable
}

; CHECK-LABEL: @last_value_unguarded(
; CHECK: ret i32 %next
define i32 @last_value_unguarded(i32 %n) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %next = add nsw i32 %i, 1
  %more = icmp slt i32 %next, %n
  br i1 %more, label %loop, label %exit
exit:
  ret i32 %next
}

; CHECK-LABEL: @twins(
; CHECK-NOT: %j =
; CHECK: call void @see(i64 %i)
define void @twins(i64 %n) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %j = phi i64 [ 0, %entry ], [ %j.next, %loop ]
  call void @see(i64 %j)
  %j.next = add i64 %j, 1
  %next = add nsw i64 %i, 1
  %more = icmp slt i64 %next, %n
  br i1 %more, label %loop, label %exit
exit:
  ret void
}

; CHECK-LABEL: @no_twins(
; CHECK: call void @see(i64 %j)
define void @no_twins(i64 %n) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %j = phi i64 [ 1, %entry ], [ %j.next, %loop ]
  call void @see(i64 %j)
  %j.next = add i64 %j, 1
  %next = add nsw i64 %i, 1
  %more = icmp slt i64 %next, %n
  br i1 %more, label %loop, label %exit
exit:
  ret void
}
