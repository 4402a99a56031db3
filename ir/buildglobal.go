package ir

import (
	"fmt"
	"slices"
	"strconv"
)

// The methods in this file add to the module, so a pass may call them, apart from Intrinsic, only while it has the
// whole module to itself.

// Declare returns the function with this name and signature, and first adds it to the module if it is not there.
func (b Builder) Declare(name string, signature *Type) *Function {
	m := b.module()
	if signature == nil || signature.kind != FuncKind {
		b.Failf("a function needs a function type, not %v", signature)
		return m.NewFunction(name, FuncOf(Void, false))
	}
	if f, ok := m.Global(name).(*Function); ok && f.ValueType == signature {
		return f
	}
	f := m.NewFunction(name, signature)
	b.register(f)
	return f
}

// Define declares a function, gives it an entry block, and moves the builder there with no location. The parameters
// take the names that are given.
func (b *Builder) Define(name string, signature *Type, paramNames ...string) *Function {
	f := b.Declare(name, signature)
	if !f.IsDeclaration() {
		b.Failf("%s is already defined", f.Ref())
		f = f.Module.NewFunction(name, signature)
	}
	b.At, b.Loc = AtEnd(f.NewBlock("entry")), nil
	if len(paramNames) > len(f.Params) {
		b.Failf("%s has %d parameters, not %d", f.Ref(), len(f.Params), len(paramNames))
		return f
	}
	for i, paramName := range paramNames {
		f.Params[i].Name = paramName
	}
	return f
}

// Intrinsic returns the declaration of an intrinsic for the types that its name lists: [IntrSMax] and i32 give
// llvm.smax.i32. [IntrinsicNamed] finds one by name. For one that gopt doesn't know, give [Builder.Declare] its full
// name and signature. Passes may call Intrinsic in parallel.
func (b Builder) Intrinsic(in Intrinsic, overloads ...*Type) *Function {
	m := b.module()
	f, err := declareIntrinsic(m, in, overloads)
	if err != nil {
		b.fail(err)
		return m.NewFunction(in.String(), FuncOf(Void, false))
	}
	return f
}

func declareIntrinsic(m *Module, in Intrinsic, overloads []*Type) (*Function, error) {
	if slices.Contains(overloads, nil) {
		return nil, fmt.Errorf("a type for %v is nil", in)
	}
	name, signature, err := in.Signature(m.Dialect, overloads...)
	if err != nil {
		return nil, err
	}
	if f := m.Declare(name, signature); f != nil && f.ValueType == signature {
		return f, nil
	}
	return nil, fmt.Errorf("the module already has @%s, with another type than %s", name, signature)
}

// ExternVar declares a variable that another module defines.
func (b Builder) ExternVar(name string, t *Type) *Variable {
	m, v := b.module(), new(Variable)
	if t == nil || t == Void || t.kind == FuncKind {
		b.Failf("a variable can't have the type %v", t)
		v.ValueType, v.Typ = I8, b.PointerTo(I8)
		return v
	}
	v.Name, v.ValueType, v.Typ = name, t, m.Dialect.PointerTo(t, LayoutAddrSpace(m.DataLayout, "G"))
	b.register(v)
	return v
}

// GlobalVar defines a variable with the type of its initial value. Its fields, such as Linkage and IsConstant, are
// the caller's to set.
func (b Builder) GlobalVar(name string, initial Constant) *Variable {
	if isNil(initial) {
		return b.ExternVar(name, nil)
	}
	v := b.ExternVar(name, initial.Type())
	v.Init = initial
	return v
}

// CString adds text and a NUL to the module as a private constant, and returns the address of the first byte.
func (b Builder) CString(text string) Constant {
	m, name := b.module(), ".str"
	for n := len(m.Vars); m.Global(name) != nil; n++ {
		name = ".str." + strconv.Itoa(n)
	}
	v := b.GlobalVar(name, NewString(text+"\x00"))
	v.Linkage, v.IsConstant, v.UnnamedAddr, v.Align = Private, true, "unnamed_addr", AlignOf(1)
	return b.PointerCast(v, I8).(Constant)
}

func (b Builder) register(g Global) {
	m, symbol := b.module(), g.Sym()
	if symbol.Name == "" {
		b.Failf("a global needs a name")
	} else if other := m.Global(symbol.Name); other != nil {
		b.Failf("the module already has %s, of type %s", symbol.Ref(), other.Sym().ValueType)
	} else {
		m.Add(g)
	}
}

// OpaqueStruct adds a named struct without a body. For one that points to itself, call [Type.SetBody] afterwards.
func (b Builder) OpaqueStruct(name string) *Type {
	m, t := b.module(), NamedStruct(name)
	if name == "" || slices.ContainsFunc(m.Types, func(def TypeDef) bool { return def.Ref == t.text }) {
		b.Failf("a struct needs a name of its own, not %q", name)
	} else {
		m.Types = append(m.Types, TypeDef{Ref: t.text, Type: t})
	}
	return t
}

// Struct adds a named struct.
func (b Builder) Struct(name string, fields ...*Type) *Type {
	t := b.OpaqueStruct(name)
	for i, field := range fields {
		if field == nil || field == Void || field.kind == FuncKind {
			b.Failf("field %d can't have the type %v", i, field)
			return t
		}
	}
	t.SetBody(false, slices.Clone(fields)...)
	return t
}
