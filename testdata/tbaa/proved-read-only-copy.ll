; LLVM reads the original in place of a copy that is never written, as rustc's code has many.
; REQUIRES: opt-22, lli-22
; RUN: gopt -passes=default %s | opt-22 -O2 | lli-22 | grep -x 42
target datalayout = "e-i64:64"
@format = private constant [4 x i8] c"%d\0A\00"
declare i32 @printf(ptr, ...)
declare void @llvm.memcpy.p0.p0.i64(ptr, ptr, i64, i1)

define internal i32 @get(ptr noalias readonly align 4 dereferenceable(32) %p, i32 %i) {
  %copy = alloca [8 x i32], align 4
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %copy, ptr align 4 %p, i64 32, i1 false)
  %element = getelementptr inbounds i32, ptr %copy, i32 %i
  %v = load i32, ptr %element
  ret i32 %v
}

define i32 @main(i32 %argc) {
  %x = alloca [8 x i32], align 4
  %element = getelementptr inbounds i32, ptr %x, i32 %argc
  store i32 42, ptr %element
  %square = mul i32 %argc, %argc
  %v = call i32 @get(ptr %x, i32 %square)
  call i32 (ptr, ...) @printf(ptr @format, i32 %v)
  ret i32 0
}
