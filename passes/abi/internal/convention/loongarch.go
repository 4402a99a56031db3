package convention

import (
	"github.com/gopt/gopt/internal/base/triple"
	"github.com/gopt/gopt/ir"
)

// loongArchFor returns the ABI that the module names, or else the triple's. The rules and the names are RISC-V's, but
// soft float has the suffix s.
func loongArchFor(m *ir.Module, t triple.Triple) Convention {
	rules, base := riscv{xlen: 8, isLoongArch: true}, "lp64"
	if t.Arch == "loongarch32" {
		rules.xlen, base = 4, "ilp32"
	}
	switch name := targetABI(m); {
	case t.IsApple() || t.IsWindows():
		return nil
	case name == base+"s", name == "" && t.Has("gnusf", "muslsf"):
		rules.flen = 0
	case name == base+"f", name == "" && t.Has("gnuf32", "muslf32"):
		rules.flen = 4
	case name == base+"d", name == "":
		rules.flen = 8
	default:
		return nil
	}
	return rules
}
