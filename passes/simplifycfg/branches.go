package simplifycfg

import (
	"math/bits"
	"slices"

	"github.com/gopt/gopt/internal/analysis/defined"
	"github.com/gopt/gopt/internal/analysis/guard"
	"github.com/gopt/gopt/internal/transform"
	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irutil"
	"github.com/gopt/gopt/passes/pass"
)

var combined = &pass.Event{Name: "CombinedBranches", Counts: "branches to a common block combined"}

// simplifyBranch is for a br with two different targets.
func (s *simplifier) simplifyBranch(branch *ir.Inst) bool {
	if s.combinesBranches && (s.foldImplied(branch) || s.mergeDispatch(branch) || s.makeSwitch(branch)) {
		return true
	}
	return s.hoistCommon(branch) || s.combinesBranches && s.combine(branch) || s.speculates && s.makeSelects(branch)
}

// foldImplied removes a branch that an earlier one decides. Joins are left to jump-threading.
func (s *simplifier) foldImplied(last *ir.Inst) bool {
	if s.e.NumPreds(last.Parent) != 1 {
		return false
	}
	answer := guard.About(s.e, last.Args[0]).AtStart(s.e, last.Parent)
	if answer == nil {
		return false
	}
	s.ctx.Remarkf(foldedBranch, last, "an earlier branch decides this one")
	transform.JumpTo(s.e, last, last.Blocks[transform.EdgeFor(last, answer)])
	return true
}

// isPrivate reports whether a block belongs to its one predecessor, which may take its code.
func (s *simplifier) isPrivate(b *ir.Block) bool {
	return s.e.NumPreds(b) == 1 && !b.AddressTaken && !s.ranks.IsHeader(b) && b.First().Op != ir.OpPhi
}

// combine makes one branch of two that share a target:
//
//	      br i1 %a, label %next, label %common          %both = select i1 %a, i1 %b, i1 false
//	next: br i1 %b, label %other, label %common         br i1 %both, label %other, label %common
func (s *simplifier) combine(first *ir.Inst) bool {
	for i, next := range first.Blocks {
		second, common := next.Terminator(), first.Blocks[1-i]
		if second.Op != ir.OpBr || len(second.Blocks) != 2 || (second.Blocks[0] == common) == (second.Blocks[1] == common) ||
			!s.isPrivate(next) || defined.MayTrap(second.Args[0]) {
			continue
		}
		isInverted, budget := second.Blocks[i] == common, s.bonus+1
		if isInverted && s.ownComparison(second) == nil {
			budget--
		}
		if _, ok := s.speculationCost(next, budget, false); ok && s.samePhiInputs(common, first.Parent, next) &&
			s.ranks.MayTakeEdgesOf(first.Parent, next) && !isPredictable(first, 1-i) {
			s.combineWith(first, i, isInverted)
			return true
		}
	}
	return false
}

// combineWith takes the branch of successor i into first. isInverted says that it has the common target on the other side.
func (s *simplifier) combineWith(first *ir.Inst, i int, isInverted bool) {
	s.ctx.Remarkf(combined, first, "combined the branch with the next, which shares a target")
	next := first.Blocks[i]
	second := next.Terminator()
	s.speculate(next, first)
	transform.ForgetVariables(s.e, next, ir.Before(first))
	b, condition, onward := s.e.Builder(ir.Before(first)), second.Args[0], i
	if isInverted {
		condition, onward = s.invert(b, second), 1-i
	}
	arms := [2]ir.Value{ir.Bool(true), ir.Bool(false)}
	arms[i] = condition
	s.e.SetArg(first, 0, b.Select(first.Args[0], arms[0], arms[1]))
	if mine, theirs := transform.BranchWeights(first), transform.BranchWeights(second); mine != nil || theirs != nil {
		mine, theirs = orEven(mine, 2), orEven(theirs, 2)
		var weights [2]uint64
		weights[i] = mine[i] * theirs[onward]
		weights[1-i] = mine[1-i]*theirs[0] + mine[1-i]*theirs[1] + mine[i]*theirs[1-onward]
		transform.SetBranchWeights(first, weights[:]...)
	}
	s.ranks.InheritLoopID(first, second)
	s.e.RedirectEdge(irutil.Edge{From: first.Parent, Index: i}, second.Blocks[onward])
	s.e.EraseBlocks(next)
	if old, ok := second.Args[0].(*ir.Inst); ok {
		transform.EraseIfDead(s.e, old)
	}
}

// orEven returns n weights, which are equal if there were none, and small enough to multiply.
func orEven(weights []uint64, n int) []uint64 {
	if weights == nil {
		return slices.Repeat([]uint64{1}, n)
	}
	const maxBits = 24
	shift := max(bits.Len64(slices.Max(weights))-maxBits, 0)
	for i, weight := range weights {
		weights[i] = max(weight>>shift, min(weight, 1))
	}
	return weights
}

// ownComparison returns the comparison that a branch tests, if nothing else uses it.
func (s *simplifier) ownComparison(branch *ir.Inst) *ir.Inst {
	if c, ok := branch.Args[0].(*ir.Inst); ok && (c.Op == ir.OpICmp || c.Op == ir.OpFCmp) && s.e.NumUses(c) == 1 {
		return c
	}
	return nil
}

func (s *simplifier) invert(b ir.Builder, branch *ir.Inst) ir.Value {
	old := s.ownComparison(branch)
	if old == nil {
		return b.Xor(branch.Args[0], ir.Bool(true))
	}
	inverse := s.e.NewInst(old.Op, old.Typ, old.Args...)
	inverse.Pred, inverse.Flags, inverse.Name = old.Pred.Inverse(), old.Flags, old.Name
	s.e.Insert(inverse, b.At)
	return inverse
}

func (s *simplifier) samePhiInputs(to, a, b *ir.Block) bool {
	for phi := to.First(); phi.Op == ir.OpPhi; phi = phi.Next() {
		if !ir.Identical(s.e.Incoming(phi, a), s.e.Incoming(phi, b)) {
			return false
		}
	}
	return true
}

// isPredictable reports whether a br takes an edge at least 99 times in 100, which makes it cheaper than what replaces it.
func isPredictable(branch *ir.Inst, edge int) bool {
	weights := transform.BranchWeights(branch)
	return weights != nil && weights[edge] > 0 && weights[edge] >= 99*weights[1-edge] &&
		branch.Attachments.Get("unpredictable") == nil
}
