; RUN: gopt -passes= -verify-each -llvm-version=14 %s | FileCheck %s
; RUN: gopt -passes= -llvm-version=14 %s | llc-14 | FileCheck %s --check-prefix=ASM
; RUN: gopt -passes= -llvm-version=14 %s | gopt -passes= -llvm-version=22 | llc-22 | FileCheck %s --check-prefix=ASM
; REQUIRES: llc-14, llc-22
target triple = "aarch64-unknown-linux-gnu"

; ASM-LABEL: signed:
; ASM: hint #25
define void @signed() "sign-return-address"="all" {
  ret void
}

; ASM-LABEL: plain:
; ASM-NOT: hint
define void @plain() {
  call void @signed()
  ret void
}

; CHECK: !{i32 1, !"sign-return-address", i32 1}
!llvm.module.flags = !{!0}
!0 = !{i32 8, !"sign-return-address", i32 2}
