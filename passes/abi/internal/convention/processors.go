package convention

// The x86 processors of LLVM 14 to 22 whose widest vectors are those of AVX, and of AVX-512.
const (
	avxCPUs names = "x86-64-v3 sandybridge ivybridge haswell broadwell skylake alderlake raptorlake meteorlake " +
		"arrowlake* lunarlake pantherlake wildcatlake gracemont sierraforest grandridge clearwaterforest corei7-avx " +
		"core-avx* core_2nd* core_3rd* core_4th* core_5th* bdver* btver2 znver1 znver2 znver3"
	avx512CPUs names = "x86-64-v4 knl knm mic_avx512 skx skylake-avx512 skylake_avx512 cascadelake cooperlake " +
		"cannonlake icelake* rocketlake tigerlake sapphirerapids emeraldrapids graniterapids* diamondrapids novalake " +
		"znver4 znver5"
)

func (p processor) x86VectorSize() uint64 {
	const (
		belowAVX    names = "sse sse2 sse3 ssse3 sse4.1 sse4.2 avx"
		belowAVX512       = belowAVX + " avx2 fma f16c avx512f"
		fromAVX512  names = "avx512* avx10*"
		fromAVX           = "avx* fma fma4 f16c xop vaes vpclmulqdq sha512 sm3 sm4"
	)
	has512 := avx512CPUs.include(p.cpu)
	switch {
	case p.has(has512, fromAVX512, belowAVX512) && p.has(true, "evex512 avx10.1-512 avx10.2-512", "evex512"):
		return 64
	case p.has(has512 || avxCPUs.include(p.cpu), fromAVX, belowAVX):
		return 32
	}
	return 16
}

// hasVectorFacility is for SystemZ, which has had one since z13.
func (p processor) hasVectorFacility() bool {
	const older names = "generic z10 z196 zEC12 arch8 arch9 arch10"
	return p.has(p.cpu != "" && !older.include(p.cpu), "vector* nnp-assist", "vector")
}

// hasFullFP16 is for 32-bit ARM.
func (p processor) hasFullFP16() bool {
	const cpus names = "cortex-a76* cortex-a77 cortex-a78* cortex-a510 cortex-a710 cortex-x1* " +
		"cortex-m52 cortex-m55 cortex-m85 star-mc3 exynos-m4 exynos-m5 neoverse-n2 neoverse-v1"
	return p.has(cpus.include(p.cpu), "fullfp16 fp16fml mve.fp", "fullfp16 fpregs fpregs16 vfp2sp vfp3d16sp fp16 "+
		"vfp4d16sp fp-armv8d16sp")
}

func (p processor) isSoftFloat() bool {
	return p.usesSoftFloat || p.has(false, "soft-float", "soft-float") || !p.has(true, "hard-float", "hard-float")
}
