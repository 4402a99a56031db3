; RUN: gopt -passes=memcpyopt -verify-each %s | FileCheck %s
; What may not happen earlier, when a temporary is built in its target.

target datalayout = "e"

declare void @make(ptr align 8 captures(none)) memory(argmem: write)
declare void @take(ptr)
declare void @llvm.memcpy.p0.p0.i64(ptr, ptr, i64, i1)
declare void @llvm.lifetime.start.p0(i64, ptr)

; CHECK-LABEL: @aligned(
; CHECK: call void @make(ptr %out)
define void @aligned(ptr noalias writable dead_on_unwind dereferenceable(8) align 8 %out) {
  %t = alloca i64, align 8
  call void @make(ptr %t)
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %out, ptr %t, i64 8, i1 false)
  ret void
}

; CHECK-LABEL: @aligned_if_it_returns(
; CHECK: call void @make(ptr %t)
define void @aligned_if_it_returns(ptr noalias writable dead_on_unwind dereferenceable(8) %out) {
  %t = alloca i64, align 8
  call void @make(ptr %t)
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %out, ptr %t, i64 8, i1 false)
  ret void
}

; CHECK-LABEL: @restarted(
; CHECK: %v = load i32, ptr %rest
; CHECK-NEXT: lifetime.start
define i32 @restarted() {
  %t = alloca i32
  %a = alloca [2 x i32]
  call void @llvm.lifetime.start.p0(i64 8, ptr %a)
  %rest = getelementptr i8, ptr %a, i64 4
  store i32 1, ptr %rest
  store i32 2, ptr %t
  %v = load i32, ptr %rest
  call void @llvm.lifetime.start.p0(i64 8, ptr %a)
  call void @llvm.memcpy.p0.p0.i64(ptr %a, ptr %t, i64 4, i1 false)
  call void @take(ptr %a)
  ret i32 %v
}

; CHECK-LABEL: @restarted_on_one_path(
; CHECK: copy:
; CHECK-NEXT: lifetime.start
define i32 @restarted_on_one_path(i1 %c) {
  %t = alloca i32
  %a = alloca [2 x i32]
  call void @llvm.lifetime.start.p0(i64 8, ptr %a)
  %rest = getelementptr i8, ptr %a, i64 4
  store i32 1, ptr %rest
  store i32 2, ptr %t
  br i1 %c, label %copy, label %keep
copy:
  call void @llvm.lifetime.start.p0(i64 8, ptr %a)
  call void @llvm.memcpy.p0.p0.i64(ptr %a, ptr %t, i64 4, i1 false)
  %escaped = ptrtoint ptr %a to i32
  ret i32 %escaped
keep:
  %v = load i32, ptr %rest
  ret i32 %v
}
