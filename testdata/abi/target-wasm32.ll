; RUN: gopt -passes=abi -verify-each -mtriple=wasm32-unknown-unknown %S/Inputs/shapes.ll \
; RUN:   | FileCheck %s --match-full-lines

; CHECK: declare void @ints(%ints* noalias sret(%ints) align 4, %ints* byval(%ints) align 4)
; CHECK: declare void @vec3(%vec3* noalias sret(%vec3) align 4, %vec3* byval(%vec3) align 4)
; CHECK: declare void @mixed(%mixed* noalias sret(%mixed) align 8, %mixed* byval(%mixed) align 8)
; CHECK: declare float @one(float)
; CHECK: declare void @big(%big* noalias sret(%big) align 8, %big* byval(%big) align 8)
; CHECK: declare void @empty()
; CHECK: declare zeroext i1 @scalars(i1 zeroext, i32)
