; A module that defines memset may be implementing it with any of its loops.
; RUN: gopt -passes=loop-idiom %s | FileCheck %s
target datalayout = "e-n8:16:32:64"

; CHECK-LABEL: @helper(
; CHECK-NOT: @llvm.mem
; CHECK: store
define void @helper(ptr %p, i64 %n) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %at = getelementptr inbounds i32, ptr %p, i64 %i
  store i32 0, ptr %at, align 4
  %next = add nsw i64 %i, 1
  %more = icmp ne i64 %next, %n
  br i1 %more, label %loop, label %exit
exit:
  ret void
}

define ptr @memset(ptr %p, i32 %byte, i64 %n) {
  call void @helper(ptr %p, i64 %n)
  ret ptr %p
}
