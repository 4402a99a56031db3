package eval

import (
	"math"
	"testing"

	"github.com/gopt/gopt/internal/testing/testtool"
	"github.com/gopt/gopt/ir"
)

// shortFloat is a 16-bit format. A float64 holds each of its values, and so can define its exact operations.
type shortFloat struct {
	typ                *ir.Type
	fractionBits, bias int
}

func (f shortFloat) decode(bits uint64) float64 {
	exponent, fraction := int(bits&0x7fff)>>f.fractionBits, float64(bits&(1<<f.fractionBits-1))
	var x float64
	switch {
	case exponent == 0:
		x = math.Ldexp(fraction, 1-f.bias-f.fractionBits)
	case exponent <= 2*f.bias:
		x = math.Ldexp(1+math.Ldexp(fraction, -f.fractionBits), exponent-f.bias)
	case fraction == 0:
		x = math.Inf(1)
	default:
		x = math.NaN()
	}
	return math.Copysign(x, 0.5-float64(bits>>15))
}

// sqrt rounds twice, which is harmless when the first precision is over twice the second. No root is subnormal.
func (f shortFloat) sqrt(x float64) float64 {
	fraction, exponent := math.Frexp(math.Sqrt(x))
	return math.Ldexp(math.RoundToEven(math.Ldexp(fraction, f.fractionBits+1)), exponent-f.fractionBits-1)
}

// has reports whether c is the number want, down to the sign of zero. Poison counts as an integer's NaN.
func (f shortFloat) has(c ir.Constant, want float64) bool {
	got := math.NaN()
	switch c := c.(type) {
	case *ir.ConstInt:
		n, _ := c.Int64()
		return float64(n) == want
	case *ir.ConstFloat:
		_, bits := c.Bits()
		if got = math.Float64frombits(bits); c.Type() == f.typ {
			got = f.decode(bits)
		}
	default:
		if !isPoison(c) || !c.Type().IsInt() {
			return false
		}
	}
	return math.IsNaN(got) && math.IsNaN(want) || math.Float64bits(got) == math.Float64bits(want)
}

func truncatedToByte(x float64) float64 {
	if x > -129 && x < 128 {
		return math.Trunc(x)
	}
	return math.NaN()
}

func saturatedToByte(x float64) float64 {
	if math.IsNaN(x) {
		return 0
	}
	return math.Trunc(max(-128, min(x, 127)))
}

func TestUnaryOperationsOnEveryShortFloat(t *testing.T) {
	testtool.Slow(t)
	for _, f := range []shortFloat{{ir.Half, 10, 15}, {ir.BFloat, 7, 127}} {
		c := newIntrinsicCaller(t)
		operation := func(op ir.Opcode, to *ir.Type) *ir.Inst {
			return &ir.Inst{Operation: ir.Operation{Op: op, Typ: to}}
		}
		call := func(name string, to *ir.Type) *ir.Inst { return c.newCall("llvm."+name, to, ir.Zero(f.typ)) }
		for name, test := range map[string]struct {
			inst *ir.Inst
			want func(float64) float64
		}{
			"fneg":       {operation(ir.OpFNeg, f.typ), func(x float64) float64 { return -x }},
			"fpext":      {operation(ir.OpFPExt, ir.Double), func(x float64) float64 { return x }},
			"fptosi":     {operation(ir.OpFPToSI, ir.I8), truncatedToByte},
			"fptosi.sat": {call("fptosi.sat", ir.I8), saturatedToByte},
			"fabs":       {call("fabs", f.typ), math.Abs},
			"ceil":       {call("ceil", f.typ), math.Ceil},
			"floor":      {call("floor", f.typ), math.Floor},
			"trunc":      {call("trunc", f.typ), math.Trunc},
			"round":      {call("round", f.typ), math.Round},
			"roundeven":  {call("roundeven", f.typ), math.RoundToEven},
			"rint":       {call("rint", f.typ), math.RoundToEven},
			"nearbyint":  {call("nearbyint", f.typ), math.RoundToEven},
			"sqrt":       {call("sqrt", f.typ), f.sqrt},
		} {
			for bits := range uint64(1 << 16) {
				got := c.Inst(test.inst, []ir.Constant{ir.NewFloatBits(f.typ, 0, bits)})
				if want := test.want(f.decode(bits)); !f.has(got, want) {
					t.Fatalf("%s of %v %#04x is %#v, want %v", name, f.typ, bits, got, want)
				}
			}
		}
	}
}
