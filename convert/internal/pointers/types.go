package pointers

import (
	"github.com/gopt/gopt/convert/internal/retype"
	"github.com/gopt/gopt/ir"
)

// typeMap replaces each pointer in a type by one that depends on the address space alone. An identified struct that
// holds a pointer gets a twin of the same name, because other modules may share the original.
type typeMap struct {
	pointer func(addrSpace uint32) *ir.Type
	done    map[*ir.Type]*ir.Type
}

func newTypeMap(pointer func(addrSpace uint32) *ir.Type) typeMap {
	return typeMap{pointer, map[*ir.Type]*ir.Type{}}
}

func bytePointer(addrSpace uint32) *ir.Type { return ir.TypedPointer(ir.I8, addrSpace) }

func (m typeMap) of(t *ir.Type) *ir.Type {
	if t == nil || !t.IsPointer() && !t.IsAggregate() && !t.IsVector() && t.Kind() != ir.FuncKind {
		return t
	}
	mapped, ok := m.done[t]
	if ok {
		return mapped
	}
	m.done[t], mapped = t, t // the first ends the recursion in a struct that holds itself
	if t.IsPointer() {
		mapped = m.pointer(t.AddrSpace())
	} else if parts, changed := retype.MapEach(retype.Parts(t), m.of); changed {
		mapped = retype.WithParts(t, parts)
	}
	m.done[t], m.done[mapped] = mapped, mapped
	return mapped
}

// attrs maps the types of byval and its kin.
func (m typeMap) attrs(set *ir.AttrSet) *ir.AttrSet {
	for _, a := range set.List() {
		if a.Group != nil {
			a.Group.Attrs = m.attrs(a.Group.Attrs)
		}
	}
	return retype.Attrs(set, m.of)
}

// mapDeclarations maps the module's type definitions, and the attributes outside function bodies.
func (m typeMap) mapDeclarations(module *ir.Module) {
	for i, def := range module.Types {
		module.Types[i].Type = m.of(def.Type)
	}
	for _, group := range module.AttrGroups {
		group.Attrs = m.attrs(group.Attrs)
	}
	for _, f := range module.Funcs {
		f.ResultAttrs = m.attrs(f.ResultAttrs)
		for _, p := range f.Params {
			p.Attrs = m.attrs(p.Attrs)
		}
	}
}

// mapInst maps the types that an instruction holds, apart from those of its operands.
func (m typeMap) mapInst(inst *ir.Inst) {
	inst.Typ, inst.Elem = m.of(inst.Typ), m.of(inst.Elem)
	if inst.Call == nil {
		return
	}
	argAttrs, changed := retype.MapEach(inst.Call.ArgAttrs, m.attrs)
	if funcAttrs := m.attrs(inst.Call.FuncAttrs); changed || funcAttrs != inst.Call.FuncAttrs {
		site := *inst.Call // clones of the call may share it
		site.ArgAttrs, site.FuncAttrs, inst.Call = argAttrs, funcAttrs, &site
	}
}

// pointingTo returns a pointer, or a vector of them, with another pointee.
func pointingTo(pointer, pointee *ir.Type) *ir.Type {
	if pointer.Scalar().Elem() == pointee {
		return pointer
	}
	return pointer.WithScalar(ir.TypedPointer(pointee, pointer.AddrSpace()))
}

// setSignature gives a function another type, with as many parameters.
func setSignature(f *ir.Function, signature *ir.Type) {
	f.ValueType = signature
	for i, p := range f.Params {
		p.Typ = signature.Params()[i]
	}
}

// pointeeAttr returns the type of an attribute that must agree with the pointee, such as byval, or nil.
func pointeeAttr(set *ir.AttrSet) *ir.Type {
	for _, a := range set.List() {
		if a.Type != nil {
			return a.Type
		}
	}
	return nil
}
