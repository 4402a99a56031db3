; Nothing here is newer than LLVM 15.
; REQUIRES: opt-14
; RUN: gopt -passes=default %s | opt-14 -opaque-pointers -disable-output
@slot = global ptr null
declare void @show(i8*, double)
define void @f(i16 %n) {
  %a = sitofp i16 %n to float
  %b = fpext float %a to double
  call void @show(i8* null, double %b)
  ret void
}
