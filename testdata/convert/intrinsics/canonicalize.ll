; REQUIRES: llc-14
; RUN: gopt -passes= -verify-each -llvm-version=14 %s | llc-14 -o %t
; RUN: gopt -passes= -llvm-version=20 %s | FileCheck %s
target triple = "aarch64-unknown-linux-gnu"

; CHECK: call double @llvm.canonicalize
define double @f(double %x) {
  %r = call double @llvm.canonicalize.f64(double %x)
  ret double %r
}
