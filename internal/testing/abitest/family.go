package abitest

import "github.com/gopt/gopt/ir"

var (
	half     = &Type{C: "_Float16", IR: ir.Half}
	bfloat   = &Type{C: "__bf16", IR: ir.BFloat}
	int128   = &Type{C: "__int128", IR: ir.I128}
	float128 = &Type{C: "__float128", IR: ir.FP128}
	longX87  = &Type{C: "long double", IR: ir.X86FP80}
	longQuad = &Type{C: "long double", IR: ir.FP128}
	longPair = &Type{C: "long double", IR: ir.PPCFP128}
)

// The families of targets.
var (
	amd64   = Target{extras: []*Type{half, bfloat, int128, float128, longX87}, extendsBelow: 32, memberVectorSize: 64}
	mingw   = Target{extras: amd64.extras, memberVectorSize: 64}
	msvc    = Target{extras: []*Type{half, bfloat, int128}, memberVectorSize: 64, noEmptyStructs: true}
	i386    = Target{extras: []*Type{half, bfloat, float128, longX87}, extendsBelow: 32, memberVectorSize: 64}
	aarch64 = Target{extras: []*Type{half, bfloat, int128, longQuad}, memberVectorSize: 16}
	apple   = Target{extras: []*Type{half, bfloat, int128}, extendsBelow: 32, memberVectorSize: 16}
	armSoft = Target{extras: []*Type{half}, extendsBelow: 32, memberVectorSize: 16}
	armHard = Target{extras: []*Type{half, bfloat}, extendsBelow: 32, memberVectorSize: 16}
	riscv32 = Target{extras: []*Type{half, bfloat, longQuad}, extendsBelow: 32, memberVectorSize: 64}
	riscv64 = Target{extras: []*Type{half, bfloat, int128, longQuad}, extendsBelow: 32, memberVectorSize: 64}
	wasm    = Target{extras: []*Type{int128, longQuad}, extendsBelow: 32, memberVectorSize: 64}
	power   = Target{extras: []*Type{int128, longPair}, extendsBelow: 64, memberVectorSize: 64}
	quadPPC = Target{extras: []*Type{int128, float128}, extendsBelow: 64, memberVectorSize: 64}
	systemZ = Target{extras: []*Type{half, int128, longQuad}, extendsBelow: 64, memberVectorSize: 8}
	z13     = Target{extras: systemZ.extras, extendsBelow: 64, memberVectorSize: 16}

	mingwARM64 = Target{extras: apple.extras, memberVectorSize: 16}
	msvcARM64  = Target{extras: apple.extras, memberVectorSize: 16, noEmptyStructs: true}
	mingw32    = Target{extras: i386.extras, extendsBelow: 32, memberVectorSize: 64}
	msvc32     = Target{extras: []*Type{half, bfloat}, extendsBelow: 32, memberVectorSize: 64, noEmptyStructs: true}
	power32    = Target{extras: []*Type{longPair}, extendsBelow: 32, memberVectorSize: 64}
	power32BSD = Target{extendsBelow: 32, memberVectorSize: 64}

	mips32      = Target{extendsBelow: 32, memberVectorSize: 64}
	mips64      = Target{extras: []*Type{int128, longQuad}, extendsBelow: 32, memberVectorSize: 64}
	sparc32     = Target{extras: []*Type{longQuad}, extendsBelow: 32, memberVectorSize: 64}
	sparc64     = Target{extras: []*Type{int128, longQuad}, extendsBelow: 64, memberVectorSize: 64}
	loongArch32 = riscv32
	loongArch64 = riscv64

	plain   = Target{extendsBelow: 32, memberVectorSize: 64}
	m68k    = Target{extendsBelow: 32, memberVectorSize: 64, misaligned: long}
	pnacl   = Target{extendsBelow: 32, memberVectorSize: 64, IsDropped: true}
	le64    = Target{extendsBelow: 32, memberVectorSize: 8, misaligned: long, IsDropped: true}
	avr     = Target{extendsBelow: 32, memberVectorSize: 64, noEmptyStructs: true} // clang crashes on them
	hexagon = Target{extras: []*Type{half}, extendsBelow: 32, memberVectorSize: 64}
	gpu32   = Target{extras: []*Type{half, bfloat}, extendsBelow: 32, memberVectorSize: 64}
	amdgpu  = Target{extras: gpu64.extras, extendsBelow: 32, memberVectorSize: 64, misaligned: int128}
	gpu64   = Target{extras: []*Type{half, bfloat, int128}, extendsBelow: 32, memberVectorSize: 64}
)
