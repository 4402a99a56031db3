; REQUIRES: opt-16
; RUN: gopt -passes= -verify-each -llvm-version=16 %s -o %t
; RUN: FileCheck %s < %t
; RUN: opt-16 -disable-output %t

; CHECK: [[NEXT:%.*]] = call ptr @wrapper(ptr %awaiter, ptr %frame)
; CHECK-NEXT: call void @llvm.coro.resume(ptr [[NEXT]])
; CHECK-NEXT: [[RESUMED:%.*]] = call i1 @llvm.coro.end(ptr null, i1 true)
; CHECK-NEXT: %ramp = xor i1 [[RESUMED]], true
define i1 @f(ptr %awaiter, ptr %frame) {
  call void @llvm.coro.await.suspend.handle(ptr %awaiter, ptr %frame, ptr @wrapper)
  call void @llvm.coro.end(ptr null, i1 true, token none)
  %ramp = call i1 @llvm.coro.is_in_ramp()
  ret i1 %ramp
}

declare ptr @wrapper(ptr, ptr)
