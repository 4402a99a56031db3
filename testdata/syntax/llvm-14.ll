; Every form of LLVM 14 comes back byte for byte.

; RUN: gopt %S/Inputs/instructions-14.ll | diff %S/Inputs/instructions-14.ll -
; RUN: gopt %S/Inputs/globals-14.ll | diff %S/Inputs/globals-14.ll -
; RUN: gopt %S/Inputs/metadata-14.ll | diff %S/Inputs/metadata-14.ll -
