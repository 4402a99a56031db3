package strict

import (
	"strings"

	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irutil"
	"github.com/gopt/gopt/passes/tbaa/internal/srctype"
	"github.com/gopt/gopt/passes/tbaa/internal/tree"
)

// place is what the source says lies at an address. The zero value is an address that couldn't be traced.
type place struct {
	typ    *srctype.Type
	base   *tree.Type // where the struct path starts, if there is one
	offset uint64     // from base
	origin origin
	// isPathless says that the struct at which clang starts the path can start none here.
	isPathless bool
}

// origin says how well the type of a place is known.
type origin uint8

const (
	pointedTo origin = iota // by a pointer's declaration, which a cast may have overridden
	bound                   // by a reference or this, from which a valid cast leads at most to an enclosing union
	selected                // as a member of a record
	declared                // as a variable, or a part of one
)

var (
	// maybeUnion is an address that may lead into a union. Unlike an untraced one, it stays so even if debug info
	// describes it.
	maybeUnion = place{typ: &srctype.Type{Kind: srctype.Union, HoldsUnion: true}}
	// untyped is an address that takes a cast to be used.
	untyped = place{typ: &srctype.Type{Kind: srctype.Void}}
)

func (at place) element() place {
	if at.typ.Size == 0 { // a flexible array is often storage for another type
		return place{typ: at.typ.Elem}
	}
	return place{typ: at.typ.Elem, origin: at.origin}
}

func (at place) member(m *srctype.Member) place {
	inner := place{typ: m.Type, origin: max(at.origin, selected)}
	switch {
	case m.IsBitField:
		return maybeUnion
	case m.IsBase: // clang starts a new path at a base
		inner.origin = at.origin
	case at.typ.Node == nil:
	case at.base != nil:
		inner.base, inner.offset = at.base, at.offset+m.Offset
	case at.typ.StartsPath && !at.isPathless:
		inner.base, inner.offset = at.typ.Node, m.Offset
	default:
		inner.isPathless = true
	}
	return inner
}

// first returns the part that shares a place's address, where IR can reach it without a getelementptr.
func (at place) first() place {
	switch at.typ.Kind {
	case srctype.Array:
		return at.element()
	case srctype.Record:
		if m := at.typ.MemberAt(0); m != nil && (m.IsBase || at.origin == declared) {
			return at.member(m)
		}
	}
	return place{}
}

// recast returns what is known of an address that is used as something other than its type.
func (at place) recast() place {
	if at.typ.HoldsUnion {
		return maybeUnion
	}
	if at.typ.Incomplete {
		return place{}
	}
	return untyped
}

// join returns what holds for one address that the source knows in two ways.
func join(a, b place) place {
	switch {
	case a == b, b.typ == nil, b.typ.Kind == srctype.Void && a.typ != nil:
		return a
	case a.typ == nil, a.typ.Kind == srctype.Void:
		return b
	case startsWith(a.typ, b.typ):
		return place{typ: a.typ, origin: min(a.origin, b.origin)}
	case startsWith(b.typ, a.typ):
		return place{typ: b.typ, origin: min(a.origin, b.origin)}
	}
	return maybeUnion
}

// startsWith reports whether outer is inner, or has it as its first base or element.
func startsWith(outer, inner *srctype.Type) bool {
	for at := (place{typ: outer}); at.typ != nil; at = at.first() {
		if at.typ == inner || inner.Kind != srctype.Pointer && inner.IsScalar() && at.typ.Node == inner.Node {
			return true
		}
	}
	return false
}

// fits reports whether t is how IR would hold a value of the source type.
func (p *program) fits(source *srctype.Type, t *ir.Type) bool {
	size, certain := p.layout.AllocSize(t)
	switch source.Kind {
	case srctype.Integer:
		return t.IsInt() && uint64(t.Bits()) == 8*source.Size
	case srctype.Float:
		return t.IsFloat() && certain && size == source.Size
	case srctype.Pointer:
		return t.IsPointer() && certain && size == source.Size
	case srctype.Array:
		return t.Kind() == ir.ArrayKind && p.fits(source.Elem, t.Elem())
	case srctype.Record:
		s := p.selector(t, 0)
		return s.name == source.Name && (s.size == 0 || s.size == source.Size)
	}
	return false
}

// partOfType returns the place, or the part at its start, that t fits.
func (p *program) partOfType(at place, t *ir.Type) place {
	for at.typ != nil && !p.fits(at.typ, t) {
		at = at.first()
	}
	return at
}

