; Only a typed pointer can say what byval copies.
; RUN: not gopt %s 2>&1 | FileCheck %s

; CHECK: [[@LINE+1]]:14: error: {{.*}}with opaque pointers, byval needs a type
declare void @f(ptr byval)
