; LLVM reads the inputs of llvm-14.ll without a warning.

; REQUIRES: opt-14
; RUN: opt-14 -disable-output %S/Inputs/instructions-14.ll 2>&1 | count 0
; RUN: opt-14 -disable-output %S/Inputs/globals-14.ll 2>&1 | count 0
; RUN: opt-14 -disable-output %S/Inputs/metadata-14.ll 2>&1 | count 0
