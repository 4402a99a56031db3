; RUN: gopt -passes=abi -verify-each -mtriple=s390x-linux-gnu %S/Inputs/shapes.ll \
; RUN:   | FileCheck %s --match-full-lines

; CHECK: declare void @ints(%ints* noalias sret(%ints) align 4, i64)
; CHECK: declare void @vec3(%vec3* noalias sret(%vec3) align 4, %vec3*)
; CHECK: declare void @mixed(%mixed* noalias sret(%mixed) align 8, %mixed*)
; CHECK: declare void @one(%one* noalias sret(%one) align 4, float)
; CHECK: declare void @big(%big* noalias sret(%big) align 8, %big*)
; CHECK: declare void @empty({}* noalias sret({}) align 1, {}*)
; CHECK: declare zeroext i1 @scalars(i1 zeroext, i32)
