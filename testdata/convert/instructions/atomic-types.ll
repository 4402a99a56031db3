; REQUIRES: llc-7
; RUN: gopt -llvm-version=7 -verify-each %s -o %t
; RUN: FileCheck %s < %t
; RUN: llc-7 %t -o %t.s

target triple = "x86_64-unknown-linux-gnu"

; CHECK-LABEL: @integers(
; CHECK: atomicrmw xchg i64*
; CHECK: load atomic i64, i64* %{{.*}} acquire, align 8
; CHECK: store atomic i64
; CHECK: cmpxchg {{.*}} acq_rel acquire
; CHECK: cmpxchg {{.*}} seq_cst seq_cst
define ptr @integers(ptr %p, ptr %q) {
  %old = atomicrmw xchg ptr %p, ptr %q seq_cst
  %lanes = load atomic <2 x float>, ptr %q acquire, align 8
  store atomic <2 x float> %lanes, ptr %q release, align 8
  %1 = cmpxchg ptr %q, i32 0, i32 1 release acquire
  %2 = cmpxchg ptr %q, i32 0, i32 1 monotonic seq_cst
  ret ptr %old
}
