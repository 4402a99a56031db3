; RUN: gopt -verify-each -llvm-version=22 %s -o %t
; RUN: FileCheck %s < %t
; RUN: lli-22 %t
; REQUIRES: lli-22
target datalayout = "e-m:e-i64:64-i128:128-n8:16:32:64-S128"

; CHECK-COUNT-2: atomicrmw volatile add ptr {{.*}} acquire, align 4
; CHECK: cmpxchg ptr %p, i64
; CHECK: @llvm.smax.v2i32
; CHECK: @llvm.maximumnum.f32
define i32 @main() {
  %p = alloca <2 x i32>, align 8
  store <2 x i32> <i32 -1, i32 2>, ptr %p
  %a = atomicrmw volatile elementwise add ptr %p, <2 x i32> <i32 1, i32 3> acquire, align 8
  %b = atomicrmw sub ptr %p, <2 x i32> %a seq_cst, align 8
  %c = atomicrmw max ptr %p, <2 x i32> <i32 -5, i32 4> seq_cst, align 8
  %d = load i64, ptr %p
  store float +qnan, ptr %p
  %e = atomicrmw fmaximumnum ptr %p, float 0.1 seq_cst, align 4
  %f = load float, ptr %p
  %1 = icmp eq i64 %d, u0x400000001
  %2 = fcmp oeq float %f, 0.1
  %right = and i1 %1, %2
  %status = select i1 %right, i32 0, i32 1
  ret i32 %status
}
