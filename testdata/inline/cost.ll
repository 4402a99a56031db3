; RUN: gopt -passes='inline<threshold=10>' -verify-each %s | FileCheck %s
; RUN: gopt -passes='inline<threshold=10>' -pass-remarks-missed=inline %s 2>&1 | FileCheck %s --check-prefix=MISSED
; RUN: gopt -passes=inline %s | FileCheck %s --check-prefix=USUAL

declare void @work()

define i32 @branchy(i32 %mode) {
entry:
  switch i32 %mode, label %slow [ i32 0, label %done
                                  i32 1, label %done ]
slow:
  call void @work()
  call void @work()
  call void @work()
  br label %done
done:
  %r = phi i32 [ %mode, %entry ], [ %mode, %entry ], [ 7, %slow ]
  %sum = add i32 %r, 1
  ret i32 %sum
}

; Dead blocks are free, and are not copied.
; CHECK-LABEL: @folds(
; CHECK-NEXT: ret i32 2
define i32 @folds() {
  %r = call i32 @branchy(i32 1)
  ret i32 %r
}

; CHECK-LABEL: @staysCostly(
; CHECK-NEXT: call i32 @branchy
; MISSED: @branchy is not inlined: it is too costly (cost 80, threshold 10)
; USUAL-LABEL: @staysCostly(
; USUAL-NEXT: switch
define i32 @staysCostly(i32 %x) {
  %r = call i32 @branchy(i32 %x)
  ret i32 %r
}

; USUAL-LABEL: @beforeUnreachable(
; USUAL-NEXT: call i32 @branchy
define void @beforeUnreachable(i32 %x) {
  call i32 @branchy(i32 %x)
  unreachable
}

; USUAL-LABEL: @small(
; USUAL-NEXT: call i32 @branchy
define void @small(i32 %x) optsize {
  call i32 @branchy(i32 %x)
  ret void
}

; USUAL-LABEL: @unlikely(
; USUAL: call i32 @branchy
; USUAL: likely:
; USUAL-NEXT: switch
define void @unlikely(i1 %c, i32 %x) {
  br i1 %c, label %rare, label %likely, !prof !{!"branch_weights", i32 1, i32 2000}
rare:
  call i32 @branchy(i32 %x)
  ret void
likely:
  call i32 @branchy(i32 %x)
  ret void
}

; The only call to an internal function is inlined, and the function goes.
; CHECK-NOT: @once
; CHECK-LABEL: @callsOnce(
; CHECK-NEXT: call void @work
define internal void @once() {
  call void @work()
  call void @work()
  call void @work()
  ret void
}

define void @callsOnce() {
  call void @once()
  ret void
}

; Not so if it is cold, since the caller's usual way would pay for its registers.
; CHECK-LABEL: @callsColdOnce(
; CHECK-NEXT: call void @coldOnce
define internal void @coldOnce() cold {
  call void @work()
  call void @work()
  call void @work()
  ret void
}

define void @callsColdOnce() {
  call void @coldOnce()
  ret void
}

define i32 @apply(ptr %f, i32 %x) {
  %r = call i32 %f(i32 %x)
  ret i32 %r
}

; CHECK-LABEL: @becomesDirect(
; CHECK-NEXT: ret i32 1
define i32 @becomesDirect() {
  %r = call i32 @apply(ptr @branchy, i32 0)
  ret i32 %r
}

define void @passesItself(ptr %f) {
  call void %f(ptr %f)
  ret void
}

; CHECK-LABEL: @unfoldsOnce(
; CHECK-NEXT: call void @passesItself(ptr @passesItself)
define void @unfoldsOnce() {
  call void @passesItself(ptr @passesItself)
  ret void
}

define i32 @countDown(i32 %n) {
  %isDone = icmp eq i32 %n, 0
  br i1 %isDone, label %done, label %again
again:
  %less = sub i32 %n, 1
  %r = call i32 @countDown(i32 %less)
  ret i32 %r
done:
  ret i32 9
}

; CHECK-LABEL: @baseCase(
; CHECK-NEXT: call i32 @countDown(i32 1)
; CHECK-NEXT: ret i32 9
define i32 @baseCase() {
  call i32 @countDown(i32 1)
  %r = call i32 @countDown(i32 0)
  ret i32 %r
}

define void @middling() {
  call void @work()
  call void @work()
  call void @work()
  ret void
}

declare i32 @personality(...)

; A call is cold if only exceptions lead to it, however many. Where a handler joins the usual path, it is not.
; USUAL-LABEL: @afterThrow(
; USUAL: handler:
; USUAL-NEXT: call void @middling()
; USUAL: done:
; USUAL-NEXT: call void @work()
define void @afterThrow() personality ptr @personality {
entry:
  invoke void @work() to label %next unwind label %first
next:
  invoke void @work() to label %done unwind label %second
first:
  %a = landingpad { ptr, i32 } catch ptr null
  br label %handler
second:
  %b = landingpad { ptr, i32 } catch ptr null
  br label %handler
handler:
  call void @middling()
  br label %done
done:
  call void @middling()
  ret void
}
