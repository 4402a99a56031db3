; LLVM reads the inputs of llvm-22.ll without a warning.

; REQUIRES: opt-22
; RUN: opt-22 -disable-output %S/Inputs/instructions-22.ll 2>&1 | count 0
; RUN: opt-22 -disable-output %S/Inputs/globals-22.ll 2>&1 | count 0
; RUN: opt-22 -disable-output %S/Inputs/metadata-22.ll 2>&1 | count 0
; RUN: opt-22 -disable-output %S/Inputs/summary-22.ll 2>&1 | count 0
