package reduce

import (
	"slices"

	"github.com/gopt/gopt/internal/transform"
	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irutil"
)

// eachBody makes a step of one that edits a function.
func eachBody(remove func(e *irutil.Editor, take func() bool)) func(*ir.Module, func() bool) {
	return func(m *ir.Module, take func() bool) {
		for _, f := range m.Funcs {
			if !f.IsDeclaration() {
				e := irutil.NewEditor(f)
				remove(e, take)
				e.Close()
			}
		}
	}
}

// emptyBlocks turns blocks into jumps to the next block of the text that stays. So what stays can still be reached, and
// one block among n is found in about 2 log n runs, however deep it lies.
func emptyBlocks(e *irutil.Editor, take func() bool) {
	blocks, taken := e.Func().Blocks, map[*ir.Block]bool{}
	for _, b := range blocks {
		first, last := b.First(), b.Terminator()
		isEmpty := first == last && len(last.Blocks) < 2
		if !isEmpty && (!isPad(b) || ir.AfterPhis(b).Before != last) && take() {
			taken[b] = true
		}
	}
	if len(taken) == 0 {
		return
	}
	var next *ir.Block
	for _, b := range slices.Backward(blocks) {
		if taken[b] {
			emptyBlock(e, b, next)
		} else if !isPad(b) && b.First() != b.Terminator() {
			next = b
		}
	}
	eraseUnreachable(e)
	for inst := range e.Func().Insts() {
		for i, arg := range inst.Args {
			if def, ok := arg.(*ir.Inst); ok && !e.Dominates(def, irutil.Use{Inst: inst, Index: i}.Point()) {
				e.SetArg(inst, i, ir.Zero(def.Typ))
			}
		}
	}
}

func isPad(b *ir.Block) bool {
	for inst := range b.All() {
		if inst.Op != ir.OpPhi {
			return inst.Op.IsPad()
		}
	}
	return false
}

// emptyBlock leaves only a block's pad, and a jump to next or, if that is nil, a return.
func emptyBlock(e *irutil.Editor, b, next *ir.Block) {
	for inst := range b.Backward() {
		if inst.Op.IsPad() {
			continue
		}
		if zeroUses(e, inst); !inst.Op.IsTerminator() {
			e.Erase(inst)
		}
	}
	e.SetTerminator(b, e.NewInst(ir.OpUnreachable, ir.Void))
	end := e.NewInst(ir.OpRet, ir.Void)
	if next != nil {
		end.Op, end.Blocks = ir.OpBr, []*ir.Block{next}
		for phi := range next.All() {
			if phi.Op == ir.OpPhi {
				e.AddIncoming(phi, ir.Zero(phi.Typ), b)
			}
		}
	} else if result := e.Func().ValueType.Result(); result != ir.Void {
		end.Args = []ir.Value{ir.Zero(result)}
	}
	e.SetTerminator(b, end)
}

// eraseUnreachable first gives the uses zero, where the editor would give them poison.
func eraseUnreachable(e *irutil.Editor) {
	cfg := e.CFG()
	for inst := range e.Func().Insts() {
		if !cfg.Reachable(inst.Parent) {
			zeroUses(e, inst)
		}
	}
	transform.RemoveUnreachable(e)
}

func removeUnreachable(e *irutil.Editor, take func() bool) {
	if len(e.CFG().Order()) < len(e.Func().Blocks) && take() {
		eraseUnreachable(e)
	}
}

// removeEdges leaves each terminator at least one.
func removeEdges(e *irutil.Editor, take func() bool) {
	var edges []irutil.Edge
	for b := range e.Blocks() {
		last := b.Terminator()
		switch left := len(last.Blocks); last.Op {
		case ir.OpInvoke:
			if take() {
				edges = append(edges, irutil.Edge{From: b, Index: 1})
			}
		case ir.OpBr, ir.OpSwitch, ir.OpIndirectBr:
			for i := range last.Blocks {
				if (len(last.Blocks) > 1 || last.Op != ir.OpBr) && take() && (left > 1 || len(last.Blocks) == 1) {
					edges = append(edges, irutil.Edge{From: b, Index: i})
					left--
				}
			}
		}
	}
	if len(edges) > 0 {
		e.RemoveEdges(edges...)
		eraseUnreachable(e)
	}
}

// removeJumps joins a block to the one that it jumps to, or leads the edges past a block that only jumps.
func removeJumps(e *irutil.Editor, take func() bool) {
	var jumps []*ir.Inst
	for _, b := range e.CFG().Order() {
		if to := transform.JumpTarget(b); to != nil && (e.SolePred(to) == b || canBypass(e, b)) && take() {
			jumps = append(jumps, b.Terminator())
		}
	}
	for _, jump := range jumps {
		b, to := jump.Parent, jump.Blocks[0]
		if !e.MergeIntoPred(to) && canBypass(e, b) {
			for edge := range e.EdgesTo(b) {
				e.RedirectEdge(edge, to)
			}
			e.EraseBlocks(b)
		}
	}
}

func canBypass(e *irutil.Editor, b *ir.Block) bool {
	to := transform.JumpTarget(b)
	if b.First() != b.Terminator() || to == b || b.AddressTaken || e.NumPreds(b) == 0 {
		return false
	}
	// A phi can't have two values for one predecessor.
	return to.First().Op != ir.OpPhi ||
		!slices.ContainsFunc(e.Preds(b), func(pred *ir.Block) bool { return slices.Contains(pred.Terminator().Blocks, to) })
}
