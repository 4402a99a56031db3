; RUN: gopt -passes=loop-unroll-full -verify-each %s | FileCheck %s

declare void @see(i32)

; Rust's -1..=1: the counter stops at the end, and sets a flag.
; CHECK-LABEL: @inclusive(
; CHECK: @see(i32 -1)
; CHECK: @see(i32 0)
; CHECK: @see(i32 1)
; CHECK-NOT: @see
; CHECK: ret void
define void @inclusive() {
entry:
  br label %loop
loop:
  %i = phi i32 [ -1, %entry ], [ %next, %body ]
  %isExhausted = phi i1 [ false, %entry ], [ %isLast, %body ]
  br i1 %isExhausted, label %exit, label %body
body:
  %isLast = icmp sge i32 %i, 1
  %following = add i32 %i, 1
  %next = select i1 %isLast, i32 %i, i32 %following
  call void @see(i32 %i)
  br label %loop
exit:
  ret void
}

; The shift overflows, and its copies may then be frozen to anything, so the loop may go on.
; CHECK-LABEL: @frozen(
; CHECK: %i = phi
; CHECK: br i1 %more, label %loop
define void @frozen() {
entry:
  br label %loop
loop:
  %i = phi i32 [ 1, %entry ], [ %next, %loop ]
  call void @see(i32 %i)
  %shifted = shl nuw i32 %i, 16
  %next = freeze i32 %shifted
  %more = icmp ne i32 %next, 0
  br i1 %more, label %loop, label %exit
exit:
  ret void
}
