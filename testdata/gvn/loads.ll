; RUN: gopt -passes=gvn -verify-each %s | FileCheck %s
; RUN: gopt -passes=early-cse -verify-each %s | FileCheck %s
target datalayout = "e-i64:64"
@table = constant [2 x i32] [i32 5, i32 6]
@variable = global [2 x i32] [i32 5, i32 6]
declare void @use(...)
declare ptr @calloc(i64, i64)
declare double @sqrt(double)
declare i32 @setjmp(ptr) returns_twice
declare void @llvm.memset.p0.i64(ptr, i8, i64, i1)
declare void @llvm.memcpy.p0.p0.i64(ptr, ptr, i64, i1)

; CHECK-LABEL: @bytes(
; CHECK: @use(i8 2, i32 %beyond, i32 %device)
define void @bytes(ptr %p) {
  store i32 513, ptr %p
  %at = getelementptr i8, ptr %p, i64 1
  %within = load i8, ptr %at
  %beyond = load i32, ptr %at, align 1
  %device = load volatile i32, ptr %p
  call void (...) @use(i8 %within, i32 %beyond, i32 %device)
  ret void
}

; CHECK-LABEL: @filled(
; CHECK: @use(i16 257, i32 6, i32 %c, i64 0)
define void @filled(ptr %p) {
  %second = getelementptr i32, ptr %p, i64 1
  call void @llvm.memset.p0.i64(ptr %p, i8 1, i64 8, i1 false)
  %a = load i16, ptr %second
  call void @llvm.memcpy.p0.p0.i64(ptr %p, ptr @table, i64 8, i1 false)
  %b = load i32, ptr %second
  call void @llvm.memcpy.p0.p0.i64(ptr %p, ptr @variable, i64 8, i1 false)
  %c = load i32, ptr %second
  %new = call ptr @calloc(i64 1, i64 8)
  %d = load i64, ptr %new
  call void (...) @use(i16 %a, i32 %b, i32 %c, i64 %d)
  ret void
}

; CHECK-LABEL: @escapes_later(
; CHECK: @use(i32 1, ptr %local)
; CHECK: ret i32 %after
define i32 @escapes_later() {
  %local = alloca i32
  store i32 1, ptr %local
  call void (...) @use()
  %before = load i32, ptr %local
  call void (...) @use(i32 %before, ptr %local)
  %after = load i32, ptr %local
  ret i32 %after
}

; longjmp can come back after the escape.
; CHECK-LABEL: @comes_back(
; CHECK: @use(i32 %v, ptr %local)
define void @comes_back(ptr %buffer) {
  %local = alloca i32
  store i32 1, ptr %local
  call i32 @setjmp(ptr %buffer)
  %v = load i32, ptr %local
  call void (...) @use(i32 %v, ptr %local)
  ret void
}

; CHECK-LABEL: @errno(
; CHECK: @use(i64 1, i32 %narrow)
define void @errno(ptr noalias %unused, ptr %p, double %x) {
  %q = getelementptr i64, ptr %p, i64 1
  store i64 1, ptr %p
  store i32 2, ptr %q
  call double @sqrt(double %x)
  %wide = load i64, ptr %p
  %narrow = load i32, ptr %q
  call void (...) @use(i64 %wide, i32 %narrow)
  ret void
}

; CHECK-LABEL: @threads(
; CHECK: @use(i32 %a, i32 %b, i32 3, i32 %d, i32 %d)
define void @threads(ptr %p, ptr noalias %q, ptr %fixed) {
  %local = alloca i32
  store i32 1, ptr %p
  store i32 2, ptr %q
  store i32 3, ptr %local
  %d = load i32, ptr %fixed
  fence acquire
  %a = load i32, ptr %p
  %b = load i32, ptr %q
  %c = load i32, ptr %local
  %e = load i32, ptr %fixed, !invariant.load !{}
  call void (...) @use(i32 %a, i32 %b, i32 %c, i32 %d, i32 %e)
  ret void
}

; Only the first load would be poison on null.
; CHECK-LABEL: @promises(
; CHECK-NEXT: %a = load ptr, ptr %p{{$}}
; CHECK-NEXT: %c = load ptr, ptr %q, !nonnull
; CHECK-NEXT: @use(ptr %a, ptr %a, ptr %c, ptr %c)
define void @promises(ptr %p, ptr %q) {
  %a = load ptr, ptr %p, !nonnull !{}
  %b = load ptr, ptr %p
  %c = load ptr, ptr %q, !nonnull !{}, !noundef !{}
  %d = load ptr, ptr %q
  call void (...) @use(ptr %a, ptr %b, ptr %c, ptr %d)
  ret void
}

; CHECK-LABEL: @invariant_once_filled(
; CHECK: ret i32 %v
define i32 @invariant_once_filled() {
  %new = call ptr @calloc(i64 1, i64 4)
  call void (...) @use(ptr %new)
  %v = load i32, ptr %new, !invariant.load !{}
  ret i32 %v
}
