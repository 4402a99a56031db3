; RUN: gopt -passes=loop-unroll-full -verify-each %s | FileCheck %s
; RUN: gopt -passes='loop-unroll-full<threshold=0>' %s | FileCheck %s --check-prefix=NONE
target datalayout = "e-n8:16:32:64"

@table = constant [3 x i32] [i32 5, i32 7, i32 11]
declare void @see(i32)
declare void @llvm.experimental.noalias.scope.decl(metadata)

; CHECK-LABEL: @folds(
; CHECK-NOT: phi
; CHECK: ret i32 23
define i32 @folds() optsize {
entry:
  br label %loop
loop:
  %p = phi ptr [ @table, %entry ], [ %next, %loop ]
  %sum = phi i32 [ 0, %entry ], [ %more, %loop ]
  %left = phi i32 [ 3, %entry ], [ %fewer, %loop ]
  %v = load i32, ptr %p
  %more = add i32 %sum, %v
  %next = getelementptr inbounds i32, ptr %p, i64 1
  %fewer = add i32 %left, -1
  %done = icmp eq i32 %fewer, 0
  br i1 %done, label %exit, label %loop
exit:
  ret i32 %more
}

; CHECK-LABEL: @unrotated(
; CHECK: call void @see(i32 0)
; CHECK-NEXT: call void @see(i32 2)
; CHECK-NEXT: br label %exit
; NONE-LABEL: @unrotated(
; NONE: call void @see(i32 %i)
define void @unrotated() {
entry:
  br label %head
head:
  %i = phi i32 [ 0, %entry ], [ %next, %body ]
  %more = icmp slt i32 %i, 3
  br i1 %more, label %body, label %exit
body:
  call void @see(i32 %i)
  %next = add i32 %i, 2
  br label %head
exit:
  ret void
}

; The counter steps over its bound for ever.
; CHECK-LABEL: @endless(
; CHECK: call void @see(i32 %i)
define void @endless() {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  call void @see(i32 %i)
  %next = add i32 %i, 2
  %more = icmp ne i32 %next, 3
  br i1 %more, label %loop, label %exit
exit:
  ret void
}

; CHECK-LABEL: @at_most_two(
; CHECK: call void @see(i32 0)
; CHECK: br i1
; CHECK: call void @see(i32 1)
; CHECK-NOT: call
; CHECK: ret void
define void @at_most_two(i32 %x) {
entry:
  %n = and i32 %x, 1
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  call void @see(i32 %i)
  %next = add i32 %i, 1
  %more = icmp ne i32 %i, %n
  br i1 %more, label %loop, label %exit
exit:
  ret void
}

; CHECK-LABEL: @forbidden(
; CHECK: call void @see(i32 %i)
; CHECK: call void @see(i32 %j) #
define void @forbidden() {
entry:
  br label %pragma
pragma:
  %i = phi i32 [ 0, %entry ], [ %i.next, %pragma ]
  call void @see(i32 %i)
  %i.next = add i32 %i, 1
  %i.more = icmp ult i32 %i.next, 2
  br i1 %i.more, label %pragma, label %unique, !llvm.loop !0
unique:
  %j = phi i32 [ 0, %pragma ], [ %j.next, %unique ]
  call void @see(i32 %j) #0
  %j.next = add i32 %j, 1
  %j.more = icmp ult i32 %j.next, 2
  br i1 %j.more, label %unique, label %exit
exit:
  ret void
}

; CHECK-LABEL: @large(
; CHECK: call void @see(i32 %i)
; CHECK: call void @see(i32 99)
define void @large() {
entry:
  br label %plain
plain:
  %i = phi i32 [ 0, %entry ], [ %i.next, %plain ]
  call void @see(i32 %i)
  %i.next = add i32 %i, 1
  %i.more = icmp ult i32 %i.next, 100
  br i1 %i.more, label %plain, label %pragma
pragma:
  %j = phi i32 [ 0, %plain ], [ %j.next, %pragma ]
  call void @see(i32 %j)
  %j.next = add i32 %j, 1
  %j.more = icmp ult i32 %j.next, 100
  br i1 %j.more, label %pragma, label %exit, !llvm.loop !2
exit:
  ret void
}

; Each iteration starts a scope of its own.
; CHECK-LABEL: @scopes(
; CHECK: scope.decl(metadata [[FIRST:![0-9]+]])
; CHECK-NEXT: store i32 0, ptr %p, {{.*}}!alias.scope [[FIRST]]
; CHECK-NOT: [[FIRST]]
; CHECK: ret void
define void @scopes(ptr %p) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  call void @llvm.experimental.noalias.scope.decl(metadata !4)
  store i32 %i, ptr %p, !alias.scope !4
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, 2
  br i1 %more, label %loop, label %exit
exit:
  ret void
}

attributes #0 = { noduplicate }

!0 = distinct !{!0, !1}
!1 = !{!"llvm.loop.unroll.disable"}
!2 = distinct !{!2, !3}
!3 = !{!"llvm.loop.unroll.full"}
!4 = !{!5}
!5 = distinct !{!5, !6}
!6 = distinct !{!6}
