; RUN: cp %s %t
; RUN: not gopt -llvm-version=22 %s -o %t 2>&1 | FileCheck %s
; RUN: cmp %s %t
; RUN: not gopt -llvm-version=13 %s 2>&1 | FileCheck %s --check-prefix=OLD

@g = external global i32

; CHECK: refused.ll:[[@LINE+1]]:1: error: LLVM 22 can't express the constant expression mul outside a function's code, which was last in LLVM 20
@scaled = global i64 mul (i64 ptrtoint (i32* @g to i64), i64 3)

; OLD: refused.ll:[[@LINE+1]]:1: error: LLVM 13 can't express the constant no_cfi, which needs LLVM 14
@raw = global void ()* no_cfi @f
; OLD: refused.ll:[[@LINE+1]]:1: error: LLVM 13 can't express the constant dso_local_equivalent, which needs LLVM 16
@stub = global void ()* dso_local_equivalent @f

declare void @f()
