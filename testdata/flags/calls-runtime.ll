; RUN: gopt -passes=flags %s | FileCheck %s
; The back end may add calls to a function with a runtime routine's name, so its visible callers are not all.

; CHECK-LABEL: @__mulsi3(
; CHECK: %r = add i32
define internal i32 @__mulsi3(i32 %a, i32 %b) {
  %r = add i32 %a, %b
  ret i32 %r
}

; CHECK-LABEL: @ordinary(
; CHECK: %r = add nuw nsw i32
define internal i32 @ordinary(i32 %a, i32 %b) {
  %r = add i32 %a, %b
  ret i32 %r
}

define void @caller() {
  call i32 @__mulsi3(i32 1, i32 2)
  call i32 @ordinary(i32 1, i32 2)
  ret void
}
