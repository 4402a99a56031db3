; What can't be lowered rightly is an error that gives its place and names the function.

; RUN: not gopt -passes=abi %S/Inputs/musttail.ll 2>&1 | FileCheck %s --check-prefix=MUSTTAIL
; MUSTTAIL: musttail.ll:4:{{.*}} can't lower @f: a musttail call leaves no room to convert its values

; RUN: not gopt -passes=abi %S/Inputs/va-arg.ll 2>&1 | FileCheck %s --check-prefix=VAARG
; VAARG: va-arg.ll:4:{{.*}} can't lower @f: va_arg of { i32, i32 } needs code for the target's va_list

; RUN: not gopt -passes=abi %S/Inputs/naked.ll 2>&1 | FileCheck %s --check-prefix=NAKED
; NAKED: naked.ll:3:{{.*}} can't lower @f: a naked function can't take its values apart

; RUN: not gopt -passes=abi %S/Inputs/unsized.ll 2>&1 | FileCheck %s --check-prefix=SIZE
; SIZE: unsized.ll:4:{{.*}} can't lower @f: %hidden has no fixed size

; RUN: not gopt -passes=abi %S/Inputs/inreg.ll 2>&1 | FileCheck %s --check-prefix=INREG
; INREG: inreg.ll:3:{{.*}} can't lower @f: inreg on { i32, i32 } is no part of the C convention

; RUN: not gopt -passes=abi %S/Inputs/sret.ll 2>&1 | FileCheck %s --check-prefix=SRET
; SRET: sret.ll:3:{{.*}} can't lower @f: sret would no longer be on the first or second parameter

; RUN: not gopt -passes=abi %S/Inputs/deoptimize.ll 2>&1 | FileCheck %s --check-prefix=DEOPT
; DEOPT: deoptimize.ll:5:{{.*}} can't lower @f: @llvm.experimental.deoptimize.a2i32 needs the result to keep its type

; RUN: not gopt -passes=abi %S/Inputs/statepoint.ll 2>&1 | FileCheck %s --check-prefix=STATEPOINT
; STATEPOINT: statepoint.ll:5:{{.*}} can't lower @f: a statepoint's values can't be converted

; RUN: not gopt -passes=abi %S/Inputs/many-bools.ll 2>&1 | FileCheck %s --check-prefix=BOOLS
; BOOLS: many-bools.ll:3:{{.*}} can't lower @f: [1000000000 x i1] has over 4096 members that don't fill their bytes

; RUN: not gopt -passes=abi -mtriple=riscv64-linux-gnu %S/Inputs/tile.ll 2>&1 | FileCheck %s --check-prefix=TILE
; TILE: tile.ll:1:{{.*}} only an intrinsic can return x86_amx

; RUN: not gopt -passes=abi -mtriple=riscv64-linux-gnu %S/Inputs/overaligned.ll 2>&1 | FileCheck %s --check-prefix=ALIGN
; ALIGN: overaligned.ll:1:{{.*}} can't lower @f: <4294967295 x i64> can't be put on the stack

; RUN: not gopt -passes=abi -mtriple=powerpc64le-linux-gnu %S/Inputs/target-lanes.ll 2>&1 \
; RUN:   | FileCheck %s --check-prefix=LANES
; LANES: target-lanes.ll:1:{{.*}} can't lower @f: <4 x target("t")> has no known size
