; A module gets only the flags that its oldest reader knows. LLVM 14 reads this one.
; RUN: gopt -passes=flags %s | FileCheck %s --check-prefixes=CHECK,PRE18,PRE19,PRE20

; The producer's name keeps no older release from reading it.
; RUN: cat %s %S/Inputs/clang-22.ll | gopt -passes=flags | FileCheck %s --check-prefixes=CHECK,PRE18,PRE19,PRE20

; A flag in the input shows what its reader knows.
; RUN: cat %s %S/Inputs/disjoint.ll | gopt -passes=flags | FileCheck %s --check-prefixes=CHECK,SINCE18,PRE19,PRE20

; -llvm-version overrides the module's signs.
; RUN: cat %s %S/Inputs/disjoint.ll | gopt -passes=flags -llvm-version=17 \
; RUN:   | FileCheck %s --check-prefixes=CHECK,PRE18,PRE19,PRE20
; RUN: gopt -passes=flags -llvm-version=18 %s | FileCheck %s --check-prefixes=CHECK,SINCE18,PRE19,PRE20
; RUN: gopt -passes=flags -llvm-version=19 %s | FileCheck %s --check-prefixes=CHECK,SINCE18,SINCE19,PRE20
; RUN: gopt -passes=flags -llvm-version=20 %s | FileCheck %s --check-prefixes=CHECK,SINCE18,SINCE19,SINCE20

; RUN: gopt -passes=flags -pass-remarks-missed=flags %s -o %t 2>&1 | FileCheck %s --check-prefix=HELD
; HELD: not added: disjoint needs LLVM 18, and the module is for LLVM 14; -llvm-version=18 allows it
; HELD: not added: nneg needs LLVM 18, {{.*}} -llvm-version=18 allows it
; HELD: not added: nuw nsw needs LLVM 19, {{.*}} -llvm-version=19 allows it
; HELD: not added: nneg needs LLVM 19, {{.*}} -llvm-version=19 allows it
; HELD: not added: samesign needs LLVM 20, {{.*}} -llvm-version=20 allows it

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
