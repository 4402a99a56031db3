package constants

import (
	"github.com/gopt/gopt/convert/internal/job"
	"github.com/gopt/gopt/feature"
	"github.com/gopt/gopt/ir"
)

// Spell rewrites the constants that can stay constants. It comes after every step that may write poison.
func Spell(j *job.Job) {
	s := speller{j}
	replaceInGlobals(j.Module, s.constant)
	j.EachDefinition(func(f *ir.Function) {
		for inst := range f.Insts() {
			for i, arg := range inst.Args {
				if c, ok := arg.(ir.Constant); ok {
					inst.Args[i] = s.constant(c, job.Place(inst))
				}
			}
		}
	})
	j.Module.ReplaceConstantsInMetadata(func(c ir.Constant) ir.Constant { return s.constant(c, ir.NoPos) })
}

// maxSpeltLanes keeps a few bytes of input from becoming gigabytes of output.
const maxSpeltLanes = 1 << 20

type speller struct{ *job.Job }

func (s speller) constant(c ir.Constant, pos ir.Pos) ir.Constant {
	switch c := ir.MapParts(c, func(part ir.Constant) ir.Constant { return s.constant(part, pos) }).(type) {
	case *ir.ConstPoison:
		if !s.Has(feature.Poison) {
			return ir.Undef(c.Type())
		}
		return c
	case *ir.ConstExpr:
		return s.expression(c)
	case *ir.ConstSplat:
		if t := c.Type(); !s.Has(feature.Splat) && !t.IsScalable() && t.Len() > maxSpeltLanes {
			s.Refusef(pos, "LLVM %d has no splat, and %v is past the limit of %d lanes to spell out", s.Release, t, maxSpeltLanes)
		}
		return c
	case *ir.ConstWrapper:
		return s.wrapper(c, pos)
	default:
		return c
	}
}

func (s speller) expression(old *ir.ConstExpr) ir.Constant {
	expr := *old
	expr.Flags &= s.Module.Dialect.ValueFlags(expr.Op)
	if expr.Op == ir.OpPtrToAddr && !s.Has(feature.PtrToAddr) {
		expr.Op = ir.OpPtrToInt
	}
	if !s.Has(feature.InRangeOffsets) {
		expr.InRange = ""
	}
	if !s.Has(feature.InRangeIndex) {
		expr.InRangeArg = 0
	}
	if expr.Operation == old.Operation && expr.InRange == old.InRange && expr.InRangeArg == old.InRangeArg {
		return old
	}
	changed := expr // allocated only here
	return &changed
}

func (s speller) wrapper(c *ir.ConstWrapper, pos ir.Pos) ir.Constant {
	row, isMissing := s.Missing(&feature.Constants, c.Keyword)
	if !isMissing {
		return c
	}
	if g, ok := c.Args[0].(ir.Global); ok && c.Keyword == "dso_local_equivalent" && isDSOLocal(g.Sym()) {
		return g
	}
	s.Lacks(pos, "the constant "+c.Keyword, row)
	return c
}

func isDSOLocal(s *ir.Symbol) bool {
	return s.DSOLocal || s.Linkage.IsLocal() || s.Visibility != "" && s.Linkage != ir.ExternWeak
}
