; RUN: gopt -passes='lower-aggregates<max-members=1>' -verify-each %s | FileCheck %s
; RUN: gopt -passes='lower-aggregates<max-members=1>' -data-layout=e-p3:32:32-p5:32:32-A5-G1 %s | FileCheck %s --check-prefix=SHARED

target triple = "amdgcn-amd-amdhsa"

@shared = internal addrspace(3) global i32 poison

; The stack is in address space 5 also where no data layout says so.
; CHECK: define internal void @same(ptr addrspace(5) {{.*}}, ptr addrspace(5) {{.*}})
define internal [2 x i32] @same([2 x i32] %v) {
  ret [2 x i32] %v
}

; CHECK-LABEL: @caller(
; CHECK-COUNT-2: alloca [2 x i32], addrspace(5)
define void @caller(ptr %p) {
  %v = load [2 x i32], ptr %p
  %w = call [2 x i32] @same([2 x i32] %v)
  store [2 x i32] %w, ptr %p
  ret void
}

; Each kernel lays out its own shared memory, so no initialiser can hold this address.
; SHARED-NOT: @.aggregate
; SHARED: store ptr addrspace(3) @shared,
define amdgpu_kernel void @kernel(ptr %p) {
  store { ptr addrspace(3), i32 } { ptr addrspace(3) @shared, i32 1 }, ptr %p
  ret void
}
