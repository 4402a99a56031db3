; RUN: gopt -passes=gvn -verify-each %s | FileCheck %s
target datalayout = "e-i64:64"
declare void @unknown()
declare void @stops() memory(none)
declare void @llvm.experimental.noalias.scope.decl(metadata)

; CHECK-LABEL: @diamond(
; CHECK: %v = phi i32 [ 1, %left ], [ 2, %right ]
; CHECK-NEXT: add i32 %v, %v
define i32 @diamond(i1 %c, ptr %p, ptr %q) {
  br i1 %c, label %left, label %right
left:
  store i32 1, ptr %p
  br label %join
right:
  store i32 2, ptr %q
  br label %join
join:
  %r = phi ptr [ %p, %left ], [ %q, %right ]
  %v = load i32, ptr %r
  %w = load i32, ptr %r
  %sum = add i32 %v, %w
  ret i32 %sum
}

; CHECK-LABEL: @partial(
; CHECK: %v.pre = load i32, ptr %p
; CHECK: %v = phi i32
define i32 @partial(i1 %c, ptr %p) {
  br i1 %c, label %side, label %join
side:
  store i32 1, ptr %p
  br label %join
join:
  %v = load i32, ptr %p
  ret i32 %v
}

; CHECK-LABEL: @may_not_get_there(
; CHECK-NOT: load
; CHECK: call void @stops()
; CHECK-NEXT: %v = load
define i32 @may_not_get_there(i1 %c, ptr %p) {
  br i1 %c, label %side, label %join
side:
  store i32 1, ptr %p
  br label %join
join:
  call void @stops()
  %v = load i32, ptr %p
  ret i32 %v
}

; a[i+1] of one iteration is a[i] of the next.
; CHECK-LABEL: @carried(
; CHECK: %v.pre = load i32, ptr %a
; CHECK: loop:
; CHECK-NEXT: %v = phi i32 [ %v.pre, %entry ], [ %twice, %loop ]
; CHECK-NOT: load
define void @carried(ptr %a, i64 %n) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %here = getelementptr i32, ptr %a, i64 %i
  %v = load i32, ptr %here
  %twice = shl i32 %v, 1
  %next = add i64 %i, 1
  %there = getelementptr i32, ptr %a, i64 %next
  store i32 %twice, ptr %there
  %more = icmp ne i64 %next, %n
  br i1 %more, label %loop, label %exit
exit:
  ret void
}

; A vector's end stays in a register, and is loaded again only after it grows.
; CHECK-LABEL: @push(
; CHECK: load i64
; CHECK: loop:
; CHECK-NOT: load
; CHECK: call void @unknown()
; CHECK: load i64
; CHECK: latch:
define void @push(ptr align 8 dereferenceable(8) %v, i1 %more) {
entry:
  br label %loop
loop:
  %end = load i64, ptr %v
  %full = icmp eq i64 %end, 100
  br i1 %full, label %grow, label %room
room:
  %next = add i64 %end, 1
  store i64 %next, ptr %v
  br label %latch
grow:
  call void @unknown()
  %capacity = getelementptr i8, ptr %v, i64 8
  store i64 200, ptr %capacity
  br label %latch
latch:
  br i1 %more, label %loop, label %exit
exit:
  ret void
}

; The call may free the vector in the last iteration.
; CHECK-LABEL: @push_may_trap(
; CHECK: call void @unknown()
; CHECK-NEXT: br label %latch
define void @push_may_trap(ptr align 8 dereferenceable(8) %v, i1 %more) {
entry:
  br label %loop
loop:
  %end = load i64, ptr %v
  %full = icmp eq i64 %end, 100
  br i1 %full, label %grow, label %latch
grow:
  call void @unknown()
  br label %latch
latch:
  br i1 %more, label %loop, label %exit
exit:
  ret void
}

; CHECK-LABEL: @scope_of_the_loop(
; CHECK: loop:
; CHECK-NOT: load
define void @scope_of_the_loop(ptr %p, ptr %q) {
entry:
  call void @llvm.experimental.noalias.scope.decl(metadata !0)
  br label %loop
loop:
  %v = load i1, ptr %p, !alias.scope !0
  store i1 false, ptr %q, !noalias !0
  br i1 %v, label %loop, label %exit
exit:
  ret void
}

; CHECK-LABEL: @scope_of_an_iteration(
; CHECK: loop:
; CHECK: %v = load
define void @scope_of_an_iteration(ptr %p, ptr %first) {
entry:
  br label %loop
loop:
  %q = phi ptr [ %first, %entry ], [ %p, %loop ]
  call void @llvm.experimental.noalias.scope.decl(metadata !0)
  %v = load i1, ptr %p, !alias.scope !0
  store i1 false, ptr %q, !noalias !0
  br i1 %v, label %loop, label %exit
exit:
  ret void
}

!0 = !{!1}
!1 = distinct !{!1, !2}
!2 = distinct !{!2}
