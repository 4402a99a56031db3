package abitest

// The families of MIPS, SPARC and LoongArch targets.
var (
	mips32      = Target{extendsBelow: 32, memberVectorSize: 64}
	mips64      = Target{extras: []*Type{int128, longQuad}, extendsBelow: 32, memberVectorSize: 64}
	sparc32     = Target{extras: []*Type{longQuad}, extendsBelow: 32, memberVectorSize: 64}
	sparc64     = Target{extras: []*Type{int128, longQuad}, extendsBelow: 64, memberVectorSize: 64}
	loongArch32 = riscv32
	loongArch64 = riscv64
)

// withoutGP keeps n64 code from needing the global pointer, which a freestanding program doesn't set up.
var withoutGP = []string{"-fno-pic", "-mno-abicalls", "-mno-gpopt"}
