package pointers

import (
	"strings"

	"github.com/gopt/gopt/ir"
)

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
