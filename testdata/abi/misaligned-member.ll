; LLVM 22's instcombine turns an extractvalue of a load into a load with the member's natural alignment.
; RUN: gopt -passes=abi -verify-each -mtriple=x86_64-linux-gnu -llvm-version=22 %s | FileCheck %s

; CHECK-LABEL: define i128 @packed(
; CHECK-NOT: load <{
; CHECK: load i128, ptr %{{[0-9]+}}, align 1
define i128 @packed(<{ i8, { i8, i128 } }> %s) {
  %x = extractvalue <{ i8, { i8, i128 } }> %s, 1, 1
  ret i128 %x
}
