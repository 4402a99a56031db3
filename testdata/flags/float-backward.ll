; RUN: gopt -llvm-version=22 -passes=flags -verify-each %s | FileCheck %s
; nnan and ninf where every use would make poison of such a value.

declare void @use(...)
declare float @llvm.sqrt.f32(float)

; CHECK-LABEL: define {{.*}}@chain(
define float @chain(float %x, float %y) {
; CHECK: %a = fmul nnan ninf float
  %a = fmul float %x, %y
; CHECK: %b = fadd nnan ninf float
  %b = fadd nnan ninf float %a, %y
  ret float %b
}

; CHECK-LABEL: define {{.*}}@other_use(
define float @other_use(float %x, float %y) {
; CHECK: %a = fmul float
  %a = fmul float %x, %y
; CHECK: %b = fadd nnan ninf float
  %b = fadd nnan ninf float %a, %y
  call void (...) @use(float %a)
  ret float %b
}

; An infinite operand may give a NaN, which is no poison here.
; CHECK-LABEL: define {{.*}}@only_ninf(
define nofpclass(inf) float @only_ninf(float %x, float %y) {
; CHECK: %a = fmul float
  %a = fmul float %x, %y
  ret float %a
}

; An infinite divisor gives zero.
; CHECK-LABEL: define {{.*}}@quotient(
define nofpclass(nan inf) float @quotient(float %x, float %y) {
; CHECK: %a = fdiv nnan float
  %a = fdiv float %x, %y
  ret float %a
}

; CHECK-LABEL: define {{.*}}@to_integer(
define i32 @to_integer(float %x, float %y) {
; CHECK: %a = fadd nnan ninf nsz float
  %a = fadd float %x, %y
  %n = fptosi float %a to i32
  ret i32 %n
}

; CHECK-LABEL: define {{.*}}@other_arm(
define nofpclass(nan) float @other_arm(i1 %c, float %x, float %y) {
; CHECK: %a = select i1
  %a = select i1 %c, float %x, float %y
  ret float %a
}

; Poison would be undefined behaviour at a noundef.
; CHECK-LABEL: define {{.*}}@noundef_result(
define nofpclass(nan) float @noundef_result(float %x) {
; CHECK: %a = call noundef
  %a = call noundef float @llvm.sqrt.f32(float %x)
  ret float %a
}

; CHECK-LABEL: define {{.*}}@noundef_argument(
define float @noundef_argument(float %x, float %y) {
; CHECK: %a = fadd float
  %a = fadd float %x, %y
; CHECK: %b = call nnan float
  %b = call nnan float @llvm.sqrt.f32(float noundef %a)
  ret float %b
}
