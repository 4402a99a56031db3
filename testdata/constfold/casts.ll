; RUN: gopt -passes=constfold -verify-each %s | FileCheck %s
; Casts between integers and floating-point numbers.

; CHECK-LABEL: @trunc(
; CHECK-NEXT: ret i8 -1{{$}}
define i8 @trunc() {
  %r = trunc i32 511 to i8
  ret i8 %r
}

; CHECK-LABEL: @trunc_unknown(
; CHECK-NEXT: %r = trunc i32 %x to i8
; CHECK-NEXT: ret i8 %r
define i8 @trunc_unknown(i32 %x) {
  %r = trunc i32 %x to i8
  ret i8 %r
}

; CHECK-LABEL: @zext(
; CHECK-NEXT: ret i128 255{{$}}
define i128 @zext() {
  %r = zext i8 -1 to i128
  ret i128 %r
}

; CHECK-LABEL: @sext(
; CHECK-NEXT: ret i64 -1{{$}}
define i64 @sext() {
  %r = sext i1 true to i64
  ret i64 %r
}

; CHECK-LABEL: @uitofp(
; CHECK-NEXT: ret float 2.550000e+02{{$}}
define float @uitofp() {
  %r = uitofp i8 -1 to float
  ret float %r
}

; CHECK-LABEL: @sitofp(
; CHECK-NEXT: ret float -1.000000e+00{{$}}
define float @sitofp() {
  %r = sitofp i8 -1 to float
  ret float %r
}

; CHECK-LABEL: @fptosi(
; CHECK-NEXT: ret i8 -2{{$}}
define i8 @fptosi() {
  %r = fptosi double -2.75 to i8
  ret i8 %r
}

; CHECK-LABEL: @fptoui_too_large(
; CHECK-NEXT: ret i8 poison{{$}}
define i8 @fptoui_too_large() {
  %r = fptoui double 256.0 to i8
  ret i8 %r
}

; CHECK-LABEL: @fptoui_unknown(
; CHECK-NEXT: %r = fptoui double %x to i8
; CHECK-NEXT: ret i8 %r
define i8 @fptoui_unknown(double %x) {
  %r = fptoui double %x to i8
  ret i8 %r
}

; CHECK-LABEL: @fptrunc(
; CHECK-NEXT: ret float 0x3FB99999A0000000{{$}}
define float @fptrunc() {
  %r = fptrunc double 0.1 to float
  ret float %r
}

; CHECK-LABEL: @fpext(
; CHECK-NEXT: ret double 1.500000e+00{{$}}
define double @fpext() {
  %r = fpext half 0xH3E00 to double
  ret double %r
}

; CHECK-LABEL: @bitcast(
; CHECK-NEXT: ret i32 1065353216{{$}}
define i32 @bitcast() {
  %r = bitcast float 1.0 to i32
  ret i32 %r
}

; CHECK-LABEL: @address_unknown(
; CHECK-NEXT: %r = ptrtoint ptr %p to i64
; CHECK-NEXT: ret i64 %r
define i64 @address_unknown(ptr %p) {
  %r = ptrtoint ptr %p to i64
  ret i64 %r
}
