; RUN: gopt -passes=default %S/Inputs/answer.ll -o %t.a | count 0
; RUN: FileCheck %s < %t.a
; RUN: gopt -passes=default %S/Inputs/answer.ll -o=%t.b && cmp %t.a %t.b
; RUN: gopt -passes=default %S/Inputs/answer.ll --o %t.c && cmp %t.a %t.c
; RUN: gopt -passes=default %S/Inputs/answer.ll -o - | FileCheck %s
; RUN: gopt -passes=default %S/Inputs/answer.ll -o /dev/stdout | FileCheck %s
; CHECK: ret i32 42

; A file can be rewritten in place, and an error leaves it as it was.
; RUN: cp %S/Inputs/answer.ll %t.ll && gopt -passes=default -o %t.ll %t.ll && cmp %t.a %t.ll
; RUN: not gopt %S/Inputs/misspelt.ll -o %t.ll && cmp %t.a %t.ll

; RUN: gopt -disable-output %S/Inputs/answer.ll | count 0
; RUN: rm -f %t.none && gopt -disable-output %S/Inputs/answer.ll -o %t.none && test ! -e %t.none
; RUN: not gopt -disable-output %S/Inputs/used-too-soon.ll

; RUN: not gopt %S/Inputs/answer.ll -o %t.missing/out.ll 2>&1 | FileCheck %s --check-prefix=FOLDER
; FOLDER: gopt: error: cannot write {{.*}}.missing/out.ll:
