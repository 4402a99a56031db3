; RUN: gopt -llvm-version=22 -passes=flags -verify-each %s | FileCheck %s --check-prefixes=CHECK,PLAIN
; RUN: gopt -llvm-version=22 -passes='flags<fast-math>' -verify-each %s | FileCheck %s --check-prefixes=CHECK,ALL
; RUN: gopt -llvm-version=22 -passes='flags<contract;arcp>' -verify-each %s | FileCheck %s --check-prefixes=CHECK,LIST
; RUN: gopt -llvm-version=22 -passes='flags<strip>' -verify-each %s | FileCheck %s --check-prefix=STRIP
; Flags that the user grants, or a function promises.

; CHECK-LABEL: @permissions(
; PLAIN: %a = fdiv float
; PLAIN: %b = fadd afn float
; ALL: %a = fdiv reassoc arcp contract afn float
; LIST: %a = fdiv arcp contract float
; STRIP: %b = fadd float
define float @permissions(float %x, float %y) {
  %a = fdiv float %x, %y
  %b = fadd afn float %a, %y
  ret float %b
}

; CHECK-LABEL: @promised(
; PLAIN: %a = fadd nnan nsz float
; PLAIN: %b = select i1
define float @promised(i1 %c, float %x) #0 {
  %a = fadd float %x, %x
  %b = select i1 %c, float %a, float %x
  ret float %b
}

; CHECK-LABEL: @strict(
; CHECK: %a = fneg float
define float @strict(float nofpclass(nan) %x) strictfp "no-nans-fp-math"="true" {
  %a = fneg float %x
  ret float %a
}

attributes #0 = { "no-nans-fp-math"="true" "no-infs-fp-math"="false" "no-signed-zeros-fp-math"="true" }