// selector reads clang's names for records, such as class.std::vector.3 and struct.S.base.
func (p *program) selector(t *ir.Type, offset uint64) selector {
	keyword, name, _ := strings.Cut(t.Name(), ".")
	if keyword != "struct" && keyword != "class" {
		return selector{}
	}
	if scope := strings.LastIndex(name, "::"); scope >= 0 {
		name = name[scope+len("::"):]
	}
	name, suffix, _ := strings.Cut(name, ".")
	s := selector{name: name, offset: offset}
	if !strings.Contains(suffix, "base") {
		s.size, _ = p.layout.AllocSize(t)
	}
	return s
}

// indexed follows a getelementptr on elem.
func (p *program) indexed(at place, elem *ir.Type, indices []ir.Value) place {
	for i, step := range irutil.Steps(p.layout, elem, indices) {
		switch {
		case isUnion(step.From) || isUnion(step.To):
			return maybeUnion
		case at.typ == nil:
		case !step.IsKnown:
			at = maybeUnion
		case step.From == nil:
			at = p.advanced(at, elem, indices[i])
		case step.IsField:
			at = p.field(at, step)
		default:
			if array := p.partOfType(at, step.From); array.typ != nil {
				at = array.element()
			} else {
				at = at.recast()
			}
		}
	}
	return at
}

func isUnion(t *ir.Type) bool {
	return t != nil && (t.IsUnion() || strings.HasPrefix(t.Name(), "union."))
}

// advanced follows pointer arithmetic.
func (p *program) advanced(at place, elem *ir.Type, index ir.Value) place {
	count, isConstant := index.(*ir.ConstInt)
	if isConstant && count.IsZero() && elem.IsAggregate() {
		return at
	}
	if elem == ir.I8 && isConstant {
		if offset, ok := count.Uint64(); ok {
			if part := atOffset(at, offset); part.typ != nil {
				return part
			}
		}
	}
	if elem == ir.I8 && at.typ.Kind == srctype.Record && p.types.IsCXX {
		return maybeUnion // perhaps a virtual base
	}
	// The result may lie past the object, so only the pointer's declared type says what is there.
	if part := p.partOfType(place{typ: at.typ}, elem); part.typ != nil {
		return part
	}
	return at.recast()
}

// atOffset finds the base class, or the part of a variable, that clang reaches by adding a number of bytes.
func atOffset(at place, offset uint64) place {
	for offset > 0 {
		m := at.typ.MemberAt(offset)
		switch {
		case at.typ.Kind == srctype.Array && at.origin == declared && offset < at.typ.Size && at.typ.Elem.Size > 0:
			at, offset = at.element(), offset%at.typ.Elem.Size
		case at.typ.Kind == srctype.Record && m != nil && (m.IsBase || at.origin == declared):
			at, offset = at.member(m), offset-m.Offset
		default:
			return place{}
		}
	}
	return at
}

// field follows the selection of a member.
func (p *program) field(at place, step irutil.Step) place {
	s := p.selector(step.From, step.Bytes)
	if s.name == "" { // ABI coercion, or a complex number
		return maybeUnion
	}
	record := at
	for record.typ != nil && (!p.fits(record.typ, step.From) || ownMember(record.typ, s.offset) == nil) {
		record = record.first()
	}
	if record.typ == nil {
		if at = at.recast(); at != untyped {
			return at
		}
	}
	if record.origin == pointedTo {
		record = place{typ: p.casts.record(s, record.typ)}
	}
	if record.typ == nil || record.origin < selected && p.casts.mayBeInUnion(record.typ) {
		return maybeUnion
	}
	m := ownMember(record.typ, s.offset)
	// An empty member or base shares its offset with a real one.
	if size, _ := p.layout.AllocSize(step.To); m.Type.Size != size || !p.holds(m.Type, step.To) {
		return maybeUnion
	}
	return record.member(m)
}

// holds is fits, but also for the types that are never looked into.
func (p *program) holds(source *srctype.Type, t *ir.Type) bool {
	kind := source.Innermost().Kind
	return kind == srctype.Union || kind == srctype.Opaque || p.fits(source, t)
}

func ownMember(record *srctype.Type, offset uint64) *srctype.Member {
	if m := record.MemberAt(offset); m != nil && m.Offset == offset && !m.IsBase {
		return m
	}
	return nil
}
