; RUN: gopt -passes= -verify-each -llvm-version=16 %s | FileCheck %s
; RUN: sed 's/;late//' %s | not gopt -passes= -llvm-version=16 2>&1 | FileCheck %s --check-prefix=ERROR
; RUN: sed 's/;escapes//' %s | not gopt -passes= -llvm-version=16 2>&1 | FileCheck %s --check-prefix=ERROR

; CHECK: %slot = alloca i32{{(, align 4)?$}}
; ERROR: !coro.outside.frame, which needs LLVM 18
define i32 @f(i32 %x, ptr %out) presplitcoroutine {
  %slot = alloca i32, !coro.outside.frame !0
  store i32 %x, ptr %slot
  ;escapes store ptr %slot, ptr %out
  %copy = load i32, ptr %slot
  %how = call i8 @llvm.coro.suspend(token none, i1 false)
  br label %next
next:
  ;late store i32 0, ptr %slot
  ret i32 %copy
}

!0 = !{}
