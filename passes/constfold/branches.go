package constfold

import (
	"github.com/gopt/gopt/internal/transform"
	"github.com/gopt/gopt/ir"
)

// foldBranch folds a terminator whose operand has become a constant since the analysis.
func (f *folder) foldBranch(terminator *ir.Inst) {
	untaken := transform.UntakenEdges(terminator)
	if untaken == nil {
		return
	}
	f.RemarkOnBranch(terminator, len(untaken))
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
