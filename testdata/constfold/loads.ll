; RUN: gopt -passes=constfold -verify-each %s | FileCheck %s
; Loads from globals that can't change.

target datalayout = "e-p1:64:64:64:32-p2:64:64-i64:64-ni:2"

@mixed = constant { i8, i16, [2 x float], ptr } { i8 1, i16 770, [2 x float] [float 1.0, float 2.0], ptr @mutable }
@text = constant [4 x i8] c"abcd"
@zeros = constant [1000000000 x i64] zeroinitializer
@bit = constant i1 true
@mutable = global i32 1
@weak = weak constant i32 1
@outside = externally_initialized constant i32 1
@tail = alias i8, getelementptr (i8, ptr @text, i64 2)
@weak_tail = weak alias i8, ptr @tail

; CHECK-LABEL: @across_padding(
; CHECK-NEXT: ret i32 50462721{{$}}
define i32 @across_padding() {
  %r = load i32, ptr @mixed
  ret i32 %r
}

; CHECK-LABEL: @other_type(
; CHECK-NEXT: ret i32 1073741824{{$}}
define i32 @other_type() {
  %r = load i32, ptr getelementptr (i8, ptr @mixed, i64 8)
  ret i32 %r
}

; CHECK-LABEL: @pointer(
; CHECK-NEXT: ret ptr @mutable{{$}}
define ptr @pointer() {
  %r = load ptr, ptr getelementptr (i8, ptr @mixed, i64 16)
  ret ptr %r
}

; CHECK-LABEL: @part_of_pointer(
; CHECK: ret i8 %r{{$}}
define i8 @part_of_pointer() {
  %r = load i8, ptr getelementptr (i8, ptr @mixed, i64 17)
  ret i8 %r
}

; CHECK-LABEL: @vector(
; CHECK-NEXT: ret <2 x i16> <i16 25185, i16 25699>{{$}}
define <2 x i16> @vector() {
  %r = load <2 x i16>, ptr @text
  ret <2 x i16> %r
}

; CHECK-LABEL: @struct(
; CHECK-NEXT: ret { i8, i16 } { i8 97, i16 25699 }{{$}}
define { i8, i16 } @struct() {
  %r = load { i8, i16 }, ptr @text
  ret { i8, i16 } %r
}

; CHECK-LABEL: @uniform(
; CHECK-NEXT: ret ptr null{{$}}
define ptr @uniform() {
  %r = load ptr, ptr getelementptr (i8, ptr @zeros, i64 7000000003)
  ret ptr %r
}

; CHECK-LABEL: @out_of_bounds(
; CHECK-NEXT: ret i8 poison{{$}}
define i8 @out_of_bounds() {
  %r = load i8, ptr getelementptr (i8, ptr @text, i64 4)
  ret i8 %r
}

; CHECK-LABEL: @unspecified_bits(
; CHECK: ret i8 %r{{$}}
define i8 @unspecified_bits() {
  %r = load i8, ptr @bit
  ret i8 %r
}

; CHECK-LABEL: @through_alias(
; CHECK-NEXT: ret i8 99{{$}}
define i8 @through_alias() {
  %r = load i8, ptr @tail
  ret i8 %r
}

; CHECK-LABEL: @through_weak_alias(
; CHECK: ret i8 %r{{$}}
define i8 @through_weak_alias() {
  %r = load i8, ptr @weak_tail
  ret i8 %r
}

; CHECK-LABEL: @from_mutable(
; CHECK: ret i32 %r{{$}}
define i32 @from_mutable() {
  %r = load i32, ptr @mutable
  ret i32 %r
}

; CHECK-LABEL: @from_weak(
; CHECK: ret i32 %r{{$}}
define i32 @from_weak() {
  %r = load i32, ptr @weak
  ret i32 %r
}

; CHECK-LABEL: @from_outside(
; CHECK: ret i32 %r{{$}}
define i32 @from_outside() {
  %r = load i32, ptr @outside
  ret i32 %r
}

; CHECK-LABEL: @volatile(
; CHECK: ret i8 %r{{$}}
define i8 @volatile() {
  %r = load volatile i8, ptr @text
  ret i8 %r
}

; CHECK-LABEL: @unordered(
; CHECK-NEXT: ret i8 97{{$}}
define i8 @unordered() {
  %r = load atomic i8, ptr @text unordered, align 1
  ret i8 %r
}

; CHECK-LABEL: @acquire(
; CHECK: ret i8 %r{{$}}
define i8 @acquire() {
  %r = load atomic i8, ptr @text acquire, align 1
  ret i8 %r
}
