; RUN: gopt -passes=indvars,loop-idiom,loop-deletion -verify-each %s | FileCheck %s
target datalayout = "e-n8:16:32:64"

; CHECK-LABEL: @fill(
; CHECK: call void @llvm.memset.p0i8.i64(i8* align 4
; CHECK-NOT: phi
; CHECK: ret i32*
define i32* @fill(i32* %begin, i32* %end) {
entry:
  br label %loop
loop:
  %p = phi i32* [ %begin, %entry ], [ %next, %loop ]
  store i32 0, i32* %p, align 4
  %next = getelementptr inbounds i32, i32* %p, i64 1
  %done = icmp eq i32* %next, %end
  br i1 %done, label %exit, label %loop
exit:
  ret i32* %next
}
