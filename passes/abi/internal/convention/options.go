package convention

import (
	"slices"

	"github.com/gopt/gopt/ir"
)

// targetABI returns the ABI that the module names, as clang's -mabi does, or "".
func targetABI(m *ir.Module) string {
	for _, flag := range m.Named("llvm.module.flags") {
		if name, ok := flag.Operand(2).(ir.MDString); ok && flag.Operand(1) == ir.MDString("target-abi") {
			return string(name)
		}
	}
	return ""
}

// usesSoftFloat reports whether any function asks for floats in integer registers.
func usesSoftFloat(m *ir.Module) bool {
	return slices.ContainsFunc(m.Funcs, func(f *ir.Function) bool { return processorOf(f.FuncAttrs).isSoftFloat() })
}
