; RUN: gopt %s | FileCheck %s --check-prefix=OLD
; RUN: gopt -llvm-version=14 %s 2>&1 | FileCheck %s --check-prefix=OLD --implicit-check-not=note
; OLD: ret <2 x i32> <i32 7, i32 7>

; RUN: gopt -llvm-version=19 %S/../clang/Inputs/control-22.ll -o %t 2>&1 | FileCheck %s --check-prefix=NOTE
; NOTE: gopt: note: the input implies LLVM 22; -llvm-version=19 limits what passes add, not what is already there

; RUN: not gopt -llvm-version=13 %s 2>&1 | FileCheck %s --check-prefix=RANGE
; RUN: not gopt -llvm-version 23 %s 2>&1 | FileCheck %s --check-prefix=RANGE
; RUN: not gopt -llvm-version=0 %s 2>&1 | FileCheck %s --check-prefix=RANGE
; RANGE: gopt: error: -llvm-version must be from 14 to 22, not {{13|23|0}}

define <2 x i32> @sevens() {
  ret <2 x i32> <i32 7, i32 7>
}
