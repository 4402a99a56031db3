; RUN: gopt -passes=abi -mtriple=x86_64-linux-gnu %s | FileCheck %s --check-prefix=X64
; RUN: gopt -passes=abi -mtriple=i686-linux-gnu %s | FileCheck %s --check-prefix=I386
; RUN: gopt -passes=abi -mtriple=aarch64-linux-gnu %s | FileCheck %s --check-prefix=A64
; RUN: gopt -passes=abi -mtriple=riscv64-linux-gnu %s | FileCheck %s --check-prefix=RV64
; RUN: gopt -passes=abi -mtriple=powerpc64le-linux-gnu %s | FileCheck %s --check-prefix=PPC
; RUN: gopt -passes=abi -mtriple=s390x-linux-gnu %s | FileCheck %s --check-prefix=S390

; The names survive other passes.
; RUN: gopt -O2 %s | gopt -passes=abi -mtriple=powerpc64le-linux-gnu | FileCheck %s --check-prefix=PPC

; llvm-link adds such suffixes.
%gopt.complex.float.0 = type { float, float }
%gopt.union.floats.12 = type { [0 x float], [0 x [2 x float]], [8 x i8] }
%gopt.union.mixed = type { [0 x float], [0 x i32], [4 x i8] }
%gopt.union.padded = type { [0 x { float, double }], [0 x [4 x float]], [16 x i8] }

; X64: <2 x float> @conjf(<2 x float>
; I386: i64 @conjf(ptr byval(%gopt.complex.float.0) align 4
; A64: %gopt.complex.float.0 @conjf([2 x float]
; RV64: { float, float } @conjf(float, float)
; PPC: %gopt.complex.float.0 @conjf(float, float)
; S390: void @conjf(ptr noalias sret(%gopt.complex.float.0) align 4, ptr)
declare %gopt.complex.float.0 @conjf(%gopt.complex.float.0)

; X64: <2 x float> @floats(<2 x float>)
; A64: { [2 x float] } @floats([2 x float]
; RV64: i64 @floats(i64)
; PPC: [2 x float] @floats([2 x float])
declare %gopt.union.floats.12 @floats(%gopt.union.floats.12)

; X64: i32 @mixed(i32)
; A64: i32 @mixed(i64)
declare %gopt.union.mixed @mixed(%gopt.union.mixed)

; clang passes (float, double), which drops the array's second element. The registers are the same.
; X64: void @padded(double, double)
declare void @padded(%gopt.union.padded)

define void @use(ptr %p) {
  %z = load %gopt.complex.float.0, ptr %p
  call %gopt.complex.float.0 @conjf(%gopt.complex.float.0 %z)
  %u = load %gopt.union.floats.12, ptr %p
  call %gopt.union.floats.12 @floats(%gopt.union.floats.12 %u)
  ret void
}
