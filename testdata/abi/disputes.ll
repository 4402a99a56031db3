; What no lowering can get right is refused.
; REQUIRES: sed

; RUN: sed 's/^;ARG //' %S/Inputs/disputes.ll | not gopt -passes=abi -mtriple=x86_64-linux-gnu 2>&1 \
; RUN:   | FileCheck %s --check-prefix=ARG
; ARG: can't lower @g: it and @f may pass <8 x float> differently

; RUN: sed 's/^;RESULT //' %S/Inputs/disputes.ll | not gopt -passes=abi -mtriple=x86_64-linux-gnu 2>&1 \
; RUN:   | FileCheck %s --check-prefix=RESULT
; RESULT: can't lower @g: it and @f may pass <8 x float> differently

; RUN: sed 's/^;CALLERS //' %S/Inputs/disputes.ll | not gopt -passes=abi -mtriple=x86_64-linux-gnu 2>&1 \
; RUN:   | FileCheck %s --check-prefix=CALLERS
; CALLERS: can't lower @g: it and @f may pass <8 x float> differently

; RUN: sed 's/^;POINTER //' %S/Inputs/disputes.ll | not gopt -passes=abi -mtriple=x86_64-linux-gnu 2>&1 \
; RUN:   | FileCheck %s --check-prefix=POINTER
; POINTER: can't lower @g: it and @f may pass <8 x float> differently

; RUN: sed 's/^;Z13 //' %S/Inputs/disputes.ll | not gopt -passes=abi -mtriple=s390x-linux-gnu 2>&1 \
; RUN:   | FileCheck %s --check-prefix=Z13
; Z13: can't lower @g: it and @f may pass <4 x i32> differently

; RUN: sed 's/^;SOFT //' %S/Inputs/disputes.ll | not gopt -passes=abi -mtriple=armv7-linux-gnueabihf 2>&1 \
; RUN:   | FileCheck %s --check-prefix=SOFT
; SOFT: can't lower @g: it and @f may pass { float, float } differently

; RUN: sed 's/^;NO_D //' %S/Inputs/disputes.ll | not gopt -passes=abi -mtriple=riscv64-linux-gnu 2>&1 \
; RUN:   | FileCheck %s --check-prefix=NO_D
; NO_D: its features turn off the float registers

; RUN: sed 's/^;HAS_D //' %S/Inputs/disputes.ll | not gopt -passes=abi -mtriple=riscv64-unknown-elf 2>&1 \
; RUN:   | FileCheck %s --check-prefix=HAS_D
; HAS_D: it has float registers, which the ABI may or may not use

; RUN: sed 's/^;COMPLEX //' %S/Inputs/disputes.ll | not gopt -passes=abi -mtriple=x86_64-linux-gnu 2>&1 \
; RUN:   | FileCheck %s --check-prefix=COMPLEX
; COMPLEX: a _Complex doesn't travel as { x86_fp80, x86_fp80 }; spell it %gopt.complex.x86_fp80 = type

; RUN: sed 's/^;COPIED //' %S/Inputs/disputes.ll | not gopt -passes=abi -mtriple=x86_64-linux-gnu 2>&1 \
; RUN:   | FileCheck %s --check-prefix=COPIED
; COPIED: mark it as clang's, but { i32, i32 } is not lowered

; RUN: sed 's/^;MATCHED //' %S/Inputs/disputes.ll | not gopt -passes=abi -mtriple=x86_64-linux-gnu 2>&1 \
; RUN:   | FileCheck %s --check-prefix=MATCHED
; MATCHED: clang has lowered its call to @f

; RUN: sed 's/^;SHIFTED //' %S/Inputs/disputes.ll | not gopt -passes=abi -mtriple=x86_64-linux-gnu 2>&1 \
; RUN:   | FileCheck %s --check-prefix=SHIFTED
; SHIFTED: LLVM releases lay out { i64, i128, <8 x float> } differently

; RUN: sed 's/^;MISFIT //' %S/Inputs/disputes.ll | not gopt -passes=abi -mtriple=x86_64-linux-gnu 2>&1 \
; RUN:   | FileCheck %s --check-prefix=MISFIT
; MISFIT: its call doesn't fit @f, which clang lowered to void (ptr)
