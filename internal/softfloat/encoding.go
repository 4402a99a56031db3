package softfloat

import (
	"math/big"

	"github.com/mewmew/float/binary128"
	"github.com/mewmew/float/binary16"
	"github.com/mewmew/float/float80x86"
)

// Big returns the exact value of x, which the caller may modify, or nil if x is a NaN.
func (x Float) Big() *big.Float {
	var v *big.Float
	switch {
	case x.IsNaN():
		return nil
	case x.IsInf():
		v = new(big.Float).SetInf(x.Signbit())
	case x.Format == Half:
		v, _ = binary16.NewFromBits(uint16(x.Lo)).Big()
	case x.Format == X87:
		v, _ = float80x86.NewFromBits(uint16(x.Hi), x.Lo).Big()
	case x.Format == Quad:
		v, _ = binary128.NewFromBits(x.Hi, x.Lo).Big()
	default:
		v = decodeWord(x)
	}
	return v
}

// encode returns the encoding of a finite v that f holds exactly. The library is right for no other value,
// and the accuracy that it reports is unreliable.
func encode(f Format, v *big.Float) Float {
	switch f {
	case Half:
		x, _ := binary16.NewFromBig(v)
		return Float{f, 0, uint64(x.Bits())}
	case X87:
		x, _ := float80x86.NewFromBig(v)
		signAndExponent, significand := x.Bits()
		return Float{f, uint64(signAndExponent), significand}
	case Quad:
		x, _ := binary128.NewFromBig(v)
		hi, lo := x.Bits()
		return Float{f, hi, lo}
	}
	return encodeWord(f, v)
}

// decodeWord returns the value of a finite x whose format fits in one word.
func decodeWord(x Float) *big.Float {
	// A subnormal has the scale of exponent field 1, which leaves the hidden bit set in every other case.
	steps := max(x.exponentField(), 1) - 1
	v := new(big.Float).SetUint64(x.Abs().Lo - steps<<x.fractionBits())
	return withSign(v.SetMantExp(v, int(steps)+x.MinExp()-x.fractionBits()), x.Signbit())
}

// encodeWord is the inverse of decodeWord.
func encodeWord(f Format, v *big.Float) Float {
	if v.Sign() == 0 {
		return Zero(f, v.Signbit())
	}
	exp := f.lastPlace(v)
	scaled := new(big.Float).SetMantExp(v, -exp)
	significand, _ := scaled.Abs(scaled).Uint64()
	steps := uint64(exp + f.fractionBits() - f.MinExp())
	return Float{f, 0, steps<<f.fractionBits() + significand}.withSign(v.Signbit())
}

// withSign sets the sign of v and returns it.
func withSign(v *big.Float, negative bool) *big.Float {
	if v.Signbit() != negative {
		v.Neg(v)
	}
	return v
}

// split returns m and exp such that |x| = m * 2^exp. x must be finite. Unless it is zero, m has as many bits
// as the precision.
func split(x Float) (m *big.Int, exp int) {
	v := x.Abs().Big()
	exp = v.MantExp(nil) - x.Precision()
	m, _ = v.SetMantExp(v, -exp).Int(nil)
	return m, exp
}

// join returns m * 2^exp, exactly.
func join(m *big.Int, exp int) *big.Float {
	v := new(big.Float).SetInt(m)
	return v.SetMantExp(v, exp)
}
