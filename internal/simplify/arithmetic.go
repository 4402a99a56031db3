package simplify

import (
	"github.com/gopt/gopt/internal/eval"
	"github.com/gopt/gopt/internal/num/apint"
	"github.com/gopt/gopt/internal/num/softfloat"
	"github.com/gopt/gopt/ir"
)

// eitherWay tries a rule on a binary operator's operands, and on them swapped if that is the same.
func eitherWay(inst *ir.Inst, rule func(inst *ir.Inst, x, y ir.Value) ir.Value) ir.Value {
	v := rule(inst, inst.Args[0], inst.Args[1])
	if v == nil && inst.Op.IsCommutative() {
		v = rule(inst, inst.Args[1], inst.Args[0])
	}
	return v
}

func (s *Simplifier) integerIdentity(inst *ir.Inst) ir.Value {
	if v := eitherWay(inst, withConstant); v != nil {
		return v
	}
	return eitherWay(inst, cancelled)
}

// withConstant handles a neutral, an absorbing or an undef second operand.
func withConstant(inst *ir.Inst, x, y ir.Value) ir.Value {
	if _, ok := y.(ir.Constant); !ok {
		return nil
	}
	var neutral, absorbing bool
	switch inst.Op {
	case ir.OpAdd, ir.OpSub, ir.OpXor:
		neutral, absorbing = isInt(y, 0), ir.IsUndef(y)
	case ir.OpShl, ir.OpLShr, ir.OpAShr:
		neutral = isInt(y, 0)
	case ir.OpMul:
		neutral, absorbing = isInt(y, 1), isInt(y, 0)
	case ir.OpUDiv, ir.OpSDiv:
		neutral = isInt(y, 1)
	case ir.OpAnd:
		neutral, absorbing = isInt(y, -1), isInt(y, 0)
	case ir.OpOr:
		neutral, absorbing = isInt(y, 0), isInt(y, -1)
	}
	switch {
	case neutral:
		return x
	case absorbing:
		return y
	case ir.IsUndef(y) && (inst.Op == ir.OpMul || inst.Op == ir.OpAnd):
		return ir.Zero(inst.Typ)
	case ir.IsUndef(y) && inst.Op == ir.OpOr:
		return uniform(inst.Typ, ir.NewInt(inst.Typ.Scalar(), -1))
	}
	return nil
}

// cancelled handles an operand that meets itself, directly or one step away.
func cancelled(inst *ir.Inst, x, y ir.Value) ir.Value {
	if x == y {
		switch inst.Op {
		case ir.OpAnd, ir.OpOr:
			return x
		case ir.OpSub, ir.OpXor, ir.OpURem, ir.OpSRem:
			return ir.Zero(inst.Typ)
		case ir.OpUDiv, ir.OpSDiv:
			return uniform(inst.Typ, ir.NewInt(inst.Typ.Scalar(), 1))
		}
	}
	inner, ok := x.(*ir.Inst)
	if !ok || !undoes(inst.Op, inner) {
		return nil
	}
	switch {
	case ir.Identical(inner.Args[1], y):
		return inner.Args[0]
	case ir.Identical(inner.Args[0], y) && inner.Op.IsCommutative():
		return inner.Args[1]
	}
	return nil
}

// undoes reports whether applying op with inner's second operand gives back its first.
func undoes(op ir.Opcode, inner *ir.Inst) bool {
	switch inner.Op {
	case ir.OpAdd:
		return op == ir.OpSub
	case ir.OpSub:
		return op == ir.OpAdd
	case ir.OpXor:
		return op == ir.OpXor
	case ir.OpShl:
		return op == ir.OpLShr && inner.Flags.Has(ir.NUW) || op == ir.OpAShr && inner.Flags.Has(ir.NSW)
	case ir.OpMul:
		return op == ir.OpUDiv && inner.Flags.Has(ir.NUW) || op == ir.OpSDiv && inner.Flags.Has(ir.NSW)
	}
	return false
}

// floatIdentity relies on the LangRef's leave to return a NaN operand unchanged.
func (s *Simplifier) floatIdentity(inst *ir.Inst) ir.Value {
	if inst.Op == ir.OpFNeg {
		if inner := ir.DefBy(inst.Args[0], ir.OpFNeg); inner != nil {
			return inner.Args[0]
		}
		return nil
	}
	v := eitherWay(inst, withFloatConstant)
	if v == nil || !s.evaluator.KeepsDenormals(inst.Typ.Scalar()) || s.fn.FuncAttrs.Has("strictfp") {
		return nil
	}
	return v
}

func withFloatConstant(inst *ir.Inst, x, y ir.Value) ir.Value {
	constant := ir.UniformValue(y)
	if constant == nil {
		return nil
	}
	c, ok := eval.Float(constant)
	if !ok {
		return nil
	}
	switch inst.Op {
	case ir.OpFAdd, ir.OpFSub:
		if c.IsZero() && (c.Signbit() == (inst.Op == ir.OpFAdd) || inst.Flags.Has(ir.NSZ)) {
			return x
		}
	case ir.OpFMul, ir.OpFDiv:
		if c.IsZero() && inst.Op == ir.OpFMul && inst.Flags.Has(ir.NNaN|ir.NSZ) {
			return ir.Zero(inst.Typ)
		}
		if one, _ := softfloat.FromInt(c.Format, apint.One(8), false, softfloat.NearestEven); c == one {
			return x
		}
	}
	return nil
}
