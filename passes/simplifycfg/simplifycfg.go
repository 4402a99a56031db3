// Package simplifycfg removes the blocks and branches that a function doesn't need.
//
// It drops only paths that can't run, or that end in undefined behaviour. Code moves to where it runs more often only if
// it can't trap, and a select, never an and or an or, keeps its poison from the paths that didn't compute it. No loop
// header goes while its loop exists, and no loop gets the properties of another.
package simplifycfg

import (
	"sync"

	"github.com/gopt/gopt/internal/eval"
	"github.com/gopt/gopt/internal/simplify"
	"github.com/gopt/gopt/internal/transform"
	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irutil"
	"github.com/gopt/gopt/passes/pass"
)

// Pass is simplifycfg.
var Pass = pass.Pass{
	Name:    "simplifycfg",
	Summary: "remove needless blocks and branches, form selects, and simplify switches",
	Params:  params(),
	New:     newRunner,
}

// A function that needs a table has a second run in the Finish step. There the functions come one by one and in order, so
// the names and places of the new globals don't depend on which thread was first.
func newRunner(params []string) (pass.Runner, error) {
	options := optionsOf(params)
	var mu sync.Mutex
	waiting := map[*ir.Function]bool{}
	runner := pass.Runner{Edit: func(ctx *pass.Context, e *irutil.Editor) error {
		if wantsTable := simplifyFunction(ctx, e, options); wantsTable {
			mu.Lock()
			defer mu.Unlock()
			waiting[e.Func()] = true
		}
		return nil
	}}
	if options.makesLookups {
		runner.Finish = func(ctx *pass.Context) error {
			alone := options
			alone.mayAddGlobals = true
			for _, f := range ctx.Module.Funcs {
				if len(waiting) > 0 && waiting[f] {
					delete(waiting, f)
					e := irutil.NewEditor(f)
					simplifyFunction(ctx, e, alone)
					e.Close()
				}
			}
			return nil
		}
	}
	return runner, nil
}

func simplifyFunction(ctx *pass.Context, e *irutil.Editor, options options) (wantsTable bool) {
	s := spare.Get().(*simplifier)
	s.ctx, s.e, s.f, s.options, s.wantsTable = ctx, e, e.Func(), options, false
	s.run()
	s.ctx, s.e, s.f, wantsTable = nil, nil, nil, s.wantsTable
	spare.Put(s)
	return wantsTable
}

type simplifier struct {
	ctx *pass.Context
	e   *irutil.Editor
	f   *ir.Function
	options
	ranks      transform.Ranks
	simplifier simplify.Simplifier
	wantsTable bool
	phis       []*ir.Inst // scratch
	arms       []arm      // scratch
}

var spare = sync.Pool{New: func() any { return new(simplifier) }}

// maxSweeps keeps the pass linear. Each rule looks forward from a block, so one sweep follows a chain to its end.
const maxSweeps = 12

func (s *simplifier) run() {
	for b := range s.e.Blocks() {
		s.cutAtUndefinedBehaviour(b)
	}
	if entry := s.f.Blocks[0]; len(s.f.Blocks) == 1 {
		if entry.Terminator().Op == ir.OpUnreachable {
			s.trimDeadEnd(entry)
		}
		return
	}
	s.simplifier = simplify.New(eval.New(s.ctx.Module, s.ctx.Layout), s.f)
	for sweep := range maxSweeps {
		transform.RemoveUnreachable(s.e)
		if sweep == 0 {
			s.mergeReturns()
		}
		s.ranks.Build(s.e)
		order := s.e.CFG().Order()
		s.simplifyPhis(order)
		before := s.e.Changes()
		for _, b := range order {
			for b.Parent != nil && s.simplifyBlock(b) {
			}
		}
		if s.e.Changes() == before {
			return
		}
	}
	transform.RemoveUnreachable(s.e)
}

// simplifyBlock applies one rule, and reports whether to try again.
func (s *simplifier) simplifyBlock(b *ir.Block) bool {
	if b.ID != 0 && s.e.NumPreds(b) == 0 {
		s.e.EraseBlocks(b)
		return false
	}
	if b.First().Op == ir.OpLandingPad && (s.removeEmptyCleanup(b) || s.mergeLandingPad(b)) {
		return false
	}
	switch last := b.Terminator(); last.Op {
	case ir.OpBr:
		if len(last.Blocks) == 1 {
			return s.merge(last.Blocks[0]) || s.bypass(b) || s.sinkCommon(b, last.Blocks[0])
		}
		return s.foldTerminator(last) || s.simplifyBranch(last)
	case ir.OpSwitch:
		return s.foldTerminator(last) || s.simplifySwitch(last)
	case ir.OpIndirectBr:
		return s.foldTerminator(last)
	case ir.OpInvoke:
		return s.simplifyInvoke(last)
	case ir.OpUnreachable:
		s.removeDeadEnd(b)
	}
	return false
}

func (s *simplifier) newBlock(name string, after *ir.Block) *ir.Block {
	b := s.e.NewBlock(name, after)
	s.ranks.Add(b, after)
	return b
}
