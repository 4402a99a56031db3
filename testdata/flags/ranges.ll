; RUN: gopt -llvm-version=22 -passes=flags %s | FileCheck %s
; Each flag up to the last value that allows it, and not one further.

; CHECK-LABEL: @add_sub_mul(
define void @add_sub_mul(i8 range(i8 0, 16) %x) {
  ; CHECK: %add.both = add nuw nsw i8
  %add.both = add i8 %x, 112
  ; CHECK: %add.unsigned = add nuw i8
  %add.unsigned = add i8 %x, 113
  ; CHECK: %add.negative = add nuw nsw i8
  %add.negative = add i8 %x, -16
  ; CHECK: %add.signed = add nsw i8
  %add.signed = add i8 %x, -15
  ; CHECK: %sub.both = sub nuw nsw i8
  %sub.both = sub i8 15, %x
  ; CHECK: %sub.signed = sub nsw i8
  %sub.signed = sub i8 14, %x
  ; CHECK: %sub.lowest = sub nuw nsw i8
  %sub.lowest = sub i8 -113, %x
  ; CHECK: %sub.unsigned = sub nuw i8
  %sub.unsigned = sub i8 -114, %x
  ; CHECK: %mul.both = mul nuw nsw i8
  %mul.both = mul i8 %x, 8
  ; CHECK: %mul.unsigned = mul nuw i8
  %mul.unsigned = mul i8 %x, 17
  ; CHECK: %mul.neither = mul i8
  %mul.neither = mul i8 %x, 18
  ; CHECK: %mul.signed = mul nsw i8
  %mul.signed = mul i8 %x, -8
  ; CHECK: %mul.too.low = mul i8
  %mul.too.low = mul i8 %x, -9
  ret void
}

; CHECK-LABEL: @shl(
define void @shl(i8 range(i8 0, 16) %x, i8 range(i8 -16, 16) %y, i8 range(i8 0, 4) %n) {
  ; CHECK: %both = shl nuw nsw i8
  %both = shl i8 %x, %n
  ; CHECK: %unsigned = shl nuw i8
  %unsigned = shl i8 %x, 4
  ; CHECK: %neither = shl i8
  %neither = shl i8 %x, 5
  ; CHECK: %signed = shl nsw i8
  %signed = shl i8 %y, 3
  ; CHECK: %too.far = shl i8
  %too.far = shl i8 %y, 4
  ret void
}

; CHECK-LABEL: @casts(
define void @casts(i16 range(i16 0, 128) %a, i16 range(i16 0, 256) %b, i16 range(i16 -128, 128) %c,
                   i16 range(i16 0, 257) %d) {
  ; CHECK: %both = trunc nuw nsw i16
  %both = trunc i16 %a to i8
  ; CHECK: %unsigned = trunc nuw i16
  %unsigned = trunc i16 %b to i8
  ; CHECK: %signed = trunc nsw i16
  %signed = trunc i16 %c to i8
  ; CHECK: %neither = trunc i16
  %neither = trunc i16 %d to i8
  ; CHECK: %zext = zext nneg i16
  %zext = zext i16 %a to i32
  ; CHECK: %zext.negative = zext i16
  %zext.negative = zext i16 %c to i32
  ; CHECK: %float = uitofp nneg i16
  %float = uitofp i16 %a to float
  ; CHECK: %float.negative = uitofp i16
  %float.negative = uitofp i16 %c to float
  ret void
}

; CHECK-LABEL: @samesign(
define void @samesign(i8 range(i8 0, -128) %x, i8 range(i8 -128, 0) %y, i8 range(i8 -1, 9) %z, ptr %p) {
  ; CHECK: %positive = icmp samesign ult
  %positive = icmp ult i8 %x, 7
  ; CHECK: %negative = icmp samesign slt
  %negative = icmp slt i8 %y, -7
  ; CHECK: %either = icmp ult
  %either = icmp ult i8 %z, 7
  ; CHECK: %pointers = icmp ult
  %pointers = icmp ult ptr %p, null
  ret void
}

; CHECK-LABEL: @through_casts_and_intrinsics(
define void @through_casts_and_intrinsics(i8 %x, i32 %y) {
  %z = zext i8 %x to i32
  ; CHECK: %square = mul nuw nsw i32
  %square = mul i32 %z, %z
  %s = sext i8 %x to i32
  ; CHECK: %signed.square = mul nsw i32
  %signed.square = mul i32 %s, %s
  %least = call i32 @llvm.umin.i32(i32 %y, i32 100)
  ; CHECK: %bounded = add nuw nsw i32
  %bounded = add i32 %least, 1
  %most = call i32 @llvm.umax.i32(i32 %y, i32 100)
  ; CHECK: %unbounded = add i32
  %unbounded = add i32 %most, 1
  ret void
}

; CHECK-LABEL: @extreme_widths(
define void @extreme_widths(i1 %b, i64 %x, i64 %y) {
  ; CHECK: %bit = add i1
  %bit = add i1 %b, true
  %wide.x = zext i64 %x to i128
  %wide.y = zext i64 %y to i128
  ; CHECK: %product = mul nuw i128
  %product = mul i128 %wide.x, %wide.y
  %huge = zext i64 %x to i256
  ; CHECK: %wraps = sub i256
  %wraps = sub i256 %huge, 1
  ret void
}

; CHECK-LABEL: @metadata(
define void @metadata(ptr %p) {
  %small = load i8, ptr %p, !range !0
  ; CHECK: %fits = add nuw nsw i8
  %fits = add i8 %small, 100
  %split = load i8, ptr %p, !range !1
  ; CHECK: %second.interval = add nuw i8
  %second.interval = add i8 %split, 100
  %plain = load i8, ptr %p
  ; CHECK: %unknown = add i8
  %unknown = add i8 %plain, 100
  ret void
}

; CHECK-LABEL: @results(
define void @results() {
  %declared = call i8 @digit()
  ; CHECK: %by.callee = add nuw nsw i8
  %by.callee = add i8 %declared, 48
  %promised = call range(i8 0, 10) i8 @any()
  ; CHECK: %by.call = add nuw nsw i8
  %by.call = add i8 %promised, 48
  %plain = call i8 @any()
  ; CHECK: %unknown = add i8
  %unknown = add i8 %plain, 48
  ret void
}

declare range(i8 0, 10) i8 @digit()
declare i8 @any()
declare i32 @llvm.umin.i32(i32, i32)
declare i32 @llvm.umax.i32(i32, i32)

!0 = !{i8 0, i8 10}
!1 = !{i8 0, i8 10, i8 20, i8 30}
