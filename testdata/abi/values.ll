; Values that are unnamed, partly poison, empty or unreachable.
; RUN: gopt -passes=abi -verify-each %s | FileCheck %s
; RUN: gopt -passes=abi -verify-each -llvm-version=22 %s | gopt | FileCheck %s

target triple = "x86_64-unknown-linux-gnu"

%pair = type { i32, i32 }
%wide = type { i64, double }
%three = type { i8, i8, i8 }

declare %pair @same(%pair)

; CHECK-LABEL: define { i64, double } @unnamed(i64 %{{[0-9]+}}, double %{{[0-9]+}}, i32 %{{[0-9]+}})
define %wide @unnamed(%wide %0, i32 %1) {
  %3 = insertvalue %pair zeroinitializer, i32 %1, 0
  %4 = call %pair @same(%pair %3)
  br label %5
5:
  %6 = call %pair @same(%pair %4)
  ret %wide %0
}

; CHECK-LABEL: @names_clash(i64 %p.part0.1, i32 %p.part0)
; CHECK: %p = load %pair
define void @names_clash(%pair %p, i32 %p.part0) {
  ret void
}

; Poison in one member would spoil the whole i64.
; CHECK-LABEL: @half_set(
; CHECK: %[[FROZEN:[0-9]+]] = freeze %pair %p
; CHECK-NEXT: store %pair %[[FROZEN]]
define %pair @half_set(i32 %x) {
  %p = insertvalue %pair poison, i32 %x, 0
  ret %pair %p
}

; CHECK-LABEL: @fully_set(
; CHECK-NOT: freeze
; CHECK: store %pair { i32 1, i32 2 }
define %pair @fully_set() {
  ret %pair { i32 1, i32 2 }
}

; The slot has room for a part that is wider than the value.
; CHECK-LABEL: define i24 @odd_size(
; CHECK-NEXT: alloca [4 x i8], align 4
define %three @odd_size() {
  ret %three zeroinitializer
}

; CHECK-LABEL: define void @empty(i32 %x)
; CHECK-NEXT: call void @empty(i32 %x)
; CHECK-NEXT: store {} zeroinitializer, ptr null
; CHECK-NEXT: ret void
define {} @empty({} %e, i32 %x, [0 x i32] %none) {
  %r = call {} @empty({} %e, i32 %x, [0 x i32] %none)
  store {} %r, ptr null
  ret {} %e
}

; CHECK-LABEL: @dead(
; CHECK: freeze %pair %r
; CHECK: %r = load %pair
define %pair @dead() {
  unreachable
never:
  %r = call %pair @same(%pair %r)
  ret %pair %r
}
