; RUN: not gopt -passes= -llvm-version=14 %s 2>&1 | FileCheck %s
; RUN: not gopt -passes= -llvm-version=22 %s 2>&1 | FileCheck %s --check-prefix=UP
target triple = "aarch64-unknown-linux-gnu"

; CHECK-NOT: error
declare void @off() "zero-call-used-regs"="skip"
; CHECK: :[[@LINE+1]]:{{.*}} "zero-call-used-regs", which needs LLVM 15
declare void @wipes() "zero-call-used-regs"="all"
; CHECK: :[[@LINE+1]]:{{.*}} "ptrauth-returns", which needs LLVM 19
declare void @signs() "ptrauth-returns"
; UP: :[[@LINE+1]]:{{.*}} "aarch64_pstate_za_shared", which was last in LLVM 18
declare void @shares() "aarch64_pstate_za_shared"
