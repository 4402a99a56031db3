package simplifycfg

import (
	"slices"

	"github.com/gopt/gopt/internal/transform"
	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/passes/pass"
)

var (
	foldedBranch  = &pass.Event{Name: "FoldedBranch", Counts: "branches with one possible target"}
	mergedBlock   = &pass.Event{Name: "MergedBlock", Counts: "blocks merged into their predecessor"}
	bypassedBlock = &pass.Event{Name: "BypassedBlock", Counts: "empty blocks removed"}
	mergedReturn  = &pass.Event{Name: "MergedReturn", Counts: "returns merged"}
)

// foldTerminator simplifies a branch whose operand is constant or doesn't matter.
func (s *simplifier) foldTerminator(last *ir.Inst) bool {
	operand := last.Args[0]
	if def, ok := operand.(*ir.Inst); ok && def.Op.IsComputation() && ir.LocalID(def.Args[0]) < 0 {
		if c, ok := s.simplifier.Inst(def).(*ir.ConstInt); ok {
			s.e.Replace(def, c)
			operand = c
		}
	}
	if ir.IsUndef(operand) || ir.IsPoison(operand) || len(last.Blocks) == 0 {
		s.ctx.Remarkf(cutOff, last, "branching on undef or poison is undefined")
		transform.MakeUnreachable(s.e, last)
		return true
	}
	taken := transform.EdgeFor(last, operand)
	if taken < 0 && slices.ContainsFunc(last.Blocks, func(to *ir.Block) bool { return to != last.Blocks[0] }) {
		return false
	}
	s.ctx.Remarkf(foldedBranch, last, "the branch has only one possible target")
	transform.JumpTo(s.e, last, last.Blocks[max(taken, 0)])
	return true
}

func (s *simplifier) merge(b *ir.Block) bool {
	if !transform.CanMerge(s.e, &s.ranks, b) {
		return false
	}
	s.ctx.Remarkf(mergedBlock, b.First(), "merged a block into its only predecessor")
	return s.e.MergeIntoPred(b)
}

func (s *simplifier) bypass(b *ir.Block) bool {
	if !transform.CanBypass(s.e, &s.ranks, b) {
		return false
	}
	s.ctx.Remarkf(bypassedBlock, b.Terminator(), "removed a block that only jumps on")
	transform.Bypass(s.e, &s.ranks, b)
	return true
}

// mergeReturns gives the function one ret, so that the ways to it can become selects.
func (s *simplifier) mergeReturns() {
	returns := make([]*ir.Inst, 0, 8)
	for b := range s.e.Blocks() {
		if last := b.Terminator(); last.Op == ir.OpRet && !isBoundToReturn(transform.CodeBefore(last)) {
			returns = append(returns, last)
		}
	}
	if len(returns) < 2 || s.f.FuncAttrs.Is(ir.PresplitCoroutine) {
		return
	}
	exit := s.e.NewBlock("common.ret", returns[len(returns)-1].Parent)
	merged := s.e.NewInst(ir.OpRet, ir.Void)
	if result := s.f.ValueType.Result(); result != ir.Void {
		phi := s.e.Builder(ir.AtEnd(exit)).Phi(result)
		for _, ret := range returns {
			s.e.AddIncoming(phi, ret.Args[0], ret.Parent)
		}
		merged.Args = []ir.Value{phi}
	}
	merged.SetLoc(returns[0].Loc())
	s.e.Insert(merged, ir.AtEnd(exit))
	for _, ret := range returns {
		s.ctx.Remarkf(mergedReturn, ret, "merged a return with the others")
		transform.MergeLocations(merged, ret)
		s.e.Update(ret, func() { ret.Op, ret.Args, ret.Blocks = ir.OpBr, nil, []*ir.Block{exit} })
	}
}

// isBoundToReturn reports whether a ret must follow inst, which may be nil.
func isBoundToReturn(inst *ir.Inst) bool {
	if inst != nil && inst.Op == ir.OpBitCast {
		inst, _ = inst.Args[0].(*ir.Inst)
	}
	return inst != nil && inst.Op == ir.OpCall && (inst.Flags.Has(ir.MustTail) || inst.Intrinsic() == ir.IntrDeoptimize)
}

// blockPath is a run of blocks, each of which jumps to the next.
type blockPath []*ir.Block

func (p blockPath) resolve(v ir.Value) ir.Value {
	for i := len(p) - 1; i > 0; i-- {
		v = transform.IncomingVia(v, p[i], p[i-1])
	}
	return v
}
