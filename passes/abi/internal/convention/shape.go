package convention

import (
	"iter"
	"math/bits"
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

// isSized is false for void, scalable vectors and the like, which C doesn't have.
func (s shapes) isSized(t *ir.Type) bool {
	_, isCertain := s.layout.SizeBits(t)
	return isCertain || t.IsAggregate()
}

func (s shapes) isFixedVector(t *ir.Type) bool { return t.IsVector() && !t.IsScalable() }

// isShortVector reports whether t fills one of ARM's vector registers.
func (s shapes) isShortVector(t *ir.Type) bool {
	return s.isFixedVector(t) && (s.size(t) == 8 || s.size(t) == 16)
}

// widened gives a vector the lanes that would fit in its padding.
func (s shapes) widened(t *ir.Type) *ir.Type {
	if !t.IsVector() || isPowerOfTwo(t.Len()) {
		return t
	}
	return ir.VectorOf(1<<bits.Len64(t.Len()), t.Elem())
}

// wordVector returns the i32, or the vector of them, that holds t.
func (s shapes) wordVector(t *ir.Type) *ir.Type {
	if s.size(t) <= 4 {
		return ir.I32
	}
	return ir.VectorOf(s.size(t)/4, ir.I32)
}

// isEmpty reports whether t is an aggregate that holds only empty structs and arrays without elements.
func (s shapes) isEmpty(t *ir.Type) bool { return t.IsAggregate() && s.size(t) == 0 }

// members yields an aggregate's fields or elements, or a union's members. Of an array of empty elements it yields
// only the first.
func (s shapes) members(t *ir.Type) iter.Seq[Part] {
	return func(yield func(Part) bool) {
		if members, ok := unionOf(t); ok {
			for _, member := range members {
				if !yield(Part{Type: member}) {
					break
				}
			}
			return
		}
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

// leaves yields the scalars and vectors in t. Their offsets rise, but start again with each member of a union.
// There may be billions: check the size first.
func (s shapes) leaves(t *ir.Type) iter.Seq[Part] {
	return func(yield func(Part) bool) { s.walkLeaves(Part{Type: t}, map[Part]bool{}, yield) }
}

// walkLeaves skips the unions that it has seen, since a few bytes can hold exponentially many.
func (s shapes) walkLeaves(whole Part, seen map[Part]bool, yield func(Part) bool) bool {
	switch {
	case !whole.Type.IsAggregate():
		return yield(whole)
	case seen[whole]:
		return true
	case whole.Type.IsUnion():
		seen[whole] = true
	}
	for member := range s.members(whole.Type) {
		member.Offset += whole.Offset
		if !s.isEmpty(member.Type) && !s.walkLeaves(member, seen, yield) {
			return false
		}
	}
	return true
}

// firstLeaf returns nil for an empty aggregate.
func (s shapes) firstLeaf(t *ir.Type) *ir.Type {
	for leaf := range s.leaves(t) {
		return leaf.Type
	}
	return nil
}

// singleElement returns the scalar or vector that fills an aggregate alone, or nil.
func (s shapes) singleElement(t *ir.Type) *ir.Type {
	var only *ir.Type
	if t.IsAggregate() {
		for member := range s.members(t) {
			if s.isEmpty(member.Type) {
				continue
			}
			if only != nil || s.size(member.Type) != s.size(t) {
				return nil
			}
			only = member.Type
		}
	}
	if only != nil && only.IsAggregate() {
		return s.singleElement(only)
	}
	return only
}

// homogeneous returns the first of the floats, or of the vectors, of one size that fill an aggregate, and their
// number. It returns nil if there are others, or more than limit, or any that isBase refuses.
func (s shapes) homogeneous(t *ir.Type, limit uint64, isBase func(*ir.Type) bool) (base *ir.Type, count uint64) {
	base = s.firstLeaf(t)
	if base == nil || !t.IsAggregate() || !isBase(base) || s.size(t) > limit*s.size(base) {
		return nil, 0
	}
	filled := map[*ir.Type]bool{}
	var isFilled func(t *ir.Type) bool
	isFilled = func(t *ir.Type) bool {
		if !t.IsAggregate() {
			return isBase(t) && t.IsVector() == base.IsVector() && s.size(t) == s.size(base)
		}
		if !filled[t] {
			var end uint64
			for member := range s.members(t) {
				if isZeroLengthArray(member.Type) || member.Offset > end ||
					!s.isEmpty(member.Type) && !isFilled(member.Type) {
					return false
				}
				end = max(end, member.Offset+s.size(member.Type))
			}
			filled[t] = end == s.size(t)
		}
		return filled[t]
	}
	if !isFilled(t) {
		return nil, 0
	}
	return base, s.size(t) / s.size(base)
}

func isZeroLengthArray(t *ir.Type) bool {
	return t.Kind() == ir.ArrayKind && (t.Len() == 0 || isZeroLengthArray(t.Elem()))
}

// byVal passes a value on the stack, at its own alignment or at least.
func (s shapes) byVal(t *ir.Type, least uint64) Passing {
	return Passing{Kind: ByVal, Align: max(s.align(t), least)}
}

// indirect passes or returns a value through a pointer with the value's own alignment.
func (s shapes) indirect(t *ir.Type) Passing { return Passing{Kind: Indirect, Align: s.align(t)} }

// alignedAtMost is for targets where C aligns wide vectors less than IR does.
func (p Passing) alignedAtMost(limit uint64) Passing {
	p.Align = min(p.Align, limit)
	return p
}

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

func isPowerOfTwo(n uint64) bool { return bits.OnesCount64(n) == 1 }
