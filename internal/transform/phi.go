package transform

import (
	"slices"

	"github.com/gopt/gopt/internal/analysis/defined"
	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irutil"
)

// SoleInput returns the one value that a phi merges, apart from itself, if that can stand for the phi. Undef may become
// any value but poison, so it merges only with values that are known not to be poison.
func SoleInput(e *irutil.Editor, phi *ir.Inst) ir.Value { return new(Replacements).soleInput(e, phi) }

func (r *Replacements) soleInput(e *irutil.Editor, phi *ir.Inst) ir.Value {
	var sole ir.Value
	hasUndef, hasPoison := false, false
	for _, arg := range phi.Args {
		switch arg = r.Resolve(arg); arg.(type) {
		case *ir.ConstPoison:
			hasPoison = true
		case *ir.ConstUndef:
			hasUndef = true
		default:
			if arg == phi {
				continue
			}
			if sole != nil && !ir.Identical(sole, arg) {
				return nil
			}
			sole = arg
		}
	}
	switch def, isInst := sole.(*ir.Inst); {
	case phi.Typ == ir.X86AMX && !isInst: // no call may take a constant of this type
		return nil
	case sole == nil && hasUndef:
		return ir.Undef(phi.Typ)
	case sole == nil:
		return ir.Poison(phi.Typ)
	case hasUndef && !defined.Fully(sole), defined.MayTrap(sole), isInst && def.Parent == phi.Parent:
		return nil
	case (hasUndef || hasPoison) && !e.Dominates(sole, ir.AtStart(phi.Parent)): // otherwise it reaches every edge
		return nil
	}
	return sole
}

// RemoveTrivialPhis replaces those of some phis that have a [SoleInput], and those that this makes trivial in turn.
// If tell is not nil, it is called with each before any goes.
func RemoveTrivialPhis(e *irutil.Editor, phis []*ir.Inst, tell func(phi *ir.Inst, with ir.Value)) {
	var r Replacements
	r.RemoveTrivialPhis(e, phis, tell)
	r.Apply(e)
}

// maxSweeps keeps the search for trivial phis linear. One that is trivial only after more stays, and is harmless.
const maxSweeps = 16

// RemoveTrivialPhis adds the replacements of the function of that name, and reorders phis. One phi often makes the next
// trivial, down the function or outward through nested loops, so the sweeps go both ways.
func (r *Replacements) RemoveTrivialPhis(e *irutil.Editor, phis []*ir.Inst, tell func(*ir.Inst, ir.Value)) {
	for range maxSweeps {
		kept := phis[:0]
		for _, phi := range phis {
			if phi.Parent == nil {
				continue
			}
			v := r.soleInput(e, phi)
			if v == nil {
				kept = append(kept, phi)
				continue
			}
			if r.Add(phi, v); tell != nil {
				tell(phi, v)
			}
		}
		if len(kept) == len(phis) {
			break
		}
		phis = kept
		slices.Reverse(phis)
	}
}
