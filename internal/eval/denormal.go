package eval

import (
	"github.com/gopt/gopt/internal/num/softfloat"
	"github.com/gopt/gopt/ir"
)

// denormalMode returns what the function does with subnormal results and operands of the scalar type t.
func (e Evaluator) denormalMode(t *ir.Type) ir.DenormalMode {
	if e.fn == nil {
		return ir.IEEEDenormals
	}
	return e.fn.FuncAttrs.Denormals().Of(t)
}

// KeepsDenormals reports whether subnormal operands and results of type t are sure not to be flushed to zero.
func (e Evaluator) KeepsDenormals(t *ir.Type) bool {
	return e.denormalMode(t.Scalar()) == ir.IEEEDenormals
}

// floatInput returns the value that arithmetic sees in c, if that is known.
func (e Evaluator) floatInput(c ir.Constant) (softfloat.Float, bool) {
	x, ok := Float(c)
	if !ok || !x.IsSubnormal() {
		return x, ok
	}
	if x, ok = flushSubnormal(x, e.denormalMode(c.Type()).Input); !ok {
		e.refuse(byDenormalMode)
	}
	return x, ok
}

// floatOutput returns what arithmetic yields when its rounded result is x, or nil if that is unknown.
func (e Evaluator) floatOutput(x softfloat.Float) ir.Constant {
	if !x.IsSubnormal() {
		return FloatConstant(x)
	}
	if flushed, ok := flushSubnormal(x, e.denormalMode(floatTypes[x.Format]).Output); ok {
		return FloatConstant(flushed)
	}
	return e.refuse(byDenormalMode)
}

func flushSubnormal(x softfloat.Float, mode ir.Flush) (softfloat.Float, bool) {
	switch mode {
	case ir.FlushKeepingSign:
		return softfloat.Zero(x.Format, x.Signbit()), true
	case ir.FlushToPlusZero:
		return softfloat.Zero(x.Format, false), true
	}
	return x, mode == ir.FlushNone
}
