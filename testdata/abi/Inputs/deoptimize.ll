target triple = "x86_64-unknown-linux-gnu"

declare [2 x i32] @llvm.experimental.deoptimize.a2i32(...)
define [2 x i32] @f() {
  %r = call [2 x i32] (...) @llvm.experimental.deoptimize.a2i32() [ "deopt"() ]
  ret [2 x i32] %r
}
