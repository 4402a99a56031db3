package aggregate

import (
	"math"

	"github.com/gopt/gopt/ir"
)

// shape sums up a type. Its counts stop at [countLimit].
type shape struct {
	members    uint64 // the scalars and vectors in it
	written    uint64 // the same, with one element for each array: the size of a loop nest over it
	hasPointer bool
	// isOpaque says that its bytes may not be all there is to it, or can't be counted.
	isOpaque bool
}

const countLimit = math.MaxInt32

func (m *module) shapeOf(t *ir.Type) shape {
	if !t.IsAggregate() {
		scalar := t.Scalar()
		s := shape{members: 1, written: 1, hasPointer: scalar.IsPointer()}
		isPlain := scalar.IsInt() || scalar.IsFloat() || scalar.IsByte() ||
			s.hasPointer && (scalar.AddrSpace() == 0 || m.Layout.IsIntegral(scalar.AddrSpace()))
		s.isOpaque = !isPlain || t.IsScalable()
		return s
	}
	s, isKnown := m.shapes[t]
	if isKnown {
		return s
	}
	if t.Kind() == ir.ArrayKind {
		s = m.shapeOf(t.Elem())
		s.members = min(s.members*min(t.Len(), countLimit), countLimit)
		s.isOpaque = s.isOpaque || t.Len() > countLimit // an index is an i32
	} else {
		for _, field := range t.Fields() {
			f := m.shapeOf(field)
			s.members, s.written = min(s.members+f.members, countLimit), min(s.written+f.written, countLimit)
			s.hasPointer, s.isOpaque = s.hasPointer || f.hasPointer, s.isOpaque || f.isOpaque
		}
	}
	m.shapes[t] = s
	return s
}

func (m *module) isLarge(t *ir.Type) bool {
	return t.IsAggregate() && m.shapeOf(t).members > m.maxMembers
}

// isMovable reports whether t is large, and f may keep it in a stack slot. A collector wouldn't find pointers there.
func (m *module) isMovable(t *ir.Type, f *ir.Function) bool {
	if !m.isLarge(t) {
		return false
	}
	s := m.shapeOf(t)
	return !s.isOpaque && (f.GC == "" || !s.hasPointer)
}
