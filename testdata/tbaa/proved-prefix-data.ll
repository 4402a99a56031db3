; A pointer whose targets are unknown must not count as pointing nowhere.
; REQUIRES: opt-22, lli-22
; RUN: gopt -passes=default %s | opt-22 -O2 | lli-22 | grep -x 2
target datalayout = "e-i64:64"
@fmt = private constant [4 x i8] c"%d\0A\00"
@x = global i32 0
@y = internal global i32 0
declare i32 @printf(ptr, ...)
define internal void @f() prefix ptr @x {
  ret void
}
define i32 @main(i32 %argc) {
  %p = load ptr, ptr getelementptr (ptr, ptr @f, i32 -1), align 1
  %c = icmp eq i32 %argc, 1
  %q = select i1 %c, ptr %p, ptr @y
  store i32 1, ptr @x
  store i32 2, ptr %q
  %v = load i32, ptr @x
  call i32 (ptr, ...) @printf(ptr @fmt, i32 %v)
  ret i32 0
}
