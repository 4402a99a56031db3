; RUN: gopt -llvm-version=18 %s | FileCheck %s --check-prefix=KEPT
; RUN: not gopt -llvm-version=17 %s 2>&1 | FileCheck %s

; KEPT: splat (i8 1)
; CHECK: huge-splat.ll:[[@LINE+1]]:1: error: LLVM 17 has no splat, and <1048577 x i8> is past the limit of 1048576 lanes
@ones = global <1048577 x i8> splat (i8 1)
