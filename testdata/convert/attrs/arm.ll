; REQUIRES: llc-7
; RUN: gopt -passes= -verify-each -llvm-version=7 %s | FileCheck %s
; RUN: gopt -passes= -llvm-version=7 %s | llc-7 2>&1 | FileCheck %s --check-prefix=ASM

; CHECK: "e-m:e-p:32:32-i64:64-v128:64:128-a:0:32-n32-S64"
target datalayout = "e-m:e-p:32:32-Fi8-i64:64-v128:64:128-a:0:32-n32-S64"
target triple = "armv7-unknown-linux-gnueabihf"

; ASM-NOT: not a recognized
; ASM: vadd.f64
define double @twice(double %x) #0 {
  %sum = fadd double %x, %x
  ret double %sum
}

; CHECK: "target-features"="+armv7-a,+vfp2,-neon,+vfp3,+d16"
attributes #0 = { "target-features"="+armv7-a,+fp64,+vfp2,+vfp3d16,-d32,-neon,-vfp3" }

; CHECK: !0 = !{i32 7, !"PIC Level", i32 2}
!llvm.module.flags = !{!0}
!0 = !{i32 8, !"PIC Level", i32 2}
