// Package eval computes operations on constants. It is the one evaluator behind every pass.
//
// A result is always a refinement of the operation: where the LangRef allows several, it is one of them, and
// the one that LLVM picks. So a caller that relies on a result must also replace the operation with it.
// Nothing here depends on the host, and work is bounded: what would be slow is left unfolded.
package eval

import (
	"slices"

	"github.com/gopt/gopt/internal/symbol/linkage"
	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irutil"
)

// Evaluator folds the operations of one module. It is safe for concurrent use.
type Evaluator struct {
	// NoLibm leaves calls to the C library and transcendental intrinsics alone.
	NoLibm bool

	linkage linkage.Rules
	module  *ir.Module
	layout  *irutil.Layout
	fn      *ir.Function // whose attributes apply; nil in an initializer
	refusal *string      // receives the reason for leaving something unfolded, if it is wanted
}

// New returns an evaluator for the constants outside functions.
func New(m *ir.Module, layout *irutil.Layout) Evaluator {
	return Evaluator{module: m, layout: layout, linkage: linkage.Of(m)}
}

// In returns an evaluator for the instructions of f.
func (e Evaluator) In(f *ir.Function) Evaluator {
	e.fn = f
	return e
}

// MayFold reports whether [Evaluator.Inst] can have a result for inst, given the right operands.
func MayFold(inst *ir.Inst) bool {
	switch op := inst.Op; op {
	case ir.OpFNeg, ir.OpICmp, ir.OpFCmp, ir.OpSelect, ir.OpFreeze, ir.OpGetElementPtr,
		ir.OpExtractElement, ir.OpInsertElement, ir.OpShuffleVector, ir.OpExtractValue, ir.OpInsertValue:
		return true
	case ir.OpLoad:
		return isSimpleLoad(inst)
	case ir.OpCall:
		return mayFoldCall(inst)
	default:
		return op.IsBinary() || op.IsCast()
	}
}

// Inst returns the value of inst if its Args were args, or nil. With these operands, an instruction that has a
// result has no other effect, and may be removed. args is not kept.
func (e Evaluator) Inst(inst *ir.Inst, args []ir.Constant) ir.Constant {
	if slices.ContainsFunc(args, holdsExpression) && all(args, isAbsentOrSmall) {
		args, _ = e.simplifyEach(args)
	}
	switch {
	case inst.Op == ir.OpCall:
		return e.call(inst, args)
	case inst.Op != ir.OpLoad:
		return e.operation(&inst.Operation, args)
	case isSimpleLoad(inst):
		return e.load(inst.Typ, args[0])
	}
	return nil
}

func holdsExpression(c ir.Constant) bool { return c != nil && !isNumber(c) && countExprs(c) > 0 }

// isAbsentOrSmall allows for a call's metadata arguments, which are nil.
func isAbsentOrSmall(c ir.Constant) bool { return c == nil || ifSmall(c) != nil }

func (e Evaluator) operation(o *ir.Operation, args []ir.Constant) ir.Constant {
	if !hasConstants(o.Typ) {
		return nil
	}
	switch o.Op {
	case ir.OpFreeze:
		return e.freeze(args[0])
	case ir.OpExtractElement:
		return extractElement(args[0], args[1])
	case ir.OpInsertElement:
		return e.insertElement(args[0], args[1], args[2])
	case ir.OpShuffleVector:
		return e.shuffle(o.Typ, args[0], args[1], args[2])
	case ir.OpExtractValue:
		return extractValue(args[0], args[1:])
	case ir.OpInsertValue:
		return e.insertValue(args[0], args[1], args[2:])
	case ir.OpBitCast:
		return e.bitcast(args[0], o.Typ)
	case ir.OpByteCast:
		if bits := ir.ByteBits(args[0]); bits != nil && !o.Typ.Scalar().IsPointer() {
			return e.bitcast(bits, o.Typ)
		}
		return nil
	}
	if !o.Typ.IsVector() || o.Op == ir.OpSelect && !args[0].Type().IsVector() {
		return e.scalarOperation(o, o.Typ, args)
	}
	return e.lanewise(o.Typ, args, func(t *ir.Type, lanes []ir.Constant) ir.Constant {
		return e.scalarOperation(o, t, lanes)
	})
}

// scalarOperation computes one lane, of type t, of o.
func (e Evaluator) scalarOperation(o *ir.Operation, t *ir.Type, args []ir.Constant) ir.Constant {
	switch op := o.Op; {
	case op == ir.OpSelect:
		return e.selectValue(args[0], args[1], args[2])
	case op == ir.OpFCmp:
		return e.floatCompare(o.Pred, args[0], args[1])
	case anyPoison(args):
		return ir.Poison(t)
	case op.IsIntBinary():
		return e.intBinary(op, args[0], args[1])
	case op.IsBinary():
		return e.floatBinary(op, args[0], args[1])
	case op == ir.OpFNeg:
		return negate(args[0])
	case op == ir.OpICmp:
		return e.intCompare(o.Pred, args[0], args[1])
	case op == ir.OpGetElementPtr:
		return e.elementPointer(o, t, args)
	case op.IsCast():
		return e.cast(op, args[0], t)
	}
	return nil
}

// hasConstants reports whether an operation of type t can be replaced by a constant.
func hasConstants(t *ir.Type) bool {
	return t.IsInt() || t.IsPointer() || t.IsFloat() || t.IsVector() && !t.Elem().IsByte() || t.IsAggregate()
}

// freeze makes undef and poison zero.
func (e Evaluator) freeze(c ir.Constant) ir.Constant {
	switch {
	case isUndefOrPoison(c) && hasZero(c.Type()):
		return ir.Zero(c.Type())
	case e.isWellDefined(c):
		return c
	case ifSmall(c) == nil:
		return nil
	}
	switch c := c.(type) {
	case *ir.ConstSplat:
		return e.splat(c.Type(), e.freeze(c.Lane))
	case *ir.ConstAggregate:
		return e.generate(c.Type(), func(i uint64) ir.Constant { return e.freeze(c.Members[i]) })
	}
	return nil
}

// isWellDefined reports whether c is sure to hold no undef and no poison.
func (e Evaluator) isWellDefined(c ir.Constant) bool {
	return everyPart(c, maxParts, func(part ir.Constant) bool {
		expr, ok := part.(*ir.ConstExpr)
		switch {
		case !ok:
			return !isUndefOrPoison(part)
		case expr.Op == ir.OpGetElementPtr:
			return !hasInRange(expr) && (expr.Flags == 0 || expr.Typ.IsPointer() && e.staysInBounds(expr))
		}
		// A cast between address spaces that the target doesn't support gives poison.
		return isPortable(expr.Op) && expr.Op != ir.OpAddrSpaceCast && expr.Flags == 0
	})
}

func (e Evaluator) selectValue(condition, ifTrue, ifFalse ir.Constant) ir.Constant {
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
	switch {
	case isPoison(ifTrue), isUndef(ifTrue) && e.isWellDefined(ifFalse):
		return ifFalse
	case isPoison(ifFalse), isUndef(ifFalse) && e.isWellDefined(ifTrue), sameValue(ifTrue, ifFalse):
		return ifTrue
	}
	return nil
}
