package transform

import (
	"slices"

	"github.com/gopt/gopt/ir"
)

// Holds reports whether t is, or has at any depth, a scalar or vector that matches. It enters each struct once.
func Holds(t *ir.Type, matches func(*ir.Type) bool) bool {
	if !t.IsAggregate() { // as most are, which then need no map
		return matches(t)
	}
	return holds(t, matches, map[*ir.Type]bool{})
}

func holds(t *ir.Type, matches func(*ir.Type) bool, seen map[*ir.Type]bool) bool {
	switch {
	case !t.IsAggregate():
		return matches(t)
	case seen[t]:
		return false
	case t.Kind() == ir.ArrayKind:
		return holds(t.Elem(), matches, seen)
	}
	seen[t] = true
	return slices.ContainsFunc(t.Fields(), func(field *ir.Type) bool { return holds(field, matches, seen) })
}
