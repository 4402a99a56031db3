; RUN: gopt -llvm-version=22 -passes=flags %s | FileCheck %s
; Flags that follow from how one operand is made from the other.

; CHECK-LABEL: @undone(
define void @undone(i8 %x, i8 noundef %y, i8 noundef %z) {
  %sum = add nuw i8 %x, %y
  ; CHECK: %back = sub nuw i8
  %back = sub i8 %sum, %y
  ; CHECK: %other = sub i8
  %other = sub i8 %sum, %z
  %difference = sub nsw i8 %x, %y
  ; CHECK: %forth = add nsw i8
  %forth = add i8 %y, %difference
  %reversed = sub nsw i8 %y, %x
  ; CHECK: %twice = add i8
  %twice = add i8 %reversed, %y
  ret void
}

; CHECK-LABEL: @shifted_back(
define void @shifted_back(i8 %x, i8 noundef %n, i8 noundef %m) {
  %logical = lshr i8 %x, %n
  ; CHECK: %unsigned = shl nuw i8
  %unsigned = shl i8 %logical, %n
  ; CHECK: %other.up = shl i8
  %other.up = shl i8 %logical, %m
  %arithmetic = ashr i8 %x, %n
  ; CHECK: %signed = shl nsw i8
  %signed = shl i8 %arithmetic, %n
  %up = shl i8 %x, %n
  ; CHECK: %down = ashr exact i8
  %down = ashr i8 %up, %n
  ; CHECK: %other.down = lshr i8
  %other.down = lshr i8 %up, %m
  ret void
}

; CHECK-LABEL: @quotient_times_divisor(
define void @quotient_times_divisor(i8 %x, i8 noundef %y, i8 noundef %z) {
  %u = udiv i8 %x, %y
  ; CHECK: %unsigned = mul nuw i8
  %unsigned = mul i8 %u, %y
  ; CHECK: %other = mul i8
  %other = mul i8 %u, %z
  %s = sdiv i8 %x, %y
  ; CHECK: %signed = mul nsw i8
  %signed = mul i8 %y, %s
  ret void
}

; CHECK-LABEL: @multiples(
define void @multiples(i8 noundef %x, i8 noundef %y) {
  %product = mul nuw i8 %x, %y
  ; CHECK: %factor = udiv exact i8
  %factor = udiv i8 %product, %y
  ; CHECK: %read.signed = sdiv i8
  %read.signed = sdiv i8 %product, %y
  %nines = mul nsw i8 %x, -9
  ; CHECK: %threes = sdiv exact i8
  %threes = sdiv i8 %nines, 3
  ; CHECK: %fives = sdiv i8
  %fives = sdiv i8 %nines, 5
  %large = mul nuw i8 %x, -9
  ; CHECK: %not.threes = udiv i8
  %not.threes = udiv i8 %large, 3
  %rest = urem i8 %x, %y
  ; CHECK: %rounded = sub nuw i8
  %rounded = sub i8 %x, %rest
  ; CHECK: %whole = udiv exact i8
  %whole = udiv i8 %rounded, %y
  ; CHECK: %wrong.remainder = sdiv i8
  %wrong.remainder = sdiv i8 %rounded, %y
  ret void
}

; CHECK-LABEL: @smaller_and_larger(
define void @smaller_and_larger(i8 noundef %x, i8 %y) {
  %part = and i8 %y, %x
  ; CHECK: %without = sub nuw i8
  %without = sub i8 %x, %part
  ; CHECK: %backward = sub i8
  %backward = sub i8 %part, %x
  %more = or i8 %x, %y
  ; CHECK: %added = sub nuw i8
  %added = sub i8 %more, %x
  %shifted = lshr i8 %x, %y
  ; CHECK: %lost = sub nuw i8
  %lost = sub i8 %x, %shifted
  %by.x = lshr i8 %y, %x
  ; CHECK: %amount = sub i8
  %amount = sub i8 %x, %by.x
  %least = call i8 @llvm.umin.i8(i8 %y, i8 %x)
  ; CHECK: %excess = sub nuw i8
  %excess = sub i8 %x, %least
  %signed.least = call i8 @llvm.smin.i8(i8 %y, i8 %x)
  ; CHECK: %signed.excess = sub i8
  %signed.excess = sub i8 %x, %signed.least
  ret void
}

; CHECK-LABEL: @blend(
define void @blend(i8 %x, i8 %y, i8 noundef %m) {
  %not = xor i8 %m, -1
  %inside = and i8 %x, %m
  %outside = and i8 %not, %y
  ; CHECK: %or = or disjoint i8
  %or = or i8 %inside, %outside
  ; CHECK: %add = add nuw nsw i8
  %add = add i8 %inside, %outside
  %nearly = xor i8 %m, -2
  ; CHECK: %overlap = or i8
  %overlap = or i8 %inside, %nearly
  ret void
}

; CHECK-LABEL: @rotation(
define void @rotation(i8 %x, i8 noundef %n) {
  %high = shl i8 %x, %n
  %rest = sub i8 8, %n
  %low = lshr i8 %x, %rest
  ; CHECK: %rotated = or disjoint i8
  %rotated = or i8 %high, %low
  %short = sub i8 7, %n
  %wider = lshr i8 %x, %short
  ; CHECK: %overlap = or i8
  %overlap = or i8 %high, %wider
  ret void
}

; CHECK-LABEL: @widened(
define void @widened(i8 %a, i8 %b) {
  %c = icmp ule i8 %a, %b
  call void @llvm.assume(i1 %c)
  %za = zext i8 %a to i32
  %zb = zext i8 %b to i32
  ; CHECK: %zero = sub nuw nsw i32
  %zero = sub i32 %zb, %za
  ; CHECK: %backward = sub nsw i32
  %backward = sub i32 %za, %zb
  %sa = sext i8 %a to i32
  %sb = sext i8 %b to i32
  ; CHECK: %sign = sub nuw nsw i32
  %sign = sub i32 %sb, %sa
  ; CHECK: %mixed = sub nsw i32
  %mixed = sub i32 %zb, %sa
  ret void
}

declare void @llvm.assume(i1)
declare i8 @llvm.umin.i8(i8, i8)
declare i8 @llvm.smin.i8(i8, i8)
