; REQUIRES: opt-14
; RUN: gopt -passes= -verify-each -llvm-version=14 %s -o %t
; RUN: FileCheck %s < %t
; RUN: opt-14 -O1 -disable-output %t

; CHECK: define i8* @f(
define ptr @f(ptr %buffer) presplitcoroutine {
  %id = call token @llvm.coro.id.retcon(i32 8, i32 8, ptr %buffer, ptr @prototype, ptr @malloc, ptr @free)
  %frame = call ptr @llvm.coro.begin(token %id, ptr null)
  %given = call ptr (...) @llvm.coro.suspend.retcon.p0()
  store i32 1, ptr %given
  call void @llvm.coro.end(ptr %frame, i1 false, token none)
  unreachable
}

; CHECK: define i8* @prototype(i8* %buffer, i8* %given)
define ptr @prototype(ptr %buffer, ptr %given) {
  store i32 1, ptr %given
  ret ptr %given
}

declare ptr @malloc(i64)
declare void @free(ptr)
