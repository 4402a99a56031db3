; RUN: gopt < %S/Inputs/answer.ll | FileCheck %s
; RUN: cat %S/Inputs/answer.ll | gopt - | FileCheck %s
; RUN: gopt -- %S/Inputs/answer.ll | FileCheck %s
; CHECK: define i32 @answer()

; RUN: not gopt %t.missing 2>&1 | FileCheck %s --check-prefix=MISSING
; MISSING: gopt: error: cannot read {{.*}}.missing:

; RUN: not gopt a.ll b.ll 2>&1 | FileCheck %s --check-prefix=TWO
; TWO: gopt: error: gopt reads one file, but got both "a.ll" and "b.ll"

; Bad input gives status 1 and nothing on standard output.
; RUN: status=0; gopt %S/Inputs/misspelt.ll > %t.out 2> %t.err || status=$?; test $status = 1
; RUN: count 0 < %t.out
; RUN: FileCheck %s --check-prefix=SYNTAX --strict-whitespace < %t.err
; SYNTAX: misspelt.ll:2:8: error:
; SYNTAX-NEXT: {{^}}  %y = ad i32 %x, 1
; SYNTAX-NEXT: {{^}}       ^

; RUN: not gopt < %S/Inputs/used-too-soon.ll > %t.out 2> %t.err
; RUN: count 0 < %t.out
; RUN: FileCheck %s --check-prefix=INVALID < %t.err
; INVALID: <stdin>:2:{{[0-9]+}}: error: {{.*}}%z
