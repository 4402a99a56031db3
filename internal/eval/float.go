package eval

import (
	"slices"
	"strings"

	"github.com/gopt/gopt/internal/softfloat"
	"github.com/gopt/gopt/ir"
)

// inDefaultEnvironment reports whether an operation on these values is sure to behave as IEEE 754 says.
func (e Evaluator) inDefaultEnvironment(values ...softfloat.Float) bool {
	if e.fn == nil {
		return true
	}
	if e.fn.FuncAttrs.Has("strictfp") {
		return false
	}
	if slices.ContainsFunc(values, softfloat.Float.IsSubnormal) {
		for attr := range e.fn.FuncAttrs.All() {
			if strings.HasPrefix(attr.Name, "denormal") && attr.Value != "ieee" && attr.Value != "ieee,ieee" {
				return false
			}
		}
	}
	return true
}

func (e Evaluator) floatBinary(op ir.Opcode, a, b ir.Constant) ir.Constant {
	format, known := Format(a.Type())
	switch {
	case isUndef(a) && isUndef(b):
		return a
	case known && (isUndef(a) || isUndef(b)):
		return FloatConstant(softfloat.NaN(format))
	}
	x, knowX := Float(a)
	y, knowY := Float(b)
	if !knowX || !knowY {
		return nil
	}
	result, _ := floatArithmetic(op, x, y, softfloat.NearestEven)
	if !e.inDefaultEnvironment(x, y, result) {
		return nil
	}
	return FloatConstant(result)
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
	if pred == ir.FloatFalse || pred == ir.FloatTrue || isUndef(a) || isUndef(b) { // take undef to be a NaN
		return ir.Bool(pred&ir.FloatUNO != 0)
	}
	x, knowX := Float(a)
	y, knowY := Float(b)
	if !knowX || !knowY || !e.inDefaultEnvironment(x, y) {
		return nil
	}
	return ir.Bool(pred&outcomes[softfloat.Compare(x, y)] != 0)
}
