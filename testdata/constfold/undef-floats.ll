; RUN: gopt -passes=constfold -verify-each %s | FileCheck %s
; A float operation on undef gives undef only if it can yield every value.

; CHECK-LABEL: @sum(
; CHECK-NEXT: ret float 0x7FF8000000000000{{$}}
define float @sum() {
  %r = fadd float undef, 1.0
  ret float %r
}

; CHECK-LABEL: @both(
; CHECK-NEXT: ret float undef{{$}}
define float @both() {
  %r = fmul float undef, undef
  ret float %r
}

; CHECK-LABEL: @times_one(
; CHECK-NEXT: ret float undef{{$}}
define float @times_one() {
  %r = fmul float undef, 1.0
  ret float %r
}

; CHECK-LABEL: @plus_minus_zero(
; CHECK-NEXT: ret float undef{{$}}
define float @plus_minus_zero() {
  %r = fadd float undef, -0.0
  ret float %r
}

; CHECK-LABEL: @plus_zero(
; CHECK-NEXT: ret float 0x7FF8000000000000{{$}}
define float @plus_zero() {
  %r = fadd float undef, 0.0
  ret float %r
}

; CHECK-LABEL: @negated(
; CHECK-NEXT: ret float undef{{$}}
define float @negated() {
  %r = fneg float undef
  ret float %r
}

; CHECK-LABEL: @extended(
; CHECK-NEXT: ret double 0.000000e+00{{$}}
define double @extended() {
  %r = fpext float undef to double
  ret double %r
}

; CHECK-LABEL: @from_integer(
; CHECK-NEXT: ret float 0.000000e+00{{$}}
define float @from_integer() {
  %r = sitofp i32 undef to float
  ret float %r
}

; CHECK-LABEL: @ordered(
; CHECK-NEXT: ret i1 false{{$}}
define i1 @ordered() {
  %r = fcmp oeq float undef, 1.0
  ret i1 %r
}

; CHECK-LABEL: @unordered(
; CHECK-NEXT: ret i1 true{{$}}
define i1 @unordered() {
  %r = fcmp ult float undef, 1.0
  ret i1 %r
}

; CHECK-LABEL: @compare_poison(
; CHECK-NEXT: ret i1 poison{{$}}
define i1 @compare_poison() {
  %r = fcmp oeq float poison, 1.0
  ret i1 %r
}
