; RUN: gopt -passes=gvn -verify-each %s | FileCheck %s

; The search enters the loop's header twice, for %p and for %q, and both times lacks the value on the edge from %unknown.
; CHECK-LABEL: @two_addresses(
; CHECK: loop:
; CHECK-NOT: load
; CHECK: call i1 @again(
target datalayout = "e-i64:64"

declare i1 @again(i32) nounwind willreturn memory(inaccessiblemem: readwrite)
@x = global i32 0
@y = global i32 0

define void @two_addresses(i1 %c, i1 %d) {
entry:
  br i1 %c, label %known, label %unknown
known:
  store i32 1, ptr @x
  br label %loop
unknown:
  br i1 %d, label %loop, label %exit
loop:
  %p = phi ptr [ @x, %known ], [ @x, %unknown ], [ %q, %latch ]
  %q = phi ptr [ @x, %known ], [ @x, %unknown ], [ @y, %latch ]
  %v = load i32, ptr %p
  %again = call i1 @again(i32 %v)
  br i1 %again, label %latch, label %exit
latch:
  br label %loop
exit:
  ret void
}
