package inline

import (
	"github.com/gopt/gopt/internal/base/reuse"
	"github.com/gopt/gopt/internal/transform"
	"github.com/gopt/gopt/ir"
)

// flow tracks which edges of a callee can run at one call, during a walk in reverse postorder.
type flow struct {
	s      *summary
	blocks []blockFlow // by ID
}

type blockFlow struct {
	entries int       // the edges so far that enter and can run
	from    *ir.Block // the source of the last of them
	isLeft  bool      // the walk has been through the block
	only    *ir.Block // where the block is sure to go on, if it is
}

func (f *flow) start(s *summary) {
	f.s, f.blocks = s, reuse.Zeroed(f.blocks, len(s.f.Blocks))
	f.blocks[0].entries = 1
}

func (f *flow) reaches(b *ir.Block) bool { return f.blocks[b.ID].entries > 0 }

// leave follows the edges of a terminator, given what its first operand stands for. It reports whether that has made it
// a plain branch. Nothing is pruned in an irreducible callee, where a later block may be the one way into an earlier.
func (f *flow) leave(terminator *ir.Inst, valueOf func(ir.Value) ir.Value) bool {
	b, targets := terminator.Parent, terminator.Blocks
	taken := -1
	if terminator.Op == ir.OpBr && len(targets) == 1 {
		taken = 0
	} else if (terminator.Op == ir.OpBr || terminator.Op == ir.OpSwitch) && !f.s.isIrreducible {
		taken = transform.EdgeFor(terminator, valueOf(terminator.Args[0]))
	}
	if f.blocks[b.ID].isLeft = true; taken >= 0 {
		f.blocks[b.ID].only, targets = targets[taken], targets[taken:taken+1]
	}
	for _, to := range targets {
		f.blocks[to.ID].entries++
		f.blocks[to.ID].from = b
	}
	return taken >= 0
}

// takes reports whether the walk has followed an edge.
func (f *flow) takes(from, to *ir.Block) bool {
	state := f.blocks[from.ID]
	return state.isLeft && (state.only == nil || state.only == to)
}

// soleInput returns what a phi stands for if all the edges that can run agree, or nil.
func (f *flow) soleInput(phi *ir.Inst, valueOf func(ir.Value) ir.Value) (sole ir.Value) {
	if f.s.heads(phi.Parent) {
		return nil
	}
	for i, from := range phi.Blocks {
		if f.takes(from, phi.Parent) {
			v := valueOf(phi.Args[i])
			if sole != nil && !ir.Identical(sole, v) {
				return nil
			}
			sole = v
		}
	}
	return sole
}
