package convention

import (
	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irutil"
)

// IsLaidOutAsInC reports whether t has the size and offsets of the C type with the same members. On some targets,
// C and the data layout align vectors or wide integers differently.
func IsLaidOutAsInC(c Convention, layout *irutil.Layout, t *ir.Type) bool {
	var limit uint64
	switch c := c.(type) {
	case generic:
		return c.layOut(shapes{layout}, t).agrees
	case amdgpu, amdgpuKernel:
		return amdgpu{}.layOut(shapes{layout}, t).agrees
	case aarch64:
		limit = 16
	case arm:
		limit = 8
	case systemZ:
		limit = c.vectorAlignLimit()
	default:
		return true
	}
	return shapes{layout}.inC(t, limit).agrees
}

// cLayout is how C lays out a type.
type cLayout struct {
	align  uint64
	agrees bool // with the data layout, on the size and all offsets
}

// inC lays out t where a vector is aligned to its size, up to a limit.
func (s shapes) inC(t *ir.Type, vectorAlignLimit uint64) cLayout {
	return s.inCWith(t, func(leaf *ir.Type) uint64 {
		if s.isFixedVector(leaf) {
			return min(s.size(leaf), vectorAlignLimit)
		}
		return s.align(leaf)
	})
}

// inCWith lays out t, given C's alignment of scalars and vectors.
func (s shapes) inCWith(t *ir.Type, alignOf func(leaf *ir.Type) uint64) cLayout {
	structs := map[*ir.Type]cLayout{}
	var layOut func(t *ir.Type) cLayout
	layOut = func(t *ir.Type) cLayout {
		switch {
		case t.Kind() == ir.ArrayKind:
			return layOut(t.Elem())
		case t.Kind() != ir.StructKind:
			return cLayout{alignOf(t), true}
		}
		if known, ok := structs[t]; ok {
			return known
		}
		whole, end := cLayout{1, true}, uint64(0)
		for member := range s.members(t) {
			field := layOut(member.Type)
			if t.IsPacked() {
				field.align = 1
			}
			isInPlace := t.IsUnion() || member.Offset == unitsIn(end, field.align)*field.align
			whole.align, whole.agrees = max(whole.align, field.align), whole.agrees && field.agrees && isInPlace
			end = max(end, member.Offset+s.size(member.Type))
		}
		whole.agrees = whole.agrees && s.size(t) == unitsIn(end, whole.align)*whole.align
		structs[t] = whole
		return whole
	}
	return layOut(t)
}
