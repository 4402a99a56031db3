; REQUIRES: llc-7
; RUN: gopt -passes= -verify-each -llvm-version=7 %s | llc-7 -mcpu=sm_70 -mattr=+ptx60 | FileCheck %s

target triple = "nvptx64-nvidia-cuda"

define void @f(ptr %out, i32 %n, i1 %c, float %x, i64 %key) {
; CHECK: bar.sync 0;
  call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
; CHECK: bar.sync 1;
  call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 1)
; CHECK: barrier.sync 2, 64;
  call void @llvm.nvvm.barrier.cta.sync.count(i32 2, i32 64)
; CHECK: bar.red.or.pred
  %any = call i1 @llvm.nvvm.barrier.cta.red.or.aligned.all(i32 0, i1 %c)
; CHECK: shfl.sync.down.b32 %r{{[0-9]+}}|%p{{[0-9]+}},
  %pair = call { i32, i1 } @llvm.nvvm.shfl.sync.down.i32p(i32 -1, i32 %n, i32 1, i32 31)
; CHECK: match.any.sync.b64
  %lanes = call i32 @llvm.nvvm.match.any.sync.i64(i32 -1, i64 %key)
; CHECK: mov.u64 {{.*}}, %globaltimer;
  %time = call i64 @llvm.nvvm.read.ptx.sreg.globaltimer()
; CHECK: abs.f32
  %abs = call float @llvm.nvvm.fabs.f32(float %x)
; CHECK: ex2.approx.ftz.f32
  %power = call float @llvm.nvvm.ex2.approx.ftz.f32(float %abs)
; CHECK: add.rz.sat.f32
  %sum = call float @llvm.nvvm.add.rz.sat.f(float %power, float %x)
  store float %sum, ptr %out
  ret void
}
