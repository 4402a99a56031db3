package convention

import "github.com/gopt/gopt/ir"

// complexOf returns the type of the two parts if t stands for a _Complex.
func complexOf(t *ir.Type) (part *ir.Type, ok bool) { return t.ComplexPart() }

// unionOf returns the members if t stands for a union.
func unionOf(t *ir.Type) (members []*ir.Type, ok bool) { return t.UnionMembers() }
