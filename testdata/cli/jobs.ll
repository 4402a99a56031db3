; RUN: gopt -passes=default %S/../clang/Inputs/control-22-g.ll > %t
; RUN: gopt -passes=default %S/../clang/Inputs/control-22-g.ll -j1 | cmp %t -
; RUN: gopt -passes=default -j 4 %S/../clang/Inputs/control-22-g.ll | cmp %t -
; RUN: gopt -passes=default %S/../clang/Inputs/control-22-g.ll --j=1000000 | cmp %t -

; RUN: not gopt -j -2 %s 2>&1 | FileCheck %s --check-prefix=NEGATIVE
; NEGATIVE: gopt: error: -j needs a number of threads, not -2

; RUN: not gopt -j %s 2>&1 | FileCheck %s --check-prefix=WORD
; WORD: gopt: error: -j takes a number, not "{{.*}}jobs.ll"
