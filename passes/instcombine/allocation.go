package instcombine

import (
	"github.com/gopt/gopt/internal/analysis/alias"
	"github.com/gopt/gopt/internal/symbol/libc"
	"github.com/gopt/gopt/ir"
)

// maxAllocationUses bounds the uses that are searched for one that reads an allocation.
const maxAllocationUses = 32

// unusedAllocation removes heap memory that is only written, tested for null and freed. It takes the allocation to
// succeed, which no program can tell from a run in which it does.
func (c *combiner) unusedAllocation(call *ir.Inst) bool {
	doomed := append(make([]*ir.Inst, 0, maxAllocationUses), call)
	for i := 0; i < len(doomed); i++ {
		if !doomed[i].Typ.IsPointer() {
			continue
		}
		for use := range c.Users(doomed[i]) {
			if len(doomed) == maxAllocationUses || !c.ignoresContents(use.Inst, use.Index, doomed[i] == call) {
				return false
			}
			doomed = append(doomed, use.Inst)
		}
	}
	c.note("unused-allocation")
	for len(doomed) > 0 {
		switch inst := doomed[len(doomed)-1]; {
		case inst.Parent == nil:
		case inst.Op == ir.OpICmp:
			c.replaceInst(inst, ir.Bool(inst.Pred == ir.NE))
		default:
			c.erase(inst)
		}
		doomed = doomed[:len(doomed)-1]
	}
	return true
}

func (c *combiner) ignoresContents(user *ir.Inst, operand int, isStart bool) bool {
	switch user.Op {
	case ir.OpGetElementPtr, ir.OpBitCast:
		return user.Typ.IsPointer()
	case ir.OpStore:
		return operand == 1 && alias.IsSimple(user)
	case ir.OpICmp:
		_, isNull := user.Args[1].(*ir.ConstZero)
		return isStart && isNull && (user.Pred == ir.EQ || user.Pred == ir.NE) &&
			!c.evaluator.NullIsValid(user.Args[0].Type().AddrSpace())
	case ir.OpCall:
		if in := user.Intrinsic(); in.IsMemset() || in.IsMemTransfer() {
			return operand == 0 && !user.Effects().IsVolatile
		}
		return operand == 0 && isOmissible(user, libc.Called(user), libc.Frees)
	}
	return false
}

// isOmissible reports whether a call has a role, and may be left out. A program may replace new and delete, and only the
// calls that a new or delete expression makes are marked builtin.
func isOmissible(call *ir.Inst, f libc.Func, role libc.Role) bool {
	return f.Role == role && (!f.IsOperator || call.Call.FuncAttrs.Is(ir.Builtin)) && !call.Flags.Has(ir.MustTail)
}
