; RUN: gopt -passes=default -pass-remarks-output=%t.yaml -disable-output %S/remarks.ll 2>&1 | count 0
; RUN: FileCheck %s < %t.yaml
; CHECK: --- !Missed
; CHECK-NEXT: Pass: 'mem2reg'
; CHECK: Pass: constfold
; CHECK: DebugLoc: { File: 'source.c', Line: 7, Column: 9 }
; CHECK-NEXT: Function: located
; CHECK-NEXT: Args:
; CHECK-NEXT: - String: 'folded %r to 3: its operands are constant'
; CHECK-NEXT: ...

; RUN: gopt -passes=default -pass-remarks-output=%t.yaml -pass-remarks-filter=^const -disable-output %S/Inputs/watched.ll
; RUN: FileCheck %s --check-prefix=FILTER --implicit-check-not=flags < %t.yaml
; FILTER: Function: 'se''cond{{.+}}'

; RUN: cp %S/Inputs/watched.ll %t.ll
; RUN: not gopt -pass-remarks-output=%t.ll %t.ll 2>&1 | FileCheck %s --check-prefix=SAME
; RUN: cmp %S/Inputs/watched.ll %t.ll
; SAME: -pass-remarks-output names the file that holds the IR
