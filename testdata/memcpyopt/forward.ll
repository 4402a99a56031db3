; RUN: gopt -passes=memcpyopt -verify-each %s | FileCheck %s

target datalayout = "e"

@zeros = constant [32 x i8] zeroinitializer

declare void @take(ptr)
declare void @by_value(ptr byval([32 x i8]) align 8)
declare void @look(ptr readonly captures(none)) memory(argmem: read)

; CHECK-LABEL: @copy_of_copy(
; CHECK: @llvm.memmove.p0.p0.i64(ptr align 1 %out, ptr align 1 %in, i64 16
define void @copy_of_copy(ptr %out, ptr %in) {
  %t = alloca [32 x i8]
  call void @llvm.memcpy.p0.p0.i64(ptr %t, ptr %in, i64 32, i1 false)
  call void @llvm.memcpy.p0.p0.i64(ptr %out, ptr %t, i64 16, i1 false)
  ret void
}

; CHECK-LABEL: @original_changed(
; CHECK: (ptr %out, ptr %t, i64 16
define void @original_changed(ptr %out, ptr %in) {
  %t = alloca [32 x i8]
  call void @llvm.memcpy.p0.p0.i64(ptr %t, ptr %in, i64 32, i1 false)
  store i8 0, ptr %in
  call void @llvm.memcpy.p0.p0.i64(ptr %out, ptr %t, i64 16, i1 false)
  ret void
}

; CHECK-LABEL: @fills(
; CHECK: @llvm.memset.p0.i64(ptr align 1 %a, i8 7, i64 16
; CHECK-NEXT: (ptr %b, ptr %in, i64 17
; CHECK-NEXT: @llvm.memset.p0.i64(ptr align 1 %a, i8 0, i64 32
define void @fills(ptr noalias %a, ptr noalias %b, ptr %in) {
  call void @llvm.memset.p0.i64(ptr %in, i8 7, i64 16, i1 false)
  call void @llvm.memcpy.p0.p0.i64(ptr %a, ptr %in, i64 16, i1 false)
  call void @llvm.memcpy.p0.p0.i64(ptr %b, ptr %in, i64 17, i1 false)
  call void @llvm.memcpy.p0.p0.i64(ptr %a, ptr @zeros, i64 32, i1 false)
  ret void
}

; CHECK-LABEL: @moves(
; CHECK-NEXT: @llvm.memcpy
; CHECK-NEXT: @llvm.memmove
define void @moves(ptr noalias %a, ptr %b, ptr %c, i64 %n) {
  call void @llvm.memmove.p0.p0.i64(ptr %a, ptr %b, i64 %n, i1 false)
  call void @llvm.memmove.p0.p0.i64(ptr %c, ptr %b, i64 %n, i1 false)
  ret void
}

; CHECK-LABEL: @undefined(
; CHECK-NEXT: alloca
; CHECK-NEXT: i1 true)
; CHECK-NEXT: ret void
define void @undefined(ptr %out) {
  %t = alloca [32 x i8]
  call void @llvm.memcpy.p0.p0.i64(ptr %out, ptr %t, i64 16, i1 false)
  call void @llvm.memcpy.p0.p0.i64(ptr %out, ptr %t, i64 16, i1 true)
  ret void
}

; CHECK-LABEL: @aggregate(
; CHECK-NEXT: @llvm.memmove.p0.p0.i64(ptr align 4 %out, ptr align 4 %in, i64 32
; CHECK-NEXT: %w = load
define void @aggregate(ptr %out, ptr %in) {
  %v = load [8 x i32], ptr %in
  store [8 x i32] %v, ptr %out
  %w = load [8 x i32], ptr %in
  call void @take(ptr null)
  store [8 x i32] %w, ptr %out
  ret void
}

; CHECK-LABEL: define void @memcpy(
; CHECK-NEXT: load
define void @memcpy(ptr %out, ptr %in) {
  %v = load [8 x i32], ptr %in
  store [8 x i32] %v, ptr %out
  ret void
}

; CHECK-LABEL: @arguments(
; CHECK: @look(ptr %in)
; CHECK-NEXT: @by_value({{.*}} %in)
; CHECK-NEXT: @by_value({{.*}} %t)
define void @arguments(ptr %in) {
  %t = alloca [32 x i8], align 8
  call void @llvm.memcpy.p0.p0.i64(ptr %t, ptr align 8 %in, i64 32, i1 false)
  call void @look(ptr %t)
  call void @by_value(ptr byval([32 x i8]) align 8 %t)
  call void @by_value(ptr byval([32 x i8]) align 8 %t)
  ret void
}

; CHECK-LABEL: @misaligned_argument(
; CHECK: @by_value({{.*}} %t)
define void @misaligned_argument(ptr %in) {
  %t = alloca [32 x i8], align 8
  call void @llvm.memcpy.p0.p0.i64(ptr %t, ptr align 4 %in, i64 32, i1 false)
  call void @by_value(ptr byval([32 x i8]) align 8 %t)
  ret void
}
