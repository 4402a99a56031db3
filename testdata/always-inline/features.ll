; RUN: gopt -passes=always-inline,elim-avail-extern -verify-each %s | FileCheck %s
target triple = "x86_64-unknown-linux-gnu"

declare void @takes(<8 x float>)
declare i32 @llvm.x86.bmi.pext.32(i32, i32)

define internal void @passes() alwaysinline {
  call void @takes(<8 x float> zeroinitializer)
  ret void
}
define internal void @handsOn(<8 x float> %v) alwaysinline {
  call void @takes(<8 x float> %v)
  ret void
}

; With AVX, @takes would get its argument in one register and not in two.
; CHECK-LABEL: @withAVX(
; CHECK-NEXT: call void @passes()
; CHECK-NEXT: call void @takes(<8 x float> %v)
define void @withAVX(<8 x float> %v) "target-features"="+avx" {
  call void @passes()
  call void @handsOn(<8 x float> %v)
  ret void
}

define i32 @extract(i32 %x) "target-features"="+bmi2" {
  %r = call i32 @llvm.x86.bmi.pext.32(i32 %x, i32 5)
  ret i32 %r
}

; CHECK-LABEL: @flattenedWithout(
; CHECK-NEXT: call i32 @extract(
define i32 @flattenedWithout(i32 %x) {
  %r = call i32 @extract(i32 %x) alwaysinline
  ret i32 %r
}

; CHECK-LABEL: @flattenedWith(
; CHECK-NEXT: call i32 @llvm.x86.bmi.pext.32(
define i32 @flattenedWith(i32 %x) "target-features"="+avx,+bmi2" {
  %r = call i32 @extract(i32 %x) alwaysinline
  ret i32 %r
}

; CHECK: define available_externally void @inNoLibrary(
define available_externally void @inNoLibrary() alwaysinline {
  ret void
}
define void @withBundle() {
  call void @inNoLibrary() [ "deopt"() ]
  ret void
}
