package dce

import (
	"slices"
	"sync"

	"github.com/gopt/gopt/internal/base/reuse"
	"github.com/gopt/gopt/internal/transform"
	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irutil"
	"github.com/gopt/gopt/passes/pass"
)

// maxSweeps bounds how often a loop's phis may bring code to life that was judged already.
const maxSweeps = 8

// liveness finds the branches that matter without post-dominators. A block is live if it has a live instruction, feeds a
// live phi or starts a cycle. A branch is live if the first live blocks behind its edges differ.
type liveness struct {
	cfg     *irutil.CFG
	isLive  []bool      // by instruction
	next    []*ir.Block // by block: the first live block from its start on, which may be itself
	work    []*ir.Inst
	place   int  // in the CFG's order, of the block that the sweep is at
	isStale bool // a block that the sweep has passed has come to life
}

var scratch = sync.Pool{New: func() any { return new(liveness) }}

func removeNeedless(ctx *pass.Context, e *irutil.Editor) error {
	f := e.Func()
	if len(f.Blocks) == 1 {
		return removeUnused(ctx, e)
	}
	l := scratch.Get().(*liveness)
	defer scratch.Put(l)
	l.markEffects(e)
	for range maxSweeps {
		if l.markBranches(); !l.isStale {
			l.removeBranches(ctx, e)
			break
		}
	}
	for inst := range f.Insts() {
		if !inst.Op.IsTerminator() && !l.isLive[inst.ID] && inst.DebugOp() == ir.OpInvalid {
			sweep(ctx, e)
			break
		}
	}
	return nil
}

func isBranch(inst *ir.Inst) bool {
	return inst.Op == ir.OpBr || inst.Op == ir.OpSwitch && len(inst.Blocks) > 1
}

func (l *liveness) markEffects(e *irutil.Editor) {
	f := e.Func()
	l.cfg = e.CFG()
	l.isLive, l.next = reuse.Zeroed(l.isLive, f.NumIDs()), reuse.Zeroed(l.next, len(f.Blocks))
	for i, b := range l.cfg.Order() {
		for _, inst := range b.Insts {
			if !isBranch(inst) && !inst.Effects().IsRemovable() && inst.DebugOp() == ir.OpInvalid {
				l.mark(inst)
			}
		}
		for _, to := range b.Succs() {
			if l.cfg.Index(to) <= i {
				l.markBlock(to)
			}
		}
	}
}

func (l *liveness) markBlock(b *ir.Block) {
	if l.next[b.ID] != b {
		l.next[b.ID], l.isStale = b, l.isStale || l.cfg.Index(b) > l.place
	}
}

func (l *liveness) mark(root *ir.Inst) {
	if l.isLive[root.ID] {
		return
	}
	l.isLive[root.ID] = true
	for l.work = append(l.work, root); len(l.work) > 0; {
		inst := transform.Pop(&l.work)
		l.markBlock(inst.Parent)
		if inst.Op == ir.OpPhi {
			for _, from := range inst.Blocks {
				l.markBlock(from)
			}
		}
		for _, arg := range inst.Args {
			if def, ok := arg.(*ir.Inst); ok && !l.isLive[def.ID] {
				l.isLive[def.ID], l.work = true, append(l.work, def)
			}
		}
	}
}

func (l *liveness) markBranches() {
	l.isStale = false
	for place, b := range slices.Backward(l.cfg.Order()) {
		l.place = place
		branch := b.Terminator()
		if l.isLive[branch.ID] {
			continue
		}
		first := l.next[branch.Blocks[0].ID]
		if slices.ContainsFunc(branch.Blocks[1:], func(to *ir.Block) bool { return l.next[to.ID] != first }) {
			l.mark(branch)
		} else if l.next[b.ID] != b {
			l.next[b.ID] = first
		}
	}
}

// removeBranches leaves each dead branch its first edge.
func (l *liveness) removeBranches(ctx *pass.Context, e *irutil.Editor) {
	var edges []irutil.Edge
	var isSkipped []bool // by block: whether it runs is no longer what the source says
	for _, b := range l.cfg.Order() {
		branch := b.Terminator()
		isDead := !l.isLive[branch.ID] && len(branch.Blocks) > 1
		if isDead {
			if edges == nil {
				isSkipped = make([]bool, len(l.next))
			}
			ctx.Remarkf(removedBranch, branch, "removed a branch: every way leads to the same effects")
			for i := 1; i < len(branch.Blocks); i++ {
				edges = append(edges, irutil.Edge{From: b, Index: i})
			}
		}
		if isDead || edges != nil && isSkipped[b.ID] {
			for _, to := range branch.Blocks {
				isSkipped[to.ID] = l.next[to.ID] != to
			}
		}
	}
	if edges == nil {
		return
	}
	for _, b := range l.cfg.Order() {
		if isSkipped[b.ID] {
			forgetVariables(e, b, l.next[b.ID])
		}
	}
	e.RemoveEdges(edges...)
	transform.RemoveUnreachable(e)
}

// forgetVariables makes the variables that a block sets unknown from the join on.
func forgetVariables(e *irutil.Editor, b, join *ir.Block) {
	for inst := range b.All() {
		if op := inst.DebugOp(); op == ir.OpDbgValue || op == ir.OpDbgAssign {
			transform.OptimizeOut(e, inst)
			e.Move(inst, ir.AfterPhis(join))
		}
	}
}
