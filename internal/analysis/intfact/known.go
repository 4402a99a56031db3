package intfact

// known holds the bits that are known to be 0 and to be 1. Neither has a bit beyond the width.
// A bit that is in both leaves no value.
type known struct{ zero, one word }

func exactly(v word, width int) known { return known{lowBits(width).xor(v), v} }

// and returns what is known when both k and l hold.
func (k known) and(l known) known { return known{k.zero.or(l.zero), k.one.or(l.one)} }

// or returns what is known when k or l holds.
func (k known) or(l known) known { return known{k.zero.and(l.zero), k.one.and(l.one)} }

// not returns the bits of the complement.
func (k known) not() known { return known{k.one, k.zero} }

func (k known) mask() word { return k.zero.or(k.one) }

// only forgets the bits outside mask.
func (k known) only(mask word) known { return known{k.zero.and(mask), k.one.and(mask)} }

// lowRun returns the number of known bits below the lowest unknown one.
func (k known) lowRun() int { return k.mask().not().trailingZeros() }

func (k known) minTrailingZeros() int { return k.zero.not().trailingZeros() }

func (k known) maxTrailingZeros() int { return k.one.trailingZeros() }

// shl and shr leave the bits that they shift in unknown.
func (k known) shl(n, width int) known {
	return known{k.zero.shl(n), k.one.shl(n)}.only(lowBits(width))
}

func (k known) shr(n int) known { return known{k.zero.shr(n), k.one.shr(n)} }

// filled says that the bits of mask are all 1, or all 0.
func filled(mask word, one bool) known {
	if one {
		return known{one: mask}
	}
	return known{zero: mask}
}

// violations returns the bits of v that contradict k.
func (k known) violations(v word) word { return v.and(k.zero).or(k.one.andNot(v)) }

// roundUp returns the least word from v on that has the bits k, if there is one. v must not have them.
func (k known) roundUp(v word) (word, bool) {
	// The result first differs from v at a 0 that may become 1, no lower than the highest violation.
	raisable := v.or(k.zero).or(lowBits(k.violations(v).bitLen() - 1)).not()
	bit := raisable.and(raisable.neg())
	return v.or(bit).andNot(bit.dec()).or(k.one), !bit.isZero()
}

// sumBits returns the bits of x + y + carry, where carry is 0 or 1.
func sumBits(x, y known, carry word) known {
	// A carry is known where the least and the greatest sum agree on it.
	least := x.one.add(y.one).add(carry)
	greatest := x.zero.not().add(y.zero.not()).add(carry)
	sure := x.mask().and(y.mask()).andNot(least.xor(greatest))
	return known{sure.andNot(least), sure.and(least)}
}

// isPowerOfTwo reports whether the only value with these bits is a power of two.
func (k known) isPowerOfTwo(width int) bool {
	return k.mask() == lowBits(width) && k.one.onesCount() == 1
}

// productBits returns the low bits of x * y, and the high ones too where that is a shift.
func productBits(x, y known, width int) known {
	if x.isPowerOfTwo(width) {
		x, y = y, x
	}
	if y.isPowerOfTwo(width) {
		n := y.one.trailingZeros()
		return x.shl(n, width).and(known{zero: lowBits(n)})
	}
	// The unknown part of each factor is a multiple of 2^lowRun, and the other factor shifts it further up.
	sure := min(x.lowRun()+y.minTrailingZeros(), y.lowRun()+x.minTrailingZeros(), width)
	return exactly(x.one.mul(y.one), width).only(lowBits(sure))
}
