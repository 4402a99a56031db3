package convention

import (
	"iter"
	"strconv"

	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irutil"
)

// shapes answers the questions about types that several conventions ask.
type shapes struct{ layout *irutil.Layout }

// size is C's sizeof.
func (s shapes) size(t *ir.Type) uint64 {
	size, _ := s.layout.AllocSize(t)
	return size
}

// align is C's alignof.
func (s shapes) align(t *ir.Type) uint64 {
	align, _ := s.layout.ABIAlign(t)
	return align
}

// isEmpty reports whether t is an aggregate that holds only empty structs and arrays without elements.
func (s shapes) isEmpty(t *ir.Type) bool { return t.IsAggregate() && s.size(t) == 0 }

// members yields an aggregate's fields or elements. Of an array of empty elements it yields only the first.
func (s shapes) members(t *ir.Type) iter.Seq[Part] {
	return func(yield func(Part) bool) {
		for i := range t.Len() {
			member := Part{Type: t.Member(i)}
			if t.Kind() == ir.StructKind {
				member.Offset, _ = s.layout.FieldOffset(t, int(i))
			} else if member.Offset = i * s.size(member.Type); i > 0 && member.Offset == 0 {
				return
			}
			if !yield(member) {
				return
			}
		}
	}
}

// leaves yields the scalars and vectors in t, by rising offset. There may be billions: check the size first.
func (s shapes) leaves(t *ir.Type) iter.Seq[Part] {
	return func(yield func(Part) bool) { s.walkLeaves(Part{Type: t}, yield) }
}

func (s shapes) walkLeaves(whole Part, yield func(Part) bool) bool {
	if !whole.Type.IsAggregate() {
		return yield(whole)
	}
	for member := range s.members(whole.Type) {
		member.Offset += whole.Offset
		if !s.isEmpty(member.Type) && !s.walkLeaves(member, yield) {
			return false
		}
	}
	return true
}

// singleElement returns the scalar or vector that fills an aggregate alone, or nil.
func (s shapes) singleElement(t *ir.Type) *ir.Type {
	for leaf := range s.leaves(t) {
		if t.IsAggregate() && s.size(leaf.Type) == s.size(t) {
			return leaf.Type
		}
		break
	}
	return nil
}

// homogeneous returns the first of the floats, or of the vectors, of one size that fill an aggregate, and their
// number. It returns nil if there are others, or more than limit, or any that isBase refuses.
func (s shapes) homogeneous(t *ir.Type, limit uint64, isBase func(*ir.Type) bool) (base *ir.Type, count uint64) {
	for leaf := range s.leaves(t) {
		if count++; base == nil {
			base = leaf.Type
		}
		alike := leaf.Type.IsVector() == base.IsVector() && s.size(leaf.Type) == s.size(base)
		if count > limit || !alike || !isBase(leaf.Type) {
			return nil, 0
		}
	}
	if base == nil || !t.IsAggregate() || count*s.size(base) != s.size(t) || s.hasZeroLengthArray(t) {
		return nil, 0
	}
	return base, count
}

// hasZeroLengthArray looks everywhere but into empty structs.
func (s shapes) hasZeroLengthArray(t *ir.Type) bool {
	if t.Kind() == ir.ArrayKind {
		return t.Len() == 0 || s.hasZeroLengthArray(t.Elem())
	}
	if t.Kind() == ir.StructKind && !s.isEmpty(t) {
		for _, field := range t.Fields() {
			if s.hasZeroLengthArray(field) {
				return true
			}
		}
	}
	return false
}

// byVal passes a value on the stack, at its own alignment or at least.
func (s shapes) byVal(t *ir.Type, least uint64) Passing {
	return Passing{Kind: ByVal, Align: max(s.align(t), least)}
}

// indirect passes or returns a value through a pointer with the value's own alignment.
func (s shapes) indirect(t *ir.Type) Passing { return Passing{Kind: Indirect, Align: s.align(t)} }

// coerced passes a value's bytes as another type.
func coerced(to *ir.Type, attrs ...ir.Attr) Passing {
	return Passing{Kind: Coerced, Parts: []Part{{Type: to}}, Attrs: attrs}
}

// direct passes a value as it is. Only an i1 is sure to be unsigned.
func direct(t *ir.Type) Passing {
	if t == ir.I1 {
		return Passing{Attrs: []ir.Attr{{Name: "zeroext"}}}
	}
	return Passing{}
}

// classifyEach applies a rule to each argument in order.
func classifyEach(args []Value, rule func(*ir.Type) Passing) []Passing {
	passings := make([]Passing, len(args))
	for i, arg := range args {
		passings[i] = rule(arg.Type)
	}
	return passings
}

// intOfSize returns the integer type of a number of bytes.
func intOfSize(bytes uint64) *ir.Type { return ir.IntType(int(8 * bytes)) }

// unitsIn returns how many units it takes to hold size bytes.
func unitsIn(size, unit uint64) uint64 { return (size + unit - 1) / unit }

func alignStack(bytes uint64) ir.Attr {
	return ir.Attr{Name: "alignstack", Value: strconv.FormatUint(bytes, 10)}
}
