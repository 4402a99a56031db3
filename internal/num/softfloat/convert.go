package softfloat

import (
	"math/big"

	"github.com/gopt/gopt/internal/num/apint"
)

// Convert returns x in the format f. A NaN is quieted, and keeps its sign and the top bits of its payload.
func Convert(x Float, f Format, mode Rounding) (Float, Status) {
	if !x.IsNaN() {
		return Round(f, x.Big(), mode)
	}
	nan, status := propagate(x)
	result := NaN(f).CopySign(x)
	for i := 1; i <= min(x.fractionBits(), f.fractionBits()); i++ {
		result = result.withBit(f.fractionBits()-i, nan.bit(x.fractionBits()-i))
	}
	return result, status
}

// FromInt returns v, read as signed or unsigned, in the format f. Zero gives +0.
func FromInt(f Format, v apint.Int, signed bool, mode Rounding) (Float, Status) {
	switch {
	case signed:
		return Round(f, join(v.Signed(), 0), mode)
	case v.Width()-v.LeadingZeros() > f.MaxExp()+1: // spares expanding a compact -1 to a huge width
		return overflow(f, false, mode)
	}
	return Round(f, join(v.Unsigned(), 0), mode)
}

// ToInt rounds x to a signed or unsigned integer. If that is out of range, it returns the nearest value in
// range and Invalid alone. A NaN gives 0 and Invalid.
func ToInt(x Float, width int, signed bool, mode Rounding) (apint.Int, Status) {
	if x.IsNaN() {
		return apint.Zero(width), Invalid
	}
	if x.IsFinite() {
		whole, status := roundToMultiple(x.Big(), 0, mode)
		if v, _ := whole.Int(nil); fits(v, width, signed) {
			return apint.FromBig(width, v), status
		}
	}
	return saturated(width, signed, x.Signbit()), Invalid
}

func fits(v *big.Int, width int, signed bool) bool {
	switch {
	case !signed:
		return v.Sign() >= 0 && v.BitLen() <= width
	case v.Sign() < 0:
		return new(big.Int).Not(v).BitLen() < width
	}
	return v.BitLen() < width
}

func saturated(width int, signed, negative bool) apint.Int {
	switch {
	case signed && negative:
		return apint.MinSigned(width)
	case signed:
		return apint.MaxSigned(width)
	case negative:
		return apint.Zero(width)
	}
	return apint.AllOnes(width)
}
