package eval

import (
	"github.com/gopt/gopt/internal/apint"
	"github.com/gopt/gopt/internal/softfloat"
	"github.com/gopt/gopt/ir"
)

func (e Evaluator) cast(op ir.Opcode, c ir.Constant, to *ir.Type) ir.Constant {
	if !to.IsInt() && !to.IsFloat() || to.Bits() > maxIntWidth {
		return nil
	}
	if isUndef(c) {
		if op == ir.OpTrunc || op == ir.OpBitCast {
			return ir.Undef(to)
		}
		if op == ir.OpPtrToInt || op == ir.OpPtrToAddr {
			return nil
		}
		return ir.Zero(to) // the other casts can't reach every value
	}
	if x, ok := Int(c); ok {
		return e.castInt(op, x, to)
	}
	if x, ok := Float(c); ok {
		return e.castFloat(op, x, to)
	}
	return nil
}

func (e Evaluator) castInt(op ir.Opcode, x apint.Int, to *ir.Type) ir.Constant {
	format, isFloat := Format(to)
	switch {
	case op == ir.OpSExt:
		return IntConstant(x.SExt(to.Bits()))
	case to.IsInt():
		return IntConstant(x.ZExtOrTrunc(to.Bits()))
	case isFloat && op == ir.OpBitCast:
		return FloatConstant(softfloat.FromBits(format, x))
	case isFloat && e.inDefaultEnvironment():
		result, _ := softfloat.FromInt(format, x, op == ir.OpSIToFP, softfloat.NearestEven)
		return FloatConstant(result)
	}
	return nil
}

func (e Evaluator) castFloat(op ir.Opcode, x softfloat.Float, to *ir.Type) ir.Constant {
	format, isFloat := Format(to)
	switch {
	case op == ir.OpBitCast:
		return e.castInt(op, x.Bits(), to)
	case to.IsInt() && e.inDefaultEnvironment():
		result, status := softfloat.ToInt(x, to.Bits(), op == ir.OpFPToSI, softfloat.TowardZero)
		if status&softfloat.Invalid != 0 {
			return ir.Poison(to)
		}
		return IntConstant(result)
	case isFloat:
		if result, _ := softfloat.Convert(x, format, softfloat.NearestEven); e.inDefaultEnvironment(x, result) {
			return FloatConstant(result)
		}
	}
	return nil
}
