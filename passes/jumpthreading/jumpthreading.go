// Package jumpthreading leads an edge straight to where the branch at its end is sure to go:
//
//	a:    br label %join                              a: br label %some
//	join: %tag = phi i1 [ true, %a ], [ %t, %b ]
//	      br i1 %tag, label %some, label %none
//
// The edge gets its own copy of the block, so every run executes the same instructions in the same order. A loop header is
// never copied and no loop gains a backward edge, so reducible control flow stays so.
package jumpthreading

import (
	"slices"
	"sync"

	"github.com/gopt/gopt/internal/analysis/defined"
	"github.com/gopt/gopt/internal/eval"
	"github.com/gopt/gopt/internal/simplify"
	"github.com/gopt/gopt/internal/transform"
	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irutil"
	"github.com/gopt/gopt/passes/pass"
)

// Pass is jump-threading.
var Pass = pass.Pass{
	Name:    "jump-threading",
	Summary: "lead edges past the branches that they decide",
	New:     pass.Editing(run),
}

var (
	folded     = &pass.Event{Name: "Folded", Counts: "branches decided on every path"}
	threaded   = &pass.Event{Name: "Threaded", Counts: "jumps threaded"}
	duplicated = &pass.Event{Name: "Duplicated", Counts: "blocks copied into a predecessor"}
	unfolded   = &pass.Event{Name: "Unfolded", Counts: "selects turned into branches"}
	refused    = &pass.Event{Name: "NotThreaded", Counts: "jumps not threaded", Missed: true}
)

type threader struct {
	ctx        *pass.Context
	e          *irutil.Editor
	simplifier simplify.Simplifier
	ranks      transform.Ranks
	growth     int  // how many more instructions and blocks may be made
	repairs    int  // how many more blocks may be searched to repair SSA form
	isFirst    bool // this is the first sweep, which alone tells of refusals
	edges      []irutil.Edge
	targets    []*ir.Block // where each of edges is sure to go, or nil
	operands   [maxDepth + 1][maxOperands]ir.Value
}

var spare = sync.Pool{New: func() any { return new(threader) }}

const (
	maxSweeps = 4
	maxPreds  = 512 // of a block that is threaded through
	// One run may add this many instructions and blocks, and so many more for each block of the function.
	baseGrowth, growthPerBlock = 64, 4
	// The same for the blocks that are searched. Without a bound, n values that live across n blocks would take n² steps.
	baseRepairs, repairsPerBlock = 32768, 16
)

func run(ctx *pass.Context, e *irutil.Editor) error {
	f := e.Func()
	// Copies would change which threads of a GPU run together, and the shapes that coroutine lowering looks for.
	if len(f.Blocks) < 3 || f.FuncAttrs.Is(ir.Convergent|ir.PresplitCoroutine) {
		return nil
	}
	t := spare.Get().(*threader)
	t.ctx, t.e, t.simplifier = ctx, e, simplify.New(eval.New(ctx.Module, ctx.Layout), f)
	t.growth = baseGrowth + growthPerBlock*len(f.Blocks)
	t.repairs = baseRepairs + repairsPerBlock*len(f.Blocks)
	transform.RemoveUnreachable(e)
	for sweep := range maxSweeps {
		t.isFirst = sweep == 0
		t.ranks.Build(e)
		before := e.Changes()
		for _, b := range e.CFG().Order() {
			for b != nil && b.Parent != nil {
				b = t.visit(b)
			}
		}
		if e.Changes() == before {
			break
		}
		transform.RemoveUnreachable(e)
	}
	t.ctx, t.e = nil, nil
	spare.Put(t)
	return nil
}

// visit makes one change at a block, and returns the block to look at again, or nil.
func (t *threader) visit(b *ir.Block) *ir.Block {
	e := t.e
	switch last := b.Terminator(); {
	case b.ID != 0 && e.NumPreds(b) == 0:
		e.EraseBlocks(b)
	case transform.CanMerge(e, &t.ranks, b):
		pred := e.SolePred(b)
		e.MergeIntoPred(b)
		return pred
	case last.Op == ir.OpSwitch, last.Op == ir.OpBr && len(last.Blocks) == 2:
		if t.fold(last) || t.thread(b) {
			return b
		}
	case transform.CanBypass(e, &t.ranks, b):
		transform.Bypass(e, &t.ranks, b)
	}
	return nil
}

