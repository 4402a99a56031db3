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
	"sync"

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
