package ir

// The intrinsics that gopt knows. Each is named after its name in the IR: IntrSAddSat is llvm.sadd.sat.
const (
	// NotIntrinsic is any function whose name doesn't start with "llvm.".
	NotIntrinsic Intrinsic = iota
	// UnknownIntrinsic has a name that gopt doesn't know, or a signature that doesn't fit its name.
	UnknownIntrinsic

	// Integers.

	IntrAbs
	IntrCtlz
	IntrCttz
	IntrBSwap
	IntrBitReverse
	IntrCtpop
	IntrFShl
	IntrFShr
	IntrSMax
	IntrSMin
	IntrUMax
	IntrUMin
	IntrSCmp
	IntrUCmp
	IntrSAddWithOverflow
	IntrUAddWithOverflow
	IntrSSubWithOverflow
	IntrUSubWithOverflow
	IntrSMulWithOverflow
	IntrUMulWithOverflow
	IntrSAddSat
	IntrUAddSat
	IntrSSubSat
	IntrUSubSat
	IntrSShlSat
	IntrUShlSat
	IntrSMulFix
	IntrUMulFix
	IntrSMulFixSat
	IntrUMulFixSat
	IntrSDivFix
	IntrUDivFix
	IntrSDivFixSat
	IntrUDivFixSat
	IntrClmul

	// Floating point.

	IntrFAbs
	IntrCanonicalize
	IntrArithmeticFence
	IntrCeil
	IntrFloor
	IntrTrunc
	IntrRound
	IntrRoundEven
	IntrRint
	IntrNearbyInt
	IntrSqrt
	IntrSin
	IntrCos
	IntrExp
	IntrExp2
	IntrLog
	IntrLog2
	IntrLog10
	IntrExp10
	IntrTan
	IntrAsin
	IntrAcos
	IntrAtan
	IntrSinh
	IntrCosh
	IntrTanh
	IntrCopySign
	IntrMinNum
	IntrMaxNum
	IntrMinimum
	IntrMaximum
	IntrPow
	IntrMinimumNum
	IntrMaximumNum
	IntrAtan2
	IntrFMA
	IntrFMulAdd
	IntrIsFPClass
	IntrLdexp
	IntrPowi
	IntrFrexp
	IntrSinCos
	IntrModf
	IntrFPToSISat
	IntrFPToUISat
	IntrLround
	IntrLlround
	IntrLrint
	IntrLlrint
	IntrConvertToFP16
	IntrConvertFromFP16

	// Constrained floating point.

	IntrConstrainedFAdd
	IntrConstrainedFSub
	IntrConstrainedFMul
	IntrConstrainedFDiv
	IntrConstrainedFRem
	IntrConstrainedFMA
	IntrConstrainedFMulAdd
	IntrConstrainedSqrt
	IntrConstrainedRint
	IntrConstrainedNearbyInt
	IntrConstrainedCeil
	IntrConstrainedFloor
	IntrConstrainedTrunc
	IntrConstrainedRound
	IntrConstrainedRoundEven
	IntrConstrainedFCmp
	IntrConstrainedFCmpS

	// Vectors.

	IntrReduceAdd
	IntrReduceMul
	IntrReduceAnd
	IntrReduceOr
	IntrReduceXor
	IntrReduceSMax
	IntrReduceSMin
	IntrReduceUMax
	IntrReduceUMin
	IntrReduceFAdd
	IntrReduceFMul
	IntrReduceFMax
	IntrReduceFMin
	IntrReduceFMaximum
	IntrReduceFMinimum
	IntrVectorExtract
	IntrVectorInsert
	IntrVectorReverse
	IntrVectorSplice
	IntrVectorSpliceLeft
	IntrVectorSpliceRight
	IntrVectorCompress
	IntrExtractLastActive
	IntrPartialReduceAdd
	IntrCttzElts
	IntrStepVector
	IntrVectorInterleave2
	IntrVectorInterleave3
	IntrVectorInterleave4
	IntrVectorInterleave5
	IntrVectorInterleave6
	IntrVectorInterleave7
	IntrVectorInterleave8
	IntrVectorDeinterleave2
	IntrVectorDeinterleave3
	IntrVectorDeinterleave4
	IntrVectorDeinterleave5
	IntrVectorDeinterleave6
	IntrVectorDeinterleave7
	IntrVectorDeinterleave8
	IntrGetActiveLaneMask
	IntrVScale
	IntrMaskedLoad
	IntrMaskedStore
	IntrMaskedGather
	IntrMaskedScatter
	IntrMaskedExpandLoad
	IntrMaskedCompressStore

	// Memory.

	IntrMemcpy
	IntrMemcpyInline
	IntrMemmove
	IntrMemcpyAtomic // llvm.memcpy.element.unordered.atomic
	IntrMemmoveAtomic
	IntrMemset
	IntrMemsetInline
	IntrLifetimeStart
	IntrLifetimeEnd
	IntrInvariantStart
	IntrInvariantEnd
	IntrLaunderInvariantGroup
	IntrStripInvariantGroup
	IntrPtrMask
	IntrThreadLocalAddress
	IntrObjectSize
	IntrPrefetch

	// The stack.

	IntrStackSave
	IntrStackRestore
	IntrVAStart
	IntrVAEnd
	IntrVACopy
	IntrFrameAddress
	IntrReturnAddress
	IntrAddressOfReturnAddress
	IntrLocalEscape
	IntrLocalRecover

	// Hints and markers.

	IntrAssume
	IntrExpect
	IntrExpectWithProbability
	IntrIsConstant
	IntrNoAliasScopeDecl
	IntrSideEffect
	IntrFakeUse
	IntrDoNothing
	IntrDbgValue
	IntrDbgDeclare
	IntrDbgAddr
	IntrDbgAssign
	IntrDbgLabel

	// Control flow.

	IntrTrap
	IntrUBSanTrap
	IntrDebugTrap
	IntrEHTypeIDFor
	IntrEHSjLjSetjmp
	IntrCoroID
	IntrCoroIDRetcon
	IntrCoroIDRetconOnce
	IntrCoroIDAsync
	IntrGuard
	IntrDeoptimize
	IntrStatepoint

	// Targets.

	IntrWasmTruncSigned
	IntrWasmTruncUnsigned
	IntrWasmTruncSaturateSigned
	IntrWasmTruncSaturateUnsigned
	IntrARMMVEVctp8
	IntrARMMVEVctp16
	IntrARMMVEVctp32
	IntrARMMVEVctp64
	IntrAArch64SVEConvertFromSVBool
	IntrAMDGCNPerm
	IntrAMDGCNSin
	IntrAMDGCNCos
	IntrAMDGCNFract
	IntrAMDGCNFMulLegacy
	IntrAMDGCNFMALegacy
	IntrAMDGCNCubeid
	IntrAMDGCNCubema
	IntrAMDGCNCubesc
	IntrAMDGCNCubetc
	IntrX86Cvtss2si
	IntrX86Cvtss2si64
	IntrX86Cvttss2si
	IntrX86Cvttss2si64
	IntrX86AVX512Vcvtss2si32
	IntrX86AVX512Vcvtss2si64
	IntrX86AVX512Vcvtss2usi32
	IntrX86AVX512Vcvtss2usi64
	IntrX86AVX512Cvttss2si
	IntrX86AVX512Cvttss2si64
	IntrX86AVX512Cvttss2usi
	IntrX86AVX512Cvttss2usi64
	IntrX86Cvtsd2si
	IntrX86Cvtsd2si64
	IntrX86Cvttsd2si
	IntrX86Cvttsd2si64
	IntrX86AVX512Vcvtsd2si32
	IntrX86AVX512Vcvtsd2si64
	IntrX86AVX512Vcvtsd2usi32
	IntrX86AVX512Vcvtsd2usi64
	IntrX86AVX512Cvttsd2si
	IntrX86AVX512Cvttsd2si64
	IntrX86AVX512Cvttsd2usi
	IntrX86AVX512Cvttsd2usi64

	// NumIntrinsics is one more than the largest intrinsic.
	NumIntrinsics
)
