; RUN: gopt -passes=constfold -verify-each %s | FileCheck %s
; Edges that are never taken go, with the blocks and phi inputs behind them.

; CHECK: @address = global ptr blockaddress(@address_taken, %dead)
@address = global ptr blockaddress(@address_taken, %dead)

declare void @use(i32)

; CHECK-LABEL: @constant_branch(
; CHECK-NOT: @use
; CHECK: ret i32 1
define i32 @constant_branch() {
entry:
  br i1 false, label %then, label %join
then:
  call void @use(i32 7)
  br label %join
join:
  %r = phi i32 [ 1, %entry ], [ 2, %then ]
  ret i32 %r
}

; CHECK-LABEL: @unknown_branch(
; CHECK: br i1 %c
; CHECK: @use(i32 7)
; CHECK: phi i32 [ 1, %entry ], [ 2, %then ]
define i32 @unknown_branch(i1 %c) {
entry:
  br i1 %c, label %then, label %join
then:
  call void @use(i32 7)
  br label %join
join:
  %r = phi i32 [ 1, %entry ], [ 2, %then ]
  ret i32 %r
}

; CHECK-LABEL: @equal_inputs(
; CHECK: @use(i32 7)
; CHECK-NOT: phi
; CHECK: ret i32 1
define i32 @equal_inputs(i1 %c) {
entry:
  br i1 %c, label %then, label %join
then:
  call void @use(i32 7)
  br label %join
join:
  %r = phi i32 [ 1, %entry ], [ 1, %then ]
  ret i32 %r
}

; CHECK-LABEL: @undef_input(
; CHECK-NOT: phi
; CHECK: ret i32 1
define i32 @undef_input(i1 %c) {
entry:
  br i1 %c, label %then, label %join
then:
  call void @use(i32 7)
  br label %join
join:
  %r = phi i32 [ 1, %entry ], [ undef, %then ]
  ret i32 %r
}

; CHECK-LABEL: @repeated_edge(
; CHECK-NOT: {{switch|@use}}
; CHECK: ret i32 %
define i32 @repeated_edge(i32 %x) {
entry:
  switch i32 2, label %other [
    i32 1, label %join
    i32 2, label %join
  ]
other:
  call void @use(i32 7)
  br label %join
join:
  %r = phi i32 [ %x, %entry ], [ %x, %entry ], [ 9, %other ]
  ret i32 %r
}

; CHECK-LABEL: @default_edge(
; CHECK-NOT: switch
; CHECK: @use(i32 7)
; CHECK: ret i32 9
define i32 @default_edge(i32 %x) {
entry:
  switch i32 3, label %other [
    i32 1, label %join
    i32 2, label %join
  ]
other:
  call void @use(i32 7)
  br label %join
join:
  %r = phi i32 [ %x, %entry ], [ %x, %entry ], [ 9, %other ]
  ret i32 %r
}

; CHECK-LABEL: @unknown_switch(
; CHECK: switch i32 %x
; CHECK: phi i32 [ %x, %entry ], [ %x, %entry ], [ 9, %other ]
define i32 @unknown_switch(i32 %x) {
entry:
  switch i32 %x, label %other [
    i32 1, label %join
    i32 2, label %join
  ]
other:
  call void @use(i32 7)
  br label %join
join:
  %r = phi i32 [ %x, %entry ], [ %x, %entry ], [ 9, %other ]
  ret i32 %r
}

; CHECK-LABEL: @steady_loop(
; CHECK-NOT: phi
; CHECK: ret i32 1
define i32 @steady_loop() {
entry:
  br label %loop
loop:
  %i = phi i32 [ 1, %entry ], [ %next, %loop ]
  %next = mul i32 %i, 1
  %again = call i1 @again()
  br i1 %again, label %loop, label %exit
exit:
  ret i32 %next
}

; CHECK-LABEL: @changing_loop(
; CHECK: %next = mul i32 %i, 3
; CHECK: ret i32 %next
define i32 @changing_loop() {
entry:
  br label %loop
loop:
  %i = phi i32 [ 1, %entry ], [ %next, %loop ]
  %next = mul i32 %i, 3
  %again = call i1 @again()
  br i1 %again, label %loop, label %exit
exit:
  ret i32 %next
}

declare i1 @again()

; CHECK-LABEL: @address_taken(
; CHECK: dead:
; CHECK-NEXT: unreachable
define void @address_taken() {
  ret void
dead:
  call void @use(i32 7)
  ret void
}
