package loopform

import (
	"slices"

	"github.com/gopt/gopt/ir"
)

// CanCopy reports whether some runs of an instruction may be left to a copy of it.
func CanCopy(inst *ir.Inst) bool {
	switch {
	case inst.Typ == ir.Token, inst.Op == ir.OpIndirectBr, inst.Op == ir.OpCallBr:
		return false
	case inst.Call == nil || inst.Intrinsic().IsKnown():
		return true
	}
	// Splitting a coroutine relies on where its intrinsics are.
	return !inst.CallIs(ir.Convergent|ir.NoDuplicate|ir.ReturnsTwice) &&
		(inst.Intrinsic() == ir.NotIntrinsic || !inst.Parent.Parent.FuncAttrs.Is(ir.PresplitCoroutine))
}

// Size estimates how many machine instructions a copy of inst takes.
func Size(inst *ir.Inst) int {
	switch in := inst.Intrinsic(); {
	case inst.Op == ir.OpPhi, inst.Op == ir.OpBitCast, inst.Op == ir.OpTrunc, inst.Op == ir.OpFreeze,
		inst.Op == ir.OpExtractValue, inst.Op == ir.OpPtrToInt, inst.Op == ir.OpIntToPtr, IsJump(inst),
		inst.DebugOp() != ir.OpInvalid, in.IsLifetime(), in == ir.IntrAssume, in == ir.IntrNoAliasScopeDecl:
		return 0
	case inst.Op == ir.OpGetElementPtr && !slices.ContainsFunc(inst.Args[1:], func(v ir.Value) bool { return ir.LocalID(v) >= 0 }):
		return 0
	case inst.Op == ir.OpSwitch, inst.Call != nil && in == ir.NotIntrinsic:
		return len(inst.Args)
	}
	return 1
}
