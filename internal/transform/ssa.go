package transform

import (
	"slices"

	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irutil"
)

// Updater repairs SSA form for one variable that is defined in several blocks, as after code was cloned. It adds phis
// where definitions meet, on demand, and looks only at the blocks between a use and the definitions. It needs no
// dominators, so it is cheap in the middle of edits. The control flow must not change while it is in use.
type Updater struct {
	e      *irutil.Editor
	t      *ir.Type
	name   string
	blocks map[*ir.Block]*reaching
	// Searched counts the blocks that the questions so far have gone through. Debug info adds none.
	Searched int
}

// reaching is what the variable holds at the two ends of a block.
type reaching struct {
	block           *ir.Block
	defined, liveIn ir.Value
	phi             *ir.Inst
	isVisited       bool
}

func (r *reaching) liveOut() ir.Value {
	if r.defined != nil {
		return r.defined
	}
	return r.liveIn
}

// NewUpdater returns an updater for a variable of type t, whose phis get this name.
func NewUpdater(e *irutil.Editor, t *ir.Type, name string) *Updater {
	return &Updater{e: e, t: t, name: name, blocks: map[*ir.Block]*reaching{}}
}

func (u *Updater) of(b *ir.Block) *reaching {
	r := u.blocks[b]
	if r == nil {
		r = &reaching{block: b}
		u.blocks[b] = r
	}
	return r
}

// Define says that the variable is v at the end of a block. All definitions come before the first question.
func (u *Updater) Define(b *ir.Block, v ir.Value) { u.of(b).defined = v }

// AtEnd returns the variable's value at the end of a block. On a path with no definition it is poison.
func (u *Updater) AtEnd(b *ir.Block) ir.Value {
	if v := u.of(b).defined; v != nil {
		return v
	}
	return u.AtStart(b)
}

// AtStart returns the variable's value at the start of a block.
func (u *Updater) AtStart(b *ir.Block) ir.Value {
	r := u.of(b)
	if !r.isVisited {
		u.solve(u.region(r))
	}
	return r.liveIn
}

// region returns the new blocks that lead to start without a definition, predecessors first where there is no cycle.
func (u *Updater) region(start *reaching) (order []*reaching) {
	type frame struct {
		*reaching
		preds []*ir.Block
	}
	start.isVisited = true
	for stack := []frame{{start, u.e.Preds(start.block)}}; len(stack) > 0; {
		top := &stack[len(stack)-1]
		if len(top.preds) == 0 {
			order = append(order, Pop(&stack).reaching)
		} else if pred := u.of(Pop(&top.preds)); pred.defined == nil && !pred.isVisited {
			pred.isVisited = true
			stack = append(stack, frame{pred, u.e.Preds(pred.block)})
		}
	}
	return order
}

// solve is optimistic: a block gets a phi only once two of its predecessors are seen to differ.
func (u *Updater) solve(region []*reaching) {
	u.Searched += len(region)
	var phis []*ir.Inst
	for work := slices.Clone(region); len(work) > 0; work = work[1:] {
		if r := work[0]; r.phi == nil && u.meet(r) {
			if r.phi != nil {
				phis = append(phis, r.phi)
			}
			for _, succ := range r.block.Succs() {
				if next := u.blocks[succ]; r.defined == nil && next != nil && next.isVisited {
					work = append(work, next)
				}
			}
		}
	}
	for _, r := range region {
		if r.liveIn == nil {
			r.liveIn = ir.Poison(u.t) // a cycle that nothing enters
		}
	}
	for _, phi := range phis {
		for _, pred := range u.e.Preds(phi.Parent) {
			phi.Args, phi.Blocks = append(phi.Args, u.blocks[pred].liveOut()), append(phi.Blocks, pred)
		}
		u.e.Insert(phi, ir.AtStart(phi.Parent))
	}
	if phis == nil {
		return
	}
	var trivial Replacements
	trivial.RemoveTrivialPhis(u.e, phis, nil)
	for _, r := range region {
		r.liveIn = trivial.Resolve(r.liveIn)
	}
	trivial.Apply(u.e)
}

// meet joins the values that enter a block, and reports whether the result has changed.
func (u *Updater) meet(r *reaching) bool {
	var common ir.Value
	preds := u.e.Preds(r.block)
	if len(preds) == 0 && r.liveIn == nil {
		common = ir.Poison(u.t)
	}
	for _, pred := range preds {
		v := u.blocks[pred].liveOut()
		if v != nil && common != nil && !ir.Identical(v, common) {
			r.phi = u.e.NewInst(ir.OpPhi, u.t)
			r.phi.Name, r.phi.Parent, r.liveIn = u.name, r.block, r.phi
			return true
		}
		if v != nil {
			common = v
		}
	}
	if common == nil || r.liveIn != nil && ir.Identical(common, r.liveIn) {
		return false
	}
	r.liveIn = common
	return true
}

// Rewrite gives a use the variable's value. Unless it is a phi's, that is the value at the start of its block, so don't
// pass a use that follows a definition in its own block.
func (u *Updater) Rewrite(use irutil.Use) {
	if use.Inst.Op == ir.OpPhi {
		u.e.SetArg(use.Inst, use.Index, u.AtEnd(use.Inst.Blocks[use.Index]))
	} else {
		u.e.SetArg(use.Inst, use.Index, u.AtStart(use.Inst.Parent))
	}
}

// RewriteUses rewrites the uses of a definition, except those in the blocks for which keeps is true, such as its own. A
// phi's use counts as in its predecessor. Debug info follows only where that takes no further phi.
func (u *Updater) RewriteUses(def *ir.Inst, keeps func(*ir.Block) bool) {
	for use := range u.e.Users(def) {
		if !keeps(use.Point().Block) {
			u.Rewrite(use)
		}
	}
	for use := range u.e.DebugUsers(def) {
		if b := use.Inst.Parent; !keeps(b) {
			v := ir.Value(ir.Poison(u.t))
			if r := u.blocks[b]; r != nil && r.liveIn != nil {
				v = r.liveIn
			}
			u.e.SetMention(use, def, v)
		}
	}
}
