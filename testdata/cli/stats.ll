; RUN: gopt -passes=default -stats -disable-output %S/Inputs/watched.ll 2>&1 | FileCheck %s
; CHECK: Statistics Collected
; CHECK-NEXT: 2 constfold - instructions folded to a constant
; CHECK-NEXT: 1 flags - nsw flags added
; CHECK-NEXT: 1 flags - nuw flags added

; RUN: gopt -passes=constfold,flags -time-passes %S/Inputs/watched.ll -o %t 2>&1 | FileCheck %s --check-prefix=TIME
; TIME: timing report
; TIME-NEXT: {{[0-9.]+ s +[0-9.]+%}} (read)
; TIME-NEXT: (verify)
; TIME-NEXT: constfold
; TIME-NEXT: flags
; TIME-NEXT: (print)
; TIME-NEXT: 100.0% Total
