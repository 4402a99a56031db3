; REQUIRES: llc-7
; RUN: gopt -llvm-version=7 -verify-each %s -o %t
; RUN: FileCheck %s < %t
; RUN: llc-7 %t -o %t.s

; The caller may look at the sign of a NaN.
; CHECK-LABEL: @visible(
; CHECK-NEXT: %1 = bitcast <2 x float> %x to <2 x i32>
; CHECK-NEXT: %2 = xor <2 x i32> %1, <i32 -2147483648, i32 -2147483648>
; CHECK-NEXT: %r = bitcast <2 x i32> %2 to <2 x float>
define <2 x float> @visible(<2 x float> %x) {
  %r = fneg <2 x float> %x
  ret <2 x float> %r
}

; CHECK-LABEL: @hidden(
; CHECK-NEXT: %before = fsub double -0.000000e+00, %x
; CHECK-NEXT: %product = fmul double %before, %x
; CHECK-NEXT: %after = fsub double -0.000000e+00, %product
; CHECK-NEXT: %number = fsub nnan x86_fp80 0xK80000000000000000000, %y
define double @hidden(double %x, x86_fp80 %y) {
  %before = fneg double %x
  %product = fmul double %before, %x
  %after = fneg double %product
  %number = fneg nnan x86_fp80 %y
  ret double %after
}
