; LLVM 22's own upgrade of coro.end leaves the users of its result with a void operand.
; REQUIRES: opt-22
; RUN: gopt -passes= -verify-each -llvm-version=22 %s -o %t
; RUN: FileCheck %s < %t
; RUN: opt-22 -disable-output %t

; CHECK: call void @llvm.coro.end(ptr null, i1 true, token {{.*}})
; CHECK-NEXT: [[RAMP:%.*]] = call i1 @llvm.coro.is_in_ramp()
; CHECK-NEXT: %resumed = xor i1 [[RAMP]], true
define i1 @f() {
  %resumed = call i1 @llvm.coro.end(i8* null, i1 true)
  ret i1 %resumed
}

; CHECK: call void (ptr, i1, ...) @llvm.coro.end.async(ptr %frame, i1 false)
; CHECK-NEXT: call i1 @llvm.coro.is_in_ramp()
define i1 @variadic(i8* %frame) {
  %resumed = call i1 (i8*, i1, ...) @llvm.coro.end.async(i8* %frame, i1 false)
  ret i1 %resumed
}

declare i1 @llvm.coro.end(i8*, i1)
declare i1 @llvm.coro.end.async(i8*, i1, ...)
