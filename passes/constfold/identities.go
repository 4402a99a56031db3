package constfold

import (
	"github.com/gopt/gopt/internal/analysis/intfact"
	"github.com/gopt/gopt/internal/analysis/propagate"
	"github.com/gopt/gopt/internal/eval"
	"github.com/gopt/gopt/internal/transform"
	"github.com/gopt/gopt/ir"
)

// identity returns a constant or an existing value that refines inst although some operand varies, or nil. To package
// simplify it adds what follows from the branches and loops that the analysis has seen.
func (f *folder) identity(inst *ir.Inst) ir.Value {
	switch v := f.simplifier.Identity(inst); {
	case v != nil:
		return v
	case inst.Op == ir.OpPhi:
		return transform.SoleInput(f.Editor, inst)
	case inst.Op == ir.OpCall:
		return f.extremum(inst)
	case propagate.IsTracked(inst.Typ):
		return f.unchangedOperand(inst)
	}
	return nil
}

// unchangedOperand handles a mask or a modulus that can't change the values that an operand has.
func (f *folder) unchangedOperand(inst *ir.Inst) ir.Value {
	switch inst.Op {
	case ir.OpAnd, ir.OpOr:
		for kept := range 2 {
			x, mask := f.Known.OperandFact(inst, kept), f.Known.OperandFact(inst, 1-kept)
			if inst.Op == ir.OpOr {
				x, mask = mask, x
			}
			if !x.IsEmpty() && !mask.IsEmpty() && x.KnownZero().Or(mask.KnownOne()).IsAllOnes() {
				return inst.Args[kept]
			}
		}
	case ir.OpURem:
		if less, known := f.Known.Order(inst, 0, 1).Decides(ir.ULT); known && less {
			return inst.Args[0]
		}
	}
	return nil
}

// extremum folds a minimum or maximum of operands whose order is known.
func (f *folder) extremum(call *ir.Inst) ir.Value {
	pred, ok := eval.Extremum(call)
	if !ok {
		return nil
	}
	order := f.Known.Order(call, 0, 1)
	switch {
	case order&^intfact.OrderOf(pred) == 0:
		return call.Args[0]
	case order&^intfact.OrderOf(pred.Swapped()) == 0:
		return call.Args[1]
	}
	return nil
}
