package simplifycfg

import (
	"slices"

	"github.com/gopt/gopt/internal/analysis/alias"
	"github.com/gopt/gopt/internal/transform"
	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/passes/pass"
)

var (
	hoisted = &pass.Event{Name: "Hoisted", Counts: "common instructions hoisted"}
	sunk    = &pass.Event{Name: "Sunk", Counts: "common instructions sunk"}
)

// hoistCommon moves an instruction that both successors of a branch start with in front of it.
func (s *simplifier) hoistCommon(branch *ir.Inst) (changed bool) {
	if !s.hoists || !s.isPrivate(branch.Blocks[0]) || !s.isPrivate(branch.Blocks[1]) {
		return false
	}
	for x, y := branch.Blocks[0].First(), branch.Blocks[1].First(); ; changed = true {
		kept, twin := transform.CodeFrom(x), transform.CodeFrom(y)
		if !transform.SameOperation(kept, twin) || !slices.EqualFunc(kept.Args, twin.Args, ir.Identical) || !canMerge(kept, twin) {
			return changed
		}
		s.ctx.Remarkf(hoisted, kept, "hoisted: both successors start with it")
		x, y = kept.Next(), twin.Next()
		s.e.MoveBefore(kept, branch)
		s.absorb(kept, twin)
	}
}

// canMerge reports whether one instruction in another block may stand for two that are the same operation.
func canMerge(a, b *ir.Inst) bool {
	if a.Op.IsTerminator() || a.Op.IsPad() || a.Op == ir.OpPhi || a.Op == ir.OpAlloca || a.Typ == ir.Token {
		return false
	}
	return a.Call == nil || !a.CallIs(ir.NoMerge|ir.Convergent|ir.ReturnsTwice) && len(a.Call.Bundles) == 0 &&
		!isBoundToReturn(a) && !isBoundToReturn(b) && !a.Parent.Parent.FuncAttrs.Is(ir.PresplitCoroutine)
}

func (s *simplifier) absorb(kept, twin *ir.Inst) {
	transform.Intersect(s.e, kept, twin)
	transform.MergeLocations(kept, twin)
	s.e.Replace(twin, kept)
}

// maxSinkPreds bounds the predecessors of a block that code sinks into.
const maxSinkPreds = 16

// sinkCommon moves what all predecessors of a join end with into it. It is tried from the join's first predecessor.
func (s *simplifier) sinkCommon(from, join *ir.Block) (changed bool) {
	if n := s.e.NumPreds(join); !s.sinks || n < 2 || n > maxSinkPreds || s.ranks.IsHeader(join) {
		return false
	}
	preds := s.e.Preds(join)
	if preds[0] != from || slices.ContainsFunc(preds, func(pred *ir.Block) bool { return transform.JumpTarget(pred) == nil }) {
		return false
	}
	for twins := make([]*ir.Inst, len(preds)); ; changed = true {
		for i, pred := range preds {
			twins[i] = transform.CodeBefore(pred.Terminator())
			if twins[i] == nil || !transform.SameOperation(twins[0], twins[i]) || !canMerge(twins[0], twins[i]) {
				return changed
			}
		}
		if !s.sink(twins, join) {
			return changed
		}
	}
}

// sink merges twins that differ in at most one operand, and whose results are unused or meet in one phi.
func (s *simplifier) sink(twins []*ir.Inst, join *ir.Block) bool {
	kept, differing := twins[0], -1
	result := s.e.SoleUser(kept)
	for _, twin := range twins {
		if result == nil && s.e.NumUses(twin) > 0 || result != nil &&
			(s.e.SoleUser(twin) != result || result.Op != ir.OpPhi || result.Parent != join) {
			return false
		}
		for i, arg := range twin.Args {
			if !ir.Identical(arg, kept.Args[i]) {
				if differing >= 0 && differing != i || arg.Type() != kept.Args[i].Type() {
					return false
				}
				differing = i
			}
		}
	}
	if differing >= 0 && slices.ContainsFunc(twins, func(twin *ir.Inst) bool { return !mayBecomePhi(twin, differing) }) {
		return false
	}
	s.ctx.Remarkf(sunk, kept, "sunk: all predecessors of the next block end with it")
	if differing >= 0 {
		phi := s.e.Builder(ir.AtStart(join)).Phi(kept.Args[differing].Type())
		phi.SetLoc(nil)
		for _, twin := range twins {
			s.e.AddIncoming(phi, twin.Args[differing], twin.Parent)
		}
		s.e.SetArg(kept, differing, phi)
	}
	for _, twin := range twins {
		for use := range s.e.DebugUsers(twin) { // which now come before the value
			s.e.SetMention(use, twin, ir.Poison(twin.Typ))
		}
	}
	s.e.Move(kept, ir.AfterPhis(join))
	if result != nil {
		s.e.Replace(result, kept)
	}
	for _, twin := range twins[1:] {
		s.absorb(kept, twin)
	}
	return true
}

// mayBecomePhi reports whether an operand may be a phi, and without a loss: a constant in an operation or an address is
// cheap, and an alloca's address in a phi keeps it in memory.
func mayBecomePhi(inst *ir.Inst, i int) bool {
	arg := inst.Args[i]
	isLocal := ir.LocalID(arg) >= 0
	if !fitsRegister(arg.Type()) || arg.Type().IsPointer() && ir.DefBy(alias.Underlying(arg), ir.OpAlloca) != nil {
		return false
	}
	switch inst.Op {
	case ir.OpStore:
		return i == 0
	case ir.OpCall:
		_, isDirect := inst.Callee().(*ir.Function)
		return isDirect && inst.Intrinsic() == ir.NotIntrinsic && i < len(inst.CallArgs()) &&
			!inst.ArgIs(i, ir.SwiftErrorArg|ir.InAllocaArg|ir.Preallocated|ir.ImmArg)
	}
	return isLocal && (inst.Op.IsBinary() || inst.Op.IsCast() || inst.Op == ir.OpICmp || inst.Op == ir.OpFCmp)
}
