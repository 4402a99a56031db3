; RUN: gopt -passes=flags -verify-each %s | FileCheck %s
; Before LLVM 20, facts pass through fpext and fptrunc, which can't carry flags. The typed pointer dates this module.

; CHECK: %wide = fpext float
; CHECK: %product = fmul nnan ninf double
; CHECK: %narrow = fptrunc double
define void @casts(i8 %n, float* %p) {
  %x = sitofp i8 %n to float
  %wide = fpext float %x to double
  %product = fmul double %wide, 3.0
  %narrow = fptrunc double %product to float
  store float %narrow, float* %p
  ret void
}
