; RUN: gopt -O2 -verify-each %s | FileCheck %s
; Label constraints are from LLVM 15, whatever compiler the module names, and later releases read no other form.

; CHECK: callbr void asm sideeffect "", "!i"()
define i8 @jumps() {
  callbr void asm sideeffect "", "!i"() to label %next [label %out]
next:
  ret i8 0
out:
  ret i8 1
}

!llvm.ident = !{!0}
!0 = !{!"clang version 9.0.0"}
