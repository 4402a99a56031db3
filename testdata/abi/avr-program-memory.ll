; RUN: gopt -passes=abi -mtriple=avr -verify-each %s | FileCheck %s
; RUN: echo '@p = global ptr @f declare void @f()' | not gopt -passes=abi -mtriple=avr 2>&1 | FileCheck %s --check-prefix=DATA
; DATA: the address of @f is taken, and it is not in addrspace(1); give the module a data layout

@table = global ptr addrspace(1) @indirect

; CHECK: define void @indirect(i8 %s.part0, i16 %s.part1, ptr addrspace(1) %callee) addrspace(1)
; CHECK: call addrspace(1) void %callee(i8 %{{[0-9]+}}, i16 %{{[0-9]+}})
define void @indirect({ i8, i16 } %s, ptr addrspace(1) %callee) addrspace(1) {
  call addrspace(1) void %callee({ i8, i16 } %s)
  ret void
}
