; RUN: gopt -passes=simple-loop-unswitch -verify-each %s | FileCheck %s
; RUN: gopt -passes='simple-loop-unswitch<nontrivial>' -verify-each %s | FileCheck %s --check-prefix=COPY

target datalayout = "e-i64:64"

declare i1 @again() nounwind willreturn memory(inaccessiblemem: readwrite)
declare void @use(i32) nounwind willreturn memory(inaccessiblemem: readwrite)

; CHECK-LABEL: @trivial(
; CHECK: br i1 %c, label %[[BYPASS:.*]], label %loop.preheader
; CHECK: [[BYPASS]]:
; CHECK-NEXT: load i32, ptr %p
; CHECK-NEXT: br label %exit
; CHECK-NOT: %c
define i32 @trivial(ptr %p, i1 %c) {
entry:
  br label %loop
loop:
  %v = load i32, ptr %p
  br i1 %c, label %exit, label %body
body:
  call void @use(i32 %v)
  %again = call i1 @again()
  br i1 %again, label %loop, label %exit
exit:
  ret i32 %v
}

; CHECK-LABEL: @after_an_effect(
; CHECK: loop:
; CHECK: br i1 %c
define void @after_an_effect(i1 %c) {
entry:
  br label %loop
loop:
  call void @use(i32 0)
  br i1 %c, label %exit, label %body
body:
  %again = call i1 @again()
  br i1 %again, label %loop, label %exit
exit:
  ret void
}

; CHECK-LABEL: @copied(
; CHECK: loop:
; CHECK-NEXT: br i1 %c
; COPY-LABEL: @copied(
; COPY: [[FROZEN:%.*]] = freeze i1 %c
; COPY-NEXT: br i1 [[FROZEN]]
; COPY: call void @use
; COPY-COUNT-2: call i1 @again
; COPY-NOT: call void @use
define void @copied(i1 %c) {
entry:
  br label %loop
loop:
  br i1 %c, label %then, label %latch
then:
  call void @use(i32 0)
  br label %latch
latch:
  %again = call i1 @again()
  br i1 %again, label %loop, label %exit
exit:
  ret void
}

; CHECK-LABEL: @convergent(
; COPY-LABEL: @convergent(
; COPY: loop:
; COPY-NEXT: br i1 %c
define void @convergent(i1 %c) convergent {
entry:
  br label %loop
loop:
  br i1 %c, label %then, label %latch
then:
  call void @use(i32 0) convergent
  br label %latch
latch:
  %again = call i1 @again()
  br i1 %again, label %loop, label %exit
exit:
  ret void
}

; CHECK-LABEL: @small(
; COPY-LABEL: @small(
; COPY: loop:
; COPY-NEXT: br i1 %c
define void @small(i1 %c) optsize {
entry:
  br label %loop
loop:
  br i1 %c, label %then, label %latch
then:
  call void @use(i32 0)
  br label %latch
latch:
  %again = call i1 @again()
  br i1 %again, label %loop, label %exit
exit:
  ret void
}
