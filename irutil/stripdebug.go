package irutil

import (
	"slices"
	"strings"

	"github.com/gopt/gopt/ir"
)

// stripDebugInfo removes what leads to a module's debug nodes. The nodes stay in its table, as all unused nodes do.
func stripDebugInfo(m *ir.Module) {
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
}

func stripLocations(loop *ir.MDNode) {
	if loop.NumOperands() > 0 {
		loop.SetFields("", slices.DeleteFunc(slices.Collect(loop.Fields()), func(field ir.MDField) bool {
			node, _ := field.Value.(*ir.MDNode)
			return node.Kind() == "DILocation"
		}))
	}
}
