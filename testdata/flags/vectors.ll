; RUN: gopt -llvm-version=22 -passes=flags %s | FileCheck %s
; A flag on a vector must hold in every lane.

; CHECK-LABEL: @lanes(
define void @lanes(<2 x i8> %x) {
  %v = and <2 x i8> %x, <i8 12, i8 8>
  ; CHECK: %all = add nuw nsw <2 x i8>
  %all = add <2 x i8> %v, <i8 1, i8 100>
  ; CHECK: %one.wraps = add nuw <2 x i8>
  %one.wraps = add <2 x i8> %v, <i8 1, i8 120>
  ; CHECK: %exact = lshr exact <2 x i8>
  %exact = lshr <2 x i8> %v, <i8 2, i8 1>
  ; CHECK: %one.inexact = lshr <2 x i8>
  %one.inexact = lshr <2 x i8> %v, <i8 3, i8 1>
  ; CHECK: %apart = or disjoint <2 x i8>
  %apart = or <2 x i8> %v, <i8 1, i8 2>
  ; CHECK: %one.overlaps = or <2 x i8>
  %one.overlaps = or <2 x i8> %v, <i8 1, i8 8>
  ; CHECK: %wide = zext nneg <2 x i8>
  %wide = zext <2 x i8> %v to <2 x i16>
  ; CHECK: %compare = icmp samesign ult
  %compare = icmp ult <2 x i8> %v, <i8 1, i8 2>
  ; CHECK: %one.negative = icmp ult
  %one.negative = icmp ult <2 x i8> %v, <i8 1, i8 -2>
  ret void
}

; CHECK-LABEL: @scalable(
define void @scalable(<vscale x 2 x i8> %x) {
  %v = lshr <vscale x 2 x i8> %x, splat (i8 1)
  ; CHECK: %fits = add nuw <vscale x 2 x i8>
  %fits = add <vscale x 2 x i8> %v, splat (i8 1)
  ; CHECK: %wraps = add <vscale x 2 x i8>
  %wraps = add <vscale x 2 x i8> %x, splat (i8 1)
  ret void
}

; CHECK-LABEL: @one_lane_tested(
define void @one_lane_tested(<2 x i8> %x) {
  %first = extractelement <2 x i8> %x, i32 0
  %small = icmp ult i8 %first, 10
  call void @llvm.assume(i1 %small)
  ; CHECK: %lane = add nuw nsw i8
  %lane = add i8 %first, 1
  ; CHECK: %whole = add <2 x i8>
  %whole = add <2 x i8> %x, <i8 1, i8 1>
  ret void
}

; CHECK-LABEL: @complement(
define void @complement(<2 x i8> noundef %m) {
  %not = xor <2 x i8> %m, <i8 -1, i8 -1>
  ; CHECK: %apart = or disjoint <2 x i8>
  %apart = or <2 x i8> %m, %not
  %half = xor <2 x i8> %m, <i8 -1, i8 0>
  ; CHECK: %one.overlaps = or <2 x i8>
  %one.overlaps = or <2 x i8> %m, %half
  %loose = xor <2 x i8> %m, <i8 -1, i8 undef>
  ; CHECK: %one.undef = or <2 x i8>
  %one.undef = or <2 x i8> %m, %loose
  ret void
}

declare void @llvm.assume(i1)
