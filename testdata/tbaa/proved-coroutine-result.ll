; A returned-continuation coroutine returns without a ret.
; REQUIRES: opt-22, lli-22
; RUN: gopt -passes=default %s | opt-22 -passes='coro-early,cgscc(coro-split),coro-cleanup,function(gvn)' | lli-22 | grep -x 2
target datalayout = "e-i64:64"
@fmt = private constant [4 x i8] c"%d\0A\00"
@x = global i32 0
@y = internal global i32 0
declare i32 @printf(ptr, ...)
declare ptr @malloc(i64)
declare void @free(ptr)
declare void @proto(ptr, i1)
declare token @llvm.coro.id.retcon.once(i32, i32, ptr, ptr, ptr, ptr)
declare ptr @llvm.coro.begin(token, ptr)
declare i1 @llvm.coro.suspend.retcon.i1(...)
declare void @llvm.coro.end(ptr, i1, token)
define { ptr, ptr } @f(ptr %buffer) noinline {
  %id = call token @llvm.coro.id.retcon.once(i32 8, i32 8, ptr %buffer, ptr @proto, ptr @malloc, ptr @free)
  %hdl = call ptr @llvm.coro.begin(token %id, ptr null)
  %u = call i1 (...) @llvm.coro.suspend.retcon.i1(ptr @x)
  call void @llvm.coro.end(ptr %hdl, i1 false, token none)
  unreachable
}
define i32 @main(i32 %argc) {
  %buffer = alloca i64
  %r = call { ptr, ptr } @f(ptr %buffer)
  %p = extractvalue { ptr, ptr } %r, 1
  %c = icmp eq i32 %argc, 1
  %q = select i1 %c, ptr %p, ptr @y
  store i32 1, ptr @x
  store i32 2, ptr %q
  %v = load i32, ptr @x
  call i32 (ptr, ...) @printf(ptr @fmt, i32 %v)
  %resume = extractvalue { ptr, ptr } %r, 0
  call void %resume(ptr %buffer, i1 false)
  ret i32 0
}
