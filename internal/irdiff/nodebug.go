package irdiff

import (
	"slices"

	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irutil"
)

// debugFlags are the module flags that -g adds.
var debugFlags = []ir.MDString{"Debug Info Version", "Dwarf Version", "DWARF64", "CodeView", "debug-info-assignment-tracking"}

// stripDebugInfo leaves what the compiler would have written without -g.
func stripDebugInfo(m *ir.Module) {
	m.NamedMetadata = slices.DeleteFunc(m.NamedMetadata, func(named *ir.NamedMetadata) bool {
		if named.Name != "llvm.module.flags" {
			return false
		}
		named.Nodes = slices.DeleteFunc(named.Nodes, func(flag *ir.MDNode) bool {
			key, _ := flag.Operand(1).(ir.MDString)
			return slices.Contains(debugFlags, key)
		})
		return len(named.Nodes) == 0
	})
	irutil.StripDebugInfo(m)
	for _, f := range m.Funcs {
		for inst := range f.Insts() {
			if loop := inst.Attachments.Get("llvm.loop"); loop.NumOperands() == 1 { // it held only locations
				inst.Attachments = inst.Attachments.Without("llvm.loop")
			}
		}
	}
}
