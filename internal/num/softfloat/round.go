package softfloat

import "math/big"

var bigModes = [...]big.RoundingMode{
	NearestEven: big.ToNearestEven,
	NearestAway: big.ToNearestAway,
	TowardZero:  big.ToZero,
	Upward:      big.ToPositiveInf,
	Downward:    big.ToNegativeInf,
}

// Round returns v rounded to f. It takes v as exact, and does not modify it.
func Round(f Format, v *big.Float, mode Rounding) (Float, Status) {
	if v.IsInf() {
		return Inf(f, v.Signbit()), 0
	}
	rounded, status := roundToMultiple(v, f.lastPlace(v), mode)
	if rounded.IsInf() || rounded.MantExp(nil) > f.MaxExp()+1 {
		return overflow(f, v.Signbit(), mode)
	}
	if status == Inexact && v.MantExp(nil) <= f.MinExp() {
		status |= Underflow
	}
	return encode(f, rounded), status
}

// lastPlace returns the e for which 2^e is the spacing of f's numbers around a nonzero v.
func (f Format) lastPlace(v *big.Float) int { return max(v.MantExp(nil), f.MinExp()+1) - f.Precision() }

// roundToMultiple rounds a finite v to a multiple of 2^exp, keeping its sign.
func roundToMultiple(v *big.Float, exp int, mode Rounding) (*big.Float, Status) {
	kept := v.MantExp(nil) - exp
	switch {
	case v.Sign() == 0 || kept >= int(v.MinPrec()):
		return v, 0
	case kept > 0:
		return new(big.Float).SetPrec(uint(kept)).SetMode(bigModes[mode]).Set(v), Inexact
	}
	// No bit is kept, which math/big has no precision for: the result is 0 or 2^exp.
	halfOrMore, powerOfTwo := kept == 0, v.MinPrec() == 1
	multiple := new(big.Int)
	if mode.directedAway(v.Signbit()) || halfOrMore && (mode == NearestAway || mode == NearestEven && !powerOfTwo) {
		multiple.SetInt64(1)
	}
	return withSign(join(multiple, exp), v.Signbit()), Inexact
}

// directedAway reports whether every inexact result of this sign moves away from zero.
func (mode Rounding) directedAway(negative bool) bool {
	return mode == Upward && !negative || mode == Downward && negative
}

// overflow returns the result for a value beyond the range of f.
func overflow(f Format, negative bool, mode Rounding) (Float, Status) {
	if mode == NearestEven || mode == NearestAway || mode.directedAway(negative) {
		return Inf(f, negative), Overflow | Inexact
	}
	return Largest(f, negative), Overflow | Inexact
}

// sticky returns a value that rounds like (m + d) * 2^exp, where d is 0 if exact and otherwise lies strictly
// between 0 and 1. m must have more bits than the rounded result, and is overwritten.
func sticky(m *big.Int, exp int, exact bool) *big.Float {
	m.Lsh(m, 1)
	if !exact {
		m.SetBit(m, 0, 1)
	}
	return join(m, exp-1)
}
