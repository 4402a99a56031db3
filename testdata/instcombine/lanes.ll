; RUN: gopt -passes=instcombine -verify-each %s | FileCheck %s
; Each rule is followed by a near miss.
target datalayout = "e-m:e-i64:64-n8:16:32:64-S128"

; CHECK-LABEL: @rebuilt(
; CHECK-NEXT: ret <2 x i8> %v
define <2 x i8> @rebuilt(<2 x i8> %v) {
  %a = extractelement <2 x i8> %v, i32 0
  %b = extractelement <2 x i8> %v, i64 1
  %half = insertelement <2 x i8> undef, i8 %a, i32 0
  %whole = insertelement <2 x i8> %half, i8 %b, i32 1
  ret <2 x i8> %whole
}

; CHECK-LABEL: @swapped(
; CHECK: ret <2 x i8> %whole
define <2 x i8> @swapped(<2 x i8> %v) {
  %a = extractelement <2 x i8> %v, i32 1
  %b = extractelement <2 x i8> %v, i32 0
  %half = insertelement <2 x i8> poison, i8 %a, i32 0
  %whole = insertelement <2 x i8> %half, i8 %b, i32 1
  ret <2 x i8> %whole
}

; CHECK-LABEL: @narrowed(
; CHECK: ret <2 x i8> %whole
define <2 x i8> @narrowed(<4 x i8> %v) {
  %a = extractelement <4 x i8> %v, i32 0
  %b = extractelement <4 x i8> %v, i32 1
  %half = insertelement <2 x i8> poison, i8 %a, i32 0
  %whole = insertelement <2 x i8> %half, i8 %b, i32 1
  ret <2 x i8> %whole
}

; The outer loop's phis follow those of the inner one. A lane that is used alone is extracted.
; CHECK-LABEL: @nest(
; CHECK: outer:
; CHECK-NEXT: [[OUTER:%.*]] = phi <2 x i8> [ <i8 1, i8 2>, %entry ], [ %sum, %latch ]
; CHECK: inner:
; CHECK-NEXT: %whole = phi <2 x i8> [ [[OUTER]], %outer ], [ %sum, %inner ]
; CHECK-NOT: insertelement
; CHECK: [[LANE:%.*]] = extractelement <2 x i8> %whole, i32 1
; CHECK-NOT: insertelement
; CHECK: ret i8 [[LANE]]
define i8 @nest(<2 x i8> %step) {
entry:
  br label %outer
outer:
  %a0 = phi i8 [1, %entry], [%a2, %latch]
  %b0 = phi i8 [2, %entry], [%b2, %latch]
  %i = phi i8 [0, %entry], [%i.next, %latch]
  br label %inner
inner:
  %a1 = phi i8 [%a0, %outer], [%a2, %inner]
  %b1 = phi i8 [%b2, %inner], [%b0, %outer]
  %j = phi i8 [0, %outer], [%j.next, %inner]
  %half = insertelement <2 x i8> poison, i8 %a1, i32 0
  %whole = insertelement <2 x i8> %half, i8 %b1, i32 1
  %sum = add <2 x i8> %whole, %step
  %a2 = extractelement <2 x i8> %sum, i32 0
  %b2 = extractelement <2 x i8> %sum, i32 1
  %j.next = add i8 %j, 1
  %again = icmp ult i8 %j, 2
  br i1 %again, label %inner, label %latch
latch:
  %i.next = add i8 %i, 1
  %more = icmp ult i8 %i, 2
  br i1 %more, label %outer, label %exit
exit:
  ret i8 %b1
}

; The lanes change places on the way round.
; CHECK-LABEL: @crossed(
; CHECK: %a1 = phi i8
; CHECK: %b1 = phi i8
define <2 x i8> @crossed(<2 x i8> %step) {
entry:
  br label %loop
loop:
  %a1 = phi i8 [1, %entry], [%b2, %loop]
  %b1 = phi i8 [2, %entry], [%a2, %loop]
  %j = phi i8 [0, %entry], [%j.next, %loop]
  %half = insertelement <2 x i8> poison, i8 %a1, i32 0
  %whole = insertelement <2 x i8> %half, i8 %b1, i32 1
  %sum = add <2 x i8> %whole, %step
  %a2 = extractelement <2 x i8> %sum, i32 0
  %b2 = extractelement <2 x i8> %sum, i32 1
  %j.next = add i8 %j, 1
  %again = icmp ult i8 %j, 2
  br i1 %again, label %loop, label %exit
exit:
  ret <2 x i8> %sum
}
