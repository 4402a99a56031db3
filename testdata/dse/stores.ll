; RUN: gopt -passes=dse -verify-each %s | FileCheck %s
target datalayout = "e-i64:64"
declare void @use(ptr)
declare void @throws() memory(none) willreturn
declare void @free(ptr)
declare ptr @calloc(i64, i64)
declare ptr @malloc(i64)
declare noalias ptr @allocate(i64, i64 allocalign) allockind("alloc,uninitialized,aligned")
declare void @release(ptr allocptr) allockind("free")
declare void @llvm.memset.p0.i64(ptr, i8, i64, i1)
declare void @llvm.lifetime.end.p0(i64, ptr)

; CHECK-LABEL: @overwritten(
; CHECK-NOT: store i32 1
; CHECK: store i32 2
define void @overwritten(i1 %c, ptr %p, ptr noalias %q) {
  store i32 1, ptr %p
  store i32 2, ptr %q
  br i1 %c, label %left, label %right
left:
  store i64 3, ptr %p
  store i32 4, ptr %q
  ret void
right:
  store i32 5, ptr %p
  store i16 6, ptr %q
  ret void
}

; CHECK-LABEL: @observed(
; CHECK-COUNT-5: store {{.*}}i32
define i32 @observed(ptr %p, ptr %q) {
  store i32 1, ptr %p
  call void @throws()
  store i32 2, ptr %p
  %v = load i32, ptr %q
  store i32 3, ptr %p
  fence release
  store volatile i32 4, ptr %p
  store i32 5, ptr %p
  ret i32 %v
}

; CHECK-LABEL: @dying(
; CHECK: call void @use(ptr %b)
; CHECK-NEXT: call void @llvm.lifetime.end
; CHECK-NEXT: call void @free
; CHECK-NEXT: call void @throws
; CHECK-NEXT: store i32 5, ptr %result
define void @dying(ptr sret(i32) %result, ptr %heap, ptr byval(i32) %copy) {
  %a = alloca i32
  %b = alloca i32
  call void @use(ptr %a)
  call void @use(ptr %b)
  store i32 1, ptr %a
  call void @llvm.lifetime.end.p0(i64 4, ptr %a)
  store i32 2, ptr %heap
  call void @free(ptr %heap)
  store i32 3, ptr %b
  store i32 4, ptr %copy
  call void @throws()
  store i32 5, ptr %result
  ret void
}

; The store to a[i] that follows is to another element.
; CHECK-LABEL: @next_iteration(
; CHECK: store i32 1
define void @next_iteration(ptr %a, i64 %n) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %body ]
  %at = getelementptr i32, ptr %a, i64 %i
  store i32 0, ptr %at
  %more = icmp ne i64 %i, %n
  br i1 %more, label %body, label %exit
body:
  store i32 1, ptr %at
  %next = add i64 %i, 1
  br label %loop
exit:
  ret void
}

; CHECK-LABEL: @same_value(
; CHECK-NEXT: %new = call ptr @calloc
; CHECK-NEXT: %w = load
; CHECK-NEXT: store i32 1, ptr %q
; CHECK-NEXT: store i32 %w, ptr %p
; CHECK-NEXT: ret
define ptr @same_value(ptr %p, ptr %q) {
  %new = call ptr @calloc(i64 1, i64 8)
  store i64 0, ptr %new
  %v = load i32, ptr %p
  store i32 %v, ptr %p
  %w = load i32, ptr %p
  store i32 1, ptr %q
  store i32 %w, ptr %p
  ret ptr %new
}

; CHECK-LABEL: @shortened(
; CHECK-NEXT: [[REST:%.*]] = getelementptr i8, ptr %p, i32 8
; CHECK-NEXT: @llvm.memset.p0.i64(ptr align 8 [[REST]], i8 0, i64 24,
define void @shortened(ptr %p) {
  call void @llvm.memset.p0.i64(ptr align 8 dereferenceable(40) %p, i8 0, i64 40, i1 false)
  %second = getelementptr i8, ptr %p, i64 8
  store i32 1, ptr %second
  store i64 2, ptr %p
  %last = getelementptr i8, ptr %p, i64 32
  store i64 3, ptr %last
  ret void
}

; CHECK-LABEL: @never_read(
; CHECK-NEXT: %odd = call ptr @allocate(i64 8, i64 %i)
; CHECK-NEXT: %refused = icmp eq ptr %odd, null
; CHECK-NEXT: or i1 false, %refused
define i1 @never_read(i64 %i) {
  %heap = call ptr @malloc(i64 64)
  %failed = icmp eq ptr %heap, null
  %at = getelementptr i8, ptr %heap, i64 %i
  store i8 1, ptr %at
  call void @free(ptr %heap)
  %box = call ptr @allocate(i64 8, i64 8)
  call void @release(ptr %box)
  %odd = call ptr @allocate(i64 8, i64 %i)
  %refused = icmp eq ptr %odd, null
  %either = or i1 %failed, %refused
  ret i1 %either
}
