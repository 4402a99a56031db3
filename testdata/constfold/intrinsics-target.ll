; RUN: gopt -passes=constfold -verify-each %s | FileCheck %s
; Target intrinsics fold where the control registers and the processor's generation don't matter.

; CHECK-LABEL: @x86_truncates(
; CHECK-NEXT: ret i32 1{{$}}
define i32 @x86_truncates() {
  %r = call i32 @llvm.x86.sse2.cvttsd2si(<2 x double> <double 1.75, double undef>)
  ret i32 %r
}

; CHECK-LABEL: @x86_rounds_dynamically(
; CHECK-NEXT: %r = call
define i32 @x86_rounds_dynamically() {
  %r = call i32 @llvm.x86.sse2.cvtsd2si(<2 x double> <double 1.75, double undef>)
  ret i32 %r
}

; CHECK-LABEL: @x86_unsigned(
; CHECK-NEXT: ret i32 1{{$}}
define i32 @x86_unsigned() {
  %r = call i32 @llvm.x86.avx512.cvttsd2usi(<2 x double> <double 1.75, double undef>, i32 4)
  ret i32 %r
}

; CHECK-LABEL: @x86_negative_unsigned(
; CHECK-NEXT: %r = call
define i32 @x86_negative_unsigned() {
  %r = call i32 @llvm.x86.avx512.cvttsd2usi(<2 x double> <double -1.0, double 0.0>, i32 4)
  ret i32 %r
}

; CHECK-LABEL: @wasm(
; CHECK-NEXT: ret i32 0{{$}}
define i32 @wasm() {
  %r = call i32 @llvm.wasm.trunc.unsigned.i32.f32(float -0.5)
  ret i32 %r
}

; CHECK-LABEL: @wasm_traps(
; CHECK-NEXT: %r = call
define i32 @wasm_traps() {
  %r = call i32 @llvm.wasm.trunc.unsigned.i32.f32(float -1.0)
  ret i32 %r
}

; CHECK-LABEL: @tail_predicate(
; CHECK-NEXT: ret <4 x i1> <i1 true, i1 false, i1 false, i1 false>{{$}}
define <4 x i1> @tail_predicate() {
  %r = call <4 x i1> @llvm.arm.mve.vctp32(i32 1)
  ret <4 x i1> %r
}

; CHECK-LABEL: @svbool(
; CHECK-NEXT: ret <vscale x 2 x i1> zeroinitializer{{$}}
define <vscale x 2 x i1> @svbool() {
  %r = call <vscale x 2 x i1> @llvm.aarch64.sve.convert.from.svbool.nxv2i1(<vscale x 16 x i1> zeroinitializer)
  ret <vscale x 2 x i1> %r
}

; CHECK-LABEL: @permute(
; CHECK-NEXT: ret i32 16711938{{$}}
define i32 @permute() {
  %r = call i32 @llvm.amdgcn.perm(i32 1, i32 32770, i32 u0x0C080400)
  ret i32 %r
}

; CHECK-LABEL: @permute_repeats_undef(
; CHECK-NEXT: ret i32 0{{$}}
define i32 @permute_repeats_undef() {
  %r = call i32 @llvm.amdgcn.perm(i32 1, i32 undef, i32 0)
  ret i32 %r
}

; CHECK-LABEL: @half_turn(
; CHECK-NEXT: ret float -1.000000e+00{{$}}
define float @half_turn() {
  %r = call float @llvm.amdgcn.cos.f32(float 0.5)
  ret float %r
}

; CHECK-LABEL: @many_turns(
; CHECK-NEXT: %r = call
define float @many_turns() {
  %r = call float @llvm.amdgcn.cos.f32(float 257.0)
  ret float %r
}

; CHECK-LABEL: @fraction_stays_below_one(
; CHECK-NEXT: ret half 0xH3BFF{{$}}
define half @fraction_stays_below_one() {
  %r = call half @llvm.amdgcn.fract.f16(half 0xH8400)
  ret half %r
}

; CHECK-LABEL: @legacy_zero(
; CHECK-NEXT: ret float 0.000000e+00{{$}}
define float @legacy_zero() {
  %r = call float @llvm.amdgcn.fmul.legacy(float -0.0, float 0x7FF0000000000000)
  ret float %r
}

; CHECK-LABEL: @cube_face(
; CHECK-NEXT: ret float 3.000000e+00{{$}}
define float @cube_face() {
  %r = call float @llvm.amdgcn.cubeid(float 1.0, float -2.0, float 1.0)
  ret float %r
}

declare <vscale x 2 x i1> @llvm.aarch64.sve.convert.from.svbool.nxv2i1(<vscale x 16 x i1>)
declare float @llvm.amdgcn.cos.f32(float)
declare float @llvm.amdgcn.cubeid(float, float, float)
declare float @llvm.amdgcn.fmul.legacy(float, float)
declare half @llvm.amdgcn.fract.f16(half)
declare i32 @llvm.amdgcn.perm(i32, i32, i32)
declare <4 x i1> @llvm.arm.mve.vctp32(i32)
declare i32 @llvm.wasm.trunc.unsigned.i32.f32(float)
declare i32 @llvm.x86.avx512.cvttsd2usi(<2 x double>, i32)
declare i32 @llvm.x86.sse2.cvtsd2si(<2 x double>)
declare i32 @llvm.x86.sse2.cvttsd2si(<2 x double>)
