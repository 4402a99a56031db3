package eval

import (
	"github.com/gopt/gopt/internal/num/apint"
	"github.com/gopt/gopt/internal/num/softfloat"
	"github.com/gopt/gopt/ir"
)

// isStrict reports whether the function may run with another rounding mode, or look at exception flags.
func (e Evaluator) isStrict() bool { return e.fn != nil && e.fn.FuncAttrs.Is(ir.StrictFP) }

func (e Evaluator) floatBinary(op ir.Opcode, a, b ir.Constant) ir.Constant {
	switch t := a.Type(); {
	case e.passesUndefOn(op, a, b):
		return ir.Undef(t)
	case isUndef(a) || isUndef(b):
		return quietNaN(t)
	case e.isStrict():
		return nil
	case t == ir.PPCFP128:
		return doubleDoubleBinary(op, a, b)
	}
	x, knowX := e.floatInput(a)
	y, knowY := e.floatInput(b)
	if !knowX || !knowY {
		return nil
	}
	result, _ := floatArithmetic(op, x, y, softfloat.NearestEven)
	return e.floatOutput(result)
}

// passesUndefOn reports whether an operation can copy or negate an operand that is undef, and so give any value.
func (e Evaluator) passesUndefOn(op ir.Opcode, a, b ir.Constant) bool {
	var copies bool
	switch {
	case isUndef(a) && isUndef(b):
		copies = op != ir.OpFRem // a remainder is never infinite
	case isUndef(b):
		copies = (op == ir.OpFAdd || op == ir.OpFSub) && isNegativeZero(a) || op == ir.OpFMul && isFloatOne(a)
	case isUndef(a):
		copies = op == ir.OpFAdd && isNegativeZero(b) || op == ir.OpFSub && isZero(b) ||
			(op == ir.OpFMul || op == ir.OpFDiv) && isFloatOne(b)
	}
	return copies && e.yieldsEveryEncoding(a.Type())
}

// yieldsEveryEncoding reports whether arithmetic can give any bits of the type t, as undef can. It gives no subnormal
// where those are flushed, and none of the spare encodings of x86_fp80 and ppc_fp128.
func (e Evaluator) yieldsEveryEncoding(t *ir.Type) bool {
	return t != ir.X86FP80 && t != ir.PPCFP128 && e.KeepsDenormals(t)
}

func isFloatOne(c ir.Constant) bool {
	x, ok := Float(c)
	one, _ := softfloat.FromInt(x.Format, apint.One(8), false, softfloat.NearestEven)
	return ok && x == one
}

func isNegativeZero(c ir.Constant) bool {
	x, ok := Float(c)
	return ok && x.IsZero() && x.Signbit()
}

func quietNaN(t *ir.Type) ir.Constant {
	if format, ok := Format(t); ok {
		return FloatConstant(softfloat.NaN(format))
	}
	return doubleDouble(softfloat.NaN(softfloat.Double))
}

func floatArithmetic(op ir.Opcode, x, y softfloat.Float, mode softfloat.Rounding) (softfloat.Float, softfloat.Status) {
	switch op {
	case ir.OpFAdd:
		return softfloat.Add(x, y, mode)
	case ir.OpFSub:
		return softfloat.Sub(x, y, mode)
	case ir.OpFMul:
		return softfloat.Mul(x, y, mode)
	case ir.OpFDiv:
		return softfloat.Div(x, y, mode)
	}
	return softfloat.Mod(x, y)
}

func negate(c ir.Constant) ir.Constant {
	if x, ok := Float(c); ok {
		return FloatConstant(x.Neg())
	}
	if pair, ok := c.(*ir.ConstFloat); ok && c.Type() == ir.PPCFP128 {
		hi, lo := pair.Bits()
		return ir.NewFloatBits(ir.PPCFP128, hi^1<<63, lo^1<<63)
	}
	if isUndef(c) {
		return c
	}
	return nil
}

var outcomes = map[softfloat.Ordering]ir.Predicate{
	softfloat.Less: ir.FloatOLT, softfloat.Equal: ir.FloatOEQ, softfloat.Greater: ir.FloatOGT,
	softfloat.Unordered: ir.FloatUNO,
}

func (e Evaluator) floatCompare(pred ir.Predicate, a, b ir.Constant) ir.Constant {
	switch {
	case pred == ir.FloatFalse || pred == ir.FloatTrue:
		return ir.Bool(pred == ir.FloatTrue)
	case isPoison(a) || isPoison(b):
		return ir.Poison(ir.I1)
	case isUndef(a) || isUndef(b): // take it to be a NaN
		return ir.Bool(pred&ir.FloatUNO != 0)
	case (pred&ir.FloatUEQ == 0 || pred&ir.FloatUEQ == ir.FloatUEQ) && sameValue(a, b) && !e.isStrict():
		return ir.Bool(pred&ir.FloatUEQ != 0) // it equals itself or is a NaN
	}
	input := e.floatInput
	if a.Type() == ir.PPCFP128 {
		input = leadingDouble
	}
	x, knowX := input(a)
	y, knowY := input(b)
	if !knowX || !knowY || e.isStrict() {
		return nil
	}
	return ir.Bool(pred&outcomes[softfloat.Compare(x, y)] != 0)
}

// A ppc_fp128 is the sum of two doubles. Its arithmetic is a library's and has no one rounding, so it folds only
// where one normal double holds each operand and the exact result.

// leadingDouble returns the value of a ppc_fp128 whose second double is zero.
func leadingDouble(c ir.Constant) (softfloat.Float, bool) {
	pair, ok := c.(*ir.ConstFloat)
	if !ok {
		return softfloat.Float{}, false
	}
	second, first := pair.Bits()
	x := softfloat.Float{Format: softfloat.Double, Lo: first}
	return x, second<<1 == 0 && !x.IsSubnormal()
}

func doubleDouble(x softfloat.Float) ir.Constant { return ir.NewFloatBits(ir.PPCFP128, 0, x.Lo) }

func exactDoubleDouble(x softfloat.Float, status softfloat.Status) ir.Constant {
	if status != 0 || x.IsSubnormal() {
		return nil
	}
	return doubleDouble(x)
}

func doubleDoubleBinary(op ir.Opcode, a, b ir.Constant) ir.Constant {
	x, knowX := leadingDouble(a)
	y, knowY := leadingDouble(b)
	if !knowX || !knowY {
		return nil
	}
	return exactDoubleDouble(floatArithmetic(op, x, y, softfloat.NearestEven))
}
