; The attribute counts arguments, and LLVM rejects a number that is past the last.
; RUN: gopt -passes=abi -verify-each %s | FileCheck %s

target triple = "x86_64-unknown-linux-gnu"

; CHECK: declare i32 @moved(ptr, ...){{$}}
declare i32 @moved({}, {}, ptr, ...) "modular-format"="printf,3,4,core,print,float"

; CHECK: declare i32 @in_place(i1 zeroext, ptr, ...) "modular-format"="printf,2,3,core,print,float"
declare i32 @in_place(i1, ptr, ...) "modular-format"="printf,2,3,core,print,float"
