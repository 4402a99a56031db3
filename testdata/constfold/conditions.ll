; RUN: gopt -passes=constfold -verify-each %s | FileCheck %s
; What a branch, a switch or an assumption says holds below it, and nowhere else.

declare void @use(...)

; CHECK-LABEL: @bounds(
define void @bounds(i32 %x) {
  %c = icmp ult i32 %x, 10
  br i1 %c, label %yes, label %no
yes:
  %r1 = icmp slt i32 %x, 10
  ; CHECK: @use(i1 true)
  call void (...) @use(i1 %r1)
  %r2 = icmp ult i32 %x, 9
  ; CHECK: @use(i1 %r2)
  call void (...) @use(i1 %r2)
  br label %join
no:
  %r3 = icmp eq i32 %x, 9
  ; CHECK: @use(i1 false)
  call void (...) @use(i1 %r3)
  %r4 = icmp sgt i32 %x, 9
  ; CHECK: @use(i1 %r4)
  call void (...) @use(i1 %r4)
  br label %join
join:
  %r5 = icmp ult i32 %x, 10
  ; CHECK: @use(i1 %r5)
  call void (...) @use(i1 %r5)
  ret void
}

; CHECK-LABEL: @equality(
define void @equality(i32 %x) {
  %c = icmp eq i32 %x, 7
  br i1 %c, label %yes, label %no
yes:
  %r1 = add i32 %x, 1
  ; CHECK: @use(i32 8)
  call void (...) @use(i32 %r1)
  ret void
no:
  %r2 = add i32 %x, 1
  ; CHECK: @use(i32 %r2)
  call void (...) @use(i32 %r2)
  ret void
}

; CHECK-LABEL: @condition_itself(
define void @condition_itself(i1 %c) {
entry:
  br i1 %c, label %yes, label %no
yes:
  %r1 = zext i1 %c to i8
  ; CHECK: @use(i8 1)
  call void (...) @use(i8 %r1)
  br label %join
no:
  %r2 = zext i1 %c to i8
  ; CHECK: @use(i8 0)
  call void (...) @use(i8 %r2)
  br label %join
join:
  %r3 = zext i1 %c to i8
  ; CHECK: @use(i8 %r3)
  call void (...) @use(i8 %r3)
  ret void
}

; CHECK-LABEL: @relation(
define void @relation(i32 %x, i32 %y) {
  %c = icmp slt i32 %x, %y
  br i1 %c, label %yes, label %no
yes:
  %r1 = icmp sgt i32 %y, %x
  ; CHECK: @use(i1 true)
  call void (...) @use(i1 %r1)
  %r2 = icmp ult i32 %x, %y
  ; CHECK: @use(i1 %r2)
  call void (...) @use(i1 %r2)
  %gap = sub i32 %y, %x
  %r3 = icmp eq i32 %gap, 0
  ; CHECK: @use(i1 false)
  call void (...) @use(i1 %r3)
  %r4 = icmp sgt i32 %gap, 0
  ; CHECK: @use(i1 %r4)
  call void (...) @use(i1 %r4)
  ret void
no:
  %r5 = icmp sge i32 %x, %y
  ; CHECK: @use(i1 true)
  call void (...) @use(i1 %r5)
  %r6 = icmp sgt i32 %x, %y
  ; CHECK: @use(i1 %r6)
  call void (...) @use(i1 %r6)
  ret void
}

; CHECK-LABEL: @same_sign(
define void @same_sign(i32 %x, i32 %y) {
  %c = icmp samesign slt i32 %x, %y
  br i1 %c, label %yes, label %no
yes:
  %r1 = icmp ult i32 %x, %y
  ; CHECK: @use(i1 true)
  call void (...) @use(i1 %r1)
  %r2 = icmp sge i32 %x, 0
  ; CHECK: @use(i1 %r2)
  call void (...) @use(i1 %r2)
  ret void
no:
  %r3 = icmp ult i32 %x, %y
  ; CHECK: @use(i1 false)
  call void (...) @use(i1 %r3)
  ret void
}

; CHECK-LABEL: @both(
define void @both(i8 %x, i8 %y) {
  %a = icmp eq i8 %x, 1
  %b = icmp eq i8 %y, 2
  %c = and i1 %a, %b
  br i1 %c, label %yes, label %no
yes:
  %r1 = add i8 %x, %y
  ; CHECK: @use(i8 3)
  call void (...) @use(i8 %r1)
  ret void
no:
  %r2 = icmp eq i8 %x, 1
  ; CHECK: @use(i1 %r2)
  call void (...) @use(i1 %r2)
  ret void
}

; CHECK-LABEL: @either(
define void @either(i8 %x, i8 %y) {
  %a = icmp eq i8 %x, 1
  %b = icmp eq i8 %y, 2
  %c = or i1 %a, %b
  br i1 %c, label %yes, label %no
yes:
  %r1 = icmp eq i8 %x, 1
  ; CHECK: @use(i1 %r1)
  call void (...) @use(i1 %r1)
  ret void
no:
  %r2 = icmp eq i8 %x, 1
  ; CHECK: @use(i1 false)
  call void (...) @use(i1 %r2)
  %r3 = icmp eq i8 %y, 2
  ; CHECK: @use(i1 false)
  call void (...) @use(i1 %r3)
  ret void
}

; CHECK-LABEL: @both_by_select(
define void @both_by_select(i8 %x, i8 %y) {
  %a = icmp eq i8 %x, 1
  %b = icmp eq i8 %y, 2
  %c = select i1 %a, i1 %b, i1 false
  br i1 %c, label %yes, label %no
yes:
  %r1 = add i8 %x, %y
  ; CHECK: @use(i8 3)
  call void (...) @use(i8 %r1)
  ret void
no:
  %r2 = icmp eq i8 %y, 2
  ; CHECK: @use(i1 %r2)
  call void (...) @use(i1 %r2)
  ret void
}

; CHECK-LABEL: @both_by_phi(
define void @both_by_phi(i8 %x, i8 %y) {
entry:
  %a = icmp eq i8 %x, 1
  br i1 %a, label %second, label %test
second:
  %b = icmp eq i8 %y, 2
  br label %test
test:
  %c = phi i1 [ false, %entry ], [ %b, %second ]
  br i1 %c, label %yes, label %no
yes:
  %r1 = add i8 %x, %y
  ; CHECK: @use(i8 3)
  call void (...) @use(i8 %r1)
  ret void
no:
  %r2 = icmp eq i8 %x, 1
  ; CHECK: @use(i1 %r2)
  call void (...) @use(i1 %r2)
  ret void
}

; CHECK-LABEL: @negated(
define void @negated(i8 %x) {
  %a = icmp eq i8 %x, 1
  %c = xor i1 %a, true
  br i1 %c, label %yes, label %no
yes:
  %r1 = add i8 %x, 1
  ; CHECK: @use(i8 %r1)
  call void (...) @use(i8 %r1)
  ret void
no:
  %r2 = add i8 %x, 1
  ; CHECK: @use(i8 2)
  call void (...) @use(i8 %r2)
  ret void
}

; The expected value is only a hint.
; CHECK-LABEL: @expected(
define void @expected(i8 %x) {
  %a = icmp eq i8 %x, 1
  %wide = zext i1 %a to i64
  %likely = call i64 @llvm.expect.i64(i64 %wide, i64 0)
  %c = icmp ne i64 %likely, 0
  br i1 %c, label %yes, label %no
yes:
  %r1 = add i8 %x, 1
  ; CHECK: @use(i8 2)
  call void (...) @use(i8 %r1)
  ret void
no:
  %r2 = add i8 %x, 1
  ; CHECK: @use(i8 %r2)
  call void (...) @use(i8 %r2)
  ret void
}

; CHECK-LABEL: @through_add(
define void @through_add(i8 %x) {
  %digit = add i8 %x, -48
  %c = icmp ult i8 %digit, 10
  br i1 %c, label %yes, label %no
yes:
  %r1 = icmp uge i8 %x, 48
  ; CHECK: @use(i1 true)
  call void (...) @use(i1 %r1)
  %r2 = icmp ugt i8 %x, 48
  ; CHECK: @use(i1 %r2)
  call void (...) @use(i1 %r2)
  ret void
no:
  %r3 = icmp ugt i8 %x, 57
  ; CHECK: @use(i1 %r3)
  call void (...) @use(i1 %r3)
  ret void
}

; CHECK-LABEL: @through_mask(
define void @through_mask(i8 %x) {
  %low = and i8 %x, 3
  %c = icmp eq i8 %low, 0
  br i1 %c, label %yes, label %no
yes:
  %r1 = and i8 %x, 1
  ; CHECK: @use(i8 0)
  call void (...) @use(i8 %r1)
  %r2 = and i8 %x, 4
  ; CHECK: @use(i8 %r2)
  call void (...) @use(i8 %r2)
  ret void
no:
  %r3 = and i8 %x, 1
  ; CHECK: @use(i8 %r3)
  call void (...) @use(i8 %r3)
  ret void
}

; CHECK-LABEL: @through_shift(
define void @through_shift(i8 %n) {
  %bit = shl i8 1, %n
  %c = icmp ult i8 %bit, 16
  br i1 %c, label %yes, label %no
yes:
  %r1 = icmp ult i8 %n, 4
  ; CHECK: @use(i1 true)
  call void (...) @use(i1 %r1)
  %r2 = icmp ult i8 %n, 3
  ; CHECK: @use(i1 %r2)
  call void (...) @use(i1 %r2)
  ret void
no:
  %r3 = icmp ult i8 %n, 4
  ; CHECK: @use(i1 false)
  call void (...) @use(i1 %r3)
  ret void
}

; CHECK-LABEL: @through_trunc(
define void @through_trunc(i32 %x) {
  %low = trunc i32 %x to i8
  %c = icmp eq i8 %low, 5
  br i1 %c, label %yes, label %no
yes:
  %r1 = and i32 %x, 255
  ; CHECK: @use(i32 5)
  call void (...) @use(i32 %r1)
  %r2 = icmp eq i32 %x, 5
  ; CHECK: @use(i1 %r2)
  call void (...) @use(i1 %r2)
  ret void
no:
  %r3 = icmp eq i32 %x, 261
  ; CHECK: @use(i1 %r3)
  call void (...) @use(i1 %r3)
  ret void
}

; If %x is undef, its next use may see another value.
; CHECK-LABEL: @not_through_freeze(
define void @not_through_freeze(i8 %x) {
  %frozen = freeze i8 %x
  %c = icmp eq i8 %frozen, 1
  br i1 %c, label %yes, label %no
yes:
  %r1 = add i8 %frozen, 1
  ; CHECK: @use(i8 2)
  call void (...) @use(i8 %r1)
  %r2 = add i8 %x, 1
  ; CHECK: @use(i8 %r2)
  call void (...) @use(i8 %r2)
  ret void
no:
  %r3 = add i8 %frozen, 1
  ; CHECK: @use(i8 %r3)
  call void (...) @use(i8 %r3)
  ret void
}

; CHECK-LABEL: @not_null(
define void @not_null(ptr %p) {
  %c = icmp ne ptr %p, null
  br i1 %c, label %yes, label %no
yes:
  %inside = getelementptr inbounds i8, ptr %p, i64 4
  %r1 = icmp eq ptr %inside, null
  ; CHECK: @use(i1 false)
  call void (...) @use(i1 %r1)
  %anywhere = getelementptr i8, ptr %p, i64 4
  %r2 = icmp eq ptr %anywhere, null
  ; CHECK: @use(i1 %r2)
  call void (...) @use(i1 %r2)
  ret void
no:
  %r3 = icmp eq ptr %p, null
  ; CHECK: @use(i1 true)
  call void (...) @use(i1 %r3)
  ret void
}

; An equal pointer may belong to another object.
; CHECK-LABEL: @equal_pointers(
; CHECK: ret ptr %p
define ptr @equal_pointers(ptr %p) {
  %c = icmp eq ptr %p, @global
  br i1 %c, label %yes, label %no
yes:
  ret ptr %p
no:
  ret ptr null
}

; -0.0 equals 0.0.
; CHECK-LABEL: @equal_floats(
; CHECK: ret float %x
define float @equal_floats(float %x) {
  %c = fcmp oeq float %x, 0.0
  br i1 %c, label %yes, label %no
yes:
  ret float %x
no:
  ret float 1.0
}

; CHECK-LABEL: @one_target(
define void @one_target(i1 %c) {
  br i1 %c, label %next, label %next
next:
  %r1 = zext i1 %c to i8
  ; CHECK: @use(i8 %r1)
  call void (...) @use(i8 %r1)
  ret void
}

; CHECK-LABEL: @second_way_in(
define void @second_way_in(i8 %x) {
  %c = icmp eq i8 %x, 1
  br i1 %c, label %yes, label %no
no:
  br label %yes
yes:
  %r1 = add i8 %x, 1
  ; CHECK: @use(i8 %r1)
  call void (...) @use(i8 %r1)
  ret void
}

; CHECK-LABEL: @phi_input(
define void @phi_input(i8 %x) {
entry:
  %c = icmp ult i8 %x, 9
  br i1 %c, label %join, label %clamp
clamp:
  br label %join
join:
  %least = phi i8 [ %x, %entry ], [ 9, %clamp ]
  %r1 = icmp ule i8 %least, 9
  ; CHECK: @use(i1 true)
  call void (...) @use(i1 %r1)
  %r2 = icmp ult i8 %least, 9
  ; CHECK: @use(i1 %r2)
  call void (...) @use(i1 %r2)
  ret void
}

; CHECK-LABEL: @cases(
define void @cases(i8 %x) {
  switch i8 %x, label %other [ i8 0, label %zero  i8 4, label %two  i8 6, label %two  i8 1, label %other ]
zero:
  %r1 = add i8 %x, 1
  ; CHECK: @use(i8 1)
  call void (...) @use(i8 %r1)
  ret void
two:
  %r2 = icmp eq i8 %x, 5
  ; CHECK: @use(i1 false)
  call void (...) @use(i1 %r2)
  %r3 = icmp eq i8 %x, 6
  ; CHECK: @use(i1 %r3)
  call void (...) @use(i1 %r3)
  ret void
other:
  %r4 = icmp eq i8 %x, 0
  ; CHECK: @use(i1 false)
  call void (...) @use(i1 %r4)
  %r5 = icmp eq i8 %x, 1
  ; CHECK: @use(i1 %r5)
  call void (...) @use(i1 %r5)
  ret void
}

; The first call may never return.
; CHECK-LABEL: @assumption(
define void @assumption(i8 %x) {
  %r1 = icmp ult i8 %x, 20
  ; CHECK: @use(i1 %r1)
  call void (...) @use(i1 %r1)
  %c = icmp ult i8 %x, 10
  call void @llvm.assume(i1 %c)
  %r2 = icmp ult i8 %x, 20
  ; CHECK: @use(i1 true)
  call void (...) @use(i1 %r2)
  %r3 = icmp ult i8 %x, 9
  ; CHECK: @use(i1 %r3)
  call void (...) @use(i1 %r3)
  ret void
}

@global = global i8 0

declare void @llvm.assume(i1)
declare i64 @llvm.expect.i64(i64, i64)