// fold removes a branch that goes one way however its block is entered.
func (t *threader) fold(last *ir.Inst) bool {
	if _, isConstant := last.Args[0].(*ir.ConstInt); !isConstant && last.Parent.ID != 0 && !t.ranks.IsHeader(last.Parent) {
		return false // thread asks about each edge
	}
	to := t.destination(&path{block: last.Parent})
	if to != nil {
		t.jump(last, to)
	}
	return to != nil
}

func (t *threader) jump(last *ir.Inst, to *ir.Block) {
	t.ctx.Remarkf(folded, last, "the branch goes the same way on every path to it")
	transform.JumpTo(t.e, last, to)
}

func (t *threader) thread(b *ir.Block) bool {
	if t.ranks.IsHeader(b) || t.e.NumPreds(b) > maxPreds {
		return false
	}
	t.edges, t.targets = t.edges[:0], t.targets[:0]
	var promising []path
	for edge := range t.e.EdgesTo(b) {
		p := path{block: b, pred: edge.From}
		to := t.destination(&p)
		t.edges, t.targets = append(t.edges, edge), append(t.targets, to)
		if to == nil && (p.metPhi || p.metSelect != nil || p.metCompare) {
			promising = append(promising, p)
		}
	}
	if len(t.edges) > 0 && t.targets[0] != nil &&
		!slices.ContainsFunc(t.targets, func(to *ir.Block) bool { return to != t.targets[0] }) {
		t.jump(b.Terminator(), t.targets[0])
		return true
	}
	if t.threadDecided(b) {
		return true
	}
	for _, p := range promising {
		if t.unfoldSelect(p) || t.threadPair(p) || t.copyBranch(p) {
			return true
		}
	}
	return false
}

// threadDecided threads the edges with a known target, with one copy for each target. If that would leave the block no
// edge, the last ones keep it.
func (t *threader) threadDecided(b *ir.Block) (changed bool) {
	last := b.Terminator()
	for i, to := range t.targets {
		if to == nil {
			continue
		}
		var group []irutil.Edge
		for j, edge := range t.edges[i:] {
			if t.targets[i+j] == to {
				if t.targets[i+j] = nil; edge.CanSplit() {
					group = append(group, edge)
				}
			}
		}
		if len(group) == 0 || len(group) == t.e.NumPreds(b) {
			continue
		}
		cost, obstacle := t.costOf(b)
		if t.ranks.IsBackEdge(b, to) {
			obstacle = "the loop would get another backward edge"
		}
		if obstacle != "" {
			if t.isFirst && t.ctx.Wants(refused) {
				t.ctx.Remarkf(refused, last, "not threaded from %s to %s: %s", group[0].From.Ref(), to.Ref(), obstacle)
			}
			continue
		}
		if t.ctx.Wants(threaded) {
			t.ctx.Remarkf(threaded, last, "threaded the jump from %s to %s", group[0].From.Ref(), to.Ref())
		}
		t.growth -= cost + 1
		if copied := t.copyBlock(b, group, to); transform.CanBypass(t.e, &t.ranks, copied) {
			transform.Bypass(t.e, &t.ranks, copied)
		}
		changed = true
	}
	return changed
}

// threadPair threads an edge through two blocks, where a phi in the first decides the branch of the second.
func (t *threader) threadPair(p path) bool {
	first := p.pred
	if !p.metPhi || t.e.NumPreds(first) < 2 || t.e.NumPreds(first) > maxPairPreds || !t.mayCopyBranch(first) {
		return false
	}
	cost, obstacle := t.costOf(first)
	if more, other := t.costOf(p.block); obstacle != "" || other != "" || cost+more > maxCost {
		return false
	}
	for edge := range t.e.EdgesTo(first) {
		to := t.destination(&path{block: p.block, pred: first, before: edge.From})
		if to != nil && edge.CanSplit() && !t.ranks.IsBackEdge(p.block, to) {
			t.ctx.Remarkf(duplicated, first.Terminator(), "copied the block: its phi decides the next branch")
			t.growth -= cost + 1
			t.copyBlock(first, t.edgesBetween(edge.From, first), nil)
			return true
		}
	}
	return false
}

