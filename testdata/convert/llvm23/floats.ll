; RUN: gopt -verify-each -llvm-version=22 %s -o %t
; RUN: FileCheck %s < %t
; RUN: opt-22 -disable-output %t
; RUN: gopt -llvm-version=23 %t | FileCheck %s --check-prefix=UP
; REQUIRES: opt-22

; CHECK: half 0xH2E66, bfloat 0xR3DCD, float 0x3FB99999A0000000, x86_fp80 0xK3FFBCCCCCCCCCCCCCCCD,
; CHECK-SAME: fp128 0xL999999999999999A3FFB999999999999, ppc_fp128 0xM3FB999999999999ABC5999999999999A }
; UP: float 1.000000e-01, x86_fp80 1.000000e-01, fp128 1.000000e-01, ppc_fp128 f0xBC5999999999999A3FB999999999999A }
@tenth = global { half, bfloat, float, x86_fp80, fp128, ppc_fp128 } { half 0.1, bfloat 0.1, float 0.1, x86_fp80 0.1, fp128 0.1, ppc_fp128 0.1 }

; A double in between would round the first to 1.
; CHECK: [float 0x3FF0000020000000, float 1.200000e+01, float -1.875000e-01, float 0x36A0000000000000]
; UP: [float f0x3F800001, float 1.200000e+01, float -1.875000e-01, float 1.401300e-45]
@rounded = global [4 x float] [float 1.00000005960464477539062500001, float 0x1.8p+3, float -0x1.8p-3, float +0x0.cp-149]

; CHECK: [float 0x7FF0000000000000, float 0xFFF8000000000000, float 0x7FF8000020000000, float 0xFFF0000040000000]
; UP: [float +inf, float -qnan, float +nan(0x1), float -snan(0x2)]
@special = global [4 x float] [float +inf, float -qnan, float +nan(0x1), float -snan(0x2)]

; CHECK: half 0xH3C00, x86_fp80 0xKFFFF8000000000000000, fp128 0xL00000000DEADBEEF7FFF800000000000
; UP: half 1.000000e+00, x86_fp80 -inf, fp128 +nan(0xDEADBEEF)
@wide = global { half, x86_fp80, fp128 } { half f0x3c00, x86_fp80 -inf, fp128 +nan(0xdeadbeef) }

; CHECK: value: float 0x3FD5555560000000)
; CHECK: extraData: double 0xFFF0000000000000)
; UP: value: float f0x3EAAAAAB)
; UP: extraData: double -inf)
!named = !{!0, !1}
!0 = !DITemplateValueParameter(name: "x", type: null, value: float f0x3EAAAAAB)
!1 = !DIDerivedType(tag: DW_TAG_member, name: "y", baseType: null, extraData: double -inf)
