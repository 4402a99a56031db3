; RUN: gopt -passes='tbaa<typed>' -verify-each %s | FileCheck %s
; A local that may move costs tags only in the functions that LLVM can inline into its own.
target datalayout = "e-i64:64"

@slot = global ptr null
@table = global [2 x ptr] [ptr @indirect, ptr @other_signature]

define void @owner(ptr %to, ptr %f) {
  %t = alloca float
  store ptr %t, ptr @slot
  call void @direct()
  call void %f(i8 0)
  call void @llvm.memcpy.p0.p0.i64(ptr %to, ptr %t, i64 4, i1 false)
  ret void
}

define void @direct() {
  call void @nested()
  ret void
}

; CHECK-LABEL: define void @nested(
; CHECK: load float, ptr %p{{$}}
define void @nested() {
  %p = load ptr, ptr @slot
  %x = load float, ptr %p
  ret void
}

; CHECK-LABEL: define void @indirect(
; CHECK: load float, ptr %p{{$}}
define void @indirect(i8 %unused) {
  %p = load ptr, ptr @slot
  %x = load float, ptr %p
  ret void
}

; CHECK-LABEL: define void @other_signature(
; CHECK: load float, ptr %p, !tbaa
define void @other_signature(i16 %unused) {
  %p = load ptr, ptr @slot
  %x = load float, ptr %p
  ret void
}

; A coroutine's locals are alive in its callers too.
define ptr @coroutine(ptr %to) {
  %t = alloca double
  store ptr %t, ptr @slot
  %state = call i8 @llvm.coro.suspend(token none, i1 false)
  call void @llvm.memcpy.p0.p0.i64(ptr %to, ptr %t, i64 8, i1 false)
  ret ptr null
}

; CHECK-LABEL: define void @caller(
; CHECK: load float, ptr %p, !tbaa
; CHECK: load double, ptr %p{{$}}
define void @caller(ptr %to) {
  call void @owner(ptr %to, ptr @indirect)
  %p = load ptr, ptr @slot
  %x = load float, ptr %p
  %y = load double, ptr %p
  ret void
}

declare i8 @llvm.coro.suspend(token, i1)
declare void @llvm.memcpy.p0.p0.i64(ptr, ptr, i64, i1)
