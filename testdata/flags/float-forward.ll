; RUN: gopt -llvm-version=22 -passes=flags -verify-each %s | FileCheck %s
; nnan and ninf where no operand or result can be such a value.

declare void @use(...)
declare float @llvm.sqrt.f32(float)
declare float @llvm.sin.f32(float)

; CHECK-LABEL: define {{.*}}@from_integers(
define void @from_integers(i8 %n, i16 %w) {
  %s = sitofp i8 %n to float
  %u = uitofp i8 %n to float
; CHECK: %product = fmul nnan ninf float
  %product = fmul float %s, %u
; CHECK: %by_zero = fdiv float
  %by_zero = fdiv float %s, %u
; CHECK: %one_up = fadd nnan ninf nsz float
  %one_up = fadd float %u, 1.0
; CHECK: %quotient = fdiv nnan ninf float
  %quotient = fdiv float %s, %one_up
; CHECK: %root = call nnan ninf float
  %root = call float @llvm.sqrt.f32(float %u)
; CHECK: %bad_root = call ninf float
  %bad_root = call float @llvm.sqrt.f32(float %s)
  call void (...) @use(float %product, float %by_zero, float %quotient, float %root, float %bad_root)
  %h = uitofp i16 %w to half
; CHECK: %overflowed = fadd nnan nsz half
  %overflowed = fadd half %h, 1.0
  call void (...) @use(half %overflowed)
  ret void
}

; CHECK-LABEL: define {{.*}}@promises(
define void @promises(float nofpclass(nan inf) %finite, float nofpclass(nan) %number, float nofpclass(qnan) %q, ptr %p) {
; CHECK: %twice = fmul nnan float
  %twice = fmul float %finite, 2.0
; CHECK: %half = fmul nnan ninf float
  %half = fmul float %finite, 0.5
; CHECK: %sine = call nnan ninf float
  %sine = call float @llvm.sin.f32(float %finite)
; CHECK: %bad_sine = call float
  %bad_sine = call float @llvm.sin.f32(float %number)
; CHECK: %signalling = fneg float
  %signalling = fneg float %q
  %l = load float, ptr %p, !nofpclass !{i32 3}
; CHECK: %loaded = fneg nnan float
  %loaded = fneg float %l
  %z = freeze float %finite
; CHECK: %frozen = fneg float
  %frozen = fneg float %z
; CHECK: %with_undef = fadd float
  %with_undef = fadd float %finite, undef
  call void (...) @use(float %twice, float %half, float %sine, float %bad_sine, float %signalling, float %loaded, float %frozen, float %with_undef)
  ret void
}

; CHECK-LABEL: define {{.*}}@inexact(
define void @inexact(float nofpclass(nan inf) %x) {
; CHECK: %regrouped = fmul reassoc float
  %regrouped = fmul reassoc float %x, 0.5
; CHECK: %after = fneg float
  %after = fneg float %regrouped
; CHECK: %rough = fdiv float
  %rough = fdiv float %x, 1.0, !fpmath !{float 2.5}
  call void (...) @use(float %after, float %rough)
  ret void
}

; CHECK-LABEL: define {{.*}}@subnormal_divisor(
define float @subnormal_divisor(float nofpclass(nan inf zero) %x) {
; CHECK: %r = fdiv nnan ninf float
  %r = fdiv float 0.0, %x
  ret float %r
}

; CHECK-LABEL: define {{.*}}@flushed_divisor(
define float @flushed_divisor(float nofpclass(nan inf zero) %x) "denormal-fp-math"="preserve-sign" {
; CHECK: %r = fdiv ninf float
  %r = fdiv float 0.0, %x
  ret float %r
}

; CHECK-LABEL: define {{.*}}@known_callers(
define internal float @known_callers(float %x) {
; CHECK: %r = fmul nnan ninf nsz float
  %r = fmul float %x, 4.0
  ret float %r
}

; CHECK-LABEL: define {{.*}}@replaceable(
define weak float @replaceable(float %x) {
; CHECK: %r = fmul float
  %r = fmul float %x, 4.0
  ret float 1.0
}

; CHECK-LABEL: define {{.*}}@known_result(
define float @known_result(i8 %n) {
  %r = sitofp i8 %n to float
  ret float %r
}

; CHECK-LABEL: define {{.*}}@across_calls(
define void @across_calls(i8 %n) {
  call float @known_callers(float 3.0)
  %a = call float @known_result(i8 %n)
  %b = call float @replaceable(float 3.0)
; CHECK: %known = fneg nnan ninf float
  %known = fneg float %a
; CHECK: %unknown = fneg float
  %unknown = fneg float %b
  call void (...) @use(float %known, float %unknown)
  ret void
}
