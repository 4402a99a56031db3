package pointers

import (
	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irutil"
)

// inference finds the pointees of a module.
type inference struct {
	terms
	module  *ir.Module
	offsets offsets
	renames *renames

	contents map[ir.Global]*term // what each global holds
	bodies   []*body
	variants map[variant]*ir.Function

	// The evidence.
	accesses []access
	steps    []step
	copies   []flow // within a function, between values that are surely of one type in the source
	flows    []flow
}

// access says that what a pointer points to starts with a target.
type access struct {
	pointer, target *term
	weight          weight
}

// weight says how much an access tells about a pointee. Lower is more.
type weight uint8

const (
	byMember weight = iota // a getelementptr into an aggregate
	byStride               // a getelementptr over scalars, or a call
	byValue                // a load or a store
	byChunk                // bytes or vectors, as which optimisers handle anything
)

// step says that one pointer is a constant number of bytes after another.
type step struct {
	from, to *term
	offset   int64
}

// flow says that a pointer is put into a place: a parameter, a phi, a field.
type flow struct{ from, to *term }

// variant is an intrinsic with the signature that some calls need.
type variant struct {
	declared  *ir.Function
	signature *ir.Type
}

func newInference(m *ir.Module) *inference {
	return &inference{
		terms: newTerms(), module: m, offsets: newOffsets(m), renames: newRenames(m),
		contents: map[ir.Global]*term{}, variants: map[variant]*ir.Function{},
	}
}

// gather gives every type its shape, every pointer a term, and collects the evidence. It unifies nothing but the
// terms that must be exact, which therefore can't fail.
func (in *inference) gather() {
	m := in.module
	in.shapes.mapDeclarations(m)
	for g := range m.Globals() {
		s := g.Sym()
		s.Typ, s.ValueType = in.shapes.of(s.Typ), in.shapes.of(s.ValueType)
		in.contents[g] = in.content(g)
	}
	for _, v := range m.Vars {
		if v.Init != nil {
			in.initialise(in.contents[v], v.Init)
		}
	}
	for _, alias := range m.Aliases {
		target := in.contents[alias]
		if alias.IsIFunc {
			target = &term{shape: resolverType(alias.Typ), parts: []*term{in.address(alias)}}
		}
		in.access(in.constant(alias.Target), target, byMember)
	}
	for _, f := range m.Funcs {
		if !f.IsDeclaration() {
			in.bodies = append(in.bodies, in.gatherBody(f))
		}
	}
}

func (in *inference) address(g ir.Global) *term { return pointerTo(g.Sym().Typ, in.contents[g]) }

// constant returns the term of a constant pointer.
func (in *inference) constant(c ir.Constant) *term {
	shape := in.shapes.of(c.Type())
	switch c := c.(type) {
	case ir.Global:
		return in.address(c)
	case *ir.ConstWrapper:
		return in.constant(c.Args[0])
	case *ir.ConstExpr:
		if c.Op == ir.OpAddrSpaceCast {
			return pointerTo(shape, in.constant(c.Args[0]).pointee())
		}
		if c.Op == ir.OpGetElementPtr {
			return pointerTo(shape, in.constantMember(c))
		}
	}
	return in.exact(shape)
}

// constantMember returns the term of what a constant getelementptr points to.
func (in *inference) constantMember(gep *ir.ConstExpr) *term {
	base := in.constant(gep.Args[0]).pointee()
	if offset, ok := byteOffset(&gep.Operation, gep.Args); ok {
		return in.at(base, offset)
	}
	elem := in.shapes.of(gep.Elem)
	if base = in.leading(base, elem); base == nil {
		base = in.exact(elem)
	}
	return indexed(&in.terms, base, gep.Args[min(2, len(gep.Args)):])
}

// at returns the member that starts some bytes into a known term, or void.
func (in *inference) at(t *term, offset int64) *term {
	path := in.offsets.path(t.shape, offset)
	if path == nil {
		return in.void
	}
	for _, i := range path[1:] {
		t = in.member(t, i)
	}
	return t
}

// indexed returns the member of t that some indices lead to.
func indexed[V ir.Value](ts *terms, t *term, path []V) *term {
	for _, index := range path {
		var i int64
		if t.shape.Kind() == ir.StructKind {
			i, _ = irutil.IntValue(ir.UniformValue(index))
		}
		t = ts.member(t, i)
	}
	return t
}

func (in *inference) access(pointer, target *term, w weight) {
	if pointer != nil {
		in.accesses = append(in.accesses, access{pointer, target, w})
	}
}

func (in *inference) flow(from, to *term) {
	if from != nil && to != nil && to.shape.IsPointer() {
		in.flows = append(in.flows, flow{from, to})
	}
}
