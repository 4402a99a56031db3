; RUN: gopt -passes= -verify-each -llvm-version=16 %s | FileCheck %s --check-prefix=DOWN
; RUN: gopt -passes= -llvm-version=16 %s | gopt -passes= -verify-each -llvm-version=22 | FileCheck %s --check-prefix=UP
target triple = "nvptx64-nvidia-cuda"

; DOWN: define void @kernel()
; DOWN: !nvvm.annotations = !{!0, !1, !2}
; DOWN: !0 = !{ptr @kernel, !"kernel", i32 1}
; DOWN: !1 = !{ptr @kernel, !"maxntidx", i32 8}
; DOWN: !2 = !{ptr @kernel, !"maxntidy", i32 4}
; UP: define ptx_kernel void @kernel() #
; UP: "nvvm.maxntid"="8,4"
; UP-NOT: !nvvm.annotations
define ptx_kernel void @kernel() "nvvm.maxntid"="8,4" {
  ret void
}
