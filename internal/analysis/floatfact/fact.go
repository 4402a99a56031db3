// Package floatfact describes the values that a floating-point number may have, and how operations change them.
//
// A [Fact] knows whether a NaN is possible and, for each sign, whether zero and infinity are, and between which powers
// of two the other magnitudes lie. Rounding never carries a number across a power of two, so the bounds need no
// arithmetic of the host, and hold whether or not a product is rounded before it is added.
package floatfact

import (
	"fmt"
	"strings"

	"github.com/gopt/gopt/internal/num/softfloat"
)

// Fact is a set of numbers in one format. It covers every value that is not poison.
type Fact struct {
	sides  [2]side // by sign bit
	format softfloat.Format
	nan    bool
}

const positive, negative = 0, 1

// side holds the numbers of one sign. If finite is set, they include those from 2^lo to 2^hi in magnitude.
// A hi beyond the format's largest exponent stands for the largest finite number.
type side struct {
	lo, hi            int32
	zero, finite, inf bool
}

func between(lo, hi int32) side {
	if lo > hi {
		return side{}
	}
	return side{lo: lo, hi: hi, finite: true}
}

func (s side) isEmpty() bool { return s == side{} }

func (s side) onlyFinite() side { return side{lo: s.lo, hi: s.hi, finite: s.finite} }

func (s *side) add(t side) {
	switch {
	case !t.finite:
	case s.finite:
		s.lo, s.hi = min(s.lo, t.lo), max(s.hi, t.hi)
	default:
		s.lo, s.hi, s.finite = t.lo, t.hi, true
	}
	s.zero, s.inf = s.zero || t.zero, s.inf || t.inf
}

func (s side) meet(t side) (both side) {
	if s.finite && t.finite {
		both = between(max(s.lo, t.lo), min(s.hi, t.hi))
	}
	both.zero, both.inf = s.zero && t.zero, s.inf && t.inf
	return both
}

// tiny is the exponent of the least subnormal number.
func tiny(f softfloat.Format) int32 { return int32(f.MinExp() - f.Precision() + 1) }

// huge is the least exponent that overflows.
func huge(f softfloat.Format) int32 { return int32(f.MaxExp() + 1) }

// Empty returns the fact that allows no value.
func Empty(f softfloat.Format) Fact { return Fact{format: f} }

// Full returns the fact that allows every value.
func Full(f softfloat.Format) Fact {
	all := side{lo: tiny(f), hi: huge(f), zero: true, finite: true, inf: true}
	return Fact{[2]side{all, all}, f, true}
}

// Of returns the least fact that allows x.
func Of(x softfloat.Float) Fact {
	fact := Empty(x.Format)
	s := &fact.sides[positive]
	if x.Signbit() {
		s = &fact.sides[negative]
	}
	if exp, ok := softfloat.Ilogb(x); ok {
		*s = between(int32(exp), int32(exp))
		if x.Big().MinPrec() > 1 {
			s.hi++
		}
	}
	s.zero, s.inf, fact.nan = x.IsZero(), x.IsInf(), x.IsNaN()
	return fact
}

// OfClasses returns the least fact that allows the numbers in these classes.
func OfClasses(f softfloat.Format, classes softfloat.Class) Fact {
	fact := Fact{format: f, nan: classes&(softfloat.ClassQuietNaN|softfloat.ClassSignalingNaN) != 0}
	normal := int32(f.MinExp())
	for i, s := range [...]side{{zero: true}, between(tiny(f), normal), between(normal, huge(f)), {inf: true}} {
		if classes&(softfloat.ClassPosZero<<i) != 0 {
			fact.sides[positive].add(s)
		}
		if classes&(softfloat.ClassNegZero>>i) != 0 {
			fact.sides[negative].add(s)
		}
	}
	return fact
}

// Format returns the format of the values.
func (f Fact) Format() softfloat.Format { return f.format }

// IsEmpty reports whether no value is allowed.
func (f Fact) IsEmpty() bool { return f == Empty(f.format) }

// IsFull reports whether every value is allowed.
func (f Fact) IsFull() bool { return f == Full(f.format) }

// MayBeNaN reports whether a NaN is allowed.
func (f Fact) MayBeNaN() bool { return f.nan }

// MayBeInf reports whether an infinity is allowed.
func (f Fact) MayBeInf() bool { return f.sides[positive].inf || f.sides[negative].inf }

// MayBeZero reports whether a zero is allowed.
func (f Fact) MayBeZero() bool { return f.sides[positive].zero || f.sides[negative].zero }

// WithoutNaN returns the values that are no NaN.
func (f Fact) WithoutNaN() Fact {
	f.nan = false
	return f
}

// WithoutInf returns the values that are no infinity.
func (f Fact) WithoutInf() Fact {
	f.sides[positive].inf, f.sides[negative].inf = false, false
	return f
}

// WithEitherZero allows both zeros if f allows one.
func (f Fact) WithEitherZero() Fact {
	zero := f.MayBeZero()
	f.sides[positive].zero, f.sides[negative].zero = zero, zero
	return f
}

// Flushed also allows the zeros that subnormal values may be taken for.
func (f Fact) Flushed() Fact {
	for _, s := range f.sides {
		if s.finite && s.lo < int32(f.format.MinExp()) {
			f.sides[positive].zero, f.sides[negative].zero = true, true
		}
	}
	return f
}

// Join returns the least fact that allows the values of a and those of b.
func Join(a, b Fact) Fact {
	a.nan = a.nan || b.nan
	a.sides[positive].add(b.sides[positive])
	a.sides[negative].add(b.sides[negative])
	return a
}

// Meet returns the values that both a and b allow.
func Meet(a, b Fact) Fact {
	a.nan = a.nan && b.nan
	a.sides = [2]side{a.sides[positive].meet(b.sides[positive]), a.sides[negative].meet(b.sides[negative])}
	return a
}

// Widen is [Join], except that a bound which moves goes all the way.
func Widen(old, next Fact) Fact {
	next = Join(old, next)
	for sign, before := range old.sides {
		after := &next.sides[sign]
		if before.finite && after.lo < before.lo {
			after.lo = tiny(old.format)
		}
		if before.finite && after.hi > before.hi {
			after.hi = huge(old.format)
		}
	}
	return next
}

// String describes the values for people. It leaves out how close to zero they come.
func (f Fact) String() string {
	var clauses []string
	switch size := Abs(f).sides[positive]; {
	case f.IsEmpty():
		return "impossible"
	case f.IsFull():
		return "unknown"
	case size.inf:
	case size.finite && size.hi < huge(f.format):
		clauses = append(clauses, fmt.Sprintf("at most 2^%d in magnitude", size.hi))
	case size.finite:
		clauses = append(clauses, "not infinite")
	default:
		clauses = append(clauses, "zero")
	}
	if s := f.sides[negative]; !s.finite && !s.inf {
		clauses = append(clauses, "not negative")
	}
	if !f.MayBeZero() {
		clauses = append(clauses, "not zero")
	}
	if f.nan {
		return strings.TrimPrefix(strings.Join(clauses, ", ")+", or a NaN", ", or ")
	}
	return strings.Join(append(clauses, "not a NaN"), ", ")
}
