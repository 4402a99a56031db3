package irutil

import (
	"slices"
	"strings"

	"github.com/gopt/gopt/ir"
)

// StripDebugInfo removes a module's debug info, and with it all other metadata that nothing uses.
func StripDebugInfo(m *ir.Module) {
	m.NamedMetadata = slices.DeleteFunc(m.NamedMetadata, func(named *ir.NamedMetadata) bool {
		return strings.HasPrefix(named.Name, "llvm.dbg.")
	})
	for g := range m.Globals() {
		g.Sym().Attachments = g.Sym().Attachments.Without("dbg")
	}
	for _, f := range m.Funcs {
		for _, b := range f.Blocks {
			b.Insts = slices.DeleteFunc(b.Insts, func(inst *ir.Inst) bool { return inst.DebugOp() != ir.OpInvalid })
			for _, inst := range b.Insts {
				inst.Attachments = inst.Attachments.Without("dbg").Without("DIAssignID").Without("heapallocsite")
				stripLocations(inst.Attachments.Get("llvm.loop"))
			}
		}
	}
	m.Funcs = slices.DeleteFunc(m.Funcs, func(f *ir.Function) bool { return f.Intrinsic().IsDebugInfo() })
	m.DropUnusedMetadata()
}

func stripLocations(loop *ir.MDNode) {
	if loop.NumOperands() > 0 {
		loop.SetFields("", slices.DeleteFunc(slices.Collect(loop.Fields()), func(field ir.MDField) bool {
			node, _ := field.Value.(*ir.MDNode)
			return node.Kind() == "DILocation"
		}))
	}
}
