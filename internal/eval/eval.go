// Package eval computes operations on constants. It is the one evaluator behind every pass.
//
// A result is always a refinement of the operation: where the LangRef allows several, it is one of them, and
// the one that LLVM picks. So a caller that relies on a result must also replace the operation with it.
// Nothing here depends on the host, and work is bounded: what would be slow is left unfolded.
package eval

import (
	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irutil"
)

// Evaluator folds the operations of one module. It is safe for concurrent use.
type Evaluator struct {
	// NoLibm leaves calls to the C library and transcendental intrinsics alone.
	NoLibm bool

	module *ir.Module
	layout *irutil.Layout
	fn     *ir.Function // whose attributes apply; nil in an initializer
}

// New returns an evaluator for the constants outside functions.
func New(m *ir.Module, layout *irutil.Layout) Evaluator { return Evaluator{module: m, layout: layout} }

// In returns an evaluator for the instructions of f.
func (e Evaluator) In(f *ir.Function) Evaluator {
	e.fn = f
	return e
}

// MayFold reports whether [Evaluator.Inst] can have a result for inst, given the right operands.
func MayFold(inst *ir.Inst) bool {
	switch op := inst.Op; op {
	case ir.OpFNeg, ir.OpICmp, ir.OpFCmp, ir.OpSelect, ir.OpFreeze:
		return true
	case ir.OpCall:
		return mayFoldCall(inst)
	default:
		return op.IsBinary() || op.IsCast()
	}
}

// Inst returns the value of inst if its Args were args, or nil. With these operands, an instruction that has a
// result has no other effect, and may be removed. args is not kept.
func (e Evaluator) Inst(inst *ir.Inst, args []ir.Constant) ir.Constant {
	if inst.Op == ir.OpCall {
		return e.call(inst, args)
	}
	return e.operation(&inst.Operation, args)
}

func (e Evaluator) operation(o *ir.Operation, args []ir.Constant) ir.Constant {
	if o.Typ.IsVector() || args[0].Type().IsVector() {
		return nil
	}
	switch op := o.Op; {
	case op == ir.OpFreeze:
		return freeze(args[0])
	case op == ir.OpSelect:
		return choose(args[0], args[1], args[2])
	case anyPoison(args):
		return ir.Poison(o.Typ)
	case op.IsIntBinary():
		return intBinary(op, args[0], args[1])
	case op.IsBinary():
		return e.floatBinary(op, args[0], args[1])
	case op == ir.OpFNeg:
		return negate(args[0])
	case op == ir.OpICmp:
		return intCompare(o.Pred, args[0], args[1])
	case op == ir.OpFCmp:
		return e.floatCompare(o.Pred, args[0], args[1])
	case op.IsCast():
		return e.cast(op, args[0], o.Typ)
	}
	return nil
}

func freeze(c ir.Constant) ir.Constant {
	switch c.(type) {
	case *ir.ConstUndef, *ir.ConstPoison:
		if t := c.Type(); t.IsInt() || t.IsFloat() || t.IsPointer() {
			return ir.Zero(t)
		}
	case *ir.ConstInt, *ir.ConstFloat, *ir.ConstZero, ir.Global:
		return c
	}
	return nil
}

func choose(condition, ifTrue, ifFalse ir.Constant) ir.Constant {
	switch condition := condition.(type) {
	case *ir.ConstPoison:
		return ir.Poison(ifTrue.Type())
	case *ir.ConstUndef:
		if isUndef(ifTrue) || isPoison(ifTrue) {
			return ifTrue
		}
		return ifFalse
	case *ir.ConstInt:
		if condition.IsZero() {
			return ifFalse
		}
		return ifTrue
	}
	return nil
}
