package intfact

import "github.com/gopt/gopt/ir"

// add makes f also allow the values in s that have the bits k. s may be empty.
func (f *Fact) add(s span, k known) {
	if largest := lowBits(int(f.width) - 1); !largest.less(s.lo) && largest.less(s.hi) {
		f.addOneSign(span{s.lo, largest}, k)
		s.lo = largest.inc()
	}
	f.addOneSign(s, k)
}

// addWrapped is add for the values met when counting from s.lo to s.hi modulo 2^width.
func (f *Fact) addWrapped(s span, k known) {
	mask := lowBits(int(f.width))
	s = span{s.lo.and(mask), s.hi.and(mask)}
	if s.isEmpty() {
		f.add(span{hi: s.hi}, k)
		s.hi = mask
	}
	f.add(s, k)
}

// addSigned is add for the values with the given magnitudes and sign.
func (f *Fact) addSigned(magnitude span, negative bool, k known) {
	switch {
	case magnitude.isEmpty():
	case negative:
		f.addWrapped(magnitude.neg(int(f.width)), k)
	default:
		f.addWrapped(magnitude, k)
	}
}

// addOneSign is add for a span of one sign. Once the ends have the known bits, every other bit below the
// ends' common prefix takes both values, so nothing is left to normalise.
func (f *Fact) addOneSign(s span, k known) {
	if s, ok := s.having(k); ok {
		f.addTight(s, k.and(s.prefix(int(f.width))))
	}
}

// addTight is addOneSign for a span and bits that can't refine each other.
func (f *Fact) addTight(s span, k known) {
	if f.count == 0 {
		f.bits, f.parts[0], f.count = k, s, 1
		return
	}
	f.bits = f.bits.or(k)
	switch sign := signBit(int(f.width)); {
	case !s.lo.xor(f.parts[0].lo).overlaps(sign):
		f.parts[0] = f.parts[0].hull(s)
	case f.count == 2:
		f.parts[1] = f.parts[1].hull(s)
	case s.lo.overlaps(sign):
		f.parts[1], f.count = s, 2
	default:
		f.parts[0], f.parts[1], f.count = s, f.parts[0], 2
	}
}

// addAll makes f also allow the values of g.
func (f *Fact) addAll(g *Fact) {
	for _, s := range g.spans() {
		f.addTight(s, g.bits)
	}
}

// restrict returns the values of f that are in s and have the bits k.
func (f *Fact) restrict(s span, k known) Fact {
	result := Empty(int(f.width))
	for _, part := range f.spans() {
		result.addOneSign(part.intersect(s), f.bits.and(k))
	}
	return result
}

func (f *Fact) having(k known) Fact { return f.restrict(everything(int(f.width)), k) }

func (f *Fact) nonZero() Fact { return f.restrict(everything(int(f.width)).nonZero(), known{}) }

func (f *Fact) ofSign(negative bool) Fact { return f.restrict(half(int(f.width), negative), known{}) }

// Join returns the least fact that allows the values of a and those of b.
func Join(a, b Fact) Fact {
	a.addAll(&b)
	return a
}

// Meet returns the values that both a and b allow.
func Meet(a, b Fact) Fact {
	switch {
	case a.isFull():
		return b
	case b.isFull():
		return a
	}
	result := Empty(a.Width())
	k := a.bits.and(b.bits)
	for _, x := range a.spans() {
		for _, y := range b.spans() {
			if both := x.intersect(y); !both.isEmpty() {
				result.addOneSign(both, k)
			}
		}
	}
	return result
}

// Without returns the least fact that allows the values of f other than c.
func (f Fact) Without(c *ir.ConstInt) Fact { return Satisfying(ir.NE, f, Of(c)) }

// Widen returns a fact that allows at least the values of old and next, and that can grow only a few more
// times, and once for each known low bit, while limit stays the same. It returns old if that covers next.
//
// The values of each sign are widened apart. A bound that moved jumps to the first stop that covers it: one
// short of limit's bound, limit's bound, and the last value of that sign. Of the known bits, only the low run
// and those that the bounds imply survive.
func Widen(old, next, limit Fact) Fact {
	joined := Join(old, next)
	if joined == old || old.IsEmpty() {
		return joined
	}
	width := old.Width()
	result := Empty(width)
	low := joined.bits.only(lowBits(joined.bits.lowRun()))
	for _, s := range joined.spans() {
		negative := s.isNegative(width)
		if before, ok := old.spanOfSign(negative); ok {
			stops, ok := limit.spanOfSign(negative)
			if !ok {
				stops = half(width, negative)
			}
			s = widenSpan(before, s, stops, half(width, negative))
		}
		result.addOneSign(s, low)
	}
	return result
}

func (f *Fact) spanOfSign(negative bool) (span, bool) {
	for _, s := range f.spans() {
		if s.isNegative(int(f.width)) == negative {
			return s, true
		}
	}
	return span{}, false
}

func widenSpan(before, s, stops, all span) span {
	switch {
	case s.hi == before.hi:
	case s.hi.less(stops.hi):
		s.hi = stops.hi.dec()
	case stops.hi.less(s.hi):
		s.hi = all.hi
	}
	switch {
	case s.lo == before.lo:
	case stops.lo.less(s.lo):
		s.lo = stops.lo.inc()
	case s.lo.less(stops.lo):
		s.lo = all.lo
	}
	return s
}
