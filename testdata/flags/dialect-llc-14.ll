; LLVM 14 reads what the pass makes of a module for it.
; REQUIRES: llc-14
; RUN: cat %S/dialects.ll %S/Inputs/typed.ll | gopt -passes=flags -o %t.ll
; RUN: FileCheck %s < %t.ll
; RUN: llc-14 %t.ll -o %t.s
; CHECK: add nuw nsw
