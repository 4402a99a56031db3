// Package promote turns stack slots into SSA values.
//
// A slot is an alloca. If its address is only loaded from and stored to, nothing else can see or change its contents,
// so each load yields what the last store on its path wrote. Where there is no such store, or llvm.lifetime.start came
// after it, the load yields undef. An alloca outside the entry block makes new memory each time it runs, but its uses
// name only the latest, so it too is one slot that the alloca resets.
//
// Each slot is promoted from its own uses, at a cost that doesn't grow with the rest of the function. Promoting one slot
// can free another, whose address it held: that one is taken up in the next round.
package promote

import (
	"cmp"
	"slices"
	"strconv"
	"sync"

	"github.com/gopt/gopt/internal/transform"
	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irutil"
)

// Observer hears what becomes of each slot. Either field may be nil.
type Observer struct {
	Promoted func(alloca *ir.Inst) // called while the alloca is still there
	// Kept gets the user that keeps the slot in memory, or nil if a call that returns twice does.
	Kept func(alloca, user *ir.Inst)
}

// promoter holds the work on one function. Its slices are reused for the next.
type promoter struct {
	*irutil.Editor
	layout   *irutil.Layout
	observer Observer
	frontier frontier
	reruns   reruns
	replaced transform.Replacements

	isScanned   bool    // whether places and reruns are of this function
	places      []int32 // by ID: where an instruction is in the text, from 1
	slots       []slot
	round, next []*slot
	heldBy      map[*ir.Inst]*slot // for a store of a slot's address
	phis        []newPhi
	phiInsts    []*ir.Inst

	// The slot that is being promoted.
	uses        []use
	loads, defs []access
	spans       []span
	open        []int
	debug       debugInfo
}

type newPhi struct {
	inst *ir.Inst
	slot *slot
}

var promoters = sync.Pool{New: func() any { return new(promoter) }}

// Allocas promotes those of some allocas that allow it. It erases them.
func Allocas(e *irutil.Editor, layout *irutil.Layout, allocas []*ir.Inst, observer Observer) {
	if len(allocas) == 0 {
		return
	}
	p := promoters.Get().(*promoter)
	p.Editor, p.layout, p.observer, p.frontier.tree, p.heldBy, p.debug.valueIntrinsic = e, layout, observer, nil, nil, nil
	p.slots, p.phis = p.slots[:0], p.phis[:0]
	p.isScanned = false
	for _, alloca := range allocas {
		p.slots = append(p.slots, slot{alloca: alloca})
	}
	for i := range p.slots {
		p.next = append(p.next, &p.slots[i])
	}
	for len(p.next) > 0 {
		p.runRound()
	}
	p.finishPhis()
	for _, s := range p.slots {
		if observer.Kept != nil && s.alloca.Parent != nil {
			observer.Kept(s.alloca, p.obstacle(&s))
		}
	}
	promoters.Put(p)
}

// runRound decides on all waiting slots before it promotes any, because an address that is on its way from one slot to
// its final users is among the uses of neither.
func (p *promoter) runRound() {
	p.round, p.next = p.next, p.round[:0]
	p.round = slices.DeleteFunc(p.round, func(s *slot) bool { return !p.isPromotable(s) })
	first := len(p.phis)
	for _, s := range p.round {
		p.promote(s)
	}
	p.phiInsts = p.phiInsts[:0]
	for _, phi := range p.phis[first:] {
		p.phiInsts = append(p.phiInsts, phi.inst)
	}
	if len(p.phiInsts) > 0 {
		cfg := p.CFG()
		slices.SortStableFunc(p.phiInsts, func(a, b *ir.Inst) int { return cfg.Index(a.Parent) - cfg.Index(b.Parent) })
		p.replaced.RemoveTrivialPhis(p.Editor, p.phiInsts, nil)
	}
	p.replaced.Apply(p.Editor)
}

// promote replaces the loads of a slot and removes whatever else uses it.
func (p *promoter) promote(s *slot) {
	if p.observer.Promoted != nil {
		p.observer.Promoted(s.alloca)
	}
	p.gather(s)
	p.findVariables(s)
	if !p.forwardLocally(s) && !p.forwardUniformly() {
		p.forwardGlobally(s)
	}
	p.removeUses(s)
}

func (p *promoter) newPhi(s *slot, b *ir.Block) *ir.Inst {
	phi := p.NewInst(ir.OpPhi, s.alloca.Elem)
	phi.Parent = b // it is inserted once it has its inputs
	p.phis = append(p.phis, newPhi{phi, s})
	return phi
}

// finishPhis names the phis that remain after their slots, puts them in the order of the slots, and describes them.
func (p *promoter) finishPhis() {
	phis := slices.DeleteFunc(p.phis, func(phi newPhi) bool { return phi.inst.Parent == nil })
	version := 0
	for i, phi := range phis {
		if i > 0 && phi.slot != phis[i-1].slot {
			version = 0
		}
		phi.inst.Name = phi.slot.alloca.Name + "." + strconv.Itoa(version)
		version++
	}
	for _, phi := range slices.Backward(phis) {
		p.Move(phi.inst, ir.AtStart(phi.inst.Parent))
	}
	phis = slices.DeleteFunc(phis, func(phi newPhi) bool { return len(phi.slot.variables) == 0 })
	slices.SortStableFunc(phis, func(a, b newPhi) int { return cmp.Compare(a.inst.Parent.ID, b.inst.Parent.ID) })
	var at ir.Point
	for _, phi := range phis {
		if at.Block != phi.inst.Parent {
			at = ir.AfterPhis(phi.inst.Parent)
		}
		p.describePhi(phi, at)
	}
}
