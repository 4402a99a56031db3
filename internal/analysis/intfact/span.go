package intfact

// span is the values from lo to hi, both included, in unsigned order.
// Most spans are of one sign, and then signed order is the same.
type span struct{ lo, hi word }

func point(v word) span { return span{v, v} }

// everything returns all the values of a width.
func everything(width int) span { return span{hi: lowBits(width)} }

// half returns the negative or the non-negative values of a width.
func half(width int, negative bool) span {
	if negative {
		return span{signBit(width), lowBits(width)}
	}
	return span{hi: lowBits(width - 1)}
}

func (s span) isEmpty() bool { return s.hi.less(s.lo) }

func (s span) isNegative(width int) bool { return lowBits(width - 1).less(s.lo) }

func (s span) contains(v word) bool { return !v.less(s.lo) && !s.hi.less(v) }

// length returns one less than the number of values.
func (s span) length() word { return s.hi.sub(s.lo) }

func (s span) intersect(t span) span { return span{s.lo.max(t.lo), s.hi.min(t.hi)} }

func (s span) hull(t span) span { return span{s.lo.min(t.lo), s.hi.max(t.hi)} }

func (s span) nonZero() span { return span{s.lo.max(small(1)), s.hi} }

// not returns the complements of the values.
func (s span) not(width int) span { return span{s.hi.xor(lowBits(width)), s.lo.xor(lowBits(width))} }

// neg returns the negations of the values. They wrap around if s starts at 0.
func (s span) neg(width int) span {
	return span{s.hi.neg().and(lowBits(width)), s.lo.neg().and(lowBits(width))}
}

// magnitude returns the absolute values of a span of one sign.
func (s span) magnitude(width int) span {
	if s.isNegative(width) {
		return s.neg(width)
	}
	return s
}

// varying returns the bits from the highest one that differs among the values down.
func (s span) varying() word { return s.lo.xor(s.hi).smear() }

// prefix returns the high bits that all the values share.
func (s span) prefix(width int) known {
	shared := lowBits(width).xor(s.varying())
	return known{shared.andNot(s.lo), shared.and(s.lo)}
}

// having moves the ends of s inwards to the nearest values with the bits k, and reports whether there are any.
func (s span) having(k known) (_ span, ok bool) {
	if k.zero.overlaps(k.one) {
		return s, false
	}
	if !k.violations(s.lo).isZero() {
		if s.lo, ok = k.roundUp(s.lo); !ok {
			return s, false
		}
	}
	if !k.violations(s.hi).isZero() {
		if s.hi, ok = k.not().roundUp(s.hi.not()); !ok {
			return s, false
		}
		s.hi = s.hi.not()
	}
	return s, !s.isEmpty()
}
