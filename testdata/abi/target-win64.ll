; RUN: gopt -passes=abi -verify-each -mtriple=x86_64-pc-windows-msvc %S/Inputs/shapes.ll \
; RUN:   | FileCheck %s --match-full-lines

; CHECK: declare i64 @ints(i64)
; CHECK: declare void @vec3(%vec3* noalias sret(%vec3) align 4, %vec3*)
; CHECK: declare void @mixed(%mixed* noalias sret(%mixed) align 8, %mixed*)
; CHECK: declare i32 @one(i32)
; CHECK: declare void @big(%big* noalias sret(%big) align 8, %big*)
; CHECK: declare zeroext i1 @scalars(i1 zeroext, i32)
