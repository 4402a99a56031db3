package softfloat

import (
	"math/big"
	"slices"
)

// propagate returns the result of an operation of which at least one operand is a NaN.
func propagate(operands ...Float) (Float, Status) {
	nan := operands[slices.IndexFunc(operands, Float.IsNaN)].Quiet()
	if slices.ContainsFunc(operands, Float.IsSignaling) {
		return nan, Invalid
	}
	return nan, 0
}

// unrounded returns a receiver for an exact sum or product. The formats' exponent ranges keep the longest
// sum below 50,000 bits.
func unrounded() *big.Float { return new(big.Float).SetPrec(big.MaxPrec) }

// Add returns x + y.
func Add(x, y Float, mode Rounding) (Float, Status) {
	if x.IsNaN() || y.IsNaN() {
		return propagate(x, y)
	}
	return roundSum(x.Format, x.Big(), y.Big(), mode)
}

// Sub returns x - y.
func Sub(x, y Float, mode Rounding) (Float, Status) {
	if y.IsNaN() { // keeps its sign
		return propagate(x, y)
	}
	return Add(x, y.Neg(), mode)
}

func roundSum(f Format, x, y *big.Float, mode Rounding) (Float, Status) {
	opposite := x.Signbit() != y.Signbit()
	if opposite && x.IsInf() && y.IsInf() {
		return NaN(f), Invalid
	}
	sum := unrounded().Add(x, y)
	if opposite && sum.Sign() == 0 {
		return Zero(f, mode == Downward), 0
	}
	return Round(f, sum, mode)
}

func invalidProduct(x, y Float) bool { return x.IsZero() && y.IsInf() || x.IsInf() && y.IsZero() }

// Mul returns x * y.
func Mul(x, y Float, mode Rounding) (Float, Status) {
	switch {
	case x.IsNaN() || y.IsNaN():
		return propagate(x, y)
	case invalidProduct(x, y):
		return NaN(x.Format), Invalid
	}
	return Round(x.Format, unrounded().Mul(x.Big(), y.Big()), mode)
}

// FMA returns x * y + z, rounded once. Zero times infinity is invalid even if z is a NaN.
func FMA(x, y, z Float, mode Rounding) (Float, Status) {
	switch {
	case invalidProduct(x, y):
		return NaN(x.Format), Invalid
	case x.IsNaN() || y.IsNaN() || z.IsNaN():
		return propagate(x, y, z)
	}
	return roundSum(x.Format, unrounded().Mul(x.Big(), y.Big()), z.Big(), mode)
}

// Div returns x / y.
func Div(x, y Float, mode Rounding) (Float, Status) {
	f, negative := x.Format, x.Signbit() != y.Signbit()
	switch {
	case x.IsNaN() || y.IsNaN():
		return propagate(x, y)
	case x.IsInf() && y.IsInf() || x.IsZero() && y.IsZero():
		return NaN(f), Invalid
	case x.IsInf():
		return Inf(f, negative), 0
	case y.IsZero():
		return Inf(f, negative), DivByZero
	case x.IsZero() || y.IsInf():
		return Zero(f, negative), 0
	}
	dividend, xExp := split(x)
	divisor, yExp := split(y)
	extra := f.Precision() + 1
	quotient, rest := new(big.Int).QuoRem(dividend.Lsh(dividend, uint(extra)), divisor, new(big.Int))
	return Round(f, withSign(sticky(quotient, xExp-extra-yExp, rest.Sign() == 0), negative), mode)
}

// Sqrt returns the square root of x. That of -0 is -0.
func Sqrt(x Float, mode Rounding) (Float, Status) {
	switch {
	case x.IsNaN():
		return propagate(x)
	case x.IsZero():
		return x, 0
	case x.Signbit():
		return NaN(x.Format), Invalid
	case x.IsInf():
		return x, 0
	}
	m, exp := split(x)
	extra := x.Precision() + 2
	extra += (exp - extra) & 1 // the exponent must halve exactly
	root := new(big.Int).Sqrt(m.Lsh(m, uint(extra)))
	exact := new(big.Int).Mul(root, root).Cmp(m) == 0
	return Round(x.Format, sticky(root, (exp-extra)/2, exact), mode)
}

// Mod returns x - n*y, where n is x/y rounded toward zero, like C's fmod. The result is always exact.
func Mod(x, y Float) (Float, Status) { return reduce(x, y, false) }

// Remainder returns x - n*y, where n is x/y rounded to nearest even. The result is always exact.
func Remainder(x, y Float) (Float, Status) { return reduce(x, y, true) }

func reduce(x, y Float, nearest bool) (Float, Status) {
	switch {
	case x.IsNaN() || y.IsNaN():
		return propagate(x, y)
	case x.IsInf() || y.IsZero():
		return NaN(x.Format), Invalid
	case y.IsInf():
		return x, 0
	}
	dividend, xExp := split(x)
	divisor, yExp := split(y)
	exp := min(xExp, yExp)
	dividend.Lsh(dividend, uint(xExp-exp))
	divisor.Lsh(divisor, uint(yExp-exp))
	quotient, rest := new(big.Int).QuoRem(dividend, divisor, new(big.Int))
	if nearest {
		pastHalf := new(big.Int).Lsh(rest, 1).Cmp(divisor)
		if pastHalf > 0 || pastHalf == 0 && quotient.Bit(0) == 1 {
			rest.Sub(rest, divisor)
		}
	}
	return encode(x.Format, withSign(join(rest, exp), x.Signbit() != (rest.Sign() < 0))), 0
}

// RoundToIntegral rounds x to a whole number of the same sign. It raises Inexact if that changes x, like rint.
func RoundToIntegral(x Float, mode Rounding) (Float, Status) {
	switch {
	case x.IsNaN():
		return propagate(x)
	case x.IsInf():
		return x, 0
	}
	whole, status := roundToMultiple(x.Big(), 0, mode)
	return encode(x.Format, whole), status
}

// Scale returns x * 2^exp, like C's ldexp.
func Scale(x Float, exp int, mode Rounding) (Float, Status) {
	if x.IsNaN() {
		return propagate(x)
	}
	const limit = 1 << 20 // beyond the range of every format, and within that of math/big
	v := x.Big()
	return Round(x.Format, v.SetMantExp(v, min(max(exp, -limit), limit)), mode)
}

// Frexp returns frac and exp such that x = frac * 2^exp and 0.5 <= |frac| < 1.
// A zero, an infinity or a NaN gives itself, quieted, and 0.
func Frexp(x Float) (frac Float, exp int) {
	if !x.IsFinite() {
		return x.Quiet(), 0
	}
	v := x.Big()
	exp = v.MantExp(v)
	return encode(x.Format, v), exp
}

// Ilogb returns the exp for which 2^exp <= |x| < 2^(exp+1).
// There is none for a zero, an infinity or a NaN, where C's result depends on the target.
func Ilogb(x Float) (exp int, ok bool) {
	if x.IsZero() || !x.IsFinite() {
		return 0, false
	}
	return x.Big().MantExp(nil) - 1, true
}
