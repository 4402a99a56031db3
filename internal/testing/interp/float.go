package interp

import (
	"math"
	"math/big"

	"github.com/gopt/gopt/ir"
)

// A float is computed as a double and then rounded, which for the basic operations gives the same result.
func toFloat(w int, x word) float64 {
	if w == 32 {
		return float64(math.Float32frombits(uint32(x.lo)))
	}
	return math.Float64frombits(x.lo)
}

func fromFloat(w int, f float64) word {
	if w == 32 {
		return small(uint64(math.Float32bits(float32(f))))
	}
	return small(math.Float64bits(f))
}

// quietNaN returns the bits that all quiet NaNs have set.
func quietNaN(w int) word {
	if w == 32 {
		return small(0x7fc << 20)
	}
	return small(0x7ff8 << 48)
}

func isQuietNaN(w int, x word) bool { return quietNaN(w).without(x).isZero() }

// breaksFastMath reports whether nnan or ninf makes poison of an operation that takes or gives x.
func breaksFastMath(flags ir.Flags, w int, x word) bool {
	f := toFloat(w, x)
	return flags.Has(ir.NNaN) && math.IsNaN(f) || flags.Has(ir.NInf) && math.IsInf(f, 0)
}

// fastMath applies the flags of an instruction that hands a float on.
func (m *machine) fastMath(flags ir.Flags, w int, x scalar) scalar {
	switch {
	case flags&ir.FastMath == 0 || x.poison:
		return x
	case breaksFastMath(flags, w, x.bits) || breaksFastMath(flags, w, x.bits.or(x.undef)):
		return poison
	case m.isOriginal && flags.Has(ir.NSZ) && toFloat(w, x.bits) == 0:
		return scalar{undef: x.undef.or(signBit(w))}
	}
	return x
}

// onFloats applies an operation to operands of width w. The sign and payload of a quiet NaN may be undef.
func (m *machine) onFloats(o *ir.Operation, w int, in operands, apply func(x, y float64) scalar) scalar {
	for i, x := range in {
		if isQuietNaN(w, x.bits) {
			in[i].undef = word{}
		}
	}
	return m.onNumbers(widthOf(o.Typ), o.Flags != 0 || o.Op == ir.OpFPToSI || o.Op == ir.OpFPToUI, in, func(x, y, _ word) scalar {
		if breaksFastMath(o.Flags, w, x) || breaksFastMath(o.Flags, w, y) {
			return poison
		}
		result, to := apply(toFloat(w, x), toFloat(w, y)), widthOf(o.Typ)
		if !o.Typ.Scalar().IsFloat() {
			return result
		}
		result = m.fastMath(o.Flags, to, result)
		signals := func(x word) bool { return math.IsNaN(toFloat(w, x)) && !isQuietNaN(w, x) }
		switch {
		case result.poison || !m.isOriginal:
			return result
		case signals(x) || signals(y) || o.Flags&(ir.Reassoc|ir.ARcp|ir.Contract|ir.AFn) != 0:
			return undef(to)
		case math.IsNaN(toFloat(to, result.bits)):
			return scalar{bits: quietNaN(to), undef: ones(to).without(quietNaN(to))}
		}
		return result
	})
}

func floatOperation(o *ir.Operation, x, y float64) scalar {
	w := widthOf(o.Typ)
	switch o.Op {
	case ir.OpFAdd:
		x += y
	case ir.OpFSub:
		x -= y
	case ir.OpFMul:
		x *= y
	case ir.OpFDiv:
		x /= y
	case ir.OpFRem:
		x = math.Mod(x, y)
	case ir.OpFCmp:
		return truth(o.Pred&floatOrder(x, y) != 0)
	case ir.OpFPToSI, ir.OpFPToUI:
		if math.IsNaN(x) || math.IsInf(x, 0) {
			return poison
		}
		n, _ := big.NewFloat(x).Int(nil)
		return poisonIf(!fits(n, w, o.Op == ir.OpFPToSI), wrapped(n, w))
	}
	return scalar{bits: fromFloat(w, x)}
}

func floatOrder(x, y float64) ir.Predicate {
	switch {
	case x < y:
		return ir.FloatOLT
	case x > y:
		return ir.FloatOGT
	case x == y:
		return ir.FloatOEQ
	}
	return ir.FloatUNO
}

func integerToFloat(o *ir.Operation, from int, x word) scalar {
	exact := new(big.Float).SetInt(x.number(from, o.Op == ir.OpSIToFP))
	f, _ := exact.Float64()
	if widthOf(o.Typ) == 32 { // rounding twice would differ
		narrow, _ := exact.Float32()
		f = float64(narrow)
	}
	return poisonIf(o.Flags.Has(ir.NNeg) && x.bit(from-1), fromFloat(widthOf(o.Typ), f))
}
