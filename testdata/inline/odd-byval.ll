; RUN: gopt -passes=inline -verify-each %s | FileCheck %s
; The copy of a byval argument is an alloca, which must have the parameter's type and can't hold x86_amx.
target datalayout = "e-i64:64"

define void @other_pointee(i32* byval([8 x i8]) %p) {
  ret void
}

define void @tile(x86_amx* byval(x86_amx) %p) {
  ret void
}

define void @plain(i32* byval(i32) %p) {
  ret void
}

; CHECK-LABEL: define void @caller(
; CHECK: call void @other_pointee(
; CHECK: call void @tile(
; CHECK-NOT: call void @plain(
define void @caller(i32* %p, x86_amx* %t) {
  call void @other_pointee(i32* byval([8 x i8]) %p)
  call void @tile(x86_amx* byval(x86_amx) %t)
  call void @plain(i32* byval(i32) %p)
  ret void
}
