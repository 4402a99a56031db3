package eval

import (
	"strings"

	"github.com/gopt/gopt/internal/num/softfloat"
	"github.com/gopt/gopt/ir"
)

const ieeeMode = "ieee"

// denormalModes returns what the function does with subnormal results and operands of the scalar type t.
func (e Evaluator) denormalModes(t *ir.Type) (output, input string) {
	if e.fn == nil {
		return ieeeMode, ieeeMode
	}
	if e.fn.FuncAttrs.Has("denormal_fpenv") { // the spelling after LLVM 22
		return "dynamic", "dynamic"
	}
	attr, found := e.fn.FuncAttrs.Get(`"denormal-fp-math-f32"`)
	if !found || t != ir.Float {
		attr, _ = e.fn.FuncAttrs.Get(`"denormal-fp-math"`)
	}
	if attr.Value == "" {
		return ieeeMode, ieeeMode
	}
	output, input, both := strings.Cut(attr.Value, ",")
	if !both {
		input = output
	}
	return output, input
}

// KeepsDenormals reports whether subnormal operands and results of type t are sure not to be flushed to zero.
func (e Evaluator) KeepsDenormals(t *ir.Type) bool {
	output, input := e.denormalModes(t.Scalar())
	return output == ieeeMode && input == ieeeMode
}

// floatInput returns the value that arithmetic sees in c, if that is known.
func (e Evaluator) floatInput(c ir.Constant) (softfloat.Float, bool) {
	x, ok := Float(c)
	if !ok || !x.IsSubnormal() {
		return x, ok
	}
	_, mode := e.denormalModes(c.Type())
	if x, ok = flushSubnormal(x, mode); !ok {
		e.refuse(byDenormalMode)
	}
	return x, ok
}

// floatOutput returns what arithmetic yields when its rounded result is x, or nil if that is unknown.
func (e Evaluator) floatOutput(x softfloat.Float) ir.Constant {
	if !x.IsSubnormal() {
		return FloatConstant(x)
	}
	mode, _ := e.denormalModes(floatTypes[x.Format])
	if flushed, ok := flushSubnormal(x, mode); ok {
		return FloatConstant(flushed)
	}
	return e.refuse(byDenormalMode)
}

func flushSubnormal(x softfloat.Float, mode string) (softfloat.Float, bool) {
	switch mode {
	case "preserve-sign":
		return softfloat.Zero(x.Format, x.Signbit()), true
	case "positive-zero":
		return softfloat.Zero(x.Format, false), true
	}
	return x, mode == ieeeMode
}
