; RUN: gopt -llvm-version=22 -passes=flags -verify-each %s | FileCheck %s
; Since LLVM 20, fpext and fptrunc carry flags.

; CHECK: %wide = fpext nnan ninf float
; CHECK: %narrow = fptrunc nnan float
define double @casts(float nofpclass(nan inf) %x, ptr captures(none) %p) {
  %wide = fpext float %x to double
  %narrow = fptrunc float %x to half
  store half %narrow, ptr %p
  ret double %wide
}
