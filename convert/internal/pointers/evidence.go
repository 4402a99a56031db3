package pointers

import (
	"strings"

	"github.com/gopt/gopt/ir"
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

func resolverType(ifunc *ir.Type) *ir.Type { return ir.FuncOf(ifunc, false) }

// content returns a new term for what a global holds.
func (in *inference) content(g ir.Global) *term {
	f, isFunction := g.(*ir.Function)
	switch s := g.Sym(); {
	case isFunction && isIntrinsic(f):
		return in.exact(intrinsicSignature(f.Name, f.ValueType))
	case isFunction:
		return in.prototype(f)
	case s.Name == "llvm.global_ctors" || s.Name == "llvm.global_dtors":
		return in.structors(s.ValueType)
	case s.Name == "__stack_chk_guard" || s.Name == "__safestack_unsafe_stack_ptr": // back ends use these as i8*
		return in.exact(s.ValueType)
	case s.Linkage == ir.Appending || ir.IsIntrinsicName(s.Name): // the linker joins only arrays of one element type
		return in.exact(s.ValueType)
	default:
		return in.inMemory(s.ValueType)
	}
}

// structors returns the term of a list of { i32, void ()*, i8* }.
func (in *inference) structors(shape *ir.Type) *term {
	list := in.inMemory(shape)
	if shape.Kind() != ir.ArrayKind || shape.Elem().Kind() != ir.StructKind {
		return list
	}
	for i, field := range shape.Elem().Fields() {
		if i == 1 && field.IsPointer() {
			field = pointingTo(field, ir.FuncOf(ir.Void, false))
		}
		unify(in.member(in.member(list, 0), int64(i)), in.exact(field))
	}
	return list
}

func (in *inference) prototype(f *ir.Function) *term {
	attrs := make([]*ir.AttrSet, len(f.Params))
	for i, p := range f.Params {
		attrs[i] = p.Attrs
	}
	signature := in.signature(f.ValueType, attrs)
	places := ""
	if !f.Linkage.IsLocal() {
		places = libraryBytePlaces(f.Name)
	}
	for i, set := range append([]*ir.AttrSet{f.ResultAttrs}, attrs...) {
		isBytes := strings.ContainsRune(places, placeOf(i)) || wouldImplyAlignment(set.Has)
		switch part := signature.parts[i]; {
		case part.solved != nil:
		case isBytes:
			signature.parts[i] = in.exact(part.shape)
		case f.Name == "main" && i > 0: // lli refuses any other argv
			signature.parts[i] = in.exact(pointingTo(part.shape, bytePointer(0)))
		}
	}
	return signature
}

// wouldImplyAlignment reports whether some attributes or attachments make a pointer dereferenceable without giving an
// alignment. Old releases then assume that of the pointee, and hoist loads that need it.
func wouldImplyAlignment(has func(name string) bool) bool {
	return (has("dereferenceable") || has("dereferenceable_or_null")) && !has("align")
}

// signature returns a new term for a function type whose parameters have some attributes.
func (in *inference) signature(shape *ir.Type, attrs []*ir.AttrSet) *term {
	signature := in.inMemory(shape)
	for i, param := range shape.Params() {
		if demanded := demandedType(param, attrs[i]); demanded != nil {
			signature.parts[1+i] = in.exact(demanded)
		}
	}
	return signature
}

// demandedType returns the type that its attributes demand of a parameter, or nil.
func demandedType(param *ir.Type, attrs *ir.AttrSet) *ir.Type {
	if attrs == nil || !param.IsPointer() {
		return nil
	}
	if pointee := pointeeAttr(attrs); pointee != nil {
		return pointingTo(param, pointee)
	}
	if attrs.Has("swifterror") {
		return pointingTo(param, bytePointer(0))
	}
	return nil
}

// initialise notes that a place in memory holds a constant.
func (in *inference) initialise(place *term, c ir.Constant) {
	if list, ok := c.(*ir.ConstAggregate); ok {
		for i, member := range list.Members {
			if t := member.Type(); t.IsPointer() || t.IsAggregate() {
				in.initialise(in.member(place, int64(i)), member)
			}
		}
	} else if c.Type().IsPointer() {
		in.flow(in.constant(c), place)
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
			i, _ = intValue(ir.UniformValue(index))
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
