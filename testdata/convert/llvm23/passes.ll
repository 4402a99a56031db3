; What the passes may conclude from LLVM 23's attributes.
; RUN: gopt -verify-each -O2 %s | FileCheck %s

; CHECK-LABEL: @unknownMode(
; CHECK-NEXT: fmul
define float @unknownMode() denormal_fpenv(float: dynamic) {
  %r = fmul float f0x00000001, 3.0
  ret float %r
}

; CHECK-LABEL: @flushes(
; CHECK-NEXT: ret float -0.000000e+00
define float @flushes() denormal_fpenv(preservesign) {
  %r = fmul float f0x80000001, 3.0
  ret float %r
}

; CHECK-LABEL: @otherType(
; CHECK-NEXT: ret double 1.482200e-323
define double @otherType() denormal_fpenv(float: preservesign) {
  %r = fmul double f0x0000000000000001, 3.0
  ret double %r
}

; CHECK-LABEL: @partlyDead(
; CHECK: store i32 1
define void @partlyDead(ptr dead_on_return(4) %p) {
  %q = getelementptr i8, ptr %p, i64 4
  store i32 1, ptr %q
  ret void
}

define internal i32 @opaque() noinline noipa {
  ret i32 1
}

; CHECK-LABEL: @callsOpaque(
; CHECK: ret i32 %r
define i32 @callsOpaque() {
  %r = call i32 @opaque()
  ret i32 %r
}

; An integer has lost the provenance that the bytes may have.
; CHECK-LABEL: @throughInteger(
; CHECK: ret b64 %back
define b64 @throughInteger(b64 %b) {
  %n = bitcast b64 %b to i64
  %back = bitcast i64 %n to b64
  ret b64 %back
}
