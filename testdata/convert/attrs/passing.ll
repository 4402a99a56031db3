; RUN: not gopt -passes= -llvm-version=14 %s 2>&1 | FileCheck %s --check-prefixes=HALF,WIDE
; RUN: not gopt -passes= -llvm-version=19 %s 2>&1 | FileCheck %s --check-prefix=WIDE
; RUN: gopt -passes= -llvm-version=21 %s | opt-22 -disable-output
; REQUIRES: opt-22
target triple = "i686-unknown-linux-gnu"

; HALF-NOT: error
define internal half @private(half %x, ptr %p) {
  ret half %x
}
declare half @native() "target-features"="+avx512fp16"
; HALF: :[[@LINE+1]]:{{.*}} passes half elsewhere than the module expects; that changed in LLVM 15
declare <2 x half> @pair()
; WIDE: :[[@LINE+1]]:{{.*}} passes fp128 elsewhere than the module expects; that changed in LLVM 21
declare void @quad(i32, fp128)

!llvm.ident = !{!0}
!0 = !{!"clang version 22.1.0"}
