; RUN: gopt -passes=constfold %s | FileCheck %s --check-prefix=ON
; RUN: gopt -passes='constfold<no-libm>' %s | FileCheck %s --check-prefix=OFF
; no-libm keeps library calls and transcendental intrinsics, but not exact intrinsics.

; ON: call void @use(double 1.000000e+00, double 2.000000e+00, double 1.000000e+00, double 2.000000e+00)
; OFF: call void @use(double %a, double %b, double %c, double 2.000000e+00)
define void @f() {
  %a = call double @cos(double 0.0)
  %b = call double @floor(double 2.5)
  %c = call double @llvm.cos.f64(double 0.0)
  %d = call double @llvm.floor.f64(double 2.5)
  call void @use(double %a, double %b, double %c, double %d)
  ret void
}

declare void @use(double, double, double, double)
declare double @cos(double)
declare double @floor(double)
declare double @llvm.cos.f64(double)
declare double @llvm.floor.f64(double)
