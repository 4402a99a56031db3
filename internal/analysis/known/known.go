// Package known finds the range and the known bits of one integer, by a short look at how it is computed. Package
// propagate knows more, from branches and loops, but solves a whole function first.
//
// A fact covers every value that is not poison, and every choice of undef.
package known

import (
	"github.com/gopt/gopt/internal/analysis/intfact"
	"github.com/gopt/gopt/internal/num/apint"
	"github.com/gopt/gopt/ir"
)

// maxDepth bounds how many instructions back a question looks, and maxInputs the phis that it looks through.
const maxDepth, maxInputs = 5, 4

// IsTracked reports whether [Of] takes values of type t: integers of up to 128 bits, and vectors of them.
func IsTracked(t *ir.Type) bool { return t.Scalar().IsInt() && t.Scalar().Bits() <= intfact.MaxWidth }

// Of returns what is known of v, in every lane, wherever it is used.
func Of(v ir.Value) intfact.Fact { return of(v, maxDepth) }

// Nearby is [Of] with a shorter look, for a caller that asks very often.
func Nearby(v ir.Value) intfact.Fact { return of(v, 2) }

func of(v ir.Value, depth int) intfact.Fact {
	width := v.Type().Scalar().Bits()
	switch v := v.(type) {
	case *ir.ConstInt:
		return intfact.Of(v)
	case *ir.Param:
		return Annotated(v)
	case *ir.Inst:
		if v.Op == ir.OpLoad || v.Op.IsCall() && !v.Intrinsic().IsKnown() {
			return Annotated(v)
		}
		if depth > 0 {
			return computed(v, width, depth-1)
		}
	case ir.Constant:
		if lane, ok := ir.UniformValue(v).(*ir.ConstInt); ok {
			return intfact.Of(lane)
		}
	}
	return intfact.Full(width)
}

func computed(inst *ir.Inst, width, depth int) intfact.Fact {
	switch op, args := inst.Op, inst.Args; {
	case op.IsIntBinary():
		x := of(args[0], depth)
		if x.IsFull() && (op == ir.OpXor || (op == ir.OpAdd || op == ir.OpSub) && !inst.Flags.Has(ir.NUW)) {
			return x // at best nsw would rule out a few values at one end
		}
		return intfact.Binary(op, inst.Flags, x, of(args[1], depth))
	case (op == ir.OpTrunc || op == ir.OpZExt || op == ir.OpSExt) && IsTracked(args[0].Type()):
		return intfact.Cast(op, inst.Flags, of(args[0], depth), width)
	case op == ir.OpPtrToInt && ir.DefBy(args[0], ir.OpAlloca) != nil: // Rust keeps a tag in the low bit
		return Address(args[0], width)
	case op == ir.OpSelect:
		return either(args[1:], depth)
	case op == ir.OpPhi && len(args) == 2 && countsUp(inst, args[1]):
		return from(of(args[0], min(depth, 1)))
	case op == ir.OpPhi && len(args) == 2 && countsUp(inst, args[0]):
		return from(of(args[1], min(depth, 1)))
	case op == ir.OpPhi && 0 < len(args) && len(args) <= maxInputs:
		return either(args, min(depth, 1)) // an input may lead back to the phi
	case op == ir.OpCall:
		return intrinsic(inst, width, depth)
	}
	return intfact.Full(width)
}

// countsUp reports whether next is the phi plus a positive constant, without signed overflow.
func countsUp(phi *ir.Inst, next ir.Value) bool {
	sum := ir.DefBy(next, ir.OpAdd)
	if sum == nil || sum.Args[0] != phi || !sum.Flags.Has(ir.NSW) {
		return false
	}
	step, isConstant := sum.Args[1].(*ir.ConstInt)
	if !isConstant {
		return false
	}
	n, fits := step.Int64()
	return fits && n >= 0
}

// from returns the values that are at least one of start's, as signed.
func from(start intfact.Fact) intfact.Fact {
	return intfact.HalfOpen(start.SMin(), apint.MinSigned(start.Width()))
}

func either(values []ir.Value, depth int) intfact.Fact {
	fact := of(values[0], depth)
	for _, v := range values[1:] {
		if !fact.IsFull() {
			fact = intfact.Join(fact, of(v, depth))
		}
	}
	return fact
}

func intrinsic(call *ir.Inst, width, depth int) intfact.Fact {
	args := make([]intfact.Fact, 0, 3)
	for _, arg := range call.CallArgs() {
		if !IsTracked(arg.Type()) {
			return intfact.Full(width)
		}
		args = append(args, of(arg, depth))
	}
	if fact, ok := intfact.Intrinsic(call.Intrinsic(), width, args); ok {
		return fact
	}
	return intfact.Full(width)
}
