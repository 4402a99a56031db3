; A runtime that takes a frame over returns the function's result as its signature says.
; RUN: gopt -passes=lower-aggregates -verify-each %s | FileCheck %s

declare [100 x i8] @llvm.experimental.deoptimize.a100i8(...)
declare void @llvm.experimental.guard(i1, ...)

; CHECK: define internal [100 x i8] @leaves()
define internal [100 x i8] @leaves() {
  %v = call [100 x i8] (...) @llvm.experimental.deoptimize.a100i8() [ "deopt"() ]
  ret [100 x i8] %v
}

; CHECK: define internal [100 x i8] @may_leave(i1 %holds)
define internal [100 x i8] @may_leave(i1 %holds) {
  call void (i1, ...) @llvm.experimental.guard(i1 %holds) [ "deopt"() ]
  ret [100 x i8] zeroinitializer
}

define void @caller(ptr %p, i1 %holds) {
  %v = call [100 x i8] @leaves()
  store [100 x i8] %v, ptr %p
  %w = call [100 x i8] @may_leave(i1 %holds)
  store [100 x i8] %w, ptr %p
  ret void
}
