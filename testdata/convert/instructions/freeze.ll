; REQUIRES: opt-7
; RUN: gopt -llvm-version=7 -verify-each %s -o %t 2>&1 | FileCheck %s --check-prefix=NOTE
; RUN: FileCheck %s < %t
; RUN: opt-7 -O2 -S %t | FileCheck %s --check-prefix=OPTIMISED
; RUN: gopt -llvm-version=10 %s | FileCheck %s --check-prefix=KEPT

; NOTE: gopt: note: LLVM 7 has no freeze
; KEPT: freeze i32 %x

; CHECK-LABEL: @needless(
; CHECK-NEXT: %sum = add i32 %x, 0
define i32 @needless(i32 noundef %x) {
  %same = freeze i32 %x
  %any = freeze i32 poison
  %sum = add i32 %same, %any
  ret i32 %sum
}

; CHECK-LABEL: @odd(
; CHECK-DAG: %[[BYTE:.*]] = alloca i8
; CHECK: zext i1 %{{.*}} to i8
; CHECK-NEXT: store volatile i8 %{{.*}}, i8* %[[BYTE]]
; CHECK-NEXT: load volatile i8, i8* %[[BYTE]]
; CHECK-NEXT: trunc i8
; CHECK: load volatile double
; CHECK-NEXT: %r = insertvalue
define { i1, double } @odd({ i1, double } %x) {
  %r = freeze { i1, double } %x
  ret { i1, double } %r
}

define internal i32 @double(i32 %x) {
  %one = freeze i32 %x
  %even = add i32 %one, %one
  ret i32 %even
}

; Without the slot, this would be ret i32 undef.
; OPTIMISED-LABEL: @even(
; OPTIMISED: load volatile
; OPTIMISED: shl i32
define i32 @even() {
  %r = call i32 @double(i32 undef)
  ret i32 %r
}
