; Before LLVM 18 the numbers of values close up. Only what the pass did is shown.
; RUN: gopt -passes=constfold -print-changed -disable-output %s 2>&1 | FileCheck %s --implicit-check-not='{{^[-+]}}'
; RUN: gopt -passes='cgscc(constfold)' -print-changed -disable-output %s 2>&1 | FileCheck %s --implicit-check-not='{{^[-+]}}'
; CHECK: {{^}}- %2 = add i32 4, 4
; CHECK: {{^}}- %4 = mul i32 %3, %2
; CHECK: {{^}}+ %3 = mul i32 %2, 8

; RUN: gopt -passes=constfold -print-changed -filter-print-funcs=f,absent -disable-output %s 2>&1 \
; RUN:   | FileCheck %s --check-prefix=NOTE --implicit-check-not=note:
; NOTE: note: -filter-print-funcs: the module has no function "absent"

define i32 @f(i32* %0) {
  %2 = add i32 4, 4
  %3 = load i32, i32* %0
  %4 = mul i32 %3, %2
  %5 = add i32 %4, %3
  %6 = xor i32 %5, %4
  store i32 %6, i32* %0
  ret i32 %5
}
