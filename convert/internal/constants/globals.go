// Package constants converts constants: expressions that a release dropped, and poison, flags and keywords that it lacks.
package constants

import "github.com/gopt/gopt/ir"

// replacer returns what takes the place of a constant that is written at pos.
type replacer func(c ir.Constant, pos ir.Pos) ir.Constant

// replaceInGlobals visits initializers, aliasees, and the constants in the headers of functions.
func replaceInGlobals(m *ir.Module, replace replacer) {
	update := func(pos ir.Pos, slots ...*ir.Constant) {
		for _, slot := range slots {
			if *slot != nil {
				*slot = replace(*slot, pos)
			}
		}
	}
	for _, v := range m.Vars {
		update(v.Pos, &v.Init)
	}
	for _, alias := range m.Aliases {
		update(alias.Pos, &alias.Target)
	}
	for _, f := range m.Funcs {
		update(f.Pos, &f.Prefix, &f.Prologue, &f.Personality)
	}
}
