; RUN: gopt -passes=abi -verify-each -mtriple=x86_64-linux-gnu %S/Inputs/shapes.ll \
; RUN:   | FileCheck %s --match-full-lines

; CHECK: declare i64 @ints(i64)
; CHECK: declare { <2 x float>, float } @vec3(<2 x float>, float) "gopt-abi-lowered"
; CHECK: declare { double, i32 } @mixed(double, i32)
; CHECK: declare float @one(float)
; CHECK: declare void @big(%big* noalias sret(%big) align 8, %big* byval(%big) align 8)
; CHECK: declare void @empty()
; CHECK: declare zeroext i1 @scalars(i1 zeroext, i32)
