; RUN: gopt -passes=gvn -verify-each %s | FileCheck %s

target datalayout = "e-p:16:16"

; 6 * 10000 wraps in 16 bits, and is then no multiple of 6. The store hits %p if %i is -10000.
; CHECK-LABEL: @wrapped_offset(
; CHECK: store i16 1
; CHECK-NEXT: load i16
define i16 @wrapped_offset(ptr %p, i16 %i) {
  store i16 0, ptr %p
  %index = add nsw i16 %i, 10000
  %at = getelementptr inbounds [3 x i16], ptr %p, i16 %index
  store i16 1, ptr %at
  %v = load i16, ptr %p
  ret i16 %v
}

; Each offset fits, and their difference doesn't.
; CHECK-LABEL: @wrapped_distance(
; CHECK: store i16 1
; CHECK-NEXT: load i16
define i16 @wrapped_distance(ptr %p, i16 %i, i16 %j) {
  %below = add nsw i16 %i, -5000
  %above = add nsw i16 %j, 5000
  %a = getelementptr inbounds [3 x i16], ptr %p, i16 %below
  %b = getelementptr inbounds [3 x i16], ptr %p, i16 %above
  store i16 0, ptr %a
  store i16 1, ptr %b
  %v = load i16, ptr %a
  ret i16 %v
}

; CHECK-LABEL: @other_field(
; CHECK: ret i16 0
define i16 @other_field(ptr %p, i16 %i) {
  store i16 0, ptr %p
  %at = getelementptr inbounds [3 x i16], ptr %p, i16 %i, i16 1
  store i16 1, ptr %at
  %v = load i16, ptr %p
  ret i16 %v
}
