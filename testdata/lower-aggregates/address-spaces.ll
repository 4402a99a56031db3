; The C library reaches only address space 0, so a copy or a fill of any other is a loop.
; RUN: gopt -passes=lower-aggregates -verify-each %s | FileCheck %s --implicit-check-not='call void'

target triple = "x86_64-unknown-linux-gnu"

; A loop can't stand in for memmove, so the value waits in a slot.
; CHECK-LABEL: @from_segment(
; CHECK: [[SLOT:%.*]] = alloca [100 x i64]
; CHECK: load i64, ptr addrspace(256)
; CHECK: call void @llvm.memcpy.p0.p0.i64(ptr align 8 %to, ptr align 8 [[SLOT]], i64 800, i1 false)
define void @from_segment(ptr %to, ptr addrspace(256) %from) {
  %v = load [100 x i64], ptr addrspace(256) %from
  store [100 x i64] %v, ptr %to
  ret void
}

; CHECK-LABEL: @to_segment(
; CHECK-NOT: alloca
; CHECK: store i64 %{{.*}}, ptr addrspace(256)
define void @to_segment(ptr addrspace(256) noalias %to, ptr noalias %from) {
  %v = load [100 x i64], ptr %from
  store [100 x i64] %v, ptr addrspace(256) %to
  ret void
}

; CHECK-LABEL: @fill(
; CHECK: store i64 0, ptr addrspace(256)
define void @fill(ptr addrspace(256) %to) {
  store [100 x i64] zeroinitializer, ptr addrspace(256) %to
  ret void
}
