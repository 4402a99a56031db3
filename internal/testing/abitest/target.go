package abitest

import (
	"slices"
	"strings"

	"github.com/gopt/gopt/ir"
)

// Target is a triple with the options that choose among its conventions, and the types that C has there.
type Target struct {
	Name, Triple string
	Flags        []string // for clang, beside the triple
	// CAttribute asks clang for the convention that IR calls CallingConv. Both are empty for the default.
	CAttribute, CallingConv string
	IsDropped               bool // only clang 14 has the target

	extras       []*Type // the scalars that not every target has
	extendsBelow int     // a front end marks signed integers of fewer bits signext
	// Only vectors of up to this many bytes are members: C and IR align larger ones differently.
	memberVectorSize uint64
	misaligned       *Type // an integer that is no member, since C and IR align it differently
	noEmptyStructs   bool  // they have a size in Microsoft's C
}

// ClangArgs returns the arguments that make clang compile for the target.
func (t Target) ClangArgs() []string { return slices.Concat([]string{"--target=" + t.Triple}, t.Flags) }

// Targets returns every target whose convention gopt knows.
func Targets() []Target {
	return []Target{
		amd64.named("x86-64", "x86_64-linux-gnu"),
		amd64.named("x86-64-avx", "x86_64-linux-gnu", "-mavx"),
		amd64.named("x86-64-avx512", "x86_64-linux-gnu", "-mavx512f"),
		mingw.named("mingw", "x86_64-w64-windows-gnu"),
		msvc.named("win64", "x86_64-pc-windows-msvc"),
		i386.named("i386", "i386-linux-gnu", "-msse2"),
		msvc32.named("win32", "i686-pc-windows-msvc", "-msse2"),
		mingw32.named("mingw32", "i686-w64-windows-gnu", "-msse2"),
		amd64.named("x32", "x86_64-linux-gnux32"),
		msvcARM64.named("win-arm64", "aarch64-pc-windows-msvc"),
		mingwARM64.named("mingw-arm64", "aarch64-w64-windows-gnu"),
		wasm.named("wasm64", "wasm64-unknown-unknown"),
		power.named("powerpc64-elfv1", "powerpc64-linux-gnu"),
		power32.named("powerpc32", "powerpc-linux-gnu"),
		power32BSD.named("powerpc32-freebsd", "powerpc-unknown-freebsd"),
		aarch64.named("aarch64", "aarch64-linux-gnu"),
		apple.named("aarch64-apple", "arm64-apple-macosx"),
		armSoft.named("arm-soft", "armv7-linux-gnueabi"),
		armHard.named("arm-hard", "armv7-linux-gnueabihf"),
		riscv32.named("riscv32", "riscv32-linux-gnu"),
		riscv32.named("riscv32-single", "riscv32-linux-gnu", "-mabi=ilp32f"),
		riscv32.named("riscv32-soft", "riscv32-unknown-elf"),
		riscv64.named("riscv64", "riscv64-linux-gnu"),
		riscv64.named("riscv64-single", "riscv64-linux-gnu", "-mabi=lp64f"),
		riscv64.named("riscv64-soft", "riscv64-linux-gnu", "-mabi=lp64"),
		plain.named("hexagon", "hexagon-linux-musl", "-G0", "-mv66"),
		loongArch32.named("loongarch32", "loongarch32-linux-gnu", "-mfpu=64"),
		loongArch64.named("loongarch64", "loongarch64-linux-gnu", "-mno-lsx"),
		loongArch64.named("loongarch64-single", "loongarch64-linux-gnuf32", "-mno-lsx"),
		loongArch64.named("loongarch64-soft", "loongarch64-linux-gnusf", "-mno-lsx"),
		mips32.named("mips-o32", "mips-linux-gnu"),
		mips32.named("mips-o32-el", "mipsel-linux-gnu"),
		mips64.named("mips-n32", "mips64-linux-gnuabin32"),
		mips64.named("mips-n32-el", "mips64el-linux-gnuabin32"),
		mips64.named("mips-n64", "mips64-linux-gnuabi64", withoutGP...),
		mips64.named("mips-n64-el", "mips64el-linux-gnuabi64", withoutGP...),
		mips32.named("mips-o32-soft", "mipsel-linux-musl", "-msoft-float"),
		mips64.named("mips-n32-soft", "mips64-linux-muslabin32", "-msoft-float"),
		sparc32.named("sparc", "sparc-linux-gnu"),
		sparc64.named("sparc64", "sparc64-linux-gnu"),
		wasm.named("wasm32", "wasm32-unknown-unknown"),
		power.named("powerpc64le", "powerpc64le-linux-gnu"),
		quadPPC.named("powerpc64", "powerpc64-linux-musl", "-mcpu=pwr9", "-mfloat128"),
		systemZ.named("systemz", "s390x-linux-gnu"),
		z13.named("systemz-vector", "s390x-linux-gnu", "-march=z13"),
	}
}

