package floatfact

import (
	"github.com/gopt/gopt/internal/num/softfloat"
	"github.com/gopt/gopt/ir"
)

// Binary returns the result of a binary operator, rounded to nearest.
func Binary(op ir.Opcode, a, b Fact) Fact {
	rule := (*Fact).addSums
	switch op {
	case ir.OpFSub:
		b = Neg(b)
	case ir.OpFMul:
		rule = (*Fact).addProducts
	case ir.OpFDiv:
		rule = (*Fact).addQuotients
	case ir.OpFRem:
		rule = (*Fact).addRemainders
	}
	result := Fact{format: a.format, nan: a.nan || b.nan}
	for xSign, x := range a.sides {
		for ySign, y := range b.sides {
			if !x.isEmpty() && !y.isEmpty() {
				rule(&result, xSign, x, ySign, y)
			}
		}
	}
	return result
}

// Square returns a * a, where both operands are the same value.
func Square(a Fact) Fact {
	result := Fact{format: a.format, nan: a.nan}
	size := Abs(a).sides[positive]
	result.sides[positive] = side{zero: size.zero, inf: size.inf}
	result.addProducts(positive, size.onlyFinite(), positive, size.onlyFinite())
	return result
}

// Neg returns -a.
func Neg(a Fact) Fact {
	a.sides[positive], a.sides[negative] = a.sides[negative], a.sides[positive]
	return a
}

// Abs returns the magnitudes of a.
func Abs(a Fact) Fact {
	a.sides[positive].add(a.sides[negative])
	a.sides[negative] = side{}
	return a
}

// WithEitherSign returns the values that have one of the magnitudes of a.
func WithEitherSign(a Fact) Fact { return Join(a, Neg(a)) }

// Convert returns a in another format.
func Convert(a Fact, f softfloat.Format) Fact {
	result := Fact{format: f, nan: a.nan}
	fits := f.MaxExp() >= a.format.MaxExp() && f.Precision() >= a.format.Precision()
	for sign, s := range a.sides {
		result.sides[sign] = side{zero: s.zero, inf: s.inf}
		if s.finite {
			result.addRounded(sign, s.lo, s.hi, fits)
		}
	}
	return result
}

// Unrounded returns what a sum may see of a, if a is a product that is fused with it. A test of the rounded product
// leaves open on which side of it the exact one lies.
func Unrounded(a Fact) Fact {
	for sign, s := range a.sides {
		if s.zero {
			a.addRounded(sign, tiny(a.format), tiny(a.format), true)
		}
		if s.finite {
			a.addRounded(sign, s.lo-1, s.hi+1, false)
		}
		if s.inf {
			a.addRounded(sign, huge(a.format), huge(a.format), false)
		}
	}
	return a
}

// addRounded allows what exact results from 2^lo to 2^hi are rounded to. The caller may know that none overflows.
func (f *Fact) addRounded(sign int, lo, hi int32, staysFinite bool) {
	least, limit := tiny(f.format), huge(f.format)
	s := between(min(max(lo, least), limit-1), min(max(hi, least), limit))
	s.zero, s.inf = lo < least, hi >= limit && !staysFinite
	f.sides[sign].add(s)
}

func (f *Fact) addSums(xSign int, x side, ySign int, y side) {
	f.addSumsLedBy(xSign, x, y, xSign == ySign)
	f.addSumsLedBy(ySign, y, x, xSign == ySign)
	f.nan = f.nan || xSign != ySign && x.inf && y.inf
}

// addSumsLedBy adds the sums in which x is at least as large as y, and so gives the sign.
func (f *Fact) addSumsLedBy(sign int, x, y side, sameSign bool) {
	result := &f.sides[sign]
	result.add(side{inf: x.inf, zero: x.zero && y.zero})
	if y.zero {
		result.add(x.onlyFinite())
	}
	switch {
	case !x.finite || !y.finite || x.hi < y.lo:
	case sameSign:
		halfLastPlace := huge(f.format) - 1 - int32(f.format.Precision())
		f.addRounded(sign, max(x.lo, y.lo), x.hi+1, y.hi < halfLastPlace)
	case x.lo > y.hi:
		f.addRounded(sign, x.lo-1, x.hi, true)
	case x.hi == y.lo:
		result.zero = true
	default:
		f.addRounded(sign, tiny(f.format)-1, x.hi, true)
	}
}

func (f *Fact) addProducts(xSign int, x side, ySign int, y side) {
	f.nan = f.nan || x.zero && y.inf || x.inf && y.zero
	f.sides[xSign^ySign].add(side{
		zero: x.zero && (y.zero || y.finite) || x.finite && y.zero,
		inf:  x.inf && (y.inf || y.finite) || x.finite && y.inf,
	})
	if x.finite && y.finite {
		f.addRounded(xSign^ySign, x.lo+y.lo, x.hi+y.hi, x.hi <= 0 || y.hi <= 0)
	}
}

func (f *Fact) addQuotients(xSign int, x side, ySign int, y side) {
	reciprocal := side{lo: -y.hi, hi: -y.lo, zero: y.inf, finite: y.finite, inf: y.zero}
	f.addProducts(xSign, x.onlyZeroAndInf(), ySign, reciprocal)
	f.addProducts(xSign, x.onlyFinite(), ySign, reciprocal.onlyZeroAndInf())
	if x.finite && y.finite {
		f.addRounded(xSign^ySign, x.lo-y.hi, x.hi-y.lo, y.lo >= 0)
	}
}

func (s side) onlyZeroAndInf() side { return side{zero: s.zero, inf: s.inf} }

func (f *Fact) addRemainders(sign int, x side, _ int, y side) {
	f.nan = f.nan || x.inf || y.zero
	f.sides[sign].add(side{zero: x.zero})
	if x.finite && y.inf {
		f.sides[sign].add(x.onlyFinite())
	}
	if x.finite && y.finite {
		f.addRounded(sign, tiny(f.format)-1, min(x.hi, y.hi), true)
	}
}
