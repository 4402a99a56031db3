// Package gvn removes computations and loads whose value is known already, in one walk down the dominator tree.
//
// An instruction gives way to an equal one that dominates it, which keeps only the promises that both made. A load gives
// way to what was last stored or loaded at its address on each path, if nothing between may write there. A load is
// added only where the same one was sure to follow, or where it can't trap.
package gvn

import (
	"sync"

	"github.com/gopt/gopt/internal/analysis/alias"
	"github.com/gopt/gopt/internal/base/reuse"
	"github.com/gopt/gopt/internal/eval"
	"github.com/gopt/gopt/internal/simplify"
	"github.com/gopt/gopt/internal/transform"
	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irutil"
	"github.com/gopt/gopt/passes/pass"
)

// Pass is gvn.
var Pass = pass.Pass{
	Name:    "gvn",
	Summary: "remove repeated computations and loads, across branches and loops",
	New:     effort{steps: 500, crossesJoins: true}.runner,
}

// EarlyCSE is early-cse.
var EarlyCSE = pass.Pass{
	Name:    "early-cse",
	Summary: "remove repeated computations, and loads whose value is near at hand",
	Params:  []pass.Param{{Name: "memssa", Summary: "accepted for opt's sake; changes nothing"}},
	New:     effort{steps: 40}.runner,
}

var (
	simplified = &pass.Event{Name: "Simplified", Counts: "instructions simplified"}
	repeated   = &pass.Event{Name: "Repeated", Counts: "repeated instructions removed"}
	forwarded  = &pass.Event{Name: "LoadForwarded", Counts: "loads removed"}
	moved      = &pass.Event{Name: "LoadMoved", Counts: "loads moved to the paths that lack their value"}
	clobbered  = &pass.Event{Name: "LoadClobbered", Counts: "loads kept because of a possible write", Missed: true}
)

// effort says how hard the search for a load's value tries.
type effort struct {
	steps        int // blocks and memory instructions
	crossesJoins bool
}

func (effort effort) runner([]string) (pass.Runner, error) {
	var once sync.Once
	var evaluator eval.Evaluator
	return pass.Runner{Edit: func(ctx *pass.Context, e *irutil.Editor) error {
		once.Do(func() { evaluator = eval.New(ctx.Module, ctx.Layout) })
		w := walks.Get().(*walk)
		w.ctx, w.e, w.effort, w.evaluator = ctx, e, effort, evaluator.In(e.Func())
		w.run()
		w.ctx, w.e = nil, nil
		walks.Put(w)
		return nil
	}}, nil
}

var walks = sync.Pool{New: func() any { return new(walk) }}

type walk struct {
	effort
	ctx        *pass.Context
	e          *irutil.Editor
	evaluator  eval.Evaluator
	simplifier simplify.Simplifier
	query      *alias.Query

	order  []*ir.Block
	blocks []blockInfo // by ID
	values []valueInfo // by ID
	table  table
	facts  []fact
	// loopPhis have inputs that were still to be visited when they were.
	loopPhis []*ir.Inst
	search   search
	hasLoops bool

	// memory names the state of all memory: it changes with each write.
	memory, lastMemory int32
}

type blockInfo struct {
	isReachable bool
	// in and out are the block's interval in the dominator tree. One that this pass put on an edge has the empty
	// interval at its predecessor's start.
	in, out    int32
	memory     int32    // at its end, or 0 before its visit
	lastAccess *ir.Inst // see valueInfo.earlierAccess
	isIndexed  bool
	loop       *irutil.Loop // if walk.hasLoops
	node       int32        // in the current search, if that node is this block's
}

type valueInfo struct {
	fact int32 // the latest about it, from 1
	// isRemembered keeps a load that gave way to phis in its chain, so that later ones find those phis.
	isRemembered  bool
	replacement   ir.Value
	earlierAccess *ir.Inst // the instruction before it in its block that may touch memory
}

func (w *walk) run() {
	f := w.e.Func()
	w.simplifier, w.query = simplify.New(w.evaluator, f), alias.New(w.e, w.ctx.Layout)
	defer w.query.Release()
	w.query.KeepAnswers()
	w.values, w.facts, w.lastMemory = reuse.Zeroed(w.values, f.NumIDs()), w.facts[:0], 0
	w.loopPhis = w.loopPhis[:0]
	w.table.reset(f.NumIDs())
	w.orderBlocks()
	for _, b := range w.order {
		w.enter(b)
		for inst := range b.All() {
			w.visit(inst)
		}
		w.blocks[b.ID].memory = w.memory
	}
	transform.RemoveTrivialPhis(w.e, w.loopPhis, nil)
}

// orderBlocks copies what it needs of the dominator tree, which splitting an edge would outdate.
func (w *walk) orderBlocks() {
	w.blocks, w.hasLoops = w.blocks[:0], false
	for b := range w.e.Blocks() {
		w.block(b)
	}
	if entry := w.e.Func().Blocks[0]; len(entry.Succs()) == 0 {
		w.order, w.blocks[0] = append(w.order[:0], entry), blockInfo{isReachable: true, out: 1}
		return
	}
	dom := w.e.Dom()
	w.order = append(w.order[:0], dom.Preorder()...)
	for _, b := range w.order {
		in, out := dom.Interval(b)
		w.blocks[b.ID] = blockInfo{isReachable: true, in: in, out: out}
	}
}

func (w *walk) block(b *ir.Block) *blockInfo {
	for int(b.ID) >= len(w.blocks) {
		w.blocks = append(w.blocks, blockInfo{})
	}
	return &w.blocks[b.ID]
}

func (w *walk) value(id int32) *valueInfo {
	for int(id) >= len(w.values) {
		w.values = append(w.values, valueInfo{})
	}
	return &w.values[id]
}

func (w *walk) isReachable(b *ir.Block) bool { return w.blocks[b.ID].isReachable }

// dominates is for a reachable b. It may miss what a block that was put on an edge dominates.
func (w *walk) dominates(a, b *ir.Block) bool {
	above, at := &w.blocks[a.ID], w.blocks[b.ID].in
	return a == b || above.in <= at && at < above.out
}

func (w *walk) enter(b *ir.Block) {
	if pred := w.e.SolePred(b); pred != nil {
		w.learnFromEdge(pred, b)
	}
	w.memory = -1
	for edge := range w.e.EdgesTo(b) {
		if memory := w.blocks[edge.From.ID].memory; w.memory == -1 {
			w.memory = memory
		} else if memory != w.memory {
			w.memory = 0
		}
	}
	if w.memory <= 0 {
		w.noteWrite()
	}
}

func (w *walk) noteWrite() {
	w.lastMemory++
	w.memory = w.lastMemory
}
