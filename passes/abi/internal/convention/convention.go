// Package convention says how each target's C calling convention passes values, in the terms of LLVM IR.
//
// An aggregate stands for the C struct with the same members, and a bare array for a struct that holds only that array.
package convention

import (
	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irutil"
)

// Convention is one target's rules.
type Convention interface {
	// Classify returns how the result and each argument travel. The layout is certain of the size of each of their
	// types, apart from void and scalars, such as scalable vectors, that must stay Direct.
	Classify(layout *irutil.Layout, s Signature) (result Passing, args []Passing)
}

// Signature is a function's, or a call's with its variadic arguments.
type Signature struct {
	Result   Value
	Args     []Value
	Fixed    int // how many of Args the function type names
	Variadic bool
}

// Values returns the result and the arguments.
func (s Signature) Values() []Value { return append([]Value{s.Result}, s.Args...) }

// Value is a result or an argument as the front end wrote it. Its attributes may say that it is lowered already: a
// byval pointer takes no register, and on some targets neither does an sret one.
type Value struct {
	Type  *ir.Type
	Attrs *ir.AttrSet
}

// Kind is a way to pass a value.
type Kind uint8

// The kinds.
const (
	Direct   Kind = iota // as it is, or extended if Attrs says so
	Coerced              // as one part of another type
	Expanded             // as several parts: further arguments, or the fields of a literal struct for a result
	ByVal                // as a byval pointer; not for a result
	Indirect             // as a pointer to a copy, or for a result as an sret pointer before the arguments
	Ignored              // not at all
)

// Passing says how one value travels.
type Passing struct {
	Kind  Kind
	Parts []Part
	// Attrs, such as signext, inreg or alignstack, go on the value, on each of its parts, or on the pointer. An
	// extension yields to one that the front end wrote.
	Attrs []ir.Attr
	// Align is the alignment that a ByVal or Indirect pointer has.
	Align uint64
	// AddrSpace is that pointer's.
	AddrSpace uint32
	// IsUnextended takes the front end's signext or zeroext off a Direct value.
	IsUnextended bool
	// IsPacked makes the struct of an Expanded result a packed one.
	IsPacked bool
	// Padding is the type of an unused argument that goes first, to skip a register or a stack slot. It may be nil.
	Padding *ir.Type
}

// Part is the bytes at an offset in a value, read as a type. It may reach past the value's end.
type Part struct {
	Type   *ir.Type
	Offset uint64
}

var inReg = []ir.Attr{{Name: "inreg"}}
