; A kernel reads a struct from its argument buffer, and a device function from its caller's stack.
; RUN: gopt -passes=abi -llvm-version=22 -verify-each -mtriple=amdgcn-amd-amdhsa %s | FileCheck %s

; CHECK: declare void @device(ptr addrspace(5) {{.*}}sret([20 x i32]) align 4, ptr addrspace(5) byref([20 x i32]) align 4)
declare [20 x i32] @device([20 x i32])

; C aligns __int128 to 16 bytes, and the data layout to 8.
; CHECK: define amdgpu_kernel void @kernel(ptr addrspace(4) byref([20 x i32]) align 4 %big.addr, float %one.part0,
; CHECK-SAME: ptr addrspace(4) byref({}) align 1 %none.addr, ptr addrspace(4) byref([2 x i128]) align 16 %wide.addr, i8 %c)
; CHECK: alloca [20 x i32], align 4, addrspace(5)
; CHECK: load [20 x i32], ptr addrspace(4) %big.addr
define amdgpu_kernel void @kernel([20 x i32] %big, { float } %one, {} %none, [2 x i128] %wide, i8 signext %c) {
  %result = call [20 x i32] @device([20 x i32] %big)
  ret void
}
