; RUN: gopt -passes=constfold -verify-each %s | FileCheck %s
; Ranges and known bits decide comparisons, values and edges. Each result that folds is followed by one that must not.

declare void @use(...)

; CHECK-LABEL: @casts(
define void @casts(i8 %x) {
  %z = zext i8 %x to i32
  %r1 = icmp ult i32 %z, 256
  ; CHECK: @use(i1 true)
  call void (...) @use(i1 %r1)
  %r2 = icmp ult i32 %z, 255
  ; CHECK: @use(i1 %r2)
  call void (...) @use(i1 %r2)
  %s = sext i8 %x to i32
  %r3 = icmp sge i32 %s, -128
  ; CHECK: @use(i1 true)
  call void (...) @use(i1 %r3)
  %r4 = icmp ult i32 %s, 256
  ; CHECK: @use(i1 %r4)
  call void (...) @use(i1 %r4)
  %high = shl i32 %z, 8
  %r5 = trunc i32 %high to i8
  ; CHECK: @use(i8 0)
  call void (...) @use(i8 %r5)
  %r6 = trunc i32 %high to i9
  ; CHECK: @use(i9 %r6)
  call void (...) @use(i9 %r6)
  ret void
}

; CHECK-LABEL: @known_bits(
define void @known_bits(i32 %x) {
  %odd = or i32 %x, 1
  %r1 = icmp eq i32 %odd, 6
  ; CHECK: @use(i1 false)
  call void (...) @use(i1 %r1)
  %r2 = icmp eq i32 %odd, 7
  ; CHECK: @use(i1 %r2)
  call void (...) @use(i1 %r2)
  %scaled = mul i32 %x, 12
  %r3 = and i32 %scaled, 3
  ; CHECK: @use(i32 0)
  call void (...) @use(i32 %r3)
  %r4 = and i32 %scaled, 7
  ; CHECK: @use(i32 %r4)
  call void (...) @use(i32 %r4)
  %sparse = and i32 %x, 5
  %moved = mul i32 %sparse, 4
  %r5 = and i32 %moved, 8
  ; CHECK: @use(i32 0)
  call void (...) @use(i32 %r5)
  %r6 = and i32 %moved, 16
  ; CHECK: @use(i32 %r6)
  call void (...) @use(i32 %r6)
  ret void
}

; CHECK-LABEL: @wrapping(
define void @wrapping(i8 %x) {
  %nuw = add nuw i8 %x, 1
  %nsw = add nsw i8 %x, 1
  %wraps = add i8 %x, 1
  %r1 = icmp eq i8 %nuw, 0
  ; CHECK: @use(i1 false)
  call void (...) @use(i1 %r1)
  %r2 = icmp eq i8 %nsw, 0
  ; CHECK: @use(i1 %r2)
  call void (...) @use(i1 %r2)
  %r3 = icmp eq i8 %nsw, -128
  ; CHECK: @use(i1 false)
  call void (...) @use(i1 %r3)
  %r4 = icmp eq i8 %wraps, -128
  ; CHECK: @use(i1 %r4)
  call void (...) @use(i1 %r4)
  ret void
}

; CHECK-LABEL: @divisions(
define void @divisions(i32 %x) {
  %u = urem i32 %x, 10
  %s = srem i32 %x, 10
  %r1 = udiv i32 %u, 10
  ; CHECK: @use(i32 0)
  call void (...) @use(i32 %r1)
  %r2 = udiv i32 %u, 9
  ; CHECK: @use(i32 %r2)
  call void (...) @use(i32 %r2)
  %r3 = icmp sgt i32 %s, -10
  ; CHECK: @use(i1 true)
  call void (...) @use(i1 %r3)
  %r4 = icmp sge i32 %s, 0
  ; CHECK: @use(i1 %r4)
  call void (...) @use(i1 %r4)
  ret void
}

; The two uses of an undef may differ.
; CHECK-LABEL: @square(
define void @square(i32 noundef %x, i32 %maybe_undef) {
  %square = mul i32 %x, %x
  %r1 = and i32 %square, 2
  ; CHECK: @use(i32 0)
  call void (...) @use(i32 %r1)
  %product = mul i32 %maybe_undef, %maybe_undef
  %r2 = and i32 %product, 2
  ; CHECK: @use(i32 %r2)
  call void (...) @use(i32 %r2)
  ret void
}

; CHECK-LABEL: @widths(
define void @widths(i64 %x) {
  %wide = zext i64 %x to i128
  %product = mul i128 %wide, 3
  %r1 = lshr i128 %product, 66
  ; CHECK: @use(i128 0)
  call void (...) @use(i128 %r1)
  %r2 = lshr i128 %product, 65
  ; CHECK: @use(i128 %r2)
  call void (...) @use(i128 %r2)
  %huge = zext i64 %x to i129
  %r3 = icmp eq i129 %huge, 5
  ; CHECK: @use(i1 %r3)
  call void (...) @use(i1 %r3)
  ret void
}

; CHECK-LABEL: @lanes(
define void @lanes(<2 x i8> %x) {
  %low = and <2 x i8> %x, <i8 3, i8 7>
  %r1 = lshr <2 x i8> %low, <i8 3, i8 3>
  ; CHECK: @use(<2 x i8> zeroinitializer)
  call void (...) @use(<2 x i8> %r1)
  %r2 = lshr <2 x i8> %low, <i8 2, i8 2>
  ; CHECK: @use(<2 x i8> %r2)
  call void (...) @use(<2 x i8> %r2)
  ret void
}

; CHECK-LABEL: @intrinsics(
define void @intrinsics(i32 %x) {
  %ones = call i32 @llvm.ctpop.i32(i32 %x)
  %r1 = icmp ule i32 %ones, 32
  ; CHECK: @use(i1 true)
  call void (...) @use(i1 %r1)
  %r2 = icmp ult i32 %ones, 32
  ; CHECK: @use(i1 %r2)
  call void (...) @use(i1 %r2)
  %strict = call i32 @llvm.abs.i32(i32 %x, i1 true)
  %lenient = call i32 @llvm.abs.i32(i32 %x, i1 false)
  %r3 = icmp sge i32 %strict, 0
  ; CHECK: @use(i1 true)
  call void (...) @use(i1 %r3)
  %r4 = icmp sge i32 %lenient, 0
  ; CHECK: @use(i1 %r4)
  call void (...) @use(i1 %r4)
  %clamped = call i32 @llvm.smin.i32(i32 %x, i32 9)
  %r5 = icmp slt i32 %clamped, 10
  ; CHECK: @use(i1 true)
  call void (...) @use(i1 %r5)
  %r6 = icmp ult i32 %clamped, 10
  ; CHECK: @use(i1 %r6)
  call void (...) @use(i1 %r6)
  ret void
}

; CHECK-LABEL: @promises(
define void @promises(i8 range(i8 1, 5) %x, ptr %p) {
  %r1 = icmp ult i8 %x, 5
  ; CHECK: @use(i1 true)
  call void (...) @use(i1 %r1)
  %r2 = icmp ult i8 %x, 4
  ; CHECK: @use(i1 %r2)
  call void (...) @use(i1 %r2)
  %loaded = load i8, ptr %p, !range !0
  %r3 = icmp eq i8 %loaded, 2
  ; CHECK: @use(i1 false)
  call void (...) @use(i1 %r3)
  %r4 = icmp eq i8 %loaded, -2
  ; CHECK: @use(i1 %r4)
  call void (...) @use(i1 %r4)
  %result = call i8 @digit()
  %r5 = icmp sgt i8 %result, 9
  ; CHECK: @use(i1 false)
  call void (...) @use(i1 %r5)
  %r6 = icmp sgt i8 %result, 8
  ; CHECK: @use(i1 %r6)
  call void (...) @use(i1 %r6)
  ret void
}

; Frozen poison may be any value.
; CHECK-LABEL: @freeze(
define void @freeze(i8 noundef %defined, i8 %x) {
  %low = and i8 %defined, 7
  %frozen = freeze i8 %low
  %r1 = icmp ult i8 %frozen, 8
  ; CHECK: @use(i1 true)
  call void (...) @use(i1 %r1)
  %low_or_poison = and i8 %x, 7
  %anything = freeze i8 %low_or_poison
  %r2 = icmp ult i8 %anything, 8
  ; CHECK: @use(i1 %r2)
  call void (...) @use(i1 %r2)
  ret void
}

; CHECK-LABEL: @selects(
define void @selects(i1 %c, i8 noundef %x, i8 %maybe_undef) {
  %either = select i1 %c, i8 2, i8 6
  %r1 = icmp eq i8 %either, 4
  ; CHECK: @use(i1 false)
  call void (...) @use(i1 %r1)
  %r2 = icmp eq i8 %either, 6
  ; CHECK: @use(i1 %r2)
  call void (...) @use(i1 %r2)
  %small = icmp ult i8 %x, 9
  %least = select i1 %small, i8 %x, i8 9
  %r3 = icmp ule i8 %least, 9
  ; CHECK: @use(i1 true)
  call void (...) @use(i1 %r3)
  %seems_small = icmp ult i8 %maybe_undef, 9
  %unsure = select i1 %seems_small, i8 %maybe_undef, i8 9
  %r4 = icmp ule i8 %unsure, 9
  ; CHECK: @use(i1 %r4)
  call void (...) @use(i1 %r4)
  ret void
}

; CHECK-LABEL: @counter(
define void @counter() {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %r1 = icmp ult i32 %i, 100
  ; CHECK: @use(i1 true)
  call void (...) @use(i1 %r1)
  %r2 = icmp ult i32 %i, 99
  ; CHECK: @use(i1 %r2)
  call void (...) @use(i1 %r2)
  %next = add i32 %i, 1
  %again = icmp ult i32 %next, 100
  br i1 %again, label %loop, label %exit
exit:
  %r3 = add i32 %next, 1
  ; CHECK: @use(i32 101)
  call void (...) @use(i32 %r3)
  ret void
}

; CHECK-LABEL: @counter_that_cannot_wrap(
define void @counter_that_cannot_wrap(i32 %n) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %r1 = icmp sge i32 %i, 0
  ; CHECK: @use(i1 true)
  call void (...) @use(i1 %r1)
  %r2 = and i32 %i, 1
  ; CHECK: @use(i32 0)
  call void (...) @use(i32 %r2)
  %next = add nsw i32 %i, 2
  %again = icmp ne i32 %next, %n
  br i1 %again, label %loop, label %exit
exit:
  ret void
}

; CHECK-LABEL: @counter_that_wraps(
define void @counter_that_wraps(i32 %n) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %r1 = icmp sge i32 %i, 0
  ; CHECK: @use(i1 %r1)
  call void (...) @use(i1 %r1)
  %r2 = and i32 %i, 2
  ; CHECK: @use(i32 %r2)
  call void (...) @use(i32 %r2)
  %next = add i32 %i, 2
  %again = icmp ne i32 %next, %n
  br i1 %again, label %loop, label %exit
exit:
  ret void
}

; CHECK-LABEL: @covered_switch(
; CHECK: ret i8 10
; CHECK: ret i8 11
; CHECK-NEXT: }
define i8 @covered_switch(i8 %x) {
  %low = and i8 %x, 1
  switch i8 %low, label %other [ i8 0, label %zero  i8 1, label %one  i8 4, label %four ]
zero:
  ret i8 10
one:
  ret i8 11
four:
  ret i8 14
other:
  ret i8 99
}

; CHECK-LABEL: @open_switch(
; CHECK: ret i8 10
; CHECK: ret i8 11
; CHECK: ret i8 14
; CHECK: ret i8 99
define i8 @open_switch(i8 %x) {
  %low = and i8 %x, 5
  switch i8 %low, label %other [ i8 0, label %zero  i8 1, label %one  i8 4, label %four ]
zero:
  ret i8 10
one:
  ret i8 11
four:
  ret i8 14
other:
  ret i8 99
}

declare range(i8 0, 10) i8 @digit()
declare i32 @llvm.ctpop.i32(i32)
declare i32 @llvm.abs.i32(i32, i1)
declare i32 @llvm.smin.i32(i32, i32)

!0 = !{i8 -2, i8 2}
