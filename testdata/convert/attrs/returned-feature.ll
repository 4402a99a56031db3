; LLVM 9 and 10 don't know a feature that 8 and 11 have.
; RUN: gopt -passes= -llvm-version=10 %s | FileCheck %s
target triple = "powerpc64le-unknown-linux-gnu"

; CHECK: "target-features"="+altivec"
declare void @f() "target-features"="+altivec,+fusion"
