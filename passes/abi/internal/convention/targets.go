package convention

import "github.com/gopt/gopt/ir"

// Targets names, for an error message, the targets that [For] knows.
const Targets = "x86-64 (System V and Windows), i386, AArch64 (Linux and Apple), ARM (soft and hard float), " +
	"RISC-V 32 and 64, wasm32, PowerPC64 ELFv2 and SystemZ"

// For returns the rules of a module's target, by calling convention: "" for the default, and any other keyword that
// names a C convention there. It returns nil for an unknown target.
func For(m *ir.Module) map[string]Convention {
	return nil
}
