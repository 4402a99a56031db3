; RUN: gopt -passes=instcombine -verify-each %s | FileCheck %s
; Each rule is followed by a near miss.
target datalayout = "e-m:e-i64:64-n8:16:32:64-S128-ni:2"
target triple = "x86_64-unknown-linux-gnu"

@abc = constant [4 x i8] c"abc\00"
@abd = constant [4 x i8] c"abd\00"
@replaceable = weak constant [4 x i8] c"abd\00"
@zeros = constant [4 x i32] zeroinitializer
@counts = global [4 x i32] zeroinitializer
declare void @use(...)
declare i32 @strcmp(ptr, ptr)
declare i32 @strncmp(ptr, ptr, i64)
declare i32 @memcmp(ptr, ptr, i64)
declare i32 @bcmp(ptr, ptr, i16)
declare i16 @strlen(ptr)
declare ptr @malloc(i64)
declare void @free(ptr)
declare ptr @_Znwm(i64) nobuiltin
declare void @llvm.assume(i1)
declare void @llvm.memcpy.p0.p0.i64(ptr, ptr, i64, i1)

; CHECK-LABEL: @retyped(
; CHECK-NEXT: %f = load float, ptr %p, align 4{{$}}
; CHECK-NEXT: %y = load atomic i32
; CHECK: store float %v, ptr %p
; CHECK: store volatile i32 %bits
; CHECK: store i8 %mask
define void @retyped(ptr %p, float %v, <8 x i1> %lanes) {
  %x = load i32, ptr %p, align 4, !range !{i32 0, i32 9}
  %y = load atomic i32, ptr %p acquire, align 4
  %f = bitcast i32 %x to float
  %g = bitcast i32 %y to float
  call void (...) @use(float %f, float %g)
  %bits = bitcast float %v to i32
  store i32 %bits, ptr %p, align 4
  store volatile i32 %bits, ptr %p, align 4
  %mask = bitcast <8 x i1> %lanes to i8
  store i8 %mask, ptr %p, align 1
  ret void
}

; CHECK-LABEL: @either(
; CHECK: load i32, ptr %p, align 4{{$}}
; CHECK: %x = select i1 %c, i32
; CHECK: %y = load i32, ptr %risky
define void @either(i1 %c, ptr align 4 dereferenceable(4) %p, ptr %q) {
  %safe = select i1 %c, ptr %p, ptr @counts
  %x = load i32, ptr %safe, align 4, !noundef !{}
  %risky = select i1 %c, ptr %p, ptr %q
  %y = load i32, ptr %risky, align 4
  call void (...) @use(i32 %x, i32 %y)
  ret void
}

; CHECK-LABEL: @uniform(
; CHECK: @use(i32 0, i32 %y)
define void @uniform(i64 %i) {
  %a = getelementptr i32, ptr @zeros, i64 %i
  %x = load i32, ptr %a, align 4
  %b = getelementptr i32, ptr @counts, i64 %i
  %y = load i32, ptr %b, align 4
  call void (...) @use(i32 %x, i32 %y)
  ret void
}

; CHECK-LABEL: @idle(
; CHECK-NEXT: store i8 undef
; CHECK-NEXT: @llvm.memcpy.p0.p0.i64(ptr %p, ptr %q, i64 0, i1 true)
; CHECK-NEXT: @llvm.assume(i1 true) [ "nonnull"
; CHECK-NEXT: @free(ptr %p)
; CHECK-NEXT: ret void
define void @idle(ptr %p, ptr %q) {
  store i8 poison, ptr %p, align 1
  store i8 undef, ptr %p, align 1
  call void @llvm.memcpy.p0.p0.i64(ptr %p, ptr %q, i64 0, i1 false)
  call void @llvm.memcpy.p0.p0.i64(ptr %p, ptr %q, i64 0, i1 true)
  call void @llvm.assume(i1 true)
  call void @llvm.assume(i1 true) ["nonnull"(ptr %p)]
  call void @free(ptr null)
  call void @free(ptr %p)
  ret void
}

; CHECK-LABEL: @copies(
; CHECK-NEXT: store i32 6513249, ptr %p, align 2
; CHECK-NEXT: @llvm.memcpy.p0.p0.i64(ptr %p, ptr %q, i64 8
define void @copies(ptr %p, ptr %q) {
  call void @llvm.memcpy.p0.p0.i64(ptr align 2 %p, ptr @abc, i64 4, i1 false)
  call void @llvm.memcpy.p0.p0.i64(ptr %p, ptr %q, i64 8, i1 false)
  ret void
}

; CHECK-LABEL: @comparisons(
; CHECK: %one = sub nsw i32
; CHECK: %two = call i32 @memcmp
; CHECK: %other = call i32 @bcmp
; CHECK: @use(i32 -1, i32 0, i32 %weak, i32 %own, i32 %one, i32 %two, i32 %other)
define void @comparisons(ptr %p, ptr %q) {
  %less = call i32 @strcmp(ptr @abc, ptr @abd)
  %prefix = call i32 @strncmp(ptr @abc, ptr @abd, i64 2)
  %weak = call i32 @strcmp(ptr @abc, ptr @replaceable)
  %own = call i32 @strcmp(ptr @abc, ptr @abd) nobuiltin
  %one = call i32 @memcmp(ptr %p, ptr %q, i64 1)
  %two = call i32 @memcmp(ptr %p, ptr %q, i64 2)
  %other = call i32 @bcmp(ptr %p, ptr %q, i16 1)
  call void (...) @use(i32 %less, i32 %prefix, i32 %weak, i32 %own, i32 %one, i32 %two, i32 %other)
  ret void
}

; CHECK-LABEL: @other_type(
; CHECK-NEXT: %n = call i16 @strlen
define i16 @other_type() {
  %n = call i16 @strlen(ptr @abc)
  ret i16 %n
}

; CHECK-LABEL: @allocations(
; CHECK-NEXT: %direct = call ptr @_Znwm
; CHECK-NEXT: %read = call ptr @malloc
; CHECK: ret i1 false
define i1 @allocations(ptr %p) {
  %expression = call ptr @_Znwm(i64 4) builtin
  %direct = call ptr @_Znwm(i64 4)
  %read = call ptr @malloc(i64 16)
  call void @llvm.memcpy.p0.p0.i64(ptr %p, ptr %read, i64 16, i1 false)
  %written = call ptr @malloc(i64 16)
  call void @llvm.memcpy.p0.p0.i64(ptr %written, ptr %p, i64 16, i1 false)
  %failed = icmp eq ptr %written, null
  ret i1 %failed
}
