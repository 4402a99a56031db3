; REQUIRES: llvm-remarkutil-22
; RUN: gopt -passes=default -pass-remarks-output=%t.yaml -disable-output %S/Inputs/watched.ll
; RUN: llvm-remarkutil-22 count --parser=yaml --group-by=total --count-by=remark-name %t.yaml | FileCheck %s
; CHECK: Total,4
