; RUN: gopt -passes=sroa -verify-each %s | FileCheck %s

target datalayout = "e"

%T = type { i32*, [20 x i8] }

declare void @llvm.memcpy.p0i8.p0i8.i64(i8*, i8*, i64, i1)
declare void @llvm.lifetime.start.p0i8(i64, i8*)

; CHECK-LABEL: @f(
; CHECK-NEXT: %s.at8 = alloca [24 x i8], align 8
; CHECK: call void @llvm.lifetime.start.p0i8(i64 24, i8*
; CHECK: call void @llvm.memcpy.p0i8.p0i8.i64(i8* align 8 %{{.*}}, i8* align 4 %{{.*}}, i64 24, i1 false)
; CHECK: store i32* %p, i32**
define void @f(i8* %in, i8* %out, i32* %p) {
  %s = alloca %T, align 8
  %bytes = bitcast %T* %s to i8*
  call void @llvm.lifetime.start.p0i8(i64 32, i8* %bytes)
  call void @llvm.memcpy.p0i8.p0i8.i64(i8* %bytes, i8* align 4 %in, i64 32, i1 false)
  %field = getelementptr %T, %T* %s, i32 0, i32 0
  store i32* %p, i32** %field
  call void @llvm.memcpy.p0i8.p0i8.i64(i8* %out, i8* %bytes, i64 32, i1 false)
  ret void
}
