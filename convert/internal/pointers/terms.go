package pointers

import (
	"github.com/gopt/gopt/convert/internal/retype"
	"github.com/gopt/gopt/ir"
)

// term is a type whose pointees may be unknown. Terms that must be equal form the classes of a union-find.
type term struct {
	// shape is the type with i8* for each pointer, or nil if nothing is known. Only a pointee can be unknown.
	shape  *ir.Type
	parts  []*term  // as in [retype.Parts], but an identified struct has none: see [terms.member]
	same   *term    // leads to the root of the class
	solved *ir.Type // set from the start where no evidence may change the type

	size      int  // of solved, in types
	isSolving bool // finds cycles
	isPlain   bool // the shape spells no pointer
	// isRecord marks an unknown pointee that is reached at several offsets, so that one access says little about it.
	isRecord bool
}

func (t *term) root() *term {
	for t.same != nil {
		if t.same.same != nil {
			t.same = t.same.same
		}
		t = t.same
	}
	return t
}

func (t *term) pointee() *term { return t.root().parts[0].root() }

func (t *term) isUnknown() bool { return t.shape == nil }

// terms makes the terms of one module.
type terms struct {
	shapes typeMap
	// void is the pointee of an i8* that stands for any pointer. Unlike a real i8, it is no evidence.
	void    *term
	exacts  map[*ir.Type]*term
	fields  map[*ir.Type][]*term
	structs []*ir.Type // the keys of fields, in order
}

func newTerms() terms {
	return terms{
		shapes: newTypeMap(bytePointer), void: &term{shape: ir.I8, solved: ir.I8, size: 1},
		exacts: map[*ir.Type]*term{}, fields: map[*ir.Type][]*term{},
	}
}

// exact returns the term that is a type and stays so.
func (ts *terms) exact(t *ir.Type) *term {
	if known := ts.exacts[t]; known != nil {
		return known
	}
	exact := &term{shape: ts.shapes.of(t), solved: t, size: 1, isPlain: !t.IsPointer()}
	switch {
	case t.IsPointer() && t.Elem() == ir.I8:
		exact.parts = []*term{ts.void}
	case !t.IsIdentified():
		for _, partType := range retype.Parts(t) {
			part := ts.exact(partType)
			exact.parts, exact.isPlain = append(exact.parts, part), exact.isPlain && part.isPlain
			exact.size = min(exact.size+part.size, maxPointeeSize+1)
		}
	}
	ts.exacts[t] = exact
	return exact
}

// inMemory returns a term of a shape with unknown pointees.
func (ts *terms) inMemory(shape *ir.Type) *term {
	if shape.IsPointer() {
		return pointerTo(shape, new(term))
	}
	if exact := ts.exact(shape); exact.isPlain || shape.IsVector() {
		return exact
	}
	open, part := &term{shape: shape}, ts.inMemory
	if shape.Kind() == ir.FuncKind {
		part = ts.value
	}
	for _, t := range retype.Parts(shape) {
		open.parts = append(open.parts, part(t))
	}
	return open
}

// value is [terms.inMemory] for an SSA value. No cast converts an aggregate, so all of one shape have one type.
func (ts *terms) value(shape *ir.Type) *term {
	if shape.IsPointer() {
		return ts.inMemory(shape)
	}
	return ts.exact(shape)
}

func pointerTo(shape *ir.Type, pointee *term) *term {
	return &term{shape: shape, parts: []*term{pointee}}
}

// member returns member i of an aggregate or a vector. All uses of an identified struct share its fields.
func (ts *terms) member(t *term, i int64) *term {
	switch t = t.root(); {
	case t.shape.Kind() != ir.StructKind:
		return t.parts[0].root()
	case !t.shape.IsIdentified():
		return t.parts[i].root()
	}
	fields := ts.fields[t.shape]
	if fields == nil {
		for _, field := range t.shape.Fields() {
			fields = append(fields, ts.inMemory(field))
		}
		ts.fields[t.shape], ts.structs = fields, append(ts.structs, t.shape)
	}
	return fields[i].root()
}

// maxLeading is how many levels of first members are searched.
const maxLeading = 16

// hasFirstMember reports whether the address of a t is also that of something within it.
func hasFirstMember(t *ir.Type) bool {
	return t.Kind() == ir.ArrayKind || t.Kind() == ir.StructKind && t.Len() > 0
}

func firstMember(t *ir.Type) *ir.Type {
	if t.Kind() == ir.ArrayKind {
		return t.Elem()
	}
	return t.Fields()[0]
}

// leading returns what has a shape and starts where t starts: t, its first member, that one's first member, or nil.
func (ts *terms) leading(t *term, shape *ir.Type) *term {
	for range maxLeading {
		if t.shape == shape {
			return t
		}
		if t.isUnknown() || !hasFirstMember(t.shape) {
			break
		}
		t = ts.member(t, 0)
	}
	return nil
}

// maxUnifyDepth ends the comparison of terms that hold themselves.
const maxUnifyDepth = 12

// unify makes two terms equal if it can. If it can't, some of their parts may have become equal, which does no harm.
func unify(a, b *term) bool { return unifyWithin(a, b, maxUnifyDepth) }

func unifyWithin(a, b *term, pointers int) bool {
	if a, b = a.root(), b.root(); a.solved != nil || b.isUnknown() {
		a, b = b, a
	}
	switch {
	case a == b:
		return true
	case a.solved != nil:
		return a.solved == b.solved
	case a.isUnknown():
		a.same, b.isRecord = b, a.isRecord || b.isRecord
		return true
	case a.shape != b.shape || pointers == 0:
		return false
	case a.shape.IsPointer():
		pointers--
	}
	for i := range a.parts {
		if !unifyWithin(a.parts[i], b.parts[i], pointers) {
			return false
		}
	}
	if a, b = a.root(), b.root(); a != b && a.solved == nil {
		a.same = b
	}
	return true
}

// A pointee that is larger or has more stars becomes i8. Evidence could otherwise spell types of exponential length.
const (
	maxPointeeSize = 64
	maxStars       = 4
)

// typ returns the type of a term, after which no evidence may be added. What is unknown becomes i8, and so does a
// pointee where it holds itself, as after p = *p.
func (t *term) typ() *ir.Type {
	switch t = t.root(); {
	case t.solved != nil:
		return t.solved
	case t.isUnknown():
		return ir.I8
	case t.isSolving:
		return t.shape
	}
	t.isSolving, t.size = true, 1
	parts := make([]*ir.Type, len(t.parts))
	for i, part := range t.parts {
		parts[i] = part.typ()
		t.size = min(t.size+max(part.root().size, 1), maxPointeeSize+1)
	}
	if t.shape.IsPointer() && (t.size > maxPointeeSize || stars(parts[0]) == maxStars) {
		parts[0], t.size = ir.I8, 2
	}
	t.solved = retype.WithParts(t.shape, parts)
	return t.solved
}

func stars(t *ir.Type) (n int) {
	for ; t.IsPointer(); t = t.Elem() {
		n++
	}
	return n
}
