; RUN: gopt -passes='simplifycfg<hoist-common-insts;sink-common-insts>' -verify-each %s | FileCheck %s
; RUN: gopt -passes='simplifycfg<no-speculate-blocks;no-simplify-cond-branch>' %s | FileCheck %s --check-prefix=OFF
; OFF-NOT: = select

declare void @f(i32)
declare void @g()

; CHECK-LABEL: @load(
; CHECK-NEXT: %v = load i32, ptr %p, align 4{{$}}
; CHECK-NEXT: select i1 %c, i32 %v, i32 0, !prof
define i32 @load(i1 %c, ptr align 4 dereferenceable(4) %p) nofree nosync {
  br i1 %c, label %a, label %b, !prof !0
a:
  %v = load i32, ptr %p, align 4, !noundef !{}
  ret i32 %v
b:
  ret i32 0
}

; CHECK-LABEL: @load_may_trap(
; CHECK-NEXT: br i1 %c
define i32 @load_may_trap(i1 %c, ptr %p) {
  br i1 %c, label %a, label %b
a:
  %v = load i32, ptr %p
  ret i32 %v
b:
  ret i32 0
}

; CHECK-LABEL: @predictable(
; CHECK-NEXT: br i1 %c
define i32 @predictable(i1 %c) {
  br i1 %c, label %a, label %b, !prof !1
a:
  ret i32 1
b:
  ret i32 0
}

; CHECK-LABEL: @common_target(
; CHECK-NEXT: %d = icmp sle i32 %x, 5
; CHECK-NEXT: %[[BOTH:.*]] = select i1 %c, i1 %d, i1 false
; CHECK-NEXT: br i1 %[[BOTH]], label %body, label %exit, !prof ![[WEIGHTS:[0-9]+]]
define void @common_target(i1 %c, i32 %x) {
  br i1 %c, label %next, label %exit, !prof !0
next:
  %d = icmp sgt i32 %x, 5
  br i1 %d, label %exit, label %body, !prof !0
body:
  call void @g()
  br label %exit
exit:
  ret void
}

; CHECK-LABEL: @division_may_trap(
; CHECK-NEXT: br i1 %c
define void @division_may_trap(i1 %c, i1 %x, i1 %y) {
  br i1 %c, label %next, label %exit
next:
  %d = udiv i1 %x, %y
  br i1 %d, label %body, label %exit
body:
  call void @g()
  br label %exit
exit:
  ret void
}

; CHECK-LABEL: @implied(
; CHECK-NOT: icmp ult i32 %x, 20
; CHECK: icmp ult i32 %x, 5
define void @implied(i32 %x) {
  %small = icmp ult i32 %x, 10
  br i1 %small, label %a, label %exit
a:
  call void @g()
  %sure = icmp ult i32 %x, 20
  br i1 %sure, label %b, label %exit
b:
  call void @g()
  %open = icmp ult i32 %x, 5
  br i1 %open, label %c, label %exit
c:
  call void @g()
  br label %exit
exit:
  ret void
}

; CHECK-LABEL: @common_code(
; CHECK-NEXT: %y = add i32 %x, 1
; CHECK-NEXT: call void @g()
; CHECK-NEXT: %[[V:.*]] = select i1 %c, i32 %y, i32 7
; CHECK-NEXT: call void @f(i32 %[[V]])
; CHECK-NEXT: ret void
define void @common_code(i1 %c, i32 %x) {
  br i1 %c, label %a, label %b
a:
  %y = add nsw i32 %x, 1
  call void @g()
  call void @f(i32 %y)
  ret void
b:
  %z = add nuw i32 %x, 1
  call void @g()
  call void @f(i32 7)
  ret void
}

; CHECK-LABEL: @no_merge(
; CHECK: call void @g()
; CHECK: call void @g()
define void @no_merge(i1 %c) {
  br i1 %c, label %a, label %b
a:
  call void @g() nomerge
  ret void
b:
  call void @g() nomerge
  ret void
}

; CHECK: ![[WEIGHTS]] = !{!"branch_weights", i32 3, i32 13}
!0 = !{!"branch_weights", i32 3, i32 1}
!1 = !{!"branch_weights", i32 2000, i32 1}
