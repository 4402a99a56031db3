; RUN: gopt %S/Inputs/answer.ll | FileCheck %s --check-prefix=SAME
; RUN: gopt -passes= %S/Inputs/answer.ll | FileCheck %s --check-prefix=SAME
; SAME: alloca
; SAME: mul i32 %six, 7

; RUN: gopt -passes=mem2reg %S/Inputs/answer.ll | FileCheck %s --check-prefix=PROMOTED
; PROMOTED: @answer
; PROMOTED-NEXT: mul i32 6, 7

; RUN: gopt -passes=mem2reg,constfold %S/Inputs/answer.ll | FileCheck %s
; RUN: gopt -passes default %S/Inputs/answer.ll | FileCheck %s
; RUN: gopt %S/Inputs/answer.ll --passes=default -S | FileCheck %s
; RUN: gopt --passes 'module(function(mem2reg), constfold)' --S %S/Inputs/answer.ll | FileCheck %s
; RUN: gopt -passes=default -verify-each %S/Inputs/answer.ll | FileCheck %s
; CHECK: @answer
; CHECK-NEXT: ret i32 42

; RUN: not gopt -passes=mem2reg,constfld %S/Inputs/answer.ll 2>&1 | FileCheck %s --check-prefix=UNKNOWN
; UNKNOWN: gopt: error: -passes: unknown pass "constfld"; the nearest is "constfold"

; RUN: not gopt '-passes=function(mem2reg' %S/Inputs/answer.ll 2>&1 | FileCheck %s --check-prefix=OPEN
; OPEN: gopt: error: -passes: expected a comma or ")" at the end
