; With typed pointers a kernel's type changes, and its annotation follows.
; RUN: gopt -passes=abi -verify-each -mtriple=nvptx64-nvidia-cuda %s | FileCheck %s

; CHECK: define void @annotated({ i32, float }* byval({ i32, float }) align 4 %s.addr, i32* %out)
define void @annotated({ i32, float } %s, i32* %out) {
  ret void
}

; CHECK: define ptx_kernel void @marked([3 x i64]* byval([3 x i64]) align 8 %a.addr)
define ptx_kernel void @marked([3 x i64] %a) {
  ret void
}

; CHECK: !0 = !{void ({ i32, float }*, i32*)* @annotated, !"kernel", i32 1}
!nvvm.annotations = !{!0}
!0 = !{void ({ i32, float }, i32*)* @annotated, !"kernel", i32 1}
