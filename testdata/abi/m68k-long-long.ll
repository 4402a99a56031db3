; clang aligns long long to 8 bytes on m68k, and the data layout to 4.
; RUN: gopt -passes=abi -llvm-version=22 -mtriple=m68k-linux-gnu %s | FileCheck %s
; RUN: echo 'declare void @f({ i32, i64 })' | not gopt -passes=abi -llvm-version=22 -mtriple=m68k-linux-gnu 2>&1 | FileCheck %s --check-prefix=MOVED
; CHECK: declare void @f(ptr byval({ i32, [4 x i8], i64 }) align 8)
; MOVED: C aligns the members of { i32, i64 } differently
declare void @f({ i32, [4 x i8], i64 })
