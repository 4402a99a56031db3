; Every form of LLVM 22 comes back byte for byte.

; RUN: gopt %S/Inputs/instructions-22.ll | diff %S/Inputs/instructions-22.ll -
; RUN: gopt %S/Inputs/globals-22.ll | diff %S/Inputs/globals-22.ll -
; RUN: gopt %S/Inputs/metadata-22.ll | diff %S/Inputs/metadata-22.ll -
; RUN: gopt %S/Inputs/summary-22.ll | diff %S/Inputs/summary-22.ll -