const maxPairPreds = 8

func (t *threader) edgesBetween(from, to *ir.Block) (edges []irutil.Edge) {
	for i, succ := range from.Succs() {
		if succ == to {
			edges = append(edges, irutil.Edge{From: from, Index: i})
		}
	}
	return edges
}

// mayCopyBranch reports whether a block may be copied with all of its edges.
func (t *threader) mayCopyBranch(b *ir.Block) bool {
	return b.Terminator().Op == ir.OpBr && !t.ranks.IsHeader(b) && !t.ranks.IsLatch(b)
}

// copyBranch gives a predecessor its own copy of a branch on a phi, to branch on its comparison rather than pass it on.
func (t *threader) copyBranch(p path) bool {
	b := p.block
	if !p.metCompare || t.e.NumPreds(b) < 2 || transform.JumpTarget(p.pred) != b || !t.mayCopyBranch(b) {
		return false
	}
	cost, obstacle := t.costOf(b)
	if obstacle != "" {
		return false
	}
	t.ctx.Remarkf(duplicated, b.Terminator(), "copied the branch to the comparison that it tests")
	t.growth -= cost + 1
	t.copyBlock(b, []irutil.Edge{{From: p.pred}}, nil)
	return true
}

// unfoldSelect turns a select that feeds a phi into two edges, if one of them can then be threaded.
func (t *threader) unfoldSelect(p path) bool {
	choice, b, e := p.metSelect, p.block, t.e
	if choice == nil || transform.JumpTarget(p.pred) != b {
		return false
	}
	var targets [2]*ir.Block
	for i := range targets {
		to := t.destination(&path{block: b, pred: p.pred, choice: choice, chosen: choice.Args[1+i]})
		if to != nil && !t.ranks.IsBackEdge(b, to) {
			targets[i] = to
		}
	}
	if _, obstacle := t.costOf(b); obstacle != "" || targets[0] == targets[1] {
		return false
	}
	// A select may take undef or poison, and a branch may not. But if the arms go different ways, the old branch took it.
	condition := choice.Args[0]
	isUndefinedAnyway := targets[0] != nil && targets[1] != nil && !p.metFreeze && reachesItsEnd(b)
	if !isUndefinedAnyway && !defined.FullyOrFreezable(condition, e.Func()) {
		return false
	}
	t.ctx.Remarkf(unfolded, choice, "turned the select into a branch: it decides the next one")
	t.growth--
	jump, phi := p.pred.Terminator(), e.SoleUser(choice)
	if !isUndefinedAnyway && !defined.Fully(condition) {
		condition = e.Builder(ir.Before(jump)).Freeze(condition)
	}
	arm := e.NewBlock("select.unfold", p.pred)
	t.ranks.Add(arm, p.pred)
	builder := e.Builder(ir.AtEnd(arm))
	builder.Loc = jump.Loc()
	builder.Br(b)
	e.Update(jump, func() { jump.Args, jump.Blocks = []ir.Value{condition}, []*ir.Block{arm, b} })
	transform.SetBranchWeights(jump, transform.BranchWeights(choice)...)
	for _, other := range b.Phis() {
		if other != phi {
			e.AddIncoming(other, e.Incoming(other, p.pred), arm)
		}
	}
	e.SetArg(phi, e.InputFrom(phi, p.pred), choice.Args[2])
	e.AddIncoming(phi, choice.Args[1], arm)
	e.Erase(choice)
	return true
}

func reachesItsEnd(b *ir.Block) bool {
	for inst := range b.All() {
		if !inst.Effects().AlwaysContinues() {
			return false
		}
	}
	return true
}
