// Package flags adds the flags that it can prove, and changes nothing else.
//
// It is sound because a flag goes only where it can't make a difference. Either no operands that the instruction can
// see would break it; or the result would then be poison, or undefined behaviour would follow, anyway; or, for nsz,
// nothing can tell the two zeros apart. The only other flags are those that the function or the user has promised.
package flags

import (
	"errors"
	"slices"
	"sync"

	"github.com/gopt/gopt/internal/analysis/program"
	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/passes/pass"
)

// Pass is flags.
var Pass = pass.Pass{
	Name:    "flags",
	Summary: "add the nuw, nsw, exact, inbounds and fast-math flags that can be proved",
	Params:  append(grantParams(), pass.Param{Name: "strip", Summary: "remove all these flags instead"}),
	New:     newRunner,
}

func newRunner(params []string) (pass.Runner, error) {
	granted := grantedBy(params)
	if slices.Contains(params, "strip") {
		if granted != 0 {
			return pass.Runner{}, errors.New("strip takes no other parameter")
		}
		return pass.Runner{Function: strip}, nil
	}
	return pass.Runner{Module: func(ctx *pass.Context) error {
		// Granted flags come first: the analysis uses nnan and ninf, and must not take a reassoc result for exact.
		for _, f := range ctx.Module.Funcs {
			if !ctx.Skips(f) {
				grant(ctx, f, granted)
			}
		}
		prove(ctx)
		return nil
	}}, nil
}

func prove(ctx *pass.Context) {
	var mutex sync.Mutex
	misses := map[*ir.Function]map[*ir.Inst]miss{}
	visit := func(f *ir.Function, known *program.Facts) {
		p := newProver(ctx, f, known)
		if p.run(); p.misses != nil {
			mutex.Lock()
			defer mutex.Unlock()
			misses[f] = p.misses
		}
	}
	asker := newProver(ctx, nil, nil)
	program.Analyze(ctx.Module, ctx.Layout, program.Client{Skips: ctx.Skips, Wants: asker.mayGain, Visit: visit})
	for f, missed := range misses {
		for inst := range f.Insts() {
			if m, ok := missed[inst]; ok {
				ctx.Remarkf(m.event, inst, "%s", m.message)
			}
		}
	}
}

func strip(_ *pass.Context, f *ir.Function) error {
	for inst := range f.Insts() {
		inst.Flags &^= ir.ValueFlags
	}
	return nil
}

// prover adds flags to one function.
type prover struct {
	*pass.Context
	fn     *ir.Function
	known  *program.Facts
	misses map[*ir.Inst]miss // nil unless they are wanted
}

func newProver(ctx *pass.Context, f *ir.Function, known *program.Facts) prover {
	p := prover{Context: ctx, fn: f, known: known}
	if ctx.Wants(notProved) {
		p.misses = map[*ir.Inst]miss{}
	}
	return p
}

func (p *prover) run() {
	hasFloats := false
	for _, b := range p.known.CFG.Order() {
		if !p.known.Reaches(b) {
			continue
		}
		for _, inst := range b.Insts {
			switch {
			case !p.mayGain(inst):
			case inst.Op.ValueFlags() == ir.FastMath:
				hasFloats = true
			case inst.Op == ir.OpGetElementPtr:
				p.proveAddress(inst)
			default:
				p.proveInteger(inst)
			}
			if p.misses != nil {
				p.noteUnproved(inst)
			}
		}
	}
	if hasFloats {
		p.proveFloats()
	}
}

// mayGain reports whether inst lacks a flag that could be added, or that a remark could tell of.
func (p *prover) mayGain(inst *ir.Inst) bool {
	switch inst.Op.ValueFlags() {
	case 0:
		return false
	case ir.FastMath:
		return takesFastMath(inst)
	}
	return p.misses != nil || p.missing(inst) != 0 && (inst.Op != ir.OpICmp || inst.Args[0].Type().Scalar().IsInt())
}

// missing returns the flags that inst could carry in this dialect, and doesn't.
func (p *prover) missing(inst *ir.Inst) ir.Flags {
	has := inst.Flags
	if has.Has(ir.InBounds) {
		has |= ir.NUSW
	}
	return p.Module.Dialect.ValueFlags(inst.Op) &^ has
}

func (p *prover) add(inst *ir.Inst, proved ir.Flags, why reason) {
	proved &= inst.Op.ValueFlags() &^ inst.Flags
	addable := proved & p.missing(inst)
	if proved != 0 && (p.OnPassed != nil || p.misses != nil) {
		p.remarkOnFlags(inst, proved, addable, why)
	}
	inst.Flags |= addable
}
