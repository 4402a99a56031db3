; RUN: gopt -passes=loop-rotate -verify-each %s | FileCheck %s
; RUN: gopt -passes='loop-rotate<no-header-duplication>' -verify-each %s | FileCheck %s --check-prefix=NOCOPY
; RUN: gopt -passes=loop-rotate -pass-remarks-missed=loop-rotate -disable-output %s 2>&1 | FileCheck %s --check-prefix=WHY

declare void @work(i32)
declare i1 @more()

; CHECK-LABEL: @guarded(
; CHECK: [[GUARD:%.*]] = icmp slt i32 0, %n
; CHECK-NEXT: br i1 [[GUARD]], label %body.preheader, label %exit{{$}}
; CHECK: body:
; CHECK-NEXT: [[I:%.*]] = phi i32 [ %next, %body ], [ 0, %body.preheader ]
; CHECK-NEXT: call void @work(i32 [[I]])
; CHECK-NEXT: %next = add nsw i32 [[I]], 1
; CHECK-NEXT: [[AGAIN:%.*]] = icmp slt i32 %next, %n
; CHECK-NEXT: br i1 [[AGAIN]], label %body, label %exit.loopexit, !llvm.loop
; CHECK: phi i32 [ 0, %entry ], [ %next, %exit.loopexit ]
; NOCOPY-LABEL: @guarded(
; NOCOPY: br label %head, !llvm.loop
define i32 @guarded(i32 %n) {
entry:
  br label %head
head:
  %i = phi i32 [ 0, %entry ], [ %next, %body ]
  %test = icmp slt i32 %i, %n
  br i1 %test, label %body, label %exit
body:
  call void @work(i32 %i)
  %next = add nsw i32 %i, 1
  br label %head, !llvm.loop !0
exit:
  ret i32 %i
}

; CHECK-LABEL: @guard_folds(
; CHECK-NEXT: entry:
; CHECK-NEXT: br label %body
define void @guard_folds() {
entry:
  br label %head
head:
  %i = phi i32 [ 0, %entry ], [ %next, %body ]
  %test = icmp slt i32 %i, 10
  br i1 %test, label %body, label %exit
body:
  call void @work(i32 %i)
  %next = add nsw i32 %i, 1
  br label %head
exit:
  ret void
}

; CHECK-LABEL: @only_an_increment(
; CHECK: %next = getelementptr
; CHECK-NEXT: br i1 %test, label %exit, label %head, !llvm.loop
; NOCOPY-LABEL: @only_an_increment(
; NOCOPY: br i1 %test, label %exit, label %head, !llvm.loop
define ptr @only_an_increment(ptr %text) {
entry:
  br label %head
head:
  %p = phi ptr [ %text, %entry ], [ %next, %body ]
  %c = load i8, ptr %p
  %test = icmp eq i8 %c, 0
  br i1 %test, label %exit, label %body
body:
  %next = getelementptr inbounds i8, ptr %p, i64 1
  br label %head, !llvm.loop !0
exit:
  ret ptr %p
}

; The load of one iteration would share a scope with the store of the one before.
; CHECK-LABEL: @scope_ends(
; CHECK-NOT: scope.decl
; CHECK: store i1 false, ptr %q, align 1{{$}}
define void @scope_ends(ptr %p, ptr %q) {
entry:
  br label %head
head:
  call void @llvm.experimental.noalias.scope.decl(metadata !1)
  %test = load i1, ptr %p, align 1, !alias.scope !1
  br i1 %test, label %body, label %exit
body:
  store i1 false, ptr %q, align 1, !noalias !1
  br label %head
exit:
  ret void
}

; CHECK-LABEL: @convergent(
; CHECK: call i1 @more()
; CHECK-NOT: @more
; WHY: loop %head not rotated: its header has an instruction that can't be copied
define void @convergent() convergent {
entry:
  br label %head
head:
  %test = call i1 @more() convergent
  br i1 %test, label %body, label %exit
body:
  call void @work(i32 0)
  br label %head
exit:
  ret void
}

; CHECK-LABEL: @small(
; CHECK: call i1 @more()
; CHECK-NOT: call i1 @more
; WHY: loop %head not rotated: its header is too large
define void @small() optsize {
entry:
  br label %head
head:
  call void @work(i32 1)
  call void @work(i32 2)
  %test = call i1 @more()
  br i1 %test, label %body, label %exit
body:
  call void @work(i32 0)
  br label %head
exit:
  ret void
}

declare void @llvm.experimental.noalias.scope.decl(metadata)

!0 = distinct !{!0}
!1 = !{!2}
!2 = distinct !{!2, !3}
!3 = distinct !{!3}
