; RUN: gopt -passes='tbaa<typed>' -verify-each %s | FileCheck %s
; With fast-math flags, one operation may undo another that has none.
target datalayout = "e-i64:64"

declare void @fill(ptr)

; CHECK-LABEL: @undone(
; CHECK: load float, ptr %t{{$}}
define void @undone(ptr %to, float %k) {
  %t = alloca float
  call void @fill(ptr %t)
  %x = load float, ptr %t
  %twice = fmul float %x, 2.0
  %y = fmul fast float %twice, 0.5
  %bits = bitcast float %y to i32
  store i32 %bits, ptr %to
  ret void
}
