package floatfact

import (
	"math"

	"github.com/gopt/gopt/internal/analysis/intfact"
	"github.com/gopt/gopt/internal/num/apint"
	"github.com/gopt/gopt/internal/num/softfloat"
)

// FromInt returns the result of sitofp or uitofp.
func FromInt(a intfact.Fact, signed bool, f softfloat.Format) Fact {
	result := Empty(f)
	if a.IsEmpty() {
		return result
	}
	result.sides[positive].zero = !a.IsNonZero()
	if !signed {
		result.addIntegers(positive, a.UMin(), a.UMax())
		return result
	}
	if !a.SMax().IsNegative() {
		result.addIntegers(positive, a.UMin(), a.SMax())
	}
	if a.SMin().IsNegative() {
		result.addIntegers(negative, a.UMax().Neg(), a.SMin().Neg())
	}
	return result
}

// addIntegers allows the magnitudes from lo to hi, apart from 0.
func (f *Fact) addIntegers(sign int, lo, hi apint.Int) {
	length := func(x apint.Int) int32 { return int32(x.Width() - x.LeadingZeros()) }
	if !hi.IsZero() {
		f.addRounded(sign, max(length(lo)-1, 0), length(hi.Sub(apint.One(hi.Width()))), false)
	}
}

// ToInt returns the result of fptosi or fptoui, which is poison where it doesn't fit.
func ToInt(a Fact, signed bool, width int) intfact.Fact {
	reach := func(s side) (magnitude int64, isBounded bool) {
		switch {
		case !s.finite || s.hi < 0:
			return 0, true
		case s.hi < 63:
			return 1 << s.hi, true
		}
		return math.MaxInt64, false
	}
	hi, hasHi := reach(a.sides[positive])
	lo, hasLo := reach(a.sides[negative])
	switch {
	case !signed && hasHi:
		return intfact.Unsigned(width, 0, uint64(hi))
	case !signed, width > 64 && (!hasHi || !hasLo):
		return intfact.Full(width)
	case !hasLo:
		return intfact.Signed(width, math.MinInt64, hi)
	}
	return intfact.Signed(width, -lo, hi)
}
