package constfold

import (
	"slices"

	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irutil"
)

// pruneEdges removes the edges that are never taken, and the blocks that are never reached.
func (f *folder) pruneEdges() {
	changed := false
	for _, b := range f.fn.Blocks {
		if !f.known.Reaches(b) || f.pruneTerminator(b) {
			changed = true
		}
	}
	if !changed {
		return
	}
	// The analysis may have tried an edge before it knew better, so only the new graph says what is reachable.
	cfg := irutil.NewCFG(f.fn)
	f.fn.SetBlocks(slices.DeleteFunc(f.fn.Blocks, func(b *ir.Block) bool {
		if cfg.Reachable(b) {
			return false
		}
		for _, inst := range b.Insts {
			f.editor.Remove(inst)
		}
		b.Insts = nil
		if b.AddressTaken { // a constant somewhere still names it
			b.Append(f.fn.NewInst(ir.OpUnreachable, ir.Void))
		}
		return !b.AddressTaken
	}))
	prunePhis(f.fn)
}

// pruneTerminator reports whether it removed an edge.
func (f *folder) pruneTerminator(b *ir.Block) bool {
	inst := b.Terminator()
	if len(inst.Blocks) < 2 {
		return false
	}
	taken := make([]int, 0, 8)
	for i := range inst.Blocks {
		if f.known.Takes(b, i) {
			taken = append(taken, i)
		}
	}
	if len(taken) == len(inst.Blocks) {
		return false
	}
	if f.Wants(foldedBranch) {
		f.Remarkf(foldedBranch, inst, "kept %d of %d edges: %s", len(taken), len(inst.Blocks), f.known.Describe(inst))
	}
	inst.Attachments = inst.Attachments.Without("prof")
	if len(taken) == 0 { // an indirectbr to a block that it doesn't list
		inst.Op, inst.Args, inst.Blocks = ir.OpUnreachable, nil, nil
		return true
	}
	if len(taken) == 1 || inst.Op == ir.OpIndirectBr {
		inst.Op, inst.Args, inst.Blocks = ir.OpBr, nil, inst.Blocks[taken[0]:][:1:1]
		inst.Attachments = inst.Attachments.Without("make.implicit").Without("unpredictable")
		return true
	}
	// Only a switch is left. If its default is never taken, the first case that is takes over.
	for to, from := range taken {
		inst.Blocks[to] = inst.Blocks[from]
		if to > 0 {
			inst.Args[to] = inst.Args[from]
		}
	}
	inst.Args, inst.Blocks = inst.Args[:len(taken)], inst.Blocks[:len(taken)]
	return true
}

// prunePhis leaves each phi with one input for each edge that remains.
func prunePhis(f *ir.Function) {
	cfg := irutil.NewCFG(f)
	edgesFrom := make([]int32, len(f.Blocks))
	for _, b := range f.Blocks {
		for _, phi := range b.Phis() {
			for _, pred := range cfg.Preds(b) {
				edgesFrom[pred.ID]++
			}
			kept := 0
			for i, pred := range phi.Blocks {
				if len(pred.Insts) > 0 && edgesFrom[pred.ID] > 0 {
					edgesFrom[pred.ID]--
					phi.Args[kept], phi.Blocks[kept] = phi.Args[i], pred
					kept++
				}
			}
			phi.Args, phi.Blocks = phi.Args[:kept], phi.Blocks[:kept]
		}
	}
}
