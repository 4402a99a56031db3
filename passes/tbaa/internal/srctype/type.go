// Package srctype reads C and C++ types from debug info, and gives each its node in clang's alias tree.
//
// A node depends only on the type's own definition, never on what else a module describes. So modules that are
// tagged apart agree on it.
package srctype

import (
	"sort"

	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/passes/tbaa/internal/tree"
)

// Kind tells the families of types apart.
type Kind uint8

// The kinds of type.
const (
	Opaque Kind = iota // vectors, complex and _Atomic types, member pointers, and whatever is not understood
	Void
	Integer
	Float
	Pointer // or reference
	Array
	Record
	Union
)

// Type is a source type without its typedefs and qualifiers.
type Type struct {
	Kind Kind
	Size uint64 // in bytes; 0 if it is not known
	// Node is set for the scalars, and for a record that a struct path can pass through.
	Node *tree.Type
	// Name is what clang calls a record in IR, without scopes and template arguments.
	Name    string
	Elem    *Type    // of an array
	Members []Member // by offset, without the empty ones

	IsReference bool // or this: the pointer can only have been bound to an object of its type
	Incomplete  bool // debug info only declares the record, or one of its bases
	Dynamic     bool // the record starts with a vtable pointer
	HoldsUnion  bool // the type is a union, or may have one in it
	StartsPath  bool // the record may be the base of a tag

	pointee  *ir.MDNode
	depth    int  // of the records and arrays in it
	flexible bool // an array without a length, or a record that ends in one
	partial  bool // this module can't spell the type's node as another might, so no struct node may list it
}

// Member is a data member or a non-virtual base.
type Member struct {
	Type       *Type
	Offset     uint64 // in bytes, rounded down
	IsBase     bool
	IsBitField bool
}

// IsScalar reports whether one load reads a value of the type.
func (t *Type) IsScalar() bool { return t.Kind == Integer || t.Kind == Float || t.Kind == Pointer }

// Innermost returns what an array is made of, and any other type itself.
func (t *Type) Innermost() *Type {
	for t.Kind == Array {
		t = t.Elem
	}
	return t
}

// MemberAt returns the last member of a record that starts at or before offset, or nil.
func (t *Type) MemberAt(offset uint64) *Member {
	after := sort.Search(len(t.Members), func(i int) bool { return t.Members[i].Offset > offset })
	if after == 0 {
		return nil
	}
	return &t.Members[after-1]
}

func (t *Type) isEmpty() bool {
	return t.Kind == Record && len(t.Members) == 0 && !t.partial && !t.Dynamic
}