// Variants returns other systems and explicit conventions, whose rules are those of a target or close to them.
func Variants() []Target {
	portable := Target{extras: msvc.extras, extendsBelow: 32, memberVectorSize: 16}
	return []Target{
		portable.named("x86-64-apple", "x86_64-apple-macosx"),
		portable.named("x86-64-apple-avx", "x86_64-apple-macosx", "-mavx2"),
		portable.named("x86-64-freebsd", "x86_64-unknown-freebsd", "-mavx"),
		mingw.named("ms-abi", "x86_64-linux-gnu").calling("ms_abi", "win64cc"),
		amd64.named("sysv-abi", "x86_64-w64-windows-gnu").calling("sysv_abi", "x86_64_sysvcc"),
		msvc32.named("win32-stdcall", "i686-pc-windows-msvc", "-msse2").calling("stdcall", "x86_stdcallcc"),
		msvc32.named("win32-fastcall", "i686-pc-windows-msvc", "-msse2").calling("fastcall", "x86_fastcallcc"),
		msvc32.named("win32-thiscall", "i686-pc-windows-msvc", "-msse2").calling("thiscall", "x86_thiscallcc"),
		mingw32.named("mingw32-stdcall", "i686-w64-windows-gnu", "-msse2").calling("stdcall", "x86_stdcallcc"),
		mingw32.named("mingw32-thiscall", "i686-w64-windows-gnu", "-msse2").calling("thiscall", "x86_thiscallcc"),
		power32BSD.named("powerpc32-netbsd", "powerpc-unknown-netbsd"),
		power32BSD.named("powerpc32-openbsd", "powerpc-unknown-openbsd"),
		power32.named("powerpc32-eabi", "powerpc-none-eabi", "-msoft-float"),
		power32.named("powerpc32le", "powerpcle-linux-gnu"),
		aarch64.named("aarch64-android", "aarch64-linux-android"),
		aarch64.named("aarch64-freebsd", "aarch64-unknown-freebsd"),
		loongArch32.named("loongarch32-soft", "loongarch32-linux-gnusf"),
		loongArch64.named("loongarch64-musl", "loongarch64-linux-musl"),
		mips32.named("mips-o32-r6", "mipsisa32r6-linux-gnu"),
		mips64.named("mips-n64-soft", "mips64-linux-musl", "-msoft-float"),
		mips64.named("mips-n64-r6", "mipsisa64r6el-linux-gnuabi64"),
		sparc64.named("sparc64-solaris", "sparcv9-sun-solaris"),
		armSoft.named("thumb", "thumbv7m-none-eabi"),
		armHard.named("arm-half", "armv8.2a-linux-gnueabihf", "-march=armv8.2-a+fp16"),
		armHard.named("aapcs", "armv7-linux-gnueabihf").calling(`pcs("aapcs")`, "arm_aapcscc"),
		armSoft.named("aapcs-vfp", "armv7-linux-gnueabi").calling(`pcs("aapcs-vfp")`, "arm_aapcs_vfpcc"),
	}
}

func (t Target) calling(attribute, callingConv string) Target {
	t.CAttribute, t.CallingConv = "__attribute__(("+attribute+"))", callingConv
	return t
}

func (t Target) named(name, triple string, flags ...string) Target {
	t.Name, t.Triple, t.Flags = name, triple, flags
	return t
}

// allows is false for what the abi pass refuses where the callee pops its arguments: a variadic function, and more
// vectors than there are registers for. It also is for a variadic union with an array under AVX, which clang may pass in
// a register that its own va_arg doesn't read.
func (t Target) allows(s Signature) bool {
	if slices.ContainsFunc(t.Flags, func(flag string) bool { return strings.HasPrefix(flag, "-mavx") }) &&
		slices.ContainsFunc(s.Args[s.Fixed:], isUnionWithArray) {
		return false
	}
	vectors := 0
	for _, arg := range s.Args {
		if arg.IR.IsVector() {
			vectors++
		}
	}
	calleePops := t.CallingConv == "x86_stdcallcc" || t.CallingConv == "x86_fastcallcc" ||
		t.CallingConv == "x86_thiscallcc"
	return !calleePops || !s.Variadic && vectors <= 3
}

// withoutGP keeps n64 code from needing the global pointer, which a freestanding program doesn't set up.
var withoutGP = []string{"-fno-pic", "-mno-abicalls", "-mno-gpopt"}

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

func isUnionWithArray(t *Type) bool {
	return t.IR.IsUnion() && slices.ContainsFunc(t.Fields, func(field *Type) bool { return field.IR.Kind() == ir.ArrayKind })
}
