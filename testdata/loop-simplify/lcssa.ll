; RUN: gopt -passes=lcssa -verify-each %s | FileCheck %s

; CHECK-LABEL: @two_exits(
; CHECK: early:
; CHECK-NEXT: [[EARLY:%.*]] = phi i32 [ %next, %head ]
; CHECK: late:
; CHECK-NEXT: [[LATE:%.*]] = phi i32 [ %next, %latch ]
; CHECK: join:
; CHECK-NEXT: [[BOTH:%.*]] = phi i32
; CHECK-DAG: [ [[EARLY]], %early ]
; CHECK-DAG: [ [[LATE]], %late ]
; CHECK-NEXT: ret i32 [[BOTH]]
define i32 @two_exits(i1 %a, i1 %b) {
entry:
  br label %head
head:
  %i = phi i32 [ 0, %entry ], [ %next, %latch ]
  %next = add i32 %i, 1
  br i1 %a, label %early, label %latch
latch:
  br i1 %b, label %late, label %head
early:
  br label %join
late:
  br label %join
join:
  ret i32 %next
}

; A use that never runs says nothing of whether the value reaches the exit.
; CHECK-LABEL: @unreachable_use(
; CHECK: exit:
; CHECK-NEXT: ret i32 0
; CHECK: never:
; CHECK-NEXT: ret i32 poison
define i32 @unreachable_use(i1 %a, i32 %x) {
entry:
  br label %head
head:
  br i1 %a, label %exit, label %latch
latch:
  %v = add i32 %x, 1
  br label %head
exit:
  ret i32 0
never:
  ret i32 %v
}

; CHECK-LABEL: @alloca(
; CHECK-NOT: phi
; CHECK: ret void
define void @alloca(i1 %a) {
entry:
  br label %head
head:
  %slot = alloca i32
  br i1 %a, label %exit, label %head
exit:
  store i32 0, ptr %slot
  ret void
}

; A use before the exits meet gets the value of its own exit, and one far beyond gets their join.
; CHECK-LABEL: @near_and_far(
; CHECK: early:
; CHECK-NEXT: [[EARLY:%.*]] = phi i32 [ %next, %head ]
; CHECK: near:
; CHECK-NEXT: store i32 [[EARLY]]
; CHECK: join:
; CHECK-NEXT: [[BOTH:%.*]] = phi i32
; CHECK: far:
; CHECK-NEXT: ret i32 [[BOTH]]
define i32 @near_and_far(i1 %a, i1 %b, ptr %p) {
entry:
  br label %head
head:
  %i = phi i32 [ 0, %entry ], [ %next, %latch ]
  %next = add i32 %i, 1
  br i1 %a, label %early, label %latch
latch:
  br i1 %b, label %late, label %head
early:
  br label %near
near:
  store i32 %next, ptr %p
  br label %join
late:
  br label %join
join:
  br i1 %b, label %aside, label %far
aside:
  br label %far
far:
  ret i32 %next
}
