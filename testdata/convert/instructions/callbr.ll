; REQUIRES: llc-14, llc-22
; RUN: gopt -llvm-version=14 -verify-each %s -o %t
; RUN: FileCheck %s --check-prefix=OLD < %t
; RUN: llc-14 %t -o %t.s
; RUN: gopt -llvm-version=22 -verify-each %t -o %t.new
; RUN: FileCheck %s --check-prefix=NEW < %t.new
; RUN: llc-22 %t.new -o %t.s
; RUN: not gopt -llvm-version=10 %s 2>&1 | FileCheck %s --check-prefix=TEN
; RUN: not gopt -llvm-version=8 %s 2>&1 | FileCheck %s --check-prefix=EIGHT

target triple = "x86_64-unknown-linux-gnu"

; OLD: "=r,r,X,X,~{cc}"(i32 %x, i8* blockaddress(@f, %odd), i8* blockaddress(@f, %even))
; NEW: "=r,r,!i,!i,~{cc}"(i32 %x)
; NEW-NEXT: to label %next [label %odd, label %even]
; TEN: callbr.ll:[[@LINE+3]]:{{.*}} LLVM 10 can't express callbr with outputs, which needs LLVM 11
; EIGHT: LLVM 8 can't express callbr, which needs LLVM 9
define i32 @f(i32 %x) {
  %r = callbr i32 asm "testl $$1, $1; jnz ${2:l}; jmp ${3:l}", "=r,r,!i,!i,~{cc}"(i32 %x) to label %next [label %odd, label %even]
next:
  ret i32 %r
odd:
  ret i32 1
even:
  ret i32 2
}
