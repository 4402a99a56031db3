package apint

import "math/bits"

// UAddOverflow returns x.Add(y) and whether the unsigned sum does not fit.
func (x Int) UAddOverflow(y Int) (Int, bool) {
	sum := x.Add(y)
	return sum, sum.Ult(x)
}

// SAddOverflow returns x.Add(y) and whether the signed sum does not fit.
func (x Int) SAddOverflow(y Int) (Int, bool) {
	sum := x.Add(y)
	return sum, sum.Slt(x) != y.IsNegative()
}

// USubOverflow returns x.Sub(y) and whether the unsigned difference does not fit.
func (x Int) USubOverflow(y Int) (Int, bool) { return x.Sub(y), x.Ult(y) }

// SSubOverflow returns x.Sub(y) and whether the signed difference does not fit.
func (x Int) SSubOverflow(y Int) (Int, bool) {
	diff := x.Sub(y)
	return diff, diff.IsNegative() != x.Slt(y)
}

// UMulOverflow returns x.Mul(y) and whether the unsigned product does not fit.
func (x Int) UMulOverflow(y Int) (Int, bool) {
	if x.wide == nil {
		hi, lo := bits.Mul64(x.word, y.word)
		return narrow(x.width, lo), hi != 0 || lo > mask(x.width)
	}
	if x.IsNegative() && y.IsNegative() { // small as signed values, but as long as the width when unsigned
		return x.Mul(y), true
	}
	product := x.Unsigned()
	product.Mul(product, y.Unsigned())
	return wrap(x.width, product), product.BitLen() > x.width
}

// SMulOverflow returns x.Mul(y) and whether the signed product does not fit.
func (x Int) SMulOverflow(y Int) (Int, bool) {
	magnitude, overflow := x.Abs().UMulOverflow(y.Abs())
	if x.IsNegative() == y.IsNegative() {
		return magnitude, overflow || magnitude.IsNegative()
	}
	return magnitude.Neg(), overflow || magnitude.IsNegative() && !magnitude.IsMinSigned()
}

// UShlOverflow returns x.Shl(n) and whether the unsigned x * 2^n does not fit. Zero fits at any count.
func (x Int) UShlOverflow(n int) (Int, bool) { return x.Shl(n), n > x.LeadingZeros() && !x.IsZero() }

// SShlOverflow returns x.Shl(n) and whether the signed x * 2^n does not fit. Zero fits at any count.
func (x Int) SShlOverflow(n int) (Int, bool) { return x.Shl(n), n >= x.SignBits() && !x.IsZero() }

// UAddSat returns the unsigned sum, clamped to the width.
func (x Int) UAddSat(y Int) Int { return clampUnsigned(x.UAddOverflow(y)) }

// USubSat returns the unsigned difference, clamped at zero.
func (x Int) USubSat(y Int) Int { return UMax(x, y).Sub(y) }

// UShlSat returns the unsigned x * 2^n, clamped to the width.
func (x Int) UShlSat(n int) Int { return clampUnsigned(x.UShlOverflow(n)) }

// SAddSat returns the signed sum, clamped to the width.
func (x Int) SAddSat(y Int) Int {
	sum, overflow := x.SAddOverflow(y)
	return clampSigned(sum, overflow, x.IsNegative())
}

// SSubSat returns the signed difference, clamped to the width.
func (x Int) SSubSat(y Int) Int {
	diff, overflow := x.SSubOverflow(y)
	return clampSigned(diff, overflow, x.IsNegative())
}

// SShlSat returns the signed x * 2^n, clamped to the width.
func (x Int) SShlSat(n int) Int {
	shifted, overflow := x.SShlOverflow(n)
	return clampSigned(shifted, overflow, x.IsNegative())
}

func clampUnsigned(result Int, overflow bool) Int {
	if overflow {
		return AllOnes(result.width)
	}
	return result
}

func clampSigned(result Int, overflow, negative bool) Int {
	switch {
	case !overflow:
		return result
	case negative:
		return MinSigned(result.width)
	}
	return MaxSigned(result.width)
}
