// Package retype rebuilds types, constants and attributes around other types. It serves the steps that exchange one
// kind of type throughout a module: pointers and bytes.
package retype

import (
	"slices"
	"strconv"

	"github.com/gopt/gopt/ir"
)

// Parts returns the types that t is made of. A function's result comes before its parameters.
func Parts(t *ir.Type) []*ir.Type {
	switch t.Kind() {
	case ir.PointerKind, ir.ArrayKind, ir.VectorKind:
		return []*ir.Type{t.Elem()}
	case ir.StructKind:
		return t.Fields()
	case ir.FuncKind:
		return append([]*ir.Type{t.Result()}, t.Params()...)
	}
	return nil
}

// WithParts is the inverse of [Parts]. For an identified struct it makes a twin.
func WithParts(t *ir.Type, parts []*ir.Type) *ir.Type {
	switch t.Kind() {
	case ir.PointerKind:
		return ir.TypedPointer(parts[0], t.AddrSpace())
	case ir.ArrayKind:
		return ir.ArrayOf(t.Len(), parts[0])
	case ir.VectorKind:
		return t.WithScalar(parts[0])
	case ir.FuncKind:
		return ir.FuncOf(parts[0], t.IsVariadic(), parts[1:]...)
	}
	if !t.IsIdentified() {
		return ir.StructOf(t.IsPacked(), parts...)
	}
	twin := ir.NamedStruct(t.Name())
	if number, err := strconv.Atoi(t.String()[1:]); err == nil {
		twin = ir.NumberedStruct(number)
	}
	twin.SetBody(t.IsPacked(), parts...)
	return twin
}

// Blank returns null, undef or poison as another type, and nil for any other constant.
func Blank(c ir.Constant, t *ir.Type) ir.Constant {
	switch c.(type) {
	case *ir.ConstZero:
		return ir.Zero(t)
	case *ir.ConstUndef:
		return ir.Undef(t)
	case *ir.ConstPoison:
		return ir.Poison(t)
	}
	return nil
}

// Asm returns a copy of inline assembly with another type.
func Asm(asm *ir.InlineAsm, t *ir.Type) *ir.InlineAsm {
	retyped := *asm
	retyped.Typ = t
	return &retyped
}

// Constant returns a constant like c, which is no number, global or expression, with another type and other parts.
func Constant(c ir.Constant, t *ir.Type, parts []ir.Constant) ir.Constant {
	switch c := c.(type) {
	case *ir.ConstAggregate:
		return ir.NewAggregate(t, parts...)
	case *ir.ConstSplat:
		return ir.NewSplat(t, parts[0])
	case *ir.ConstString: // of bytes
		return ir.NewString(c.Bytes)
	case *ir.ConstWrapper:
		return ir.NewWrapper(c.Keyword, parts...)
	case *ir.ConstBlockAddress:
		return ir.NewBlockAddress(t, c.Block)
	}
	return Blank(c, t)
}

// Attrs maps the types of byval and its kin. It returns the set itself if none changes, and leaves groups alone.
func Attrs(set *ir.AttrSet, change func(*ir.Type) *ir.Type) *ir.AttrSet {
	list, changed := MapEach(set.List(), func(a ir.Attr) ir.Attr {
		a.Type = change(a.Type)
		return a
	})
	if !changed {
		return set
	}
	return ir.NewAttrSet(list...)
}

// MapEach returns the list itself if no element changes, and otherwise a changed copy.
func MapEach[T comparable](list []T, change func(T) T) (mapped []T, changed bool) {
	mapped = list
	for i, old := range list {
		if with := change(old); with != old {
			if !changed {
				mapped, changed = slices.Clone(list), true
			}
			mapped[i] = with
		}
	}
	return mapped, changed
}
