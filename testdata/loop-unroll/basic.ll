; RUN: gopt -passes=loop-unroll -verify-each %s | FileCheck %s
; RUN: gopt -passes=loop-unroll,loop-unroll -verify-each %s | FileCheck %s
target datalayout = "e-n8:16:32:64"

; CHECK-LABEL: @counted(
; CHECK: [[COUNT:%.*]] = freeze i32
; CHECK-NEXT: [[BULK:%.*]] = and i32 [[COUNT]], -4
; CHECK-COUNT-4: store volatile
; CHECK-NOT: store
; CHECK: icmp eq i32 {{%.*}}, [[BULK]]
; CHECK: loop:
; CHECK: store volatile i32 %i,
; CHECK-NOT: store
; CHECK: ret i32 %i
define i32 @counted(ptr %p, i32 %n) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  store volatile i32 %i, ptr %p
  %next = add i32 %i, 1
  %more = icmp ne i32 %next, %n
  br i1 %more, label %loop, label %exit
exit:
  ret i32 %i
}

; CHECK-LABEL: @small(
; CHECK: store
; CHECK-NOT: store
define i32 @small(ptr %p, i32 %n) optsize {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  store volatile i32 %i, ptr %p
  %next = add i32 %i, 1
  %more = icmp ne i32 %next, %n
  br i1 %more, label %loop, label %exit
exit:
  ret i32 %i
}

; CHECK-LABEL: @calls(
; CHECK: store
; CHECK-NOT: store
define i32 @calls(ptr %p, i32 %n) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  store volatile i32 %i, ptr %p
  call void @work()
  %next = add i32 %i, 1
  %more = icmp ne i32 %next, %n
  br i1 %more, label %loop, label %exit
exit:
  ret i32 %i
}

; CHECK-LABEL: @short(
; CHECK: store
; CHECK-NOT: store
define i32 @short(ptr %p, i32 %n) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  store volatile i32 %i, ptr %p
  %next = add i32 %i, 1
  %more = icmp ne i32 %next, 5
  br i1 %more, label %loop, label %exit
exit:
  ret i32 %i
}

; CHECK-LABEL: @forbidden(
; CHECK: store
; CHECK-NOT: store
define i32 @forbidden(ptr %p, i32 %n) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  store volatile i32 %i, ptr %p
  %next = add i32 %i, 1
  %more = icmp ne i32 %next, %n
  br i1 %more, label %loop, label %exit, !llvm.loop !0
exit:
  ret i32 %i
}

declare void @work()

!0 = distinct !{!0, !1}
!1 = !{!"llvm.loop.unroll.disable"}
