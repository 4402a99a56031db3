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
		if f.FuncAttrs.Is(ir.OptNone) {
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

// mayBeRewritten reports whether SROA or InstCombine may have made a memcpy in f look like an ordinary access. Both
// leave records of values, which no front end writes, in the place of the declarations of scalar variables. Records
// that are not from the text are those of gopt's own mem2reg.
func mayBeRewritten(f *ir.Function, isModuleUnsimplified bool) bool {
	isFresh := isModuleUnsimplified
	for inst := range f.Insts() {
		switch inst.DebugOp() {
		case ir.OpDbgValue, ir.OpDbgAssign:
			if inst.Pos != ir.NoPos {
				return true
			}
			isFresh = true
		case ir.OpDbgDeclare:
			if wrapped, ok := inst.Args[0].(*ir.MDValue); ok {
				slot := ir.DefBy(wrapped.Value, ir.OpAlloca)
				isFresh = isFresh || slot != nil && !slot.Elem.IsAggregate()
			}
		}
	}
	return !isFresh
}

// requiredOrigin returns how well a place must be known. memcpy may be given a pointer to anything, but not the address
// of a member that isn't there. With typed pointers, though, LLVM makes such addresses up.
func requiredOrigin(f *ir.Function, isModuleUnsimplified bool) origin {
	switch {
	case !mayBeRewritten(f, isModuleUnsimplified):
		return pointedTo
	case f.Module.Dialect.TypedPointers:
		return declared
	}
	return selected
}
