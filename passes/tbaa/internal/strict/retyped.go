package strict

import (
	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/passes/tbaa/internal/retyped"
	"github.com/gopt/gopt/passes/tbaa/internal/srctype"
)

// addRetyped enters the types of the locals that the function copies to or from another type. seen holds those entered.
func (fn *function) addRetyped(moved *retyped.Types, seen map[*srctype.Type]bool) {
	moved.EachCopy(fn.f, func(local, other ir.Value) {
		own, foreign := fn.placeOf(local).typ, fn.placeOf(other).typ
		if own == nil || foreign == nil {
			return
		}
		own, foreign = own.Innermost(), foreign.Innermost()
		hasTags := foreign.Kind == srctype.Record || foreign.IsScalar() && foreign.Node != fn.types.Char
		if hasTags && !leadsWith(own, foreign) && !leadsWith(foreign, own) {
			addParts(moved, own, seen)
		}
	})
}

// leadsWith is startsWith, but also through first members.
func leadsWith(outer, inner *srctype.Type) bool {
	for at := (place{typ: outer, origin: declared}); at.typ != nil; at = at.first() {
		if at.typ == inner || inner.IsScalar() && at.typ.Node == inner.Node {
			return true
		}
	}
	return false
}

func addParts(moved *retyped.Types, t *srctype.Type, seen map[*srctype.Type]bool) {
	if t = t.Innermost(); seen[t] {
		return
	}
	seen[t] = true
	moved.Add(t.Node)
	for _, m := range t.Members {
		addParts(moved, m.Type, seen)
	}
}
