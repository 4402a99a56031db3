; RUN: not gopt -passes= -llvm-version=7 %s 2>&1 | FileCheck %s
; RUN: gopt -passes= -llvm-version=16 %s -o %t
target triple = "wasm32-unknown-unknown"

define double @f(ptr %p, i256 %x) {
; CHECK: refused.ll:[[@LINE+1]]:{{.*}} cmpxchg on WebAssembly, which needs LLVM 8
  %old = cmpxchg ptr %p, i32 0, i32 1 seq_cst seq_cst
; CHECK: refused.ll:[[@LINE+1]]:{{.*}} an integer wider than 128 bits, which needs LLVM 16
  %r = uitofp i256 %x to double
  ret double %r
}
