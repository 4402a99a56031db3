; RUN: gopt -llvm-version=22 -passes=flags %s | FileCheck %s
; Flags that follow from single bits.

; CHECK-LABEL: @exact(
define void @exact(i8 %x, i8 range(i8 0, 3) %n, i8 range(i8 0, 4) %m) {
  %v = and i8 %x, -4
  ; CHECK: %lshr = lshr exact i8
  %lshr = lshr i8 %v, 2
  ; CHECK: %lshr.further = lshr i8
  %lshr.further = lshr i8 %v, 3
  ; CHECK: %ashr = ashr exact i8
  %ashr = ashr i8 %v, %n
  ; CHECK: %ashr.further = ashr i8
  %ashr.further = ashr i8 %v, %m
  ; CHECK: %udiv = udiv exact i8
  %udiv = udiv i8 %v, 4
  ; CHECK: %udiv.larger = udiv i8
  %udiv.larger = udiv i8 %v, 8
  ; CHECK: %sdiv = sdiv exact i8
  %sdiv = sdiv i8 %v, -4
  ; CHECK: %sdiv.odd = sdiv i8
  %sdiv.odd = sdiv i8 %v, 3
  ret void
}

; CHECK-LABEL: @disjoint(
define void @disjoint(i8 %x, i8 %y) {
  %even = and i8 %x, 85
  %odd = and i8 %y, -86
  ; CHECK: %apart = or disjoint i8
  %apart = or i8 %even, %odd
  ; CHECK: %sum = add nuw nsw i8
  %sum = add i8 %even, %odd
  ; CHECK: %overlap = or i8
  %overlap = or i8 %even, 6
  ret void
}

; CHECK-LABEL: @alignment(
define void @alignment(ptr align 8 %p, ptr %q) {
  %address = ptrtoint ptr %p to i64
  ; CHECK: %tag = or disjoint i64
  %tag = or i64 %address, 7
  ; CHECK: %large.tag = or i64
  %large.tag = or i64 %address, 8
  %loaded = load ptr, ptr %q, !align !0
  %loaded.address = ptrtoint ptr %loaded to i64
  ; CHECK: %words = lshr exact i64
  %words = lshr i64 %loaded.address, 2
  ; CHECK: %double.words = lshr i64
  %double.words = lshr i64 %loaded.address, 3
  %plain = ptrtoint ptr %q to i64
  ; CHECK: %unaligned = or i64
  %unaligned = or i64 %plain, 1
  ret void
}

!0 = !{i64 4}
