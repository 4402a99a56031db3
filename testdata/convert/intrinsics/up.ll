; REQUIRES: opt-22
; RUN: gopt -passes= -verify-each -llvm-version=22 %s -o %t
; RUN: FileCheck %s < %t
; RUN: opt-22 -disable-output %t

target triple = "x86_64-unknown-linux-gnu"

; A marker on a part of an object takes the object's other markers with it.
; CHECK-LABEL: @part(
; CHECK-NOT: call
; CHECK: call void @llvm.lifetime.start.p0(ptr %whole)
; CHECK-NEXT: ret void
define void @part() {
  %whole = alloca i32
  %parted = alloca i8, i32 8
  %cast = bitcast i32* %whole to i8*
  %inner = getelementptr i8, i8* %parted, i64 4
  call void @llvm.lifetime.end.p0i8(i64 8, i8* %parted)
  call void @llvm.lifetime.start.p0i8(i64 4, i8* %inner)
  call void @llvm.lifetime.start.p0i8(i64 4, i8* %cast)
  ret void
}

; CHECK-LABEL: @either(
; CHECK-NOT: call
; CHECK: ret void
define void @either(i1 %c) {
  %a = alloca i8
  %b = alloca i8
  %p = select i1 %c, i8* %a, i8* %b
  call void @llvm.lifetime.end.p0i8(i64 1, i8* %a)
  call void @llvm.lifetime.start.p0i8(i64 1, i8* %p)
  ret void
}

; CHECK-LABEL: @changed(
; CHECK: @llvm.masked.load.v4f32.p0(ptr align 8 %p, <4 x i1> %m, <4 x float> undef)
; CHECK: fast float @llvm.vector.reduce.fadd.v4f32(float 0.000000e+00,
; CHECK: @llvm.vector.reduce.fmul.v4f32(float %x,
; CHECK: @llvm.vector.reduce.fmax.v4f32(
; CHECK: @llvm.objectsize.i64.p0(ptr %q, i1 false, i1 true, i1 false)
; CHECK: @llvm.va_end.p0(
; CHECK: @llvm.ptrmask.p0.i64(
; CHECK: @llvm.x86.sse2.padds.b(
; CHECK: @llvm.x86.sse2.pmulu.dq(
define void @changed(<4 x float>* %p, i8* %q, <4 x i1> %m, float %x, <16 x i8> %bytes, <4 x i32> %words) {
  %v = call <4 x float> @llvm.masked.load.v4f32.p0v4f32(<4 x float>* %p, i32 8, <4 x i1> %m, <4 x float> undef)
  %sum = call fast float @llvm.experimental.vector.reduce.fadd.f32.f32.v4f32(float undef, <4 x float> %v)
  %product = call float @llvm.experimental.vector.reduce.v2.fmul.f32.v4f32(float %x, <4 x float> %v)
  %max = call float @llvm.experimental.vector.reduce.fmax.f32.v4f32(<4 x float> %v)
  %size = call i64 @llvm.objectsize.i64.p0i8(i8* %q, i1 false, i1 true)
  call void @llvm.va_end(i8* %q)
  %low = call i8* @llvm.ptrmask.p0i8.i32(i8* %q, i32 -8)
  %upgraded = call <16 x i8> @llvm.x86.sse2.padds.b(<16 x i8> %bytes, <16 x i8> %bytes)
  %older = call <2 x i64> @llvm.x86.sse2.pmulu.dq(<4 x i32> %words, <4 x i32> %words)
  ret void
}

declare void @llvm.lifetime.start.p0i8(i64, i8*)
declare void @llvm.lifetime.end.p0i8(i64, i8*)
declare <4 x float> @llvm.masked.load.v4f32.p0v4f32(<4 x float>*, i32, <4 x i1>, <4 x float>)
declare float @llvm.experimental.vector.reduce.fadd.f32.f32.v4f32(float, <4 x float>)
declare float @llvm.experimental.vector.reduce.v2.fmul.f32.v4f32(float, <4 x float>)
declare float @llvm.experimental.vector.reduce.fmax.f32.v4f32(<4 x float>)
declare i64 @llvm.objectsize.i64.p0i8(i8*, i1, i1)
declare void @llvm.va_end(i8*)
declare i8* @llvm.ptrmask.p0i8.i32(i8*, i32)
declare <16 x i8> @llvm.x86.sse2.padds.b(<16 x i8>, <16 x i8>)
declare <2 x i64> @llvm.x86.sse2.pmulu.dq(<4 x i32>, <4 x i32>)
