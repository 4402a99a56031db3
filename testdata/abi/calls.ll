; Which calls are lowered, and what they keep.
; RUN: gopt -passes=abi -verify-each %s | FileCheck %s

target triple = "x86_64-unknown-linux-gnu"

%pair = type { i32, i32 }
%big = type { i64, i64, i64 }

; CHECK: @table = global [1 x ptr] [ptr @same]
; CHECK: @other_name = alias i64 (i64), ptr @same
@table = global [1 x ptr] [ptr @same]
@other_name = alias %pair (%pair), ptr @same
@chosen = ifunc %pair (%pair), ptr @resolver

define %pair @same(%pair %p) {
  ret %pair %p
}

define ptr @resolver() {
  ret ptr @same
}

declare void @variadic(%pair, ...)
declare void @large(%big)
declare i1 @flag(i1)

; CHECK: declare fastcc %pair @private_convention(%pair)
declare fastcc %pair @private_convention(%pair)
; CHECK: declare { i32, i1 } @llvm.sadd.with.overflow.i32(i32, i32)
declare { i32, i1 } @llvm.sadd.with.overflow.i32(i32, i32)

; CHECK-LABEL: @callees(
; CHECK: call i64 %f(i64
; CHECK: call i64 @other_name(i64
; CHECK: call i64 @chosen(i64
; CHECK: call void (i64, ...) @variadic(i64 %{{[0-9]+}}, i32 1, ptr byval(%big) align 8 %{{[0-9]+}}, i64 %{{[0-9]+}})
define void @callees(ptr %f, %pair %p, %big %b) {
  call %pair %f(%pair %p)
  call %pair @other_name(%pair %p)
  call %pair @chosen(%pair %p)
  call void (%pair, ...) @variadic(%pair %p, i32 1, %big %b, %pair %p)
  ret void
}

; CHECK-LABEL: @untouched(
; CHECK-NEXT: call fastcc %pair @private_convention(%pair zeroinitializer)
; CHECK-NEXT: call { i32, i1 } @llvm.sadd.with.overflow.i32(i32 1, i32 2)
; CHECK-NEXT: call %pair asm "", "=r,=r"()
define void @untouched() {
  call fastcc %pair @private_convention(%pair zeroinitializer)
  call { i32, i1 } @llvm.sadd.with.overflow.i32(i32 1, i32 2)
  call %pair asm "", "=r,=r"()
  ret void
}

; A tail call may not see the caller's memory.
; CHECK-LABEL: @tails(
; CHECK: = tail call i64 @same(
; CHECK: {{^}}  call void @large(
; CHECK: notail call void @large(
define void @tails(%pair %p, %big %b) {
  tail call %pair @same(%pair %p)
  tail call void @large(%big %b)
  notail call void @large(%big %b)
  ret void
}

; CHECK-LABEL: define zeroext i1 @only_extends(i1 zeroext %b)
; CHECK-NEXT: %r = musttail call zeroext i1 @flag(i1 zeroext %b)
define i1 @only_extends(i1 %b) {
  %r = musttail call i1 @flag(i1 %b)
  ret i1 %r
}

; CHECK-LABEL: define i64 @not_optimised(i64 %p.part0)
; CHECK: call i64 @same(i64
define %pair @not_optimised(%pair %p) noinline optnone {
  %r = call %pair @same(%pair %p)
  ret %pair %r
}

; A copy that is made in a loop takes no more stack each time.
; CHECK-LABEL: @loop(
; CHECK-NEXT: alloca %big
; CHECK-NEXT: br label %again
define void @loop() {
  br label %again
again:
  call void @large(%big zeroinitializer)
  br label %again
}
