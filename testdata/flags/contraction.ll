; RUN: gopt -llvm-version=22 -passes=flags -verify-each %s | FileCheck %s

; A product that may be fused is not rounded: a third times three is then less than one.
; CHECK-LABEL: define {{.*}}@fused(
define double @fused(i1 %c) {
  %third = select i1 %c, double 0x3FD5555555555555, double 0.5
  %one = fmul contract double %third, 3.0
  %rest = fadd contract double %one, -1.0
  ; CHECK-NOT: nnan {{.*}}sqrt
  %root = call double @llvm.sqrt.f64(double %rest)
  ret double %root
}

; CHECK-LABEL: define {{.*}}@either(
define double @either(i1 %c) {
  %third = select i1 %c, double 0x3FD5555555555555, double 0.5
  %rest = call double @llvm.fmuladd.f64(double %third, double 3.0, double -1.0)
  ; CHECK-NOT: nnan {{.*}}sqrt
  %root = call double @llvm.sqrt.f64(double %rest)
  ret double %root
}

; CHECK-LABEL: define {{.*}}@constants(
define double @constants() {
  %one = fmul contract double 0x3FD5555555555555, 3.0
  %rest = fadd contract double %one, -1.0
  ; CHECK-NOT: nnan {{.*}}sqrt
  %root = call double @llvm.sqrt.f64(double %rest)
  ret double %root
}

; CHECK-LABEL: define {{.*}}@positive(
define double @positive(i1 %c) {
  %third = select i1 %c, double 0x3FD5555555555555, double 0.5
  %one = fmul contract double %third, 3.0
  %sum = fadd contract double %one, 1.0
  ; CHECK: nnan {{.*}}sqrt
  %root = call double @llvm.sqrt.f64(double %sum)
  ret double %root
}

declare double @llvm.sqrt.f64(double)
declare double @llvm.fmuladd.f64(double, double, double)
