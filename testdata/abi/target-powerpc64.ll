; RUN: gopt -passes=abi -verify-each -mtriple=powerpc64le-linux-gnu %S/Inputs/shapes.ll \
; RUN:   | FileCheck %s --match-full-lines

; CHECK: declare i64 @ints(i64)
; CHECK: declare [3 x float] @vec3([3 x float])
; CHECK: declare { i64, i64 } @mixed([2 x i64])
; CHECK: declare [1 x float] @one(float inreg)
; CHECK: declare void @big(%big* noalias sret(%big) align 8, %big* byval(%big) align 8)
; CHECK: declare void @empty({}* byval({}) align 8)
; CHECK: declare zeroext i1 @scalars(i1 zeroext, i32)
