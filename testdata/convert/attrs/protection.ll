; RUN: gopt -passes= -verify-each -llvm-version=19 %s | FileCheck %s --check-prefixes=CHECK,ONE
; RUN: gopt -passes= -llvm-version=22 %s | FileCheck %s --check-prefixes=CHECK,TWO
; RUN: gopt -passes= -llvm-version=22 %s | llc-22 | FileCheck %s --check-prefix=ASM
; RUN: not gopt -passes= -llvm-version=7 %s 2>&1 | FileCheck %s --check-prefix=OLD
; REQUIRES: llc-14, llc-22
target triple = "aarch64-unknown-linux-gnu"

; CHECK: @follows() #[[FOLLOWS:[0-9]+]]
; ASM-LABEL: follows:
; ASM: hint #27
; OLD: :[[@LINE+1]]:{{.*}} "branch-target-enforcement", which needs LLVM 8
define void @follows() {
  ret void
}

; ASM-LABEL: departs:
; ASM-NOT: hint
define void @departs() "branch-target-enforcement"="false" "sign-return-address"="none" {
  ret void
}

; CHECK: #[[FOLLOWS]] = { "branch-target-enforcement" "sign-return-address"="all" "sign-return-address-key"="b_key" }
; ONE: !"sign-return-address", i32 1}
; TWO: !"sign-return-address", i32 2}
!llvm.module.flags = !{!0, !1, !2, !3}
!0 = !{i32 1, !"branch-target-enforcement", i32 1}
!1 = !{i32 1, !"sign-return-address", i32 1}
!2 = !{i32 1, !"sign-return-address-all", i32 1}
!3 = !{i32 1, !"sign-return-address-with-bkey", i32 1}
