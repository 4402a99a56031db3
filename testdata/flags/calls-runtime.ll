; RUN: gopt -llvm-version=22 -passes=flags %s | FileCheck %s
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

; frem becomes a call to this.
; CHECK-LABEL: @fmod(
; CHECK: %r = fadd double
define internal double @fmod(double %a, double %b) {
  %r = fadd double %a, %b
  ret double %r
}

; CHECK-LABEL: @modulo(
; CHECK: %r = fadd nnan
define internal double @modulo(double %a, double %b) {
  %r = fadd double %a, %b
  ret double %r
}

; An attribute names this one.
; CHECK-LABEL: @on_trap(
; CHECK: %r = add i8
define internal i8 @on_trap(i8 %a) {
  %r = add i8 %a, 1
  ret i8 %r
}

define void @caller() {
  call double @fmod(double 7.0, double 3.0)
  call double @modulo(double 7.0, double 3.0)
  call i8 @on_trap(i8 1)
  call i32 @__mulsi3(i32 1, i32 2)
  call i32 @ordinary(i32 1, i32 2)
  call void @llvm.ubsantrap(i8 255) "trap-func-name"="on_trap"
  ret void
}

declare void @llvm.ubsantrap(i8)
