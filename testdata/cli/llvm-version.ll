; RUN: gopt %s | FileCheck %s --check-prefix=OLD
; RUN: gopt -llvm-version=14 %s 2>&1 | FileCheck %s --check-prefix=OLD --implicit-check-not=note
; OLD: ret <2 x i32> <i32 7, i32 7>

; RUN: gopt -llvm-version=14 %S/../clang/Inputs/control-22.ll | FileCheck %s --check-prefix=CONVERTED --implicit-check-not=" ptr "
; CONVERTED: define {{.*}}*

; RUN: not gopt -llvm-version=6 %s 2>&1 | FileCheck %s --check-prefix=RANGE
; RUN: not gopt -llvm-version 24 %s 2>&1 | FileCheck %s --check-prefix=RANGE
; RUN: not gopt -llvm-version=0 %s 2>&1 | FileCheck %s --check-prefix=RANGE
; RANGE: gopt: error: -llvm-version must be from 7 to 23, not {{6|24|0}}

define <2 x i32> @sevens() {
  ret <2 x i32> <i32 7, i32 7>
}
