; A result is undef only if the operation can give every encoding.
; RUN: gopt -passes=constfold -verify-each %s | FileCheck %s

declare void @use(...)
declare x86_fp80 @llvm.minnum.f80(x86_fp80, x86_fp80)

; CHECK-LABEL: @ieee(
; CHECK-NEXT: @use(half undef, half undef, half 0xH7E00)
define void @ieee() {
  %sum = fadd half undef, undef
  %narrow = fptrunc float undef to half
  %remainder = frem half undef, undef
  call void (...) @use(half %sum, half %narrow, half %remainder)
  ret void
}

; CHECK-LABEL: @flushed(
; CHECK-NEXT: @use(half 0xH7E00, half 0xH7E00, half 0xH0000)
define void @flushed() "denormal-fp-math"="preserve-sign" {
  %sum = fadd half undef, undef
  %copy = fmul half undef, 1.0
  %narrow = fptrunc float undef to half
  call void (...) @use(half %sum, half %copy, half %narrow)
  ret void
}

; CHECK-LABEL: @spare_encodings(
; CHECK-NEXT: @use(x86_fp80 0xK7FFFC000000000000000, x86_fp80 0xK7FFFC000000000000000, x86_fp80 0xK00000000000000000000)
define void @spare_encodings() {
  %product = fmul x86_fp80 undef, undef
  %least = call x86_fp80 @llvm.minnum.f80(x86_fp80 undef, x86_fp80 undef)
  %narrow = fptrunc fp128 undef to x86_fp80
  call void (...) @use(x86_fp80 %product, x86_fp80 %least, x86_fp80 %narrow)
  ret void
}
