// Package mem2reg turns stack slots into SSA values.
//
// A slot is an alloca in the entry block. If its address is only loaded from and stored to, nothing else can
// see or change its contents, so each load yields what the last store on its path wrote. Where there is no
// such store, or llvm.lifetime.start came after it, the load yields undef. Undef may become any value but
// poison, so it merges only with values that are known not to be poison.
//
// Each slot is promoted from its own list of uses, at a cost that doesn't grow with the rest of the function.
// Promoting one slot can free another, whose address it held: that one is taken up in the next round.
package mem2reg

import (
	"slices"
	"sync"

	"github.com/gopt/gopt/internal/base/reuse"
	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irutil"
	"github.com/gopt/gopt/passes/pass"
)

// Pass is mem2reg.
var Pass = pass.Pass{
	Name:    "mem2reg",
	Summary: "turn local variables in memory into SSA values",
	New:     func([]string) (pass.Runner, error) { return pass.Runner{Function: run}, nil },
}

// promoter holds the work on one function. Its slices are reused for the next.
type promoter struct {
	fn     *ir.Function
	layout *irutil.Layout
	edit   *irutil.Editor // nil until a slot is promoted
	flow   flow
	reruns reruns

	nodes       []node // by ID
	uses        []use
	slots       []slot
	round, next []*slot
	phis        []newPhi
	insertions  []insertion
	merged      []*ir.Inst

	// The slot that is being promoted.
	loads, defs []access
	spans       []span
	indices     []int
	debug       debugInfo

	instSlab  reuse.Slab[ir.Inst]
	valueSlab reuse.Slab[ir.Value]
	mdSlab    reuse.Slab[ir.MDValue]
	blockSlab reuse.Slab[*ir.Block]
}

var promoters = sync.Pool{New: func() any { return new(promoter) }}

func run(ctx *pass.Context, f *ir.Function) error {
	if !slices.ContainsFunc(f.Blocks[0].Insts, func(inst *ir.Inst) bool { return inst.Op == ir.OpAlloca }) {
		return nil
	}
	p := promoters.Get().(*promoter)
	if p.fn != nil && p.fn.Module != f.Module {
		*p = promoter{} // a slab that two modules shared would keep both alive
	}
	p.start(f, ctx.Layout)
	for len(p.next) > 0 {
		p.runRound()
	}
	if ctx.Wants(promoted) || ctx.Wants(notPromoted) {
		p.remark(ctx)
	}
	if p.edit != nil {
		p.finish()
	}
	promoters.Put(p)
	return nil
}

func (p *promoter) start(f *ir.Function, layout *irutil.Layout) {
	p.fn, p.layout, p.edit, p.flow.isBuilt = f, layout, nil, false
	p.slots, p.phis, p.insertions = p.slots[:0], p.phis[:0], p.insertions[:0]
	p.debug.valueIntrinsic = nil
	p.scan()
	for i := range p.slots {
		p.next = append(p.next, &p.slots[i])
	}
}

// runRound decides on all waiting slots before it promotes any, because an address that is halfway from one
// slot to its final users is on no list.
func (p *promoter) runRound() {
	p.round, p.next = p.next, p.round[:0]
	p.round = slices.DeleteFunc(p.round, func(s *slot) bool { return !p.isPromotable(s) })
	if len(p.round) > 0 && p.edit == nil {
		p.edit = irutil.NewEditor(p.fn)
	}
	first := len(p.phis)
	for _, s := range p.round {
		p.promote(s)
	}
	p.simplify(p.phis[first:])
	for _, phi := range p.phis[first:] {
		if phi.inst.Typ.IsPointer() && !p.edit.Removed(phi.inst) {
			p.noteUses(phi.inst)
		}
	}
}

// promote replaces the loads of a slot and removes whatever else uses it.
func (p *promoter) promote(s *slot) {
	p.gather(s)
	p.findVariables(s)
	if !p.forwardLocally(s) && !p.forwardUniformly() {
		p.forwardGlobally(s)
	}
	p.removeUses(s)
}

// replace makes the users of old use v, and removes old.
func (p *promoter) replace(old *ir.Inst, v ir.Value) {
	if v = p.edit.Resolve(v); v == old { // only unreachable code can feed on itself
		v = ir.Undef(old.Typ)
	}
	p.edit.Replace(old, v)
	p.edit.Remove(old)
	if inst, ok := v.(*ir.Inst); ok && old.Typ.IsPointer() {
		p.moveUses(old, inst)
	}
}

func pop[T any](stack *[]T) T {
	last := len(*stack) - 1
	top := (*stack)[last]
	*stack = (*stack)[:last]
	return top
}
