; RUN: gopt -passes=constfold -verify-each %s | FileCheck %s
; A constrained operation folds when no rounding mode changes it and no strict exception is lost.

; CHECK-LABEL: @exact(
; CHECK-NEXT: ret double 3.000000e+00{{$}}
define double @exact() strictfp {
  %r = call double @llvm.experimental.constrained.fadd.f64(double 1.0, double 2.0, metadata !"round.dynamic", metadata !"fpexcept.strict") strictfp
  ret double %r
}

; CHECK-LABEL: @sign_of_zero(
; CHECK-NEXT: %r = call
define double @sign_of_zero() strictfp {
  %r = call double @llvm.experimental.constrained.fadd.f64(double 1.0, double -1.0, metadata !"round.dynamic", metadata !"fpexcept.ignore") strictfp
  ret double %r
}

; CHECK-LABEL: @downward_zero(
; CHECK-NEXT: ret double -0.000000e+00{{$}}
define double @downward_zero() strictfp {
  %r = call double @llvm.experimental.constrained.fadd.f64(double 1.0, double -1.0, metadata !"round.downward", metadata !"fpexcept.strict") strictfp
  ret double %r
}

; CHECK-LABEL: @upward(
; CHECK-NEXT: ret double 0x3FD5555555555556{{$}}
define double @upward() strictfp {
  %r = call double @llvm.experimental.constrained.fdiv.f64(double 1.0, double 3.0, metadata !"round.upward", metadata !"fpexcept.maytrap") strictfp
  ret double %r
}

; CHECK-LABEL: @inexact(
; CHECK-NEXT: %r = call
define double @inexact() strictfp {
  %r = call double @llvm.experimental.constrained.fdiv.f64(double 1.0, double 3.0, metadata !"round.upward", metadata !"fpexcept.strict") strictfp
  ret double %r
}

; CHECK-LABEL: @poison_may_raise(
; CHECK-NEXT: %r = call
define double @poison_may_raise() strictfp {
  %r = call double @llvm.experimental.constrained.fdiv.f64(double poison, double 0.0, metadata !"round.upward", metadata !"fpexcept.strict") strictfp
  ret double %r
}

; CHECK-LABEL: @nearbyint_is_quiet(
; CHECK-NEXT: ret double 1.000000e+00{{$}}
define double @nearbyint_is_quiet() strictfp {
  %r = call double @llvm.experimental.constrained.nearbyint.f64(double 1.5, metadata !"round.towardzero", metadata !"fpexcept.strict") strictfp
  ret double %r
}

; CHECK-LABEL: @rint_raises(
; CHECK-NEXT: %r = call
define double @rint_raises() strictfp {
  %r = call double @llvm.experimental.constrained.rint.f64(double 1.5, metadata !"round.towardzero", metadata !"fpexcept.strict") strictfp
  ret double %r
}

; CHECK-LABEL: @floor_is_quiet(
; CHECK-NEXT: ret double 1.000000e+00{{$}}
define double @floor_is_quiet() strictfp {
  %r = call double @llvm.experimental.constrained.floor.f64(double 1.5, metadata !"fpexcept.strict") strictfp
  ret double %r
}

; CHECK-LABEL: @quiet_comparison(
; CHECK-NEXT: ret i1 true{{$}}
define i1 @quiet_comparison() strictfp {
  %r = call i1 @llvm.experimental.constrained.fcmp.f64(double 0x7FF8000000000000, double 1.0, metadata !"ult", metadata !"fpexcept.strict") strictfp
  ret i1 %r
}

; CHECK-LABEL: @signaling_comparison(
; CHECK-NEXT: %r = call
define i1 @signaling_comparison() strictfp {
  %r = call i1 @llvm.experimental.constrained.fcmps.f64(double 0x7FF8000000000000, double 1.0, metadata !"ult", metadata !"fpexcept.strict") strictfp
  ret i1 %r
}

declare double @llvm.experimental.constrained.fadd.f64(double, double, metadata, metadata)
declare i1 @llvm.experimental.constrained.fcmp.f64(double, double, metadata, metadata)
declare i1 @llvm.experimental.constrained.fcmps.f64(double, double, metadata, metadata)
declare double @llvm.experimental.constrained.fdiv.f64(double, double, metadata, metadata)
declare double @llvm.experimental.constrained.floor.f64(double, metadata)
declare double @llvm.experimental.constrained.nearbyint.f64(double, metadata, metadata)
declare double @llvm.experimental.constrained.rint.f64(double, metadata, metadata)
