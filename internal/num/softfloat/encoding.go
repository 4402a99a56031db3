package softfloat

import (
	"math/big"

	"github.com/mewmew/float/binary128"
	"github.com/mewmew/float/binary16"
	"github.com/mewmew/float/float80x86"
)

// Big returns the exact value of x, which the caller may modify, or nil if x is a NaN.
func (x Float) Big() *big.Float {
	switch {
	case x.IsNaN():
		return nil
	case x.IsInf():
		return new(big.Float).SetInf(x.Signbit())
	}
	// Not the library's decoders: that of binary128 loses the exponent where int has 32 bits.
	m := new(big.Int).SetUint64(x.Hi & mask(x.exponentShift()-64))
	m.Or(m.Lsh(m, 64), new(big.Int).SetUint64(x.Lo&mask(x.exponentShift())))
	exponent := int(x.exponentField())
	if exponent != 0 {
		m.SetBit(m, x.fractionBits(), 1)
	}
	return withSign(join(m, max(exponent, 1)-x.MaxExp()-x.fractionBits()), x.Signbit())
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

// encodeWord is encode for a format that fits in one word and hides its leading bit.
func encodeWord(f Format, v *big.Float) Float {
	if v.Sign() == 0 {
		return Zero(f, v.Signbit())
	}
	exp := f.lastPlace(v)
	scaled := new(big.Float).SetMantExp(v, -exp)
	significand, _ := scaled.Abs(scaled).Uint64()
	// The leading bit of a normal number carries into the exponent field, adding the 1 that is missing here.
	exponent := uint64(exp + f.fractionBits() - f.MinExp())
	return Float{f, 0, exponent<<f.fractionBits() + significand}.withSign(v.Signbit())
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
