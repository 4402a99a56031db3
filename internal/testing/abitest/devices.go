package abitest

// The families of GPUs, signal processors and microcontrollers.
var (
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

// Devices returns the targets whose programs the tests don't run.
func Devices() []Target {
	return []Target{
		m68k.named("m68k", "m68k-linux-gnu"),
		plain.named("xtensa", "xtensa"),
		plain.named("xcore", "xcore"),
		pnacl.named("pnacl", "le32-nacl"),
		le64.named("le64", "le64"),
		gpu32.named("nvptx", "nvptx-nvidia-cuda"),
		gpu64.named("nvptx64", "nvptx64-nvidia-cuda"),
		amdgpu.named("amdgcn", "amdgcn-amd-amdhsa", "-mcpu=gfx900", "-nogpulib"),
		hexagon.named("hexagon-hvx64", "hexagon-unknown-elf", "-mhvx", "-mhvx-length=64b"),
		hexagon.named("hexagon-hvx128", "hexagon-unknown-elf", "-mhvx", "-mhvx-length=128b"),
		plain.named("arc", "arc"),
		plain.named("msp430", "msp430"),
		avr.named("avr", "avr", "-mmcu=atmega328", "-mdouble=64"),
		avr.named("avr-tiny", "avr", "-mmcu=attiny10", "-mdouble=64"),
	}
}
