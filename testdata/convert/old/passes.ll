; The release that wrote a module reads what passes make of it.
; RUN: gopt -verify-each -O2 %s -o %t
; RUN: FileCheck %s --implicit-check-not=poison --implicit-check-not=volatile --implicit-check-not=llvm.smax < %t
; RUN: opt-7 -disable-output %t
; REQUIRES: opt-7

target triple = "x86_64-unknown-linux-gnu"

define internal i64 @spoil(i64* byval) {
  store i64 1, i64* %0
  ret i64 2
}

; The callee had a copy.
; CHECK-LABEL: define i64 @copies(
; CHECK-NOT: store
; CHECK: ret i64 2
define i64 @copies(i64*) {
  %2 = call i64 @spoil(i64* byval %0)
  ret i64 %2
}

; CHECK-LABEL: define i32 @greater(i32, i32)
; CHECK: select
define i32 @greater(i32, i32) {
  %3 = icmp sgt i32 %0, %1
  %4 = select i1 %3, i32 %0, i32 %1
  ret i32 %4
}

; CHECK-LABEL: @too_far(
; CHECK: ret i32 undef
define i32 @too_far() {
  %1 = shl i32 1, 40
  ret i32 %1
}

declare void @effect(i32)

; Unswitching would need a freeze.
; CHECK-LABEL: @invariant(
; CHECK-COUNT-2: call void @effect
; CHECK-NOT: call
define void @invariant(i1 %c) {
  br label %loop

loop:
  call void @effect(i32 0)
  br i1 %c, label %more, label %loop

more:
  call void @effect(i32 1)
  br label %loop
}

; LLVM 7 would delete a call to this if it were readnone.
; CHECK: @endless() [[ENDLESS:#[0-9]+]]
; CHECK: attributes [[ENDLESS]] = { nounwind noreturn norecurse }
define void @endless() {
  br label %1

; <label>:1:
  br label %1
}
