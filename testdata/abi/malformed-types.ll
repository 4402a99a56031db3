; RUN: sed 's/^;PARTS //' %s | not gopt -passes=abi 2>&1 | FileCheck %s --check-prefix=CHECK-PARTS
; RUN: sed 's/^;MEMBER //' %s | not gopt -passes=abi 2>&1 | FileCheck %s --check-prefix=CHECK-MEMBER
; RUN: sed 's/^;FEW //' %s | not gopt -passes=abi 2>&1 | FileCheck %s --check-prefix=CHECK-FEW
; RUN: sed 's/^;MANY //' %s | not gopt -passes=abi 2>&1 | FileCheck %s --check-prefix=CHECK-MANY

target triple = "x86_64-unknown-linux-gnu"

%gopt.complex.unlike = type { float, double }
%gopt.union.plain = type { float, [4 x i8] }
%gopt.union.few = type { [0 x double], [4 x i8] }
%gopt.union.many = type { [0 x i16], [3 x i8] }

; CHECK-PARTS: <stdin>:[[@LINE+1]]:{{[0-9]+}}: error: abi: can't lower @f: %gopt.complex.unlike must be { T, T }
;PARTS declare %gopt.complex.unlike @f()

; CHECK-MEMBER: can't lower @f: %gopt.union.plain must have a [0 x T] for each member
;MEMBER declare void @f({ i8, [2 x %gopt.union.plain] })

; CHECK-FEW: can't lower @f: %gopt.union.few has 4 bytes, but its largest member has 8
;FEW declare void @f(%gopt.union.few)

; CHECK-MANY: can't lower @f: %gopt.union.many has 3 bytes, but its largest member has 2
;MANY declare void @f(%gopt.union.many)
