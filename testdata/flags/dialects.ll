; A module gets only the flags that its LLVM can read. Each run adds one sign of its origin to this snippet.
; RUN: gopt -passes=flags %s | FileCheck %s --check-prefixes=CHECK,SINCE18,SINCE19,SINCE20

; RUN: cat %s %S/Inputs/clang-14.ll | gopt -passes=flags | FileCheck %s --check-prefixes=CHECK,PRE18,PRE19,PRE20
; RUN: cat %s %S/Inputs/clang-16.ll | gopt -passes=flags | FileCheck %s --check-prefixes=CHECK,PRE18,PRE19,PRE20
; RUN: cat %s %S/Inputs/clang-19.ll | gopt -passes=flags | FileCheck %s --check-prefixes=CHECK,SINCE18,SINCE19,PRE20
; RUN: cat %s %S/Inputs/clang-22.ll | gopt -passes=flags | FileCheck %s --check-prefixes=CHECK,SINCE18,SINCE19,SINCE20
; RUN: cat %S/Inputs/triple.ll %s | gopt -passes=flags | FileCheck %s --check-prefixes=CHECK,PRE18,PRE19,PRE20
; RUN: cat %S/Inputs/source.ll %s | gopt -passes=flags | FileCheck %s --check-prefixes=CHECK,PRE18,PRE19,PRE20
; RUN: cat %s %S/Inputs/typed.ll | gopt -passes=flags | FileCheck %s --check-prefixes=CHECK,PRE18,PRE19,PRE20

; A flag in the input shows what its reader knows.
; RUN: cat %S/Inputs/triple.ll %s %S/Inputs/disjoint.ll | gopt -passes=flags \
; RUN:   | FileCheck %s --check-prefixes=CHECK,SINCE18,PRE19,PRE20

; -llvm-version overrides both a snippet's freedom and a module's signs.
; RUN: gopt -passes=flags -llvm-version=17 %s | FileCheck %s --check-prefixes=CHECK,PRE18,PRE19,PRE20
; RUN: gopt -passes=flags -llvm-version=18 %s | FileCheck %s --check-prefixes=CHECK,SINCE18,PRE19,PRE20
; RUN: gopt -passes=flags -llvm-version=19 %s | FileCheck %s --check-prefixes=CHECK,SINCE18,SINCE19,PRE20
; RUN: cat %s %S/Inputs/clang-16.ll | gopt -passes=flags -llvm-version=20 \
; RUN:   | FileCheck %s --check-prefixes=CHECK,SINCE18,SINCE19,SINCE20

define void @late_flags(i16 %x) {
  %v = and i16 %x, 14
  ; CHECK: %add = add nuw nsw i16
  %add = add i16 %v, 1
  ; CHECK: %half = lshr exact i16
  %half = lshr i16 %v, 1
  ; PRE18: %or = or i16
  ; SINCE18: %or = or disjoint i16
  %or = or i16 %v, 1
  ; PRE18: %zext = zext i16
  ; SINCE18: %zext = zext nneg i16
  %zext = zext i16 %v to i32
  ; PRE19: %trunc = trunc i16
  ; SINCE19: %trunc = trunc nuw nsw i16
  %trunc = trunc i16 %v to i8
  ; PRE19: %float = uitofp i16
  ; SINCE19: %float = uitofp nneg i16
  %float = uitofp i16 %v to float
  ; PRE20: %less = icmp ult i16
  ; SINCE20: %less = icmp samesign ult i16
  %less = icmp ult i16 %v, 7
  ret void
}
