; What LLVM 23 prints comes out the same.
; RUN: gopt -verify-each %s -o %t
; RUN: grep -v "^;" %s | diff - %t
target datalayout = "e-pz:64:64-po5:32:32-i64:64-ve"

module asm
    "nop"
    "ret"
module asm(target_features: "+sse2", target_cpu: "x86-64")
    "pause"
module asm
    "nop"

%cell = type { b8, <2 x b32>, [2 x b64] }

@decimals = global { half, bfloat, float, double, x86_fp80, fp128, ppc_fp128 } { half 9.997550e-02, bfloat 1.000980e-01, float 1.000000e-01, double 1.000000e-01, x86_fp80 -1.500000e+00, fp128 2.500000e+00, ppc_fp128 -0.000000e+00 }
@bits = global { float, double, x86_fp80, fp128, ppc_fp128 } { float f0x3EAAAAAB, double f0x3FD5555555555555, x86_fp80 f0x3FFDAAAAAAAAAAAAAAAB, fp128 f0x3FFD5555555555555555555555555555, ppc_fp128 f0x3C755555555555553FD5555555555555 }
@special = global { half, float, double, x86_fp80, fp128, ppc_fp128 } { half -qnan, float +snan(0x1), double -inf, x86_fp80 +nan(0xABC), fp128 -snan(0x10000000000000000), ppc_fp128 +inf }
@cell = global %cell { b8 -1, <2 x b32> splat (b32 7), [2 x b64] [b64 0, b64 bitcast (ptr @cell to b64)] }
@text = constant [3 x b8] c"ab\00"
@nulls = global <2 x ptr> splat (ptr null)

define signext b8 @bytes(ptr dead_on_return(8) %p, b1 %bit, i1 %c) #0 align 4 prefalign(16) {
  %word = load b64, ptr %p, align 8
  %pointer = bitcast b64 %word to ptr
  %lanes = bitcast ptr %pointer to <8 x b8>
  %lane = extractelement <8 x b8> %lanes, i64 1
  %frozen = freeze b8 %lane
  %chosen = select i1 %c, b8 %frozen, b8 42
  store atomic b8 %chosen, ptr %p release, align 1
  %masked = call <8 x b8> @llvm.masked.load.v8b8.p0(ptr %p, <8 x i1> splat (i1 true), <8 x b8> %lanes)
  ret b8 %chosen
}

declare <8 x b8> @llvm.masked.load.v8b8.p0(ptr, <8 x i1>, <8 x b8>)

define float @instructions(ptr %p, i32 %n) #1 {
  %a = uitofp nnan nsz nneg i32 %n to float
  %b = sitofp fast i32 %n to float
  %c = atomicrmw volatile elementwise add ptr %p, <2 x i32> splat (i32 1) monotonic, align 4
  %d = atomicrmw xor ptr %p, <2 x i32> %c seq_cst, align 8
  %e = atomicrmw fmaximumnum ptr %p, float +inf seq_cst, align 4
  %f = call float @instructions(ptr %p, i32 0)
  %g = call float @pass(float noundef f0x3EAAAAAB, float -qnan)
  ret float %g
}

declare float @pass(float, float)

attributes #0 = { flatten noipa nooutline denormal_fpenv(float: preservesign) }
attributes #1 = { denormal_fpenv(ieee|dynamic, float: positivezero|ieee) }

!named = !{!0, !1}

!0 = !DITemplateValueParameter(name: "x", type: null, value: float 1.000000e-01)
!1 = !DIDerivedType(tag: DW_TAG_member, name: "y", baseType: null, extraData: double +inf)
