package ir

// intrinsicFacts is a row of the table of intrinsics.
type intrinsicFacts struct {
	name      string // without "llvm." and type suffixes
	signature signature
	since     int // the first release that has it, or DefaultLLVM
	behavior
}

// behavior is what an intrinsic does. Like LLVM, gopt believes this and not the attributes of a declaration.
type behavior struct {
	memory        MemoryEffects
	keywords      Keyword
	removal       removal
	isConstrained bool
}

// wellBehaved is the attributes of nearly every intrinsic.
const wellBehaved = NoUnwind | WillReturn | NoFree | NoSync | NoCallback

var (
	speculatable = behavior{keywords: wellBehaved | Speculatable}
	pure         = behavior{keywords: wellBehaved}
	checked      = behavior{keywords: wellBehaved &^ WillReturn} // traps on some operands
	debugInfo    = behavior{keywords: wellBehaved, removal: neverRemovable}
	constrained  = behavior{memory: InaccessibleMemory.Only(Reads | Writes), keywords: wellBehaved, isConstrained: true}
	// A marker has no real effect. It is said to write hidden state so that it keeps its place.
	marker          = behavior{memory: InaccessibleMemory.Only(Reads | Writes), keywords: wellBehaved}
	prefetches      = behavior{memory: marker.memory | readsArguments.memory, keywords: wellBehaved}
	readsArguments  = behavior{memory: ArgumentMemory.Only(Reads), keywords: wellBehaved}
	writesArguments = behavior{memory: ArgumentMemory.Only(Writes), keywords: wellBehaved}
	usesArguments   = behavior{memory: ArgumentMemory.Only(Reads | Writes), keywords: wellBehaved}
	readsAnything   = behavior{memory: Everywhere(Reads), keywords: wellBehaved}
	writesAnything  = behavior{memory: Everywhere(Writes), keywords: wellBehaved}
	returns         = behavior{memory: AnyMemory, keywords: wellBehaved}
	traps           = behavior{memory: AnyMemory, keywords: NoUnwind | NoReturn | Cold}
	neverUnwinds    = behavior{memory: AnyMemory, keywords: NoUnwind}
	anything        = behavior{memory: AnyMemory}
)

func (b behavior) removable() behavior {
	b.removal = alwaysRemovable
	return b
}

