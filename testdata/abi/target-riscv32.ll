; RUN: gopt -passes=abi -verify-each -mtriple=riscv32-linux-gnu %S/Inputs/shapes.ll \
; RUN:   | FileCheck %s --match-full-lines

; CHECK: declare [2 x i32] @ints([2 x i32])
; CHECK: declare void @vec3(%vec3* noalias sret(%vec3) align 4, %vec3*)
; CHECK: declare { double, i32 } @mixed(double, i32)
; CHECK: declare float @one(float)
; CHECK: declare void @big(%big* noalias sret(%big) align 8, %big*)
; CHECK: declare void @empty()
; CHECK: declare zeroext i1 @scalars(i1 zeroext, i32)
