; RUN: not gopt -passes= -llvm-version=19 %s 2>&1 | FileCheck %s

define void @f(ptr %p, <8 x double> %v, i32 %n, <8 x i8> %b) {
; CHECK: refused.ll:5:3: error: LLVM 19 can't express the intrinsic @llvm.x86.prefetchrs, which needs LLVM 20
  call void @llvm.x86.prefetchrs(ptr %p)
; CHECK: the intrinsic @llvm.x86.avx512.exp2.pd, which was last in LLVM 18
  %e = call <8 x double> @llvm.x86.avx512.exp2.pd(<8 x double> %v, <8 x double> %v, i8 -1, i32 4)
; CHECK: no LLVM from 7 to 22 defines the intrinsic @llvm.memcpy.nonesuch
  call void @llvm.memcpy.nonesuch()
; CHECK: no LLVM from 7 to 22 defines the intrinsic @llvm.x86.sse2.pause with the type void (i32)
  call void @llvm.x86.sse2.pause(i32 0)
; CHECK: LLVM 19 can't express the intrinsic @llvm.nvvm.barrier.cta.red.or.aligned.all, which needs LLVM 22
  %any = call i1 @llvm.nvvm.barrier.cta.red.or.aligned.all(i32 %n, i1 true)
  ret void
}
