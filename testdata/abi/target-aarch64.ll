; RUN: gopt -passes=abi -verify-each -mtriple=aarch64-linux-gnu %S/Inputs/shapes.ll \
; RUN:   | FileCheck %s --match-full-lines

; CHECK: declare i64 @ints(i64)
; CHECK: declare %vec3 @vec3([3 x float] alignstack(8))
; CHECK: declare [2 x i64] @mixed([2 x i64])
; CHECK: declare %one @one([1 x float] alignstack(8))
; CHECK: declare void @big(%big* noalias sret(%big) align 8, %big*)
; CHECK: declare void @empty()
; CHECK: declare i1 @scalars(i1, i32)
