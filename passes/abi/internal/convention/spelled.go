package convention

import (
	"reflect"
	"slices"

	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irutil"
)

// complexOf returns the type of the two parts if t stands for a _Complex.
func complexOf(t *ir.Type) (part *ir.Type, ok bool) { return t.ComplexPart() }

// ComplexType returns a type for _Complex that belongs to no module.
func ComplexType(part *ir.Type) *ir.Type { return ir.Builder{Module: &ir.Module{}}.Complex(part) }

// PassesComplexAsStruct reports whether a _Complex of some float type travels as a struct of two does.
func PassesComplexAsStruct(c Convention, layout *irutil.Layout, part *ir.Type, isResult bool) bool {
	if isResult && c == Convention(powerPC64{}) || !isResult && c == Convention(i386{}) {
		return true // the two differ only in IR
	}
	passingOf := func(t *ir.Type) Passing {
		if isResult {
			result, _ := c.Classify(layout, Signature{Result: Value{Type: t}})
			return result
		}
		_, args := c.Classify(layout, Signature{Result: Value{Type: ir.Void}, Args: []Value{{Type: t}}, Fixed: 1})
		return args[0]
	}
	return reflect.DeepEqual(passingOf(ComplexType(part)), passingOf(ir.StructOf(false, part, part)))
}

// unionOf returns the members if t stands for a union.
func unionOf(t *ir.Type) (members []*ir.Type, ok bool) { return t.UnionMembers() }

// fieldsOf returns the members of a struct or a union, as C sees them.
func fieldsOf(t *ir.Type) []*ir.Type {
	if members, ok := unionOf(t); ok {
		return members
	}
	return t.Fields()
}

// isHollow reports whether t is a struct or union of nothing but such types.
func isHollow(t *ir.Type, known map[*ir.Type]bool) bool {
	if _, isKnown := known[t]; !isKnown && t.Kind() == ir.StructKind {
		known[t] = !slices.ContainsFunc(fieldsOf(t), func(field *ir.Type) bool { return !isHollow(field, known) })
	}
	return known[t]
}

// holdsUnion reports whether t is a union with bytes, or has one at any depth.
func (s shapes) holdsUnion(t *ir.Type) bool { return s.holds(t, (*ir.Type).IsUnion) }

// holds reports whether t, or an aggregate at any depth in it, has bytes and is of a wanted sort.
func (s shapes) holds(t *ir.Type, isWanted func(*ir.Type) bool) bool {
	seen := map[*ir.Type]bool{}
	var search func(t *ir.Type) bool
	search = func(t *ir.Type) bool {
		if !t.IsAggregate() || seen[t] || s.isEmpty(t) {
			return false
		}
		if seen[t] = true; t.Kind() == ir.ArrayKind {
			return search(t.Elem())
		}
		return isWanted(t) || slices.ContainsFunc(fieldsOf(t), search)
	}
	return search(t)
}

// asItIs passes an aggregate for the back end to take apart, which must not see a union as its bytes.
func (s shapes) asItIs(t *ir.Type, attrs ...ir.Attr) Passing {
	if clangs := s.clangsType(t); clangs != t {
		return coerced(clangs, attrs...)
	}
	return Passing{Attrs: attrs}
}

// stored returns t or, if it holds a union, the type that clang gives it. There a union is its most aligned member
// and then bytes: union { char c[6]; float f; } is { float, [4 x i8] }.
func (s shapes) stored(t *ir.Type) *ir.Type {
	if !s.holdsUnion(t) {
		return t
	}
	return s.clangsType(t)
}

// clangsType returns the type that clang keeps a value in: t itself, if that has the same fields.
func (s shapes) clangsType(t *ir.Type) *ir.Type {
	known, hollow := map[*ir.Type]*ir.Type{ir.I1: ir.I8}, map[*ir.Type]bool{}
	var convert func(t *ir.Type) *ir.Type
	convert = func(t *ir.Type) *ir.Type {
		switch {
		case known[t] != nil:
		case t.Kind() == ir.ArrayKind:
			known[t] = ir.ArrayOf(t.Len(), convert(t.Elem()))
		case t.Kind() == ir.StructKind:
			var fields []Part
			for member := range s.members(t) {
				if t.IsUnion() || !isHollow(member.Type, hollow) {
					fields = append(fields, Part{convert(member.Type), member.Offset})
				}
			}
			if t.IsUnion() && fields != nil {
				fields = []Part{slices.MaxFunc(fields, s.byAlignThenSize)}
			}
			known[t] = s.structWith(fields, s.size(t))
			if known[t].IsPacked() == t.IsPacked() && slices.Equal(known[t].Fields(), t.Fields()) {
				known[t] = t
			}
		default:
			return t
		}
		return known[t]
	}
	return convert(t)
}

func (s shapes) byAlignThenSize(a, b Part) int {
	return slices.Compare([]uint64{s.align(a.Type), s.size(a.Type)}, []uint64{s.align(b.Type), s.size(b.Type)})
}

// structWith returns a struct of a size with fields at their offsets. It is packed and padded only where it must be.
func (s shapes) structWith(fields []Part, size uint64) *ir.Type {
	isPacked, most := false, uint64(1)
	for _, field := range fields {
		align := s.align(field.Type)
		isPacked, most = isPacked || field.Offset%align != 0 || size%align != 0, max(most, align)
	}
	var types []*ir.Type
	var end uint64
	padTo := func(offset, align uint64) {
		switch {
		case offset == end, !isPacked && offset == unitsIn(end, align)*align:
		case offset == end+1:
			types = append(types, ir.I8)
		default:
			types = append(types, ir.ArrayOf(offset-end, ir.I8))
		}
	}
	for _, field := range fields {
		padTo(field.Offset, s.align(field.Type))
		types, end = append(types, field.Type), field.Offset+s.size(field.Type)
	}
	padTo(size, s.align(intOfSize(min(most, 1<<10)))) // clang ends it with an integer, which may be aligned less
	return ir.StructOf(isPacked, types...)
}
