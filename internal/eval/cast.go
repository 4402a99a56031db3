package eval

import (
	"github.com/gopt/gopt/internal/num/apint"
	"github.com/gopt/gopt/internal/num/softfloat"
	"github.com/gopt/gopt/ir"
)

// cast converts a scalar. op is not bitcast.
func (e Evaluator) cast(op ir.Opcode, c ir.Constant, to *ir.Type) ir.Constant {
	switch {
	case isPoison(c):
		return ir.Poison(to)
	case op == ir.OpAddrSpaceCast: // not even null is sure to stay null
		return castExpression(op, c, to)
	case isUndef(c):
		return e.castUndef(op, c.Type(), to)
	case isZero(c) && !c.Type().IsFloat():
		return ir.Zero(to)
	case to.IsInt() && to.Bits() > maxIntWidth:
		return nil
	case op == ir.OpIntToPtr:
		return e.intToPointer(c, to)
	case op == ir.OpPtrToInt || op == ir.OpPtrToAddr:
		return e.pointerToInt(op, c, to)
	case c.Type().IsFloat():
		return e.castFloat(op, c, to)
	}
	if x, ok := Int(c); ok {
		return e.castInt(op, x, to)
	}
	if inner, ok := c.(*ir.ConstExpr); ok && op == ir.OpTrunc {
		if inner.Op == ir.OpTrunc || inner.Op == ir.OpPtrToInt {
			return castExpression(inner.Op, inner.Args[0], to)
		}
		return castExpression(op, c, to)
	}
	return nil
}

func castExpression(op ir.Opcode, c ir.Constant, to *ir.Type) ir.Constant {
	return expression(ir.Operation{Op: op, Typ: to}, c)
}

// castUndef gives undef only where the cast can yield every value, or poison.
func (e Evaluator) castUndef(op ir.Opcode, from, to *ir.Type) ir.Constant {
	switch op {
	case ir.OpTrunc, ir.OpFPToUI, ir.OpFPToSI, ir.OpPtrToAddr:
		return ir.Undef(to)
	case ir.OpFPTrunc:
		if e.yieldsEveryEncoding(to) && e.KeepsDenormals(from) {
			return ir.Undef(to)
		}
	case ir.OpPtrToInt, ir.OpIntToPtr:
		fromBits, knowFrom := e.layout.SizeBits(from)
		toBits, knowTo := e.layout.SizeBits(to)
		if knowFrom && knowTo && toBits <= fromBits {
			return ir.Undef(to)
		}
	}
	return ir.Zero(to)
}

func (e Evaluator) castInt(op ir.Opcode, x apint.Int, to *ir.Type) ir.Constant {
	switch {
	case op == ir.OpSExt:
		return IntConstant(x.SExt(to.Bits()))
	case to.IsInt():
		return IntConstant(x.ZExtOrTrunc(to.Bits()))
	case e.isStrict():
		return nil
	case to == ir.PPCFP128:
		return exactDoubleDouble(softfloat.FromInt(softfloat.Double, x, op == ir.OpSIToFP, softfloat.NearestEven))
	}
	format, _ := Format(to)
	result, _ := softfloat.FromInt(format, x, op == ir.OpSIToFP, softfloat.NearestEven)
	return FloatConstant(result)
}

func (e Evaluator) castFloat(op ir.Opcode, c ir.Constant, to *ir.Type) ir.Constant {
	x, known := Float(c)
	if c.Type() == ir.PPCFP128 {
		x, known = leadingDouble(c)
	}
	switch {
	case !known || e.isStrict():
		return nil
	case to.IsInt():
		result, status := softfloat.ToInt(x, to.Bits(), op == ir.OpFPToSI, softfloat.TowardZero)
		if status&softfloat.Invalid != 0 {
			return ir.Poison(to)
		}
		return IntConstant(result)
	case x.IsSubnormal() && !e.KeepsDenormals(c.Type()): // processors differ on which conversions flush
		return nil
	case to == ir.PPCFP128:
		return exactDoubleDouble(softfloat.Convert(x, softfloat.Double, softfloat.NearestEven))
	}
	format, _ := Format(to)
	result, _ := softfloat.Convert(x, format, softfloat.NearestEven)
	if result.IsSubnormal() && !e.KeepsDenormals(to) {
		return nil
	}
	return FloatConstant(result)
}

// resize extends with zeros or truncates.
func (e Evaluator) resize(c ir.Constant, to *ir.Type) ir.Constant {
	switch {
	case c == nil || c.Type() == to:
		return c
	case c.Type().Bits() < to.Bits():
		return e.cast(ir.OpZExt, c, to)
	}
	return e.cast(ir.OpTrunc, c, to)
}

func (e Evaluator) intToPointer(c ir.Constant, to *ir.Type) ir.Constant {
	// A pointer that is made from an integer is based on the pointers that went into it.
	if cast := asExpr(c, ir.OpPtrToInt); cast != nil && cast.Args[0].Type().AddrSpace() == to.AddrSpace() {
		if t := e.integerFor(to); t != nil && c.Type().Bits() >= t.Bits() {
			return e.bitcast(cast.Args[0], to)
		}
	}
	if !e.layout.IsIntegral(to.AddrSpace()) {
		return nil
	}
	return castExpression(ir.OpIntToPtr, c, to)
}

func (e Evaluator) pointerToInt(op ir.Opcode, c ir.Constant, to *ir.Type) ir.Constant {
	if op == ir.OpPtrToInt && !e.layout.IsIntegral(c.Type().AddrSpace()) { // its result may change as time passes
		return nil
	}
	a := e.addressOf(c, plainOffsets)
	if number := e.numericAddress(a); number != nil {
		return e.resize(number, to)
	}
	if !a.offset.IsZero() {
		return castExpression(op, c, to)
	}
	if cast, t := asExpr(a.base, ir.OpIntToPtr), e.integerFor(c.Type()); cast != nil && t != nil {
		number := cast.Args[0]
		if min(number.Type().Bits(), to.Bits()) > t.Bits() {
			number = e.resize(number, t)
		}
		if number = e.resize(number, to); number != nil {
			return number
		}
	}
	return castExpression(op, a.base, to)
}
