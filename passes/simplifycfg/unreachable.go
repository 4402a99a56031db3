package simplifycfg

import (
	"github.com/gopt/gopt/internal/eval"
	"github.com/gopt/gopt/internal/transform"
	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/passes/pass"
)

var (
	cutOff      = &pass.Event{Name: "Unreachable", Counts: "places found to be unreachable"}
	removedEdge = &pass.Event{Name: "RemovedEdge", Counts: "edges to unreachable removed"}
)

// cutAtUndefinedBehaviour ends a block where it can't go on.
func (s *simplifier) cutAtUndefinedBehaviour(b *ir.Block) {
	for inst := b.First(); inst != nil; inst = inst.Next() {
		switch {
		case inst.Op != ir.OpStore && inst.Op != ir.OpCall:
		case s.isUndefined(inst):
			s.ctx.Remarkf(cutOff, inst, "this is undefined behaviour whenever it runs")
			transform.MakeUnreachable(s.e, inst)
			return
		case inst.Op == ir.OpCall && inst.CallIs(ir.NoReturn) && !isBoundToReturn(inst):
			if transform.CodeFrom(inst.Next()).Op != ir.OpUnreachable {
				s.ctx.Remarkf(cutOff, inst, "removed the code after a call that doesn't return")
				transform.MakeUnreachable(s.e, inst.Next())
			}
			return
		}
	}
}

func (s *simplifier) isUndefined(inst *ir.Inst) bool {
	switch pointer := inst.Args[len(inst.Args)-1].(type) { // the address of a store, or the callee
	case *ir.ConstZero, *ir.ConstUndef:
		return !inst.Flags.Has(ir.Volatile) &&
			!eval.New(s.ctx.Module, s.ctx.Layout).In(s.f).NullIsValid(pointer.Type().AddrSpace())
	case *ir.ConstPoison:
		return !inst.Flags.Has(ir.Volatile)
	case *ir.Function:
		if inst.Op == ir.OpCall && inst.Intrinsic() == ir.IntrAssume {
			condition, ok := inst.Args[0].(*ir.ConstInt)
			return ok && condition.IsZero()
		}
	}
	return false
}

// trimDeadEnd erases what is sure to run on into the unreachable that ends a block. It returns the last instruction that
// stays, or nil.
func (s *simplifier) trimDeadEnd(b *ir.Block) *ir.Inst {
	for inst := range b.Backward() {
		switch {
		case inst.Op == ir.OpUnreachable, inst.DebugOp() != ir.OpInvalid:
		case inst.Op.IsPad(), inst.Typ == ir.Token, s.e.NumUses(inst) > 0, !inst.Effects().AlwaysContinues(),
			inst.Call != nil && len(inst.Call.Bundles) > 0:
			return inst
		default:
			s.e.Erase(inst)
		}
	}
	return nil
}

// removeDeadEnd removes the branches to a block that does nothing but reach unreachable, and so on backward. A switch
// drops its own cases, and keeps such a default, which saves it a range check.
func (s *simplifier) removeDeadEnd(end *ir.Block) {
	for work := append(make([]*ir.Block, 0, 8), end); len(work) > 0; {
		b := transform.Pop(&work)
		if left := s.trimDeadEnd(b); left != nil {
			if left.Op == ir.OpLandingPad {
				s.removeLandingPad(b, "its landing pad is unreachable")
			}
			continue
		}
		for edge := range s.e.EdgesTo(b) {
			branch := edge.From.Terminator()
			if branch.Op != ir.OpBr {
				continue
			}
			s.ctx.Remarkf(removedEdge, branch, "removed a branch to unreachable")
			if other := branch.Blocks[len(branch.Blocks)-1-edge.Index]; other != b {
				transform.JumpTo(s.e, branch, other)
			} else {
				transform.MakeUnreachable(s.e, branch)
				work = append(work, edge.From)
			}
		}
	}
}
