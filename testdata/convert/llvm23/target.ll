; RUN: gopt -verify-each -llvm-version=22 %s -o %t
; RUN: FileCheck %s < %t
; RUN: opt-22 -disable-output %t
; REQUIRES: opt-22

; CHECK: target datalayout = "e-m:e-p:64:64
; CHECK-NOT: -ve
; CHECK: target triple = "amdgcn-amd-amdhsa"
target datalayout = "e-pz:64:64-ve"
target triple = "amdgpu9.00-amd-amdhsa"

; CHECK: declare ptr @llvm.returnaddress(i32
declare ptr @llvm.returnaddress.p0(i32)

; CHECK: define ptr @f(ptr %p)
define ptr @f(ptr dead_on_return(4) %p) noipa flatten {
  %r = call ptr @llvm.returnaddress.p0(i32 0)
  ret ptr %r
}
