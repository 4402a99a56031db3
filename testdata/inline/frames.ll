; RUN: gopt -llvm-version=22 -passes=inline -verify-each %s | FileCheck %s
target datalayout = "e-i64:64"

declare void @use(ptr)
declare i32 @next(i32)

define void @byValue(ptr byval(i64) align 16 %p) {
  tail call void @use(ptr null)
  store i64 0, ptr %p
  ret void
}

; CHECK-LABEL: @copies(
; CHECK-NEXT: %p = alloca i64, align 16
; CHECK-NEXT: call void @llvm.lifetime.start.p0(ptr %p)
; CHECK-NEXT: call void @llvm.memcpy.p0.p0.i64(ptr align 16 %p, ptr %q, i64 8, i1 false)
; CHECK-NEXT: {{^ *}}call void @use
; CHECK-NEXT: store i64 0, ptr %p
; CHECK-NEXT: call void @llvm.lifetime.end.p0(ptr %p)
define void @copies(ptr %q) {
  tail call void @byValue(ptr byval(i64) %q)
  ret void
}

define void @maybe(i1 %c, ptr %p) {
  br i1 %c, label %yes, label %no
yes:
  tail call void @use(ptr %p)
  br label %no
no:
  ret void
}

; tail stays only under a tail call, and a later alloca stays in the entry block.
; CHECK-LABEL: @tails(
; CHECK-NEXT: %late = alloca
; CHECK: tail call void @use(ptr %p)
; CHECK: {{^ *}}call void @use(ptr %late)
define void @tails(i1 %c, ptr %p) {
  tail call void @maybe(i1 %c, ptr %p)
  %late = alloca i8
  call void @maybe(i1 %c, ptr %late)
  ret void
}

define i32 @jumps(i32 %x) {
  %r = musttail call i32 @next(i32 %x)
  ret i32 %r
}

; CHECK-LABEL: @keepsMustTail(
; CHECK-NEXT: musttail call i32 @next
; CHECK-NEXT: ret i32
define i32 @keepsMustTail(i32 %x) {
  %r = musttail call i32 @jumps(i32 %x)
  ret i32 %r
}

; CHECK-LABEL: @dropsMustTail(
; CHECK-NEXT: = call i32 @next
define i32 @dropsMustTail() {
  %r = call i32 @jumps(i32 1)
  ret i32 0
}

define void @move(ptr noalias %to, ptr %from) {
  %v = load i8, ptr %from
  store i8 %v, ptr %to
  ret void
}

; Each copy has a scope of its own.
; CHECK-LABEL: @scopes(
; CHECK-NEXT: call void @llvm.experimental.noalias.scope.decl(metadata [[A:![0-9]+]])
; CHECK-NEXT: load i8, ptr %q, !noalias [[A]]
; CHECK-NEXT: store i8 %{{.*}}, ptr %p, !alias.scope [[A]]
; CHECK-NOT: [[A]]{{$}}
; CHECK: ret void
define void @scopes(ptr %p, ptr %q) {
  call void @move(ptr %p, ptr %q)
  call void @move(ptr %q, ptr %p)
  ret void
}

define void @leak(ptr noalias %p, ptr %place) {
  store ptr %p, ptr %place
  %again = load ptr, ptr %place
  store i8 0, ptr %p
  store i8 1, ptr %again
  ret void
}

; CHECK-LABEL: @captured(
; CHECK: store i8 0, ptr %p, !alias.scope
; CHECK-NEXT: store i8 1, ptr %again{{$}}
define void @captured(ptr %p, ptr %q) {
  call void @leak(ptr %p, ptr %q)
  ret void
}

define ptr @get(ptr %p) {
  %v = load ptr, ptr %p
  ret ptr %v
}

; CHECK-LABEL: @resultFacts(
; CHECK-NEXT: load ptr, ptr %p, !nonnull
; CHECK-NEXT: load ptr, ptr %{{[a-z0-9.]*$}}
define ptr @resultFacts(ptr %p) {
  %a = call noundef nonnull ptr @get(ptr %p)
  %b = call nonnull ptr @get(ptr %a)
  ret ptr %b
}

define void @spins(i1 %c) sspreq "min-legal-vector-width"="512" {
  br label %loop
loop:
  br i1 %c, label %loop, label %done
done:
  ret void
}

; CHECK: define void @header(i1 %c) [[MERGED:#[0-9]+]] {
; CHECK: attributes [[MERGED]] = { sspreq "min-legal-vector-width"="512" }
define void @header(i1 %c) mustprogress ssp "min-legal-vector-width"="0" "no-nans-fp-math"="true" {
  call void @spins(i1 %c)
  ret void
}
