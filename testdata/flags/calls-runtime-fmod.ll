; llc lowers frem to a call to fmod, so the visible callers are not all.
; REQUIRES: opt-22, lli-22
; RUN: gopt -passes=default %s | opt-22 -passes=instsimplify | lli-22 | grep nan
target datalayout = "e-i64:64"
@fmt = private constant [4 x i8] c"%g\0A\00"
@nan = global double 0x7FF8000000000000
declare i32 @printf(ptr, ...)
define internal double @fmod(double %a, double %b) noinline {
  %bad = fcmp uno double %a, %b
  br i1 %bad, label %no, label %yes
no:
  ret double 0x7FF8000000000000
yes:
  %i = fptosi double %a to i64
  %j = fptosi double %b to i64
  %r = srem i64 %i, %j
  %f = sitofp i64 %r to double
  ret double %f
}
define i32 @main() {
  %x = call double @fmod(double 7.0, double 3.0)
  %n = load double, ptr @nan
  %y = frem double %n, 3.0
  call i32 (ptr, ...) @printf(ptr @fmt, double %y)
  ret i32 0
}
