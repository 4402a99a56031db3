; RUN: gopt -passes=abi -verify-each -mtriple=armv7-linux-gnueabihf %S/Inputs/shapes.ll \
; RUN:   | FileCheck %s --match-full-lines

; CHECK: declare void @ints(%ints* noalias sret(%ints) align 4, [2 x i32])
; CHECK: declare %vec3 @vec3(%vec3)
; CHECK: declare void @mixed(%mixed* noalias sret(%mixed) align 8, [2 x i64])
; CHECK: declare %one @one(%one)
; CHECK: declare void @big(%big* noalias sret(%big) align 8, %big* byval(%big) align 8)
; CHECK: declare void @empty()
; CHECK: declare zeroext i1 @scalars(i1 zeroext, i32)
