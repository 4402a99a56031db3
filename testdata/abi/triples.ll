; RUN: not gopt -passes=abi %s 2>&1 | FileCheck %s --check-prefix=NONE
; RUN: not gopt -passes=abi -mtriple=lanai-linux-gnu %s 2>&1 | FileCheck %s --check-prefix=UNKNOWN
; RUN: not gopt -passes=abi -mtriple=powerpc64le-unknown-freebsd %s 2>&1 | FileCheck %s --check-prefix=LAYOUT
; RUN: gopt -passes=abi -mtriple=riscv32-linux-gnu %s | FileCheck %s --check-prefix=ADDED
; RUN: gopt -passes=abi -mtriple=riscv32-linux-gnu -data-layout=e-p:32:32 %s | FileCheck %s --check-prefix=KEPT
; RUN: gopt -passes=default -mtriple=riscv32-linux-gnu %s | FileCheck %s --check-prefix=DEFAULT

; NONE: the module has no target triple; with -mtriple, name one for x86, {{.*}} SystemZ
; UNKNOWN: the calling convention of "lanai-unknown-linux-gnu" is not known; with -mtriple, name one for x86,
; LAYOUT: the data layout of "powerpc64le-unknown-freebsd" is not known; name it with -data-layout

; ADDED: target datalayout = "e-m:e-p:32:32-i64:64-n32-S128"
; ADDED: declare void @f([2 x i32])
; KEPT: target datalayout = "e-p:32:32"
; DEFAULT: declare void @f({ i32, i32 })
declare void @f({ i32, i32 })
