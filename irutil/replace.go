package irutil

import (
	"github.com/gopt/gopt/ir"
)

// ReplaceAllUses makes every use of old, an instruction or parameter of f, a use of another value of its type.
// It takes one sweep over f; to replace many values in one, use an [Editor].
func ReplaceAllUses(f *ir.Function, old, with ir.Value) {
	editor := NewEditor(f)
	editor.ReplaceAllUses(old, with)
	editor.Close()
}

// ReplaceGlobals makes every use of some globals, in instructions, in constants and by other globals, a use of another
// constant of the same type. The globals stay in the module, and metadata that names one by itself still does.
func ReplaceGlobals(m *ir.Module, with map[ir.Global]ir.Constant) {
	s := substitution(with)
	for _, v := range m.Vars {
		v.Init = s.of(v.Init)
	}
	for _, alias := range m.Aliases {
		alias.Target = s.of(alias.Target)
	}
	for _, f := range m.Funcs {
		f.Prefix, f.Prologue, f.Personality = s.of(f.Prefix), s.of(f.Prologue), s.of(f.Personality)
		for inst := range f.Insts() {
			for i, operand := range inst.Args {
				if c, ok := operand.(ir.Constant); ok {
					inst.Args[i] = s.of(c)
				}
			}
		}
	}
	m.ReplaceInMetadata(func(c ir.Constant) ir.Constant {
		if len(ir.Parts(c)) == 0 {
			return c
		}
		return s.of(c)
	})
}

// BitCast returns a constant as another type, with at most one cast.
func BitCast(c ir.Constant, t *ir.Type) ir.Constant {
	if c = withoutBitCast(c); c.Type() == t {
		return c
	}
	return &ir.ConstExpr{Operation: ir.Operation{Op: ir.OpBitCast, Typ: t}, Args: []ir.Constant{c}}
}

func withoutBitCast(c ir.Constant) ir.Constant {
	if cast, ok := c.(*ir.ConstExpr); ok && cast.Op == ir.OpBitCast {
		return cast.Args[0]
	}
	return c
}

type substitution map[ir.Global]ir.Constant

// of makes new constants, because the old ones may be shared.
func (s substitution) of(c ir.Constant) ir.Constant {
	if g, ok := c.(ir.Global); ok && s[g] != nil {
		return s[g]
	}
	next := ir.MapParts(c, s.of)
	if next == c {
		return c
	}
	switch next := next.(type) {
	case *ir.ConstExpr:
		if next.Op == ir.OpBitCast {
			return BitCast(next.Args[0], next.Typ)
		}
	case *ir.ConstWrapper:
		next.Args[0] = withoutBitCast(next.Args[0]) // dso_local_equivalent and no_cfi take only a name
		return BitCast(ir.NewWrapper(next.Keyword, next.Args...), c.Type())
	}
	return next
}
