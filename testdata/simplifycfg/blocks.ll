; RUN: gopt -passes=simplifycfg -verify-each %s | FileCheck %s

declare void @f(i32)
declare void @stop() noreturn

; CHECK-LABEL: @constant(
; CHECK-NEXT: call void @f(i32 1)
; CHECK-NEXT: ret void
define void @constant() {
  br i1 true, label %a, label %b
a:
  br label %join
b:
  br label %join
join:
  %v = phi i32 [ 1, %a ], [ 2, %b ]
  call void @f(i32 %v)
  ret void
}

; CHECK-LABEL: @undefined(
; CHECK: call void @stop()
; CHECK-NEXT: unreachable
; CHECK-NOT: store
define void @undefined(i1 %c) {
  br i1 %c, label %a, label %b
a:
  call void @stop()
  call void @f(i32 1)
  ret void
b:
  store i32 0, ptr null
  ret void
}

; CHECK-LABEL: @null_is_valid(
; CHECK-NEXT: store i32 0, ptr null
define void @null_is_valid() null_pointer_is_valid {
  store i32 0, ptr null
  ret void
}

; CHECK-LABEL: @may_not_return(
; CHECK: store volatile i32 0, ptr null
; CHECK: call void @f(i32 1)
; CHECK-NEXT: unreachable
define void @may_not_return(i1 %c) {
  br i1 %c, label %a, label %b
a:
  store volatile i32 0, ptr null
  ret void
b:
  call void @f(i32 1)
  unreachable
}

; CHECK-LABEL: @latch(
; CHECK: br i1 %c, label %head, label %exit, !llvm.loop
define void @latch(i1 %c) {
  br label %head
head:
  call void @f(i32 1)
  br i1 %c, label %latch, label %exit
latch:
  br label %head, !llvm.loop !0
exit:
  ret void
}

; Only the inner loop must make progress.
; CHECK-LABEL: @two_loops(
; CHECK: br i1 %c, label %inner, label %latch, !llvm.loop
; CHECK: latch:
; CHECK-NEXT: br label %outer{{$}}
define void @two_loops(i1 %c) {
  br label %outer
outer:
  br label %inner
inner:
  br i1 %c, label %inner, label %latch, !llvm.loop !2
latch:
  br label %outer
}

; CHECK-LABEL: @twin_phis(
; CHECK: add i32 %x, %x
define i32 @twin_phis(i1 %c) {
entry:
  br i1 %c, label %a, label %join
a:
  call void @f(i32 1)
  br label %join
join:
  %x = phi i32 [ 1, %entry ], [ 2, %a ]
  %y = phi i32 [ 2, %a ], [ 1, %entry ]
  %sum = add i32 %x, %y
  ret i32 %sum
}

; CHECK-LABEL: @must_tail(
; CHECK: musttail call
; CHECK-NEXT: ret i32 %r
define i32 @must_tail(i1 %c) {
  br i1 %c, label %a, label %b
a:
  %r = musttail call i32 @must_tail(i1 false)
  ret i32 %r
b:
  ret i32 0
}

!0 = distinct !{!0, !1}
!1 = !{!"llvm.loop.mustprogress"}
!2 = distinct !{!2, !1}
