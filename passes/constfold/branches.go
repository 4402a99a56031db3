package constfold

import (
	"github.com/gopt/gopt/internal/transform"
	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irutil"
)

// pruneEdges removes the edges that the analysis never takes, and the blocks that are then never reached.
func (f *folder) pruneEdges() {
	var untaken []irutil.Edge
	reachesAll := true
	for b := range f.Blocks() {
		if !f.known.Reaches(b) {
			reachesAll = false
			continue
		}
		succs, before := b.Succs(), len(untaken)
		for i := range succs {
			if len(succs) > 1 && !f.known.Takes(b, i) {
				untaken = append(untaken, irutil.Edge{From: b, Index: i})
			}
		}
		f.remarkOnBranch(b.Terminator(), len(untaken)-before)
	}
	if untaken != nil || !reachesAll {
		f.RemoveEdges(untaken...)
		transform.RemoveUnreachable(f.Editor)
	}
}

// foldBranch folds a terminator whose operand has become a constant since the analysis.
func (f *folder) foldBranch(terminator *ir.Inst) {
	untaken := transform.UntakenEdges(terminator)
	if untaken == nil {
		return
	}
	f.remarkOnBranch(terminator, len(untaken))
	var targets []*ir.Block
	for _, edge := range untaken {
		targets = append(targets, edge.To())
	}
	f.RemoveEdges(untaken...)
	f.hasFoldedBranch = true
	for len(targets) > 0 {
		switch b := transform.Pop(&targets); {
		case b.Parent == nil:
		case f.NumPreds(b) > 0:
			f.work = append(f.work, b.Phis()...)
		default:
			targets = append(targets, b.Succs()...)
			f.EraseBlocks(b)
		}
	}
}
