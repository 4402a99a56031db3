; RUN: gopt -llvm-version=22 -passes=flags %s | FileCheck %s
; A loop's exit test bounds its counter, and the number of rounds bounds the other counters.

; CHECK-LABEL: @second_counter(
define void @second_counter(i1 %c) {
entry:
  br label %loop
loop:
  %i = phi i8 [ 0, %entry ], [ %next, %loop ]
  %twos = phi i8 [ 0, %entry ], [ %twos.next, %loop ]
  %fours = phi i8 [ 0, %entry ], [ %fours.next, %loop ]
  %sevens = phi i8 [ 0, %entry ], [ %sevens.next, %loop ]
  %hits = phi i8 [ 0, %entry ], [ %hits.next, %loop ]
  %resets = phi i8 [ 0, %entry ], [ %resets.next, %loop ]
  ; CHECK: %twos.next = add nuw nsw i8
  %twos.next = add i8 %twos, 2
  ; CHECK: %fours.next = add nuw i8
  %fours.next = add i8 %fours, 4
  ; CHECK: %sevens.next = add i8
  %sevens.next = add i8 %sevens, 7
  ; CHECK: %hit = add nuw nsw i8
  %hit = add i8 %hits, 1
  %hits.next = select i1 %c, i8 %hit, i8 %hits
  ; CHECK: %kept = add i8
  %kept = add i8 %resets, 1
  %resets.next = select i1 %c, i8 %kept, i8 %sevens
  ; CHECK: %next = add nuw nsw i8
  %next = add i8 %i, 1
  %again = icmp ult i8 %next, 40
  br i1 %again, label %loop, label %exit
exit:
  ret void
}

; CHECK-LABEL: @counter_may_stall(
define void @counter_may_stall(i8 range(i8 0, 2) %step) {
entry:
  br label %loop
loop:
  %i = phi i8 [ 0, %entry ], [ %next, %loop ]
  %rounds = phi i8 [ 0, %entry ], [ %rounds.next, %loop ]
  ; CHECK: %rounds.next = add i8
  %rounds.next = add i8 %rounds, 1
  ; CHECK: %next = add nuw nsw i8
  %next = add i8 %i, %step
  %again = icmp ult i8 %next, 40
  br i1 %again, label %loop, label %exit
exit:
  ret void
}

; %i is below 128 or poison, and nothing stops the loop when it is poison.
; CHECK-LABEL: @counter_untested(
define void @counter_untested(ptr %p) {
entry:
  br label %loop
loop:
  %i = phi i8 [ 0, %entry ], [ %next, %loop ]
  %rounds = phi i16 [ 0, %entry ], [ %rounds.next, %loop ]
  ; CHECK: %rounds.next = add i16
  %rounds.next = add i16 %rounds, 1
  %next = add nuw nsw i8 %i, 1
  %again = load volatile i1, ptr %p
  br i1 %again, label %loop, label %exit
exit:
  ret void
}

; CHECK-LABEL: @stride_meets_bound(
define void @stride_meets_bound(i8 %x) {
entry:
  %n = and i8 %x, -4
  br label %loop
loop:
  %i = phi i8 [ 0, %entry ], [ %next, %body ]
  %again = icmp ne i8 %i, %n
  br i1 %again, label %body, label %exit
body:
  ; CHECK: %next = add nuw i8
  %next = add i8 %i, 4
  br label %loop
exit:
  ret void
}

; CHECK-LABEL: @stride_skips_bound(
define void @stride_skips_bound(i8 %x) {
entry:
  %n = and i8 %x, -2
  br label %loop
loop:
  %i = phi i8 [ 0, %entry ], [ %next, %body ]
  %again = icmp ne i8 %i, %n
  br i1 %again, label %body, label %exit
body:
  ; CHECK: %next = add i8
  %next = add i8 %i, 4
  br label %loop
exit:
  ret void
}

; CHECK-LABEL: @starts_below_bound(
define void @starts_below_bound(i8 range(i8 1, 100) %n) {
entry:
  br label %loop
loop:
  %i = phi i8 [ 0, %entry ], [ %next, %loop ]
  ; CHECK: %next = add nuw nsw i8
  %next = add i8 %i, 1
  %again = icmp ne i8 %next, %n
  br i1 %again, label %loop, label %exit
exit:
  ret void
}

; CHECK-LABEL: @may_start_at_bound(
define void @may_start_at_bound(i8 range(i8 0, 100) %n) {
entry:
  br label %loop
loop:
  %i = phi i8 [ 0, %entry ], [ %next, %loop ]
  ; CHECK: %next = add i8
  %next = add i8 %i, 1
  %again = icmp ne i8 %next, %n
  br i1 %again, label %loop, label %exit
exit:
  ret void
}

; CHECK-LABEL: @bound_moves(
define void @bound_moves(ptr %p) {
entry:
  br label %loop
loop:
  %i = phi i8 [ 0, %entry ], [ %next, %body ]
  %n = load volatile i8, ptr %p
  %again = icmp ne i8 %i, %n
  br i1 %again, label %body, label %exit
body:
  ; CHECK: %next = add i8
  %next = add i8 %i, 1
  br label %loop
exit:
  ret void
}

; One back edge skips the test, so %i can pass 40 and wrap.
; CHECK-LABEL: @second_way_round(
define void @second_way_round(ptr %p) {
entry:
  br label %loop
loop:
  %i = phi i8 [ 0, %entry ], [ %next, %tested ], [ %next, %loop ]
  ; CHECK: %next = add i8
  %next = add i8 %i, 1
  %skip = load volatile i1, ptr %p
  br i1 %skip, label %loop, label %tested
tested:
  %again = icmp ne i8 %next, 40
  br i1 %again, label %loop, label %exit
exit:
  ret void
}

; CHECK-LABEL: @count_matches(
define void @count_matches(i32 %n, ptr %p) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %latch ]
  %count = phi i32 [ 0, %entry ], [ %count.next, %latch ]
  %again = icmp slt i32 %i, %n
  br i1 %again, label %body, label %exit
body:
  %matches = load volatile i1, ptr %p
  br i1 %matches, label %match, label %latch
match:
  ; CHECK: %more = add nuw i32
  %more = add i32 %count, 1
  br label %latch
latch:
  %count.next = phi i32 [ %more, %match ], [ %count, %body ]
  ; CHECK: %next = add nuw nsw i32
  %next = add i32 %i, 1
  br label %loop
exit:
  ret void
}
