package retyped

import (
	"strings"

	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irutil"
	"github.com/gopt/gopt/passes/tbaa/internal/tree"
)

// object says which accesses a program that keeps its promise can make to a local of some type.
type object struct {
	layout  *irutil.Layout
	size    uint64
	parts   map[*ir.Type]bool // with all pointers as one
	storage uint64            // the size of its largest byte array or union, which may hold any type
}

func newObject(layout *irutil.Layout, t *ir.Type) *object {
	o := &object{layout: layout, parts: map[*ir.Type]bool{}}
	o.size = o.sizeOf(t)
	o.add(t)
	return o
}

// sizeOf takes an empty array to have any length.
func (o *object) sizeOf(t *ir.Type) uint64 {
	if size, isCertain := o.layout.AllocSize(t); isCertain && size > 0 {
		return size
	}
	return anyLength
}

func (o *object) add(t *ir.Type) {
	if t = erased(t); o.parts[t] {
		return
	}
	o.parts[t] = true
	if isUnion(t) || t.Kind() == ir.ArrayKind && t.Elem() == ir.I8 {
		o.storage = max(o.storage, o.sizeOf(t))
	}
	switch t.Kind() {
	case ir.StructKind:
		for _, field := range t.Fields() {
			o.add(field)
		}
	case ir.ArrayKind:
		o.add(t.Elem())
	}
}

func isUnion(t *ir.Type) bool { return t.IsUnion() || strings.HasPrefix(t.Name(), "union.") }

// erased returns the lane of a vector, and one type for all pointers.
func erased(t *ir.Type) *ir.Type {
	if t = t.Scalar(); t.IsPointer() {
		return ir.Ptr
	}
	return t
}

// admits reports whether a tag could be that of an access to the object, and could keep it apart from another.
func (o *object) admits(a tree.Assignment) bool {
	if a.Regions != nil {
		return true
	}
	fields := a.Tag.Base.Fields
	if fields == nil && !isSpecific(a.Tag.Access) {
		return false
	}
	var lastOffset uint64 // in the struct that the access claims to be part of
	if fields != nil {
		lastOffset = fields[len(fields)-1].Offset
	}
	_, t := a.Inst.Access()
	size, _ := o.layout.AllocSize(t)
	return lastOffset < o.storage && size <= o.storage || lastOffset < o.size && (t.IsAggregate() || o.parts[erased(t)])
}
