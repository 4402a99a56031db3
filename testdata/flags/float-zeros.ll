; RUN: gopt -llvm-version=22 -passes=flags -verify-each %s | FileCheck %s
; nsz where nothing can tell the sign of a zero.

declare float @llvm.fabs.f32(float)
declare float @llvm.copysign.f32(float, float)

; CHECK-LABEL: define {{.*}}@compared(
define i1 @compared(float %x, float %y) {
; CHECK: %a = fmul nsz float
  %a = fmul float %x, %y
; CHECK: %b = fadd nsz float
  %b = fadd float %a, %y
  %c = fcmp olt float %b, %x
  ret i1 %c
}

; CHECK-LABEL: define {{.*}}@divisor(
define i1 @divisor(float %x, float %y) {
; CHECK: %a = fmul float
  %a = fmul float %x, %y
; CHECK: %b = fdiv float
  %b = fdiv float %y, %a
  %c = fcmp olt float %b, %x
  ret i1 %c
}

; CHECK-LABEL: define {{.*}}@copied_sign(
define float @copied_sign(float %x, float %y) {
; CHECK: %size = fmul nsz float
  %size = fmul float %x, %y
; CHECK: %sign = fadd float
  %sign = fadd float %x, %y
; CHECK: %r = call float
  %r = call float @llvm.copysign.f32(float %size, float %sign)
  ret float %r
}

; CHECK-LABEL: define {{.*}}@magnitude(
define float @magnitude(float %x, float %y) {
; CHECK: %a = fmul nsz float
  %a = fmul float %x, %y
; CHECK: %r = call float
  %r = call float @llvm.fabs.f32(float %a)
  ret float %r
}

; CHECK-LABEL: define {{.*}}@one_zero_is_poison(
define i1 @one_zero_is_poison(float %x, float %y) {
; CHECK: %a = fmul float
  %a = fmul float %x, %y
; CHECK: %b = call float
  %b = call float @llvm.fabs.f32(float nofpclass(nzero) %a)
; CHECK: %d = call nofpclass(nzero)
  %d = call nofpclass(nzero) float @llvm.fabs.f32(float %x)
  %c = fcmp olt float %b, %d
  ret i1 %c
}

; CHECK-LABEL: define {{.*}}@bits(
define i32 @bits(float %x, float %y) {
; CHECK: %a = fmul float
  %a = fmul float %x, %y
  %n = bitcast float %a to i32
  ret i32 %n
}
