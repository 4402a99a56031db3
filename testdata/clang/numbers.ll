; RUN: gopt -passes=mem2reg,constfold -verify-each %S/Inputs/numbers-14.ll | FileCheck %s
; RUN: gopt -passes=mem2reg,constfold -verify-each %S/Inputs/numbers-14-g.ll | FileCheck %s
; RUN: gopt -passes=mem2reg,constfold -verify-each %S/Inputs/numbers-22.ll | FileCheck %s
; RUN: gopt -passes=mem2reg,constfold -verify-each %S/Inputs/numbers-22-g.ll | FileCheck %s

; CHECK-LABEL: define {{.*}} @inexact(
; CHECK: ret double 0x3FD3333333333334

; CHECK-LABEL: define {{.*}} @third(
; CHECK: ret float 0x3FD5555560000000

; CHECK-LABEL: define {{.*}} @unordered(
; CHECK: ret i32 1

; CHECK-LABEL: define {{.*}} @narrowed(
; CHECK: ret i32 -14

; CHECK-LABEL: define {{.*}} @high_half(
; CHECK: ret i64 -2

; CHECK-LABEL: define {{.*}} @observed(
; CHECK: store volatile double 1.5
; CHECK: [[INPUT:%[0-9]+]] = load volatile double
; CHECK: fmul double [[INPUT]], 2.0

; CHECK-LABEL: define {{.*}} @harmonic(
; CHECK-NOT: alloca
; CHECK: phi x86_fp80
