target triple = "x86_64-unknown-linux-gnu"

declare token @llvm.experimental.gc.statepoint.p0(i64, i32, ptr, i32, i32, ...)
define void @f(ptr %g, [2 x i32] %p) gc "statepoint-example" {
  call token (i64, i32, ptr, i32, i32, ...) @llvm.experimental.gc.statepoint.p0(i64 0, i32 0,
      ptr elementtype(void ([2 x i32])) %g, i32 1, i32 0, [2 x i32] %p, i32 0, i32 0)
  ret void
}