var intrinsics = [NumIntrinsics]intrinsicFacts{
	NotIntrinsic:     {behavior: anything},
	UnknownIntrinsic: {behavior: anything},

	IntrAbs:              {"abs", "I:Ib/I", 14, speculatable},
	IntrCtlz:             {"ctlz", "I:Ib/I", 14, speculatable},
	IntrCttz:             {"cttz", "I:Ib/I", 14, speculatable},
	IntrBSwap:            {"bswap", "I:I/I", 14, speculatable},
	IntrBitReverse:       {"bitreverse", "I:I/I", 14, speculatable},
	IntrCtpop:            {"ctpop", "I:I/I", 14, speculatable},
	IntrFShl:             {"fshl", "I:III/I", 14, speculatable},
	IntrFShr:             {"fshr", "I:III/I", 14, speculatable},
	IntrSMax:             {"smax", "I:II/I", 14, speculatable},
	IntrSMin:             {"smin", "I:II/I", 14, speculatable},
	IntrUMax:             {"umax", "I:II/I", 14, speculatable},
	IntrUMin:             {"umin", "I:II/I", 14, speculatable},
	IntrSCmp:             {"scmp", "J:II/JI", 19, speculatable},
	IntrUCmp:             {"ucmp", "J:II/JI", 19, speculatable},
	IntrSAddWithOverflow: {"sadd.with.overflow", "IB:II/I", 14, speculatable},
	IntrUAddWithOverflow: {"uadd.with.overflow", "IB:II/I", 14, speculatable},
	IntrSSubWithOverflow: {"ssub.with.overflow", "IB:II/I", 14, speculatable},
	IntrUSubWithOverflow: {"usub.with.overflow", "IB:II/I", 14, speculatable},
	IntrSMulWithOverflow: {"smul.with.overflow", "IB:II/I", 14, speculatable},
	IntrUMulWithOverflow: {"umul.with.overflow", "IB:II/I", 14, speculatable},
	IntrSAddSat:          {"sadd.sat", "I:II/I", 14, speculatable},
	IntrUAddSat:          {"uadd.sat", "I:II/I", 14, speculatable},
	IntrSSubSat:          {"ssub.sat", "I:II/I", 14, speculatable},
	IntrUSubSat:          {"usub.sat", "I:II/I", 14, speculatable},
	IntrSShlSat:          {"sshl.sat", "I:II/I", 14, speculatable},
	IntrUShlSat:          {"ushl.sat", "I:II/I", 14, speculatable},
	IntrSMulFix:          {"smul.fix", "I:IIw/I", 14, speculatable},
	IntrUMulFix:          {"umul.fix", "I:IIw/I", 14, speculatable},
	IntrSMulFixSat:       {"smul.fix.sat", "I:IIw/I", 14, speculatable},
	IntrUMulFixSat:       {"umul.fix.sat", "I:IIw/I", 14, speculatable},

	IntrFAbs:            {"fabs", "F:F/F", 14, speculatable},
	IntrCanonicalize:    {"canonicalize", "F:F/F", 14, speculatable},
	IntrCeil:            {"ceil", "F:F/F", 14, speculatable},
	IntrFloor:           {"floor", "F:F/F", 14, speculatable},
	IntrTrunc:           {"trunc", "F:F/F", 14, speculatable},
	IntrRound:           {"round", "F:F/F", 14, speculatable},
	IntrRoundEven:       {"roundeven", "F:F/F", 14, speculatable},
	IntrRint:            {"rint", "F:F/F", 14, speculatable},
	IntrNearbyInt:       {"nearbyint", "F:F/F", 14, speculatable},
	IntrSqrt:            {"sqrt", "F:F/F", 14, speculatable},
	IntrSin:             {"sin", "F:F/F", 14, speculatable},
	IntrCos:             {"cos", "F:F/F", 14, speculatable},
	IntrExp:             {"exp", "F:F/F", 14, speculatable},
	IntrExp2:            {"exp2", "F:F/F", 14, speculatable},
	IntrLog:             {"log", "F:F/F", 14, speculatable},
	IntrLog2:            {"log2", "F:F/F", 14, speculatable},
	IntrLog10:           {"log10", "F:F/F", 14, speculatable},
	IntrExp10:           {"exp10", "F:F/F", 18, speculatable},
	IntrTan:             {"tan", "F:F/F", 19, speculatable},
	IntrAsin:            {"asin", "F:F/F", 19, speculatable},
	IntrAcos:            {"acos", "F:F/F", 19, speculatable},
	IntrAtan:            {"atan", "F:F/F", 19, speculatable},
	IntrSinh:            {"sinh", "F:F/F", 19, speculatable},
	IntrCosh:            {"cosh", "F:F/F", 19, speculatable},
	IntrTanh:            {"tanh", "F:F/F", 19, speculatable},
	IntrCopySign:        {"copysign", "F:FF/F", 14, speculatable},
	IntrMinNum:          {"minnum", "F:FF/F", 14, speculatable},
	IntrMaxNum:          {"maxnum", "F:FF/F", 14, speculatable},
	IntrMinimum:         {"minimum", "F:FF/F", 14, speculatable},
	IntrMaximum:         {"maximum", "F:FF/F", 14, speculatable},
	IntrPow:             {"pow", "F:FF/F", 14, speculatable},
	IntrMinimumNum:      {"minimumnum", "F:FF/F", 20, speculatable},
	IntrMaximumNum:      {"maximumnum", "F:FF/F", 20, speculatable},
	IntrAtan2:           {"atan2", "F:FF/F", 20, speculatable},
	IntrFMA:             {"fma", "F:FFF/F", 14, speculatable},
	IntrFMulAdd:         {"fmuladd", "F:FFF/F", 14, speculatable},
	IntrIsFPClass:       {"is.fpclass", "B:Fw/F", 15, speculatable},
	IntrLdexp:           {"ldexp", "F:FI/FI", 17, speculatable},
	IntrPowi:            {"powi", "F:Fi/Fi", 14, speculatable},
	IntrFrexp:           {"frexp", "FI:F/FI", 17, speculatable},
	IntrSinCos:          {"sincos", "FF:F/F", 20, speculatable},
	IntrModf:            {"modf", "FF:F/F", 21, speculatable},
	IntrFPToSISat:       {"fptosi.sat", "I:F/IF", 14, speculatable},
	IntrFPToUISat:       {"fptoui.sat", "I:F/IF", 14, speculatable},
	IntrLround:          {"lround", "I:F/IF", 14, speculatable},
	IntrLlround:         {"llround", "I:F/IF", 14, speculatable},
	IntrLrint:           {"lrint", "I:F/IF", 14, speculatable},
	IntrLlrint:          {"llrint", "I:F/IF", 14, speculatable},
	IntrConvertToFP16:   {"convert.to.fp16", "h:f/f", 14, speculatable},
	IntrConvertFromFP16: {"convert.from.fp16", "f:h/f", 14, speculatable},

	IntrConstrainedFAdd:      {"experimental.constrained.fadd", "F:FFmm/F", 14, constrained},
	IntrConstrainedFSub:      {"experimental.constrained.fsub", "F:FFmm/F", 14, constrained},
	IntrConstrainedFMul:      {"experimental.constrained.fmul", "F:FFmm/F", 14, constrained},
	IntrConstrainedFDiv:      {"experimental.constrained.fdiv", "F:FFmm/F", 14, constrained},
	IntrConstrainedFRem:      {"experimental.constrained.frem", "F:FFmm/F", 14, constrained},
	IntrConstrainedFMA:       {"experimental.constrained.fma", "F:FFFmm/F", 14, constrained},
	IntrConstrainedFMulAdd:   {"experimental.constrained.fmuladd", "F:FFFmm/F", 14, constrained},
	IntrConstrainedSqrt:      {"experimental.constrained.sqrt", "F:Fmm/F", 14, constrained},
	IntrConstrainedRint:      {"experimental.constrained.rint", "F:Fmm/F", 14, constrained},
	IntrConstrainedNearbyInt: {"experimental.constrained.nearbyint", "F:Fmm/F", 14, constrained},
	IntrConstrainedCeil:      {"experimental.constrained.ceil", "F:Fm/F", 14, constrained},
	IntrConstrainedFloor:     {"experimental.constrained.floor", "F:Fm/F", 14, constrained},
	IntrConstrainedTrunc:     {"experimental.constrained.trunc", "F:Fm/F", 14, constrained},
	IntrConstrainedRound:     {"experimental.constrained.round", "F:Fm/F", 14, constrained},
	IntrConstrainedRoundEven: {"experimental.constrained.roundeven", "F:Fm/F", 14, constrained},
	IntrConstrainedFCmp:      {"experimental.constrained.fcmp", "B:FFmm/F", 14, constrained},
	IntrConstrainedFCmpS:     {"experimental.constrained.fcmps", "B:FFmm/F", 14, constrained},

	IntrReduceAdd:           {"vector.reduce.add", "e:I/I", 14, speculatable},
	IntrReduceMul:           {"vector.reduce.mul", "e:I/I", 14, speculatable},
	IntrReduceAnd:           {"vector.reduce.and", "e:I/I", 14, speculatable},
	IntrReduceOr:            {"vector.reduce.or", "e:I/I", 14, speculatable},
	IntrReduceXor:           {"vector.reduce.xor", "e:I/I", 14, speculatable},
	IntrReduceSMax:          {"vector.reduce.smax", "e:I/I", 14, speculatable},
	IntrReduceSMin:          {"vector.reduce.smin", "e:I/I", 14, speculatable},
	IntrReduceUMax:          {"vector.reduce.umax", "e:I/I", 14, speculatable},
	IntrReduceUMin:          {"vector.reduce.umin", "e:I/I", 14, speculatable},
	IntrReduceFAdd:          {"vector.reduce.fadd", "e:eF/F", 14, speculatable},
	IntrReduceFMul:          {"vector.reduce.fmul", "e:eF/F", 14, speculatable},
	IntrReduceFMax:          {"vector.reduce.fmax", "e:F/F", 14, speculatable},
	IntrReduceFMin:          {"vector.reduce.fmin", "e:F/F", 14, speculatable},
	IntrReduceFMaximum:      {"vector.reduce.fmaximum", "e:F/F", 17, speculatable},
	IntrReduceFMinimum:      {"vector.reduce.fminimum", "e:F/F", 17, speculatable},
	IntrVectorExtract:       {"vector.extract", "U:Vq/UV", 14, speculatable},
	IntrVectorInsert:        {"vector.insert", "V:VUq/VU", 14, speculatable},
	IntrVectorReverse:       {"vector.reverse", "V:V/V", 14, speculatable},
	IntrVectorInterleave2:   {"vector.interleave2", "V:UU/V", 17, speculatable},
	IntrVectorInterleave3:   {"vector.interleave3", "V:UUU/V", 21, speculatable},
	IntrVectorInterleave4:   {"vector.interleave4", "V:UUUU/V", 21, speculatable},
	IntrVectorInterleave5:   {"vector.interleave5", "V:UUUUU/V", 21, speculatable},
	IntrVectorInterleave6:   {"vector.interleave6", "V:UUUUUU/V", 21, speculatable},
	IntrVectorInterleave7:   {"vector.interleave7", "V:UUUUUUU/V", 21, speculatable},
	IntrVectorInterleave8:   {"vector.interleave8", "V:UUUUUUUU/V", 21, speculatable},
	IntrVectorDeinterleave2: {"vector.deinterleave2", "UU:V/V", 17, speculatable},
	IntrVectorDeinterleave3: {"vector.deinterleave3", "UUU:V/V", 21, speculatable},
	IntrVectorDeinterleave4: {"vector.deinterleave4", "UUUU:V/V", 21, speculatable},
	IntrVectorDeinterleave5: {"vector.deinterleave5", "UUUUU:V/V", 21, speculatable},
	IntrVectorDeinterleave6: {"vector.deinterleave6", "UUUUUU:V/V", 21, speculatable},
	IntrVectorDeinterleave7: {"vector.deinterleave7", "UUUUUUU:V/V", 21, speculatable},
	IntrVectorDeinterleave8: {"vector.deinterleave8", "UUUUUUUU:V/V", 21, speculatable},
	IntrGetActiveLaneMask:   {"get.active.lane.mask", "B:ii/Bi", 14, pure},
	IntrVScale:              {"vscale", "i:/i", 14, speculatable},
	IntrMaskedLoad:          {"masked.load", "V:pwBV/Vp 22=V:pBV/Vp", 14, readsArguments},
	IntrMaskedStore:         {"masked.store", ":VpwB/Vp 22=:VpB/Vp", 14, writesArguments},
	IntrMaskedGather:        {"masked.gather", "V:PwBV/VP 22=V:PBV/VP", 14, readsAnything},
	IntrMaskedScatter:       {"masked.scatter", ":VPwB/VP 22=:VPB/VP", 14, writesAnything},
	IntrMaskedExpandLoad:    {"masked.expandload", "V:xBV/V", 14, readsArguments},
	IntrMaskedCompressStore: {"masked.compressstore", ":VxB/V", 14, writesArguments},

	IntrMemcpy:                {"memcpy", ":prib/pri", 14, usesArguments},
	IntrMemcpyInline:          {"memcpy.inline", ":prib/pri", 14, usesArguments},
	IntrMemmove:               {"memmove", ":prib/pri", 14, usesArguments},
	IntrMemcpyAtomic:          {"memcpy.element.unordered.atomic", ":priw/pri", 14, usesArguments},
	IntrMemmoveAtomic:         {"memmove.element.unordered.atomic", ":priw/pri", 14, usesArguments},
	IntrMemset:                {"memset", ":pcib/pi", 14, writesArguments},
	IntrMemsetInline:          {"memset.inline", ":pcib/pi", 15, writesArguments},
	IntrLifetimeStart:         {"lifetime.start", ":qp/p 22=:p/p", 14, usesArguments},
	IntrLifetimeEnd:           {"lifetime.end", ":qp/p 22=:p/p", 14, usesArguments},
	IntrInvariantStart:        {"invariant.start", "y:qp/p", 14, usesArguments},
	IntrInvariantEnd:          {"invariant.end", ":yqp/p", 14, usesArguments},
	IntrLaunderInvariantGroup: {"launder.invariant.group", "p:p/p", 14, marker.removable()},
	IntrStripInvariantGroup:   {"strip.invariant.group", "p:p/p", 14, speculatable},
	IntrPtrMask:               {"ptrmask", "Q:QI/QI", 14, speculatable},
	IntrThreadLocalAddress:    {"threadlocal.address", "p:p/p", 16, speculatable},
	IntrObjectSize:            {"objectsize", "i:pbbb/ip", 14, speculatable},
	IntrPrefetch:              {"prefetch", ":pwww/p", 14, prefetches},

	IntrStackSave:              {"stacksave", "z: 18=p:/p", 14, returns.removable()},
	IntrStackRestore:           {"stackrestore", ":z 18=:p/p", 14, returns},
	IntrVAStart:                {"va_start", ":z 19=:p/p", 14, returns},
	IntrVAEnd:                  {"va_end", ":z 19=:p/p", 14, returns},
	IntrVACopy:                 {"va_copy", ":zz 19=:pp/p", 14, returns},
	IntrFrameAddress:           {"frameaddress", "p:w/p", 14, pure},
	IntrReturnAddress:          {"returnaddress", "z:w", 14, pure},
	IntrAddressOfReturnAddress: {"addressofreturnaddress", "p:/p", 14, pure},
	IntrLocalEscape:            {"localescape", ":*", 14, returns},
	IntrLocalRecover:           {"localrecover", "z:zzw", 14, pure},

	IntrAssume:                {"assume", ":b", 14, marker},
	IntrExpect:                {"expect", "I:II/I", 14, speculatable},
	IntrExpectWithProbability: {"expect.with.probability", "I:IId/I", 14, speculatable},
	IntrIsConstant:            {"is.constant", "b:t/t", 14, pure},
	IntrNoAliasScopeDecl:      {"experimental.noalias.scope.decl", ":m", 14, marker},
	IntrSideEffect:            {"sideeffect", ":", 14, marker},
	IntrFakeUse:               {"fake.use", ":*", 20, marker},
	IntrDoNothing:             {"donothing", ":", 14, speculatable},
	IntrDbgValue:              {"dbg.value", ":mmm", 14, debugInfo},
	IntrDbgDeclare:            {"dbg.declare", ":mmm", 14, debugInfo},
	IntrDbgAddr:               {"dbg.addr", ":mmm", 14, debugInfo},
	IntrDbgAssign:             {"dbg.assign", ":mmmmmm", 16, debugInfo},
	IntrDbgLabel:              {"dbg.label", ":m", 14, debugInfo},

	IntrTrap:             {"trap", ":", 14, traps},
	IntrUBSanTrap:        {"ubsantrap", ":c", 14, traps},
	IntrDebugTrap:        {"debugtrap", ":", 14, neverUnwinds},
	IntrEHTypeIDFor:      {"eh.typeid.for", "w:z 19=w:p/p", 14, pure},
	IntrEHSjLjSetjmp:     {"eh.sjlj.setjmp", "w:z", 14, neverUnwinds},
	IntrCoroID:           {"coro.id", "k:wzzz", 14, neverUnwinds},
	IntrCoroIDRetcon:     {"coro.id.retcon", "k:wwzzzz", 14, neverUnwinds},
	IntrCoroIDRetconOnce: {"coro.id.retcon.once", "k:wwzzzz", 14, neverUnwinds},
	IntrCoroIDAsync:      {"coro.id.async", "k:wwwz", 14, neverUnwinds},
	IntrGuard:            {"experimental.guard", ":b*", 14, anything},
	IntrDeoptimize:       {"experimental.deoptimize", "t:*/t", 14, anything},
	IntrStatepoint:       {"experimental.gc.statepoint", "k:qwpww*/p", 14, anything},

	IntrWasmTruncSigned:             {"wasm.trunc.signed", "i:f/if", 14, checked},
	IntrWasmTruncUnsigned:           {"wasm.trunc.unsigned", "i:f/if", 14, checked},
	IntrWasmTruncSaturateSigned:     {"wasm.trunc.saturate.signed", "I:F/IF", 14, pure},
	IntrWasmTruncSaturateUnsigned:   {"wasm.trunc.saturate.unsigned", "I:F/IF", 14, pure},
	IntrARMMVEVctp8:                 {"arm.mve.vctp8", "6:w", 14, pure},
	IntrARMMVEVctp16:                {"arm.mve.vctp16", "8:w", 14, pure},
	IntrARMMVEVctp32:                {"arm.mve.vctp32", "4:w", 14, pure},
	IntrARMMVEVctp64:                {"arm.mve.vctp64", "2:w", 14, pure},
	IntrAArch64SVEConvertFromSVBool: {"aarch64.sve.convert.from.svbool", "U:n/U", 14, pure},
	IntrAMDGCNPerm:                  {"amdgcn.perm", "w:www", 14, pure},
	IntrAMDGCNSin:                   {"amdgcn.sin", "f:f/f", 14, pure},
	IntrAMDGCNCos:                   {"amdgcn.cos", "f:f/f", 14, pure},
	IntrAMDGCNFract:                 {"amdgcn.fract", "f:f/f", 14, pure},
	IntrAMDGCNFMulLegacy:            {"amdgcn.fmul.legacy", "s:ss", 14, pure},
	IntrAMDGCNFMALegacy:             {"amdgcn.fma.legacy", "s:sss", 14, pure},
	IntrAMDGCNCubeid:                {"amdgcn.cubeid", "s:sss", 14, pure},
	IntrAMDGCNCubema:                {"amdgcn.cubema", "s:sss", 14, pure},
	IntrAMDGCNCubesc:                {"amdgcn.cubesc", "s:sss", 14, pure},
	IntrAMDGCNCubetc:                {"amdgcn.cubetc", "s:sss", 14, pure},
	IntrX86Cvtss2si:                 {"x86.sse.cvtss2si", "w:S", 14, pure},
	IntrX86Cvtss2si64:               {"x86.sse.cvtss2si64", "q:S", 14, pure},
	IntrX86Cvttss2si:                {"x86.sse.cvttss2si", "w:S", 14, pure},
	IntrX86Cvttss2si64:              {"x86.sse.cvttss2si64", "q:S", 14, pure},
	IntrX86AVX512Vcvtss2si32:        {"x86.avx512.vcvtss2si32", "w:Sw", 14, pure},
	IntrX86AVX512Vcvtss2si64:        {"x86.avx512.vcvtss2si64", "q:Sw", 14, pure},
	IntrX86AVX512Vcvtss2usi32:       {"x86.avx512.vcvtss2usi32", "w:Sw", 14, pure},
	IntrX86AVX512Vcvtss2usi64:       {"x86.avx512.vcvtss2usi64", "q:Sw", 14, pure},
	IntrX86AVX512Cvttss2si:          {"x86.avx512.cvttss2si", "w:Sw", 14, pure},
	IntrX86AVX512Cvttss2si64:        {"x86.avx512.cvttss2si64", "q:Sw", 14, pure},
	IntrX86AVX512Cvttss2usi:         {"x86.avx512.cvttss2usi", "w:Sw", 14, pure},
	IntrX86AVX512Cvttss2usi64:       {"x86.avx512.cvttss2usi64", "q:Sw", 14, pure},
	IntrX86Cvtsd2si:                 {"x86.sse2.cvtsd2si", "w:D", 14, pure},
	IntrX86Cvtsd2si64:               {"x86.sse2.cvtsd2si64", "q:D", 14, pure},
	IntrX86Cvttsd2si:                {"x86.sse2.cvttsd2si", "w:D", 14, pure},
	IntrX86Cvttsd2si64:              {"x86.sse2.cvttsd2si64", "q:D", 14, pure},
	IntrX86AVX512Vcvtsd2si32:        {"x86.avx512.vcvtsd2si32", "w:Dw", 14, pure},
	IntrX86AVX512Vcvtsd2si64:        {"x86.avx512.vcvtsd2si64", "q:Dw", 14, pure},
	IntrX86AVX512Vcvtsd2usi32:       {"x86.avx512.vcvtsd2usi32", "w:Dw", 14, pure},
	IntrX86AVX512Vcvtsd2usi64:       {"x86.avx512.vcvtsd2usi64", "q:Dw", 14, pure},
	IntrX86AVX512Cvttsd2si:          {"x86.avx512.cvttsd2si", "w:Dw", 14, pure},
	IntrX86AVX512Cvttsd2si64:        {"x86.avx512.cvttsd2si64", "q:Dw", 14, pure},
	IntrX86AVX512Cvttsd2usi:         {"x86.avx512.cvttsd2usi", "w:Dw", 14, pure},
	IntrX86AVX512Cvttsd2usi64:       {"x86.avx512.cvttsd2usi64", "q:Dw", 14, pure},
}

// renamedIn holds the release in which an intrinsic lost the "experimental." before its name.
var renamedIn = [NumIntrinsics]uint8{
	IntrReduceAdd: 12, IntrReduceMul: 12, IntrReduceAnd: 12, IntrReduceOr: 12, IntrReduceXor: 12,
	IntrReduceSMax: 12, IntrReduceSMin: 12, IntrReduceUMax: 12, IntrReduceUMin: 12,
	IntrReduceFMax: 12, IntrReduceFMin: 12,
	IntrVectorExtract: 15, IntrVectorInsert: 15,
	IntrVectorReverse: 19, IntrVectorInterleave2: 19, IntrVectorDeinterleave2: 19,
}
