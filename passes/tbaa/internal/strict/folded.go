package strict

import (
	"slices"

	"github.com/gopt/gopt/ir"
)

// keepsZeroOffsets reports whether clang's getelementptr for a first member has survived in one of funcs. Every pass
// of LLVM that simplifies instructions removes those, so none has run.
func keepsZeroOffsets(funcs []*ir.Function) bool {
	isOther := func(index ir.Value) bool {
		n, ok := index.(*ir.ConstInt)
		return !ok || !n.IsZero() || n.Type() != ir.I32
	}
	for _, f := range funcs {
		if f.FuncAttrs.Has("optnone") {
			continue
		}
		for inst := range f.Insts() {
			if inst.Op == ir.OpGetElementPtr && len(inst.Args) > 2 && !slices.ContainsFunc(inst.Args[1:], isOther) {
				return true
			}
		}
	}
	return false
}

// hasInlinedAccess finds the work of the inliner, which simplifies what it copies and nothing else.
func hasInlinedAccess(f *ir.Function) bool {
	for inst := range f.Insts() {
		if address, _ := inst.Access(); address != nil && inst.Attachments.Get("dbg").NodeField("inlinedAt") != nil {
			return true
		}
	}
	return false
}
