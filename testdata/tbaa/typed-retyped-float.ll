; RUN: gopt -passes='tbaa<typed>' -verify-each %s | FileCheck %s
; Float arithmetic is a copy only if LLVM can fold it away.
target datalayout = "e-i64:64"

declare void @fill(ptr)

; CHECK-LABEL: @scaled(
; CHECK: load float, ptr %t, !tbaa
define void @scaled(ptr %to, float %k) {
  %t = alloca float
  call void @fill(ptr %t)
  %x = load float, ptr %t
  %y = fmul float %x, 2.0
  %bits = bitcast float %y to i32
  store i32 %bits, ptr %to
  ret void
}

; CHECK-LABEL: @neutral(
; CHECK: load float, ptr %t{{$}}
define void @neutral(ptr %to, float %k) {
  %t = alloca float
  call void @fill(ptr %t)
  %x = load float, ptr %t
  %y = fadd float %x, -0.0
  %bits = bitcast float %y to i32
  store i32 %bits, ptr %to
  ret void
}

; CHECK-LABEL: @negated_twice(
; CHECK: load float, ptr %t{{$}}
define void @negated_twice(ptr %to, float %k) {
  %t = alloca float
  call void @fill(ptr %t)
  %x = load float, ptr %t
  %minus = fmul float %x, -1.0
  %y = fneg float %minus
  %bits = bitcast float %y to i32
  store i32 %bits, ptr %to
  ret void
}

; CHECK-LABEL: @variable(
; CHECK: load float, ptr %t{{$}}
define void @variable(ptr %to, float %k) {
  %t = alloca float
  call void @fill(ptr %t)
  %x = load float, ptr %t
  %y = fmul float %x, %k
  %bits = bitcast float %y to i32
  store i32 %bits, ptr %to
  ret void
}
