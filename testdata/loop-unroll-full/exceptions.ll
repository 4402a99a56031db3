; Each copy of an invoke unwinds to the one landing pad. The pointers are typed.
; RUN: gopt -passes=loop-unroll-full -verify-each %s | FileCheck %s
target datalayout = "e-n8:16:32:64"

declare void @destroy(i32*)
declare i32 @personality(...)

; CHECK-LABEL: @pair(
; CHECK: invoke void @destroy(i32* %begin)
; CHECK: invoke void @destroy(i32* [[SECOND:%next[.0-9]*]])
; CHECK-NOT: invoke
; CHECK: phi i32* [ %begin, %entry ], [ [[SECOND]],
; CHECK-NEXT: landingpad
define i32* @pair(i32* %begin) personality i32 (...)* @personality {
entry:
  %end = getelementptr inbounds i32, i32* %begin, i64 2
  br label %loop
loop:
  %p = phi i32* [ %begin, %entry ], [ %next, %latch ]
  invoke void @destroy(i32* %p) to label %latch unwind label %pad
latch:
  %next = getelementptr inbounds i32, i32* %p, i64 1
  %done = icmp eq i32* %next, %end
  br i1 %done, label %exit, label %loop
pad:
  %caught = landingpad { i8*, i32 } cleanup
  ret i32* %p
exit:
  ret i32* null
}
