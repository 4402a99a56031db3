; RUN: gopt -llvm-version=22 -passes=flags -verify-each %s | FileCheck %s
; What a branch or a select shows about a float.

declare float @llvm.fabs.f32(float)
declare float @llvm.sqrt.f32(float)
declare i1 @llvm.is.fpclass.f32(float, i32)

; CHECK-LABEL: define {{.*}}@ordered(
define float @ordered(float noundef %x) {
  %c = fcmp olt float %x, 1.0
  br i1 %c, label %yes, label %no
yes:
; CHECK: %a = fneg nnan float
  %a = fneg float %x
  ret float %a
no:
; CHECK: %b = fneg nsz float
  %b = fneg float %x
  ret float %b
}

; CHECK-LABEL: define {{.*}}@unordered(
define float @unordered(float noundef %x) {
  %c = fcmp uno float %x, %x
  br i1 %c, label %yes, label %no
yes:
; CHECK: %a = fneg ninf nsz float
  %a = fneg float %x
  ret float %a
no:
; CHECK: %b = fneg nnan float
  %b = fneg float %x
  ret float %b
}

; CHECK-LABEL: define {{.*}}@magnitude(
define float @magnitude(float noundef %x) {
  %m = call float @llvm.fabs.f32(float %x)
  %c = fcmp olt float %m, 100.0
  br i1 %c, label %yes, label %no
yes:
; CHECK: %a = fneg nnan ninf float
  %a = fneg float %x
  ret float %a
no:
; CHECK: %b = fneg nsz float
  %b = fneg float %x
  ret float %b
}

; CHECK-LABEL: define {{.*}}@class(
define float @class(float noundef %x) {
  %c = call i1 @llvm.is.fpclass.f32(float %x, i32 519)
  br i1 %c, label %yes, label %no
yes:
; CHECK: %a = fneg nsz float
  %a = fneg float %x
  ret float %a
no:
; CHECK: %b = fneg nnan ninf float
  %b = fneg float %x
  ret float %b
}

; CHECK-LABEL: define {{.*}}@one_infinity(
define float @one_infinity(float noundef %x) {
  %c = call i1 @llvm.is.fpclass.f32(float %x, i32 515)
  br i1 %c, label %yes, label %no
yes:
; CHECK: %a = fneg nsz float
  %a = fneg float %x
  ret float %a
no:
; CHECK: %b = fneg nnan float
  %b = fneg float %x
  ret float %b
}

; CHECK-LABEL: define {{.*}}@clamped(
define float @clamped(float noundef %x) {
  %c = fcmp ogt float %x, 0.0
; CHECK: %s = select i1
  %s = select i1 %c, float %x, float 0.0
; CHECK: %root = call nnan float
  %root = call float @llvm.sqrt.f32(float %s)
  ret float %root
}

; CHECK-LABEL: define {{.*}}@rounded_product(
define float @rounded_product(float noundef %x, float noundef %y) {
  %m = fmul float %x, %y
  %c = fcmp oeq float %m, 1.0
  br i1 %c, label %yes, label %no
yes:
  %rest = fsub float 1.0, %m
; CHECK: %root = call nnan ninf float
  %root = call float @llvm.sqrt.f32(float %rest)
  ret float %root
no:
  ret float 0.0
}

; The exact product may be just above 1.
; CHECK-LABEL: define {{.*}}@fused_product(
define float @fused_product(float noundef %x, float noundef %y) {
  %m = fmul contract float %x, %y
  %c = fcmp oeq float %m, 1.0
  br i1 %c, label %yes, label %no
yes:
  %rest = fsub contract float 1.0, %m
; CHECK: %root = call ninf float
  %root = call float @llvm.sqrt.f32(float %rest)
  ret float %root
no:
  ret float 0.0
}
