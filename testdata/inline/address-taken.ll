; RUN: gopt -passes='cgscc(sroa,inline<address-taken>)' -verify-each %s | FileCheck %s --implicit-check-not=@pointedTo
; RUN: gopt -passes='cgscc(sroa,inline<address-taken;keep-unused>)' %s | FileCheck %s --check-prefixes=CHECK,KEPT
target datalayout = "e"

; KEPT: define internal i32 @pointedTo
define internal i32 @pointedTo() {
  ret i32 1
}
define internal i32 @called() {
  ret i32 2
}

; CHECK-LABEL: @caller(
; CHECK-NEXT: %b = call i32 @called()
; CHECK-NEXT: %sum = add i32 1, %b
define i32 @caller() {
  %slot = alloca ptr
  store ptr @pointedTo, ptr %slot
  %f = load ptr, ptr %slot
  %a = call i32 %f()
  %b = call i32 @called()
  %sum = add i32 %a, %b
  ret i32 %sum
}
