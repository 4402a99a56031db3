package eval

import (
	"slices"

	"github.com/gopt/gopt/internal/num/apint"
	"github.com/gopt/gopt/internal/num/softfloat"
	"github.com/gopt/gopt/ir"
)

// maxIntWidth bounds the integers that are computed with, so that no operation is slow or prints a huge number.
const maxIntWidth = 1 << 14

// Int returns the value of an integer constant, unless it is too wide to compute with.
func Int(v ir.Value) (apint.Int, bool) {
	c, ok := v.(*ir.ConstInt)
	if !ok || c.Type().Bits() > maxIntWidth {
		return apint.Int{}, false
	}
	if small, fits := c.Int64(); fits {
		return apint.NewSigned(c.Type().Bits(), small), true
	}
	return apint.FromBig(c.Type().Bits(), c.Big()), true
}

// IntConstant returns v as a constant.
func IntConstant(v apint.Int) *ir.ConstInt {
	if v.Width() == 1 {
		return ir.Bool(!v.IsZero())
	}
	if small, fits := v.Int64(); fits {
		return ir.NewInt(ir.IntType(v.Width()), small)
	}
	return ir.NewBigInt(ir.IntType(v.Width()), v.Signed())
}

var floatTypes = [...]*ir.Type{
	softfloat.Half: ir.Half, softfloat.BFloat: ir.BFloat, softfloat.Single: ir.Float,
	softfloat.Double: ir.Double, softfloat.X87: ir.X86FP80, softfloat.Quad: ir.FP128,
}

// Format returns the format of a scalar floating-point type. ppc_fp128 has none.
func Format(t *ir.Type) (softfloat.Format, bool) {
	index := slices.Index(floatTypes[:], t)
	return softfloat.Format(index), index >= 0
}

// Float returns the value of a floating-point constant, unless processors disagree about what it means.
func Float(v ir.Value) (softfloat.Float, bool) {
	c, ok := v.(*ir.ConstFloat)
	format, known := Format(v.Type())
	if !ok || !known {
		return softfloat.Float{}, false
	}
	x := softfloat.Float{Format: format}
	x.Hi, x.Lo = c.Bits()
	return x, x.IsCanonical()
}

// FloatConstant returns x as a constant.
func FloatConstant(x softfloat.Float) *ir.ConstFloat {
	return ir.NewFloatBits(floatTypes[x.Format], x.Hi, x.Lo)
}

// isUndef and isPoison have the type that slices.ContainsFunc needs for constants.
func isUndef(c ir.Constant) bool  { return ir.IsUndef(c) }
func isPoison(c ir.Constant) bool { return ir.IsPoison(c) }

func anyPoison(args []ir.Constant) bool { return slices.ContainsFunc(args, isPoison) }

func isUndefOrPoison(c ir.Constant) bool { return isUndef(c) || isPoison(c) }

func isNumber(c ir.Constant) bool {
	switch c.(type) {
	case *ir.ConstInt, *ir.ConstFloat:
		return true
	}
	return false
}

// isZero reports whether c is 0, +0.0, null or zeroinitializer.
func isZero(c ir.Constant) bool {
	switch c := c.(type) {
	case *ir.ConstInt:
		return c.IsZero()
	case *ir.ConstFloat:
		hi, lo := c.Bits()
		return hi|lo == 0
	case *ir.ConstZero:
		return true
	}
	return false
}

// asExpr returns c if it is a constant expression with this opcode, and otherwise nil.
func asExpr(c ir.Constant, op ir.Opcode) *ir.ConstExpr {
	if expr, ok := c.(*ir.ConstExpr); ok && expr.Op == op {
		return expr
	}
	return nil
}
