; RUN: gopt -passes=memcpyopt -verify-each %s | FileCheck %s

target datalayout = "e"

@table = constant [4 x i8] c"abcd"

declare void @change(ptr captures(none))
declare void @make(ptr captures(none)) memory(argmem: write) nounwind willreturn
declare void @may_unwind(ptr captures(none)) memory(argmem: write)
declare void @take(ptr)

; CHECK-LABEL: @moved(
; CHECK-NEXT: %a = alloca [32 x i8], align 16
; CHECK-NEXT: @change(ptr %a){{$}}
; CHECK-NEXT: @change(ptr %a){{$}}
; CHECK-NEXT: ret void
define void @moved() {
  %a = alloca [32 x i8], align 8
  %b = alloca [32 x i8], align 16
  call void @llvm.lifetime.start.p0(ptr %a)
  call void @change(ptr %a), !alias.scope !0
  call void @llvm.memcpy.p0.p0.i64(ptr %b, ptr %a, i64 32, i1 false)
  call void @llvm.lifetime.end.p0(ptr %a)
  call void @change(ptr %b), !noalias !0
  ret void
}

; CHECK-LABEL: @needed_on_the_next_trip(
; CHECK: @change(ptr %b)
define void @needed_on_the_next_trip() {
  %a = alloca [32 x i8]
  %b = alloca [32 x i8]
  call void @change(ptr %a)
  br label %loop
loop:
  call void @llvm.memcpy.p0.p0.i64(ptr %b, ptr %a, i64 32, i1 false)
  call void @change(ptr %b)
  br label %loop
}

; CHECK-LABEL: @result(
; CHECK-NEXT: @change(ptr %out)
; CHECK-NEXT: ret void
define void @result(ptr noalias writable dead_on_unwind dereferenceable(32) %out) {
  %t = alloca [32 x i8]
  call void @change(ptr %t)
  call void @llvm.memcpy.p0.p0.i64(ptr %out, ptr %t, i64 32, i1 false)
  ret void
}

; CHECK-LABEL: @result_may_not_be_read(
; CHECK: @change(ptr %t)
define void @result_may_not_be_read(ptr noalias writable writeonly dead_on_unwind dereferenceable(32) %out) {
  %t = alloca [32 x i8]
  call void @change(ptr %t)
  call void @llvm.memcpy.p0.p0.i64(ptr %out, ptr %t, i64 32, i1 false)
  ret void
}

; CHECK-LABEL: @constant(
; CHECK-NEXT: getelementptr i8, ptr @table, i64 %i
define i8 @constant(i64 %i) {
  %t = alloca [4 x i8]
  call void @llvm.memcpy.p0.p0.i64(ptr %t, ptr @table, i64 4, i1 false)
  %p = getelementptr i8, ptr %t, i64 %i
  %v = load i8, ptr %p
  ret i8 %v
}

; CHECK-LABEL: @constant_changed(
; CHECK: @change(ptr %t)
define void @constant_changed() {
  %t = alloca [4 x i8]
  call void @llvm.memcpy.p0.p0.i64(ptr %t, ptr @table, i64 4, i1 false)
  call void @change(ptr %t)
  ret void
}

; CHECK-LABEL: @call_slot(
; CHECK-NEXT: @make(ptr %out)
; CHECK-NEXT: ret void
define void @call_slot(ptr %out) {
  %t = alloca [32 x i8]
  call void @make(ptr %t)
  call void @llvm.memcpy.p0.p0.i64(ptr %out, ptr %t, i64 32, i1 false)
  ret void
}

; CHECK-LABEL: @seen_after_unwinding(
; CHECK: @may_unwind(ptr %t)
define void @seen_after_unwinding(ptr %out) {
  %t = alloca [32 x i8]
  call void @may_unwind(ptr %t)
  call void @llvm.memcpy.p0.p0.i64(ptr %out, ptr %t, i64 32, i1 false)
  ret void
}

; CHECK-LABEL: @escapes_later(
; CHECK-NEXT: %x = alloca
; CHECK-NEXT: @llvm.lifetime.start.p0(ptr %x)
; CHECK-NEXT: @change(ptr %x)
; CHECK-NEXT: @take(ptr %x)
define void @escapes_later() {
  %t = alloca [32 x i8]
  %x = alloca [32 x i8]
  call void @change(ptr %t)
  call void @llvm.lifetime.start.p0(ptr %x)
  call void @llvm.memcpy.p0.p0.i64(ptr %x, ptr %t, i64 32, i1 false)
  call void @take(ptr %x)
  ret void
}

; CHECK-LABEL: @escapes_earlier(
; CHECK: @change(ptr %t)
define void @escapes_earlier() {
  %t = alloca [32 x i8]
  %x = alloca [32 x i8]
  call void @take(ptr %x)
  call void @change(ptr %t)
  call void @llvm.memcpy.p0.p0.i64(ptr %x, ptr %t, i64 32, i1 false)
  ret void
}

!0 = !{!1}
!1 = distinct !{!1, !2}
!2 = distinct !{!2}
