; RUN: gopt -llvm-version=22 -passes=flags -verify-each %s | FileCheck %s

; A call learns its result only from a body that is sure to be the one that runs.
target datalayout = "e-i64:64"

$grouped = comdat any

@array = internal global [8 x i8] zeroinitializer

declare void @llvm.experimental.guard(i1, ...)
declare token @llvm.coro.id(i32, ptr, ptr, ptr)

; CHECK-LABEL: define {{.*}}@exact(
define i8 @exact(i1 %c) {
  %r = zext i1 %c to i8
  ret i8 %r
}

; CHECK-LABEL: define {{.*}}@weak(
define weak i8 @weak(i1 %c) {
  %r = zext i1 %c to i8
  ret i8 %r
}

; CHECK-LABEL: define {{.*}}@odr(
define linkonce_odr i8 @odr(i1 %c) {
  %r = zext i1 %c to i8
  ret i8 %r
}

; CHECK-LABEL: define {{.*}}@elsewhere(
define available_externally i8 @elsewhere(i1 %c) {
  %r = zext i1 %c to i8
  ret i8 %r
}

; CHECK-LABEL: define {{.*}}@grouped(
define i8 @grouped(i1 %c) comdat {
  %r = zext i1 %c to i8
  ret i8 %r
}

; CHECK-LABEL: define {{.*}}@unoptimized(
define i8 @unoptimized(i1 %c) noinline optnone {
  %r = zext i1 %c to i8
  ret i8 %r
}

; CHECK-LABEL: define {{.*}}@prologue(
define i8 @prologue(i1 %c) prologue i8 -61 {
  %r = zext i1 %c to i8
  ret i8 %r
}

; CHECK-LABEL: define {{.*}}@coroutine(
define i8 @coroutine(i1 %c) presplitcoroutine {
  %r = zext i1 %c to i8
  ret i8 %r
}

; CHECK-LABEL: define {{.*}}@unmarked(
define i8 @unmarked(i1 %c) {
  %id = call token @llvm.coro.id(i32 0, ptr null, ptr null, ptr null)
  %r = zext i1 %c to i8
  ret i8 %r
}

; CHECK-LABEL: define {{.*}}@guarded(
define i8 @guarded(i1 %c) {
  call void (i1, ...) @llvm.experimental.guard(i1 %c) [ "deopt"() ]
  %r = zext i1 %c to i8
  ret i8 %r
}

; CHECK-LABEL: define {{.*}}@chain(
define i8 @chain(i1 %c) {
  %r = call i8 @exact(i1 %c)
  ret i8 %r
}

; CHECK-LABEL: define {{.*}}@unset(
define i8 @unset(i1 %c) {
  %r = select i1 %c, i8 1, i8 undef
  ret i8 %r
}

; CHECK-LABEL: define {{.*}}@recursive(
define i8 @recursive(i1 %c) {
  br i1 %c, label %again, label %done
again:
  %r = call i8 @recursive(i1 %c)
  ; CHECK: %more = add i8 %r,
  %more = add i8 %r, 1
  ret i8 %more
done:
  ret i8 0
}

; CHECK-LABEL: define {{.*}}@object(
define ptr @object() {
  ret ptr @array
}

; CHECK-LABEL: define {{.*}}@whole(
define float @whole(i8 %n) {
  %r = uitofp i8 %n to float
  ret float %r
}

; CHECK-LABEL: define {{.*}}@weak_whole(
define weak float @weak_whole(i8 %n) {
  %r = uitofp i8 %n to float
  ret float %r
}

; CHECK-LABEL: define {{.*}}@caller(
define void @caller(i1 %c, i8 %n, ptr %out) {
  %exact = call i8 @exact(i1 %c)
  ; CHECK: %exact1 = add nuw nsw i8 %exact,
  %exact1 = add i8 %exact, 1
  %weak = call i8 @weak(i1 %c)
  ; CHECK: %weak1 = add i8 %weak,
  %weak1 = add i8 %weak, 1
  %odr = call i8 @odr(i1 %c)
  ; CHECK: %odr1 = add i8 %odr,
  %odr1 = add i8 %odr, 1
  %elsewhere = call i8 @elsewhere(i1 %c)
  ; CHECK: %elsewhere1 = add i8 %elsewhere,
  %elsewhere1 = add i8 %elsewhere, 1
  %grouped = call i8 @grouped(i1 %c)
  ; CHECK: %grouped1 = add i8 %grouped,
  %grouped1 = add i8 %grouped, 1
  %unoptimized = call i8 @unoptimized(i1 %c)
  ; CHECK: %unoptimized1 = add i8 %unoptimized,
  %unoptimized1 = add i8 %unoptimized, 1
  %prologue = call i8 @prologue(i1 %c)
  ; CHECK: %prologue1 = add i8 %prologue,
  %prologue1 = add i8 %prologue, 1
  %coroutine = call i8 @coroutine(i1 %c)
  ; CHECK: %coroutine1 = add i8 %coroutine,
  %coroutine1 = add i8 %coroutine, 1
  %unmarked = call i8 @unmarked(i1 %c)
  ; CHECK: %unmarked1 = add i8 %unmarked,
  %unmarked1 = add i8 %unmarked, 1
  %guarded = call i8 @guarded(i1 %c)
  ; CHECK: %guarded1 = add i8 %guarded,
  %guarded1 = add i8 %guarded, 1
  %chain = call i8 @chain(i1 %c)
  ; CHECK: %chain1 = add nuw nsw i8 %chain,
  %chain1 = add i8 %chain, 1
  %unset = call i8 @unset(i1 %c)
  ; CHECK: %unset1 = add i8 %unset,
  %unset1 = add i8 %unset, 1
  %recursive = call i8 @recursive(i1 %c)
  ; CHECK: %recursive1 = add i8 %recursive,
  %recursive1 = add i8 %recursive, 1
  %p = call ptr @object()
  ; CHECK: %in = getelementptr inbounds nuw i8,
  %in = getelementptr i8, ptr %p, i64 8
  ; CHECK: %past = getelementptr i8,
  %past = getelementptr i8, ptr %p, i64 9
  %f = call float @whole(i8 %n)
  %finite = fneg float %f
  ; CHECK: %finite = fneg nnan ninf float
  store float %finite, ptr %out
  %g = call float @weak_whole(i8 %n)
  %any = fneg float %g
  ; CHECK: %any = fneg float
  store float %any, ptr %out
  ret void
}
