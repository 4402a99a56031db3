; RUN: gopt -passes=instcombine -verify-each %s | FileCheck %s
; Each rule is followed by a near miss.
target datalayout = "e-m:e-i64:64-n8:16:32:64-S128-ni:2"
target triple = "x86_64-unknown-linux-gnu"

declare void @use(...)
declare i1 @more()

; CHECK-LABEL: @cycles(
; CHECK-NOT: %unread
; CHECK: %read = phi
; CHECK-NOT: %unread
; CHECK: ret i32
define i32 @cycles() {
entry:
  br label %loop
loop:
  %unread = phi i32 [0, %entry], [%unread.next, %loop]
  %read = phi i32 [0, %entry], [%next, %loop]
  %unread.next = add i32 %unread, 1
  %next = add i32 %read, 1
  %c = call i1 @more()
  br i1 %c, label %loop, label %exit
exit:
  ret i32 %next
}

; CHECK-LABEL: @into_phi(
; CHECK: then:
; CHECK-NEXT: [[PART:%.*]] = udiv i32 %x, 3
; CHECK: %third = phi i32 [ 2, %entry ], [ [[PART]], %then ]
; CHECK: %trapping = sdiv i32 %b, %x
define void @into_phi(i1 %c, i32 %x) {
entry:
  br i1 %c, label %then, label %join
then:
  br label %join
join:
  %a = phi i32 [6, %entry], [%x, %then]
  %b = phi i32 [0, %entry], [%x, %then]
  %third = udiv i32 %a, 3
  call void (...) @use(i32 %third)
  %trapping = sdiv i32 %b, %x
  call void (...) @use(i32 %trapping)
  ret void
}

; An arm that the phi's own block computes can't move up.
; CHECK-LABEL: @select_into_phi(
; CHECK: then:
; CHECK-NEXT: [[PART:%.*]] = select i1 %d, i32 %x, i32 %y
; CHECK: %early = phi i32 [ %x, %entry ], [ [[PART]], %then ]
; CHECK: %late = select i1 %b, i32 %x, i32 %sum
define void @select_into_phi(i1 %c, i1 %d, i32 %x, i32 %y) {
entry:
  br i1 %c, label %then, label %join
then:
  br label %join
join:
  %a = phi i1 [true, %entry], [%d, %then]
  %b = phi i1 [false, %entry], [%d, %then]
  %early = select i1 %a, i32 %x, i32 %y
  %sum = add i32 %x, %y
  %late = select i1 %b, i32 %x, i32 %sum
  call void (...) @use(i32 %early, i32 %late)
  ret void
}

; CHECK-LABEL: @out_of_phi(
; CHECK: [[NARROW:%.*]] = phi i8 [ %x, %entry ], [ %y, %then ]
; CHECK: %mixed = phi i32
; CHECK: %same = zext i8 [[NARROW]] to i32
define void @out_of_phi(i1 %c, i8 %x, i8 %y) {
entry:
  %a = zext nneg i8 %x to i32
  %b = sext i8 %x to i32
  br i1 %c, label %then, label %join
then:
  %d = zext i8 %y to i32
  %e = zext i8 %y to i32
  br label %join
join:
  %same = phi i32 [%a, %entry], [%d, %then]
  %mixed = phi i32 [%b, %entry], [%e, %then]
  call void (...) @use(i32 %same, i32 %mixed)
  ret void
}

; CHECK-LABEL: @switches(
; CHECK: switch i8 %x, label %second [
; CHECK-NEXT: i8 -56, label %exit
; CHECK: switch i32 %wide, label %exit [
define void @switches(i8 %x, i8 %y) {
  %extended = zext i8 %x to i32
  %shifted = add i32 %extended, 5
  switch i32 %shifted, label %second [i32 205, label %exit]
second:
  %wide = sext i8 %y to i32
  switch i32 %wide, label %exit [i32 200, label %second]
exit:
  ret void
}

; CHECK-LABEL: @counters(
; CHECK: @use(i1 false, i1 %wrapped, i1 %fell)
define void @counters() {
entry:
  br label %loop
loop:
  %up = phi i8 [3, %entry], [%up.next, %loop]
  %round = phi i8 [3, %entry], [%round.next, %loop]
  %down = phi i8 [3, %entry], [%down.next, %loop]
  %up.next = add nsw i8 %up, 1
  %round.next = add i8 %round, 1
  %down.next = add nsw i8 %down, -1
  %never = icmp slt i8 %up, 3
  %wrapped = icmp slt i8 %round, 3
  %fell = icmp slt i8 %down, 3
  call void (...) @use(i1 %never, i1 %wrapped, i1 %fell)
  br label %loop
}

; A freeze that sank into the loop could give another value each time.
; CHECK-LABEL: @sinking(
; CHECK-NEXT: entry:
; CHECK-NEXT: %once = freeze
; CHECK-NEXT: %seen = load volatile
; CHECK-NEXT: br i1 %c, label %loop, label %exit, !prof [[WEIGHTS:!.*]]
; CHECK: exit:
; CHECK-NEXT: %late = freeze
define void @sinking(i1 %c, i8 %x, ptr %p) {
entry:
  %once = freeze i8 %x
  %late = freeze i8 %x
  %seen = load volatile i8, ptr %p, align 1
  %not = xor i1 %c, true
  br i1 %not, label %exit, label %loop, !prof !0
loop:
  call void (...) @use(i8 %once)
  br label %loop
exit:
  call void (...) @use(i8 %late, i8 %seen)
  ret void
}

; CHECK: [[WEIGHTS]] = !{!"branch_weights", i32 9, i32 1}
!0 = !{!"branch_weights", i32 1, i32 9}
