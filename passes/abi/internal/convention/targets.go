package convention

import (
	"github.com/gopt/gopt/internal/base/triple"
	"github.com/gopt/gopt/ir"
)

// Targets names, for an error message, the targets that [For] knows.
const Targets = "x86, AArch64, ARM, RISC-V, LoongArch, MIPS, PowerPC, SPARC, SystemZ, WebAssembly, NVPTX, AMDGPU, " +
	"Hexagon, ARC, AVR, MSP430, m68k, XCore, Xtensa or PNaCl"

// For returns the rules of a module's target for code with these features, by calling convention: "" for the default,
// and any other keyword that names a C convention there. It returns nil for an unknown target.
func For(m *ir.Module, features Features) map[string]Convention {
	switch t := triple.Parse(m.Triple); t.Arch {
	case "x86_64":
		return amd64For(m, t, features)
	case "i386":
		return x86For(m, t)
	case "aarch64":
		return only(aarch64For(m, t))
	case "riscv32", "riscv64":
		return only(riscvFor(m, t))
	case "m68k":
		return only(generic{widestInt: 64, longAlign: 8})
	case "le64":
		return only(generic{widestInt: 128, longAlign: 8})
	case "le32", "xcore", "xtensa":
		return only(generic{widestInt: 64})
	case "nvptx", "nvptx64":
		return nvptxConventions()
	case "amdgcn":
		return amdgpuConventions()
	case "hexagon":
		return only(hexagon{features.hvxSize})
	case "arc":
		return only(arc{})
	case "msp430":
		return only(msp430{})
	case "avr":
		return only(avrFor(features))
	case "loongarch32", "loongarch64":
		return only(loongArchFor(m, t))
	case "mips", "mipsel", "mips64", "mips64el":
		return only(mipsFor(m, t))
	case "sparc", "sparcv9":
		return only(sparcFor(t))
	case "wasm32", "wasm64":
		return only(wasmFor(m))
	case "powerpc", "powerpcle":
		return only(powerPC32For(t))
	case "powerpc64", "powerpc64le":
		return only(powerPC64For(m, t))
	case "s390x":
		return only(systemZFor(m, t, features))
	default:
		return armFor(m, t, features)
	}
}

// only returns the rules of a target that has one C convention, or nil for none.
func only(c Convention) map[string]Convention {
	if c == nil {
		return nil
	}
	return map[string]Convention{"": c}
}
