; RUN: gopt -passes=constfold -verify-each %s | FileCheck %s
; Comparisons, and selects on their results.

; CHECK-LABEL: @unsigned(
; CHECK-NEXT: ret i1 false{{$}}
define i1 @unsigned() {
  %r = icmp ult i8 -1, 1
  ret i1 %r
}

; CHECK-LABEL: @signed(
; CHECK-NEXT: ret i1 true{{$}}
define i1 @signed() {
  %r = icmp slt i8 -1, 1
  ret i1 %r
}

; CHECK-LABEL: @signed_i1(
; CHECK-NEXT: ret i1 false{{$}}
define i1 @signed_i1() {
  %r = icmp sge i1 true, false
  ret i1 %r
}

; CHECK-LABEL: @wide(
; CHECK-NEXT: ret i1 false{{$}}
define i1 @wide() {
  %r = icmp eq i128 18446744073709551616, 0
  ret i1 %r
}

; CHECK-LABEL: @unknown(
; CHECK-NEXT: %r = icmp ult i8 %x, 5
; CHECK-NEXT: ret i1 %r
define i1 @unknown(i8 %x) {
  %r = icmp ult i8 %x, 5
  ret i1 %r
}

; CHECK-LABEL: @zeros_are_equal(
; CHECK-NEXT: ret i1 true{{$}}
define i1 @zeros_are_equal() {
  %r = fcmp oeq double 0.0, -0.0
  ret i1 %r
}

; CHECK-LABEL: @ordered_nan(
; CHECK-NEXT: ret i1 false{{$}}
define i1 @ordered_nan() {
  %r = fcmp one double 0x7FF8000000000000, 1.0
  ret i1 %r
}

; CHECK-LABEL: @unordered_nan(
; CHECK-NEXT: ret i1 true{{$}}
define i1 @unordered_nan() {
  %r = fcmp une double 0x7FF8000000000000, 1.0
  ret i1 %r
}

; CHECK-LABEL: @may_be_nan(
; CHECK-NEXT: %r = fcmp oeq double %x, %x
; CHECK-NEXT: ret i1 %r
define i1 @may_be_nan(double %x) {
  %r = fcmp oeq double %x, %x
  ret i1 %r
}

; CHECK-LABEL: @select_true(
; CHECK-NEXT: ret i32 1{{$}}
define i32 @select_true(i32 %x) {
  %r = select i1 true, i32 1, i32 %x
  ret i32 %r
}

; CHECK-LABEL: @select_false(
; CHECK-NEXT: ret i32 2{{$}}
define i32 @select_false() {
  %r = select i1 false, i32 poison, i32 2
  ret i32 %r
}

; CHECK-LABEL: @select_unknown(
; CHECK-NEXT: %r = select i1 %c, i32 1, i32 2
; CHECK-NEXT: ret i32 %r
define i32 @select_unknown(i1 %c) {
  %r = select i1 %c, i32 1, i32 2
  ret i32 %r
}
