package irutil

import (
	"slices"

	"github.com/gopt/gopt/ir"
)

// ReplaceAllUses makes every use of old, an instruction or parameter of f, a use of another value of its type.
// It takes one sweep over f; to replace many values in one, use an [Editor].
func ReplaceAllUses(f *ir.Function, old, with ir.Value) {
	editor := NewEditor(f)
	editor.Replace(old, with)
	editor.Apply()
}

// ReplaceGlobals makes every use of some globals, in instructions, in constants and by other globals, a use of another
// constant of the same type. The globals stay in the module, and metadata still names them.
func ReplaceGlobals(m *ir.Module, with map[ir.Global]ir.Constant) {
	replace := func(c *ir.Constant) { *c = substituted(*c, with) }
	for _, v := range m.Vars {
		replace(&v.Init)
	}
	for _, alias := range m.Aliases {
		replace(&alias.Target)
	}
	for _, f := range m.Funcs {
		replace(&f.Prefix)
		replace(&f.Prologue)
		replace(&f.Personality)
		for inst := range f.Insts() {
			for i, arg := range inst.Args {
				if c, ok := arg.(ir.Constant); ok {
					inst.Args[i] = substituted(c, with)
				}
			}
		}
	}
}

// substituted makes new constants, because the old ones may be shared.
func substituted(c ir.Constant, with map[ir.Global]ir.Constant) ir.Constant {
	if g, ok := c.(ir.Global); ok && with[g] != nil {
		return with[g]
	}
	parts, isChanged := ir.Parts(c), false
	for i, part := range parts {
		if next := substituted(part, with); next != part {
			if !isChanged {
				parts, isChanged = slices.Clone(parts), true
			}
			parts[i] = next
		}
	}
	if !isChanged {
		return c
	}
	switch c := c.(type) {
	case *ir.ConstExpr:
		expr := *c
		expr.Args = parts
		return &expr
	case *ir.ConstWrapper:
		return ir.NewWrapper(c.Keyword, parts...)
	case *ir.ConstSplat:
		return ir.NewSplat(c.Type(), parts[0])
	}
	return ir.NewAggregate(c.Type(), parts...)
}
