; REQUIRES: system-linux

; RUN: gopt %S/Inputs/answer.ll -o /dev/null | count 0
; RUN: test -c /dev/null
; RUN: gopt %S/Inputs/answer.ll -o /dev/stderr 2>&1 > %t.out | FileCheck %s
; CHECK: define i32 @answer()

; RUN: { echo before; gopt %S/Inputs/answer.ll -o /dev/stdout; echo after; } > %t
; RUN: FileCheck %s --check-prefix=BETWEEN < %t
; BETWEEN: before
; BETWEEN: define i32 @answer()
; BETWEEN: after

; RUN: not gopt %S/Inputs/answer.ll -o /dev/full 2>&1 | FileCheck %s --check-prefix=FULL
; RUN: not gopt %S/Inputs/answer.ll 2>&1 > /dev/full | FileCheck %s --check-prefix=FULL
; RUN: not gopt -help 2>&1 > /dev/full | FileCheck %s --check-prefix=FULL
; FULL: gopt: error: cannot write {{/dev/full|<stdout>}}: no space left on device
