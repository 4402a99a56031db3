; Another thread may run the same store during @wait, with the address of its own @local.
; RUN: gopt -passes=globalopt -verify-each %s | FileCheck %s
target datalayout = "e"

@local = thread_local global i32 0
@shared = global i32 0
@latest = internal global ptr null
@same = internal global ptr null

declare void @wait()

; CHECK-LABEL: @differs(
; CHECK: ret ptr %p
define ptr @differs() {
  store ptr @local, ptr @latest
  call void @wait()
  %p = load ptr, ptr @latest
  ret ptr %p
}

; CHECK-LABEL: @agrees(
; CHECK: ret ptr @shared
define ptr @agrees() {
  store ptr @shared, ptr @same
  call void @wait()
  %p = load ptr, ptr @same
  ret ptr %p
}
