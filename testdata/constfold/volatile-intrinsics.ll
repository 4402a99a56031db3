; An argument can make an intrinsic's read volatile, which its attributes don't show.
; RUN: gopt -passes=constfold -verify-each %s | FileCheck %s

declare <4 x float> @llvm.matrix.column.major.load.v4f32.i64(ptr, i64, i1, i32, i32) #0
declare i32 @llvm.amdgcn.raw.ptr.buffer.load.i32(ptr addrspace(8), i32, i32, i32) #0
declare <4 x float> @llvm.masked.expandload.v4f32(ptr, <4 x i1>, <4 x float>) #0
declare i32 @peek(ptr) #0

; CHECK-LABEL: @unused(
; CHECK-NEXT: call {{.*}} @llvm.matrix.column.major.load
; CHECK-NEXT: call {{.*}} @llvm.amdgcn.raw.ptr.buffer.load
; CHECK-NEXT: ret void
define void @unused(ptr %p, ptr addrspace(8) %buffer, <4 x i1> %mask) {
  %a = call <4 x float> @llvm.matrix.column.major.load.v4f32.i64(ptr %p, i64 2, i1 true, i32 2, i32 2)
  %b = call i32 @llvm.amdgcn.raw.ptr.buffer.load.i32(ptr addrspace(8) %buffer, i32 0, i32 0, i32 -2147483648)
  %c = call <4 x float> @llvm.masked.expandload.v4f32(ptr %p, <4 x i1> %mask, <4 x float> poison)
  %d = call i32 @peek(ptr %p)
  ret void
}

attributes #0 = { nounwind willreturn memory(argmem: read) }
