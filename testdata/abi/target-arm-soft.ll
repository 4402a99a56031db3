; RUN: gopt -passes=abi -verify-each -mtriple=armv7-linux-gnueabi %S/Inputs/shapes.ll \
; RUN:   | FileCheck %s --match-full-lines

; CHECK: declare void @ints(%ints* noalias sret(%ints) align 4, [2 x i32])
; CHECK: declare void @vec3(%vec3* noalias sret(%vec3) align 4, [3 x i32])
; CHECK: declare void @mixed(%mixed* noalias sret(%mixed) align 8, [2 x i64])
; CHECK: declare i32 @one([1 x i32])
; CHECK: declare void @big(%big* noalias sret(%big) align 8, %big* byval(%big) align 8)
; CHECK: declare void @empty()
; CHECK: declare zeroext i1 @scalars(i1 zeroext, i32)
