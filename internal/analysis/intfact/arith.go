package intfact

import "github.com/gopt/gopt/ir"

const noWrap = ir.NUW | ir.NSW

// Binary returns the result of a binary operator on integers.
func Binary(op ir.Opcode, flags ir.Flags, a, b Fact) Fact {
	result := Empty(a.Width())
	if a.IsEmpty() || b.IsEmpty() {
		return result
	}
	if flags&noWrap == 0 && (op == ir.OpAdd || op == ir.OpSub || op == ir.OpXor) && (a.isFull() || b.isFull()) {
		return Full(a.Width())
	}
	if op != ir.OpURem && op != ir.OpSRem && a.isFull() && b.isFull() { // b may be the neutral operand
		return a
	}
	switch op {
	case ir.OpAdd, ir.OpSub:
		result.addSums(op, flags, &a, &b, AnyOrder)
	case ir.OpMul:
		result.addProducts(flags, &a, &b)
	case ir.OpUDiv, ir.OpSDiv, ir.OpURem, ir.OpSRem:
		result.addDivisions(op, flags, &a, &b)
	case ir.OpShl, ir.OpLShr, ir.OpAShr:
		result.addShifts(op, flags, &a, &b)
	case ir.OpAnd, ir.OpOr, ir.OpXor:
		result.addLogic(op, &a, &b)
		if op == ir.OpOr && flags.Has(ir.Disjoint) {
			return Meet(result, disjointSum(&a, &b))
		}
	default:
		return Full(a.Width())
	}
	return result
}

// SubOrdered returns a - b, given that a is related to b in one of the ways o.
func SubOrdered(flags ir.Flags, a, b Fact, o Order) Fact {
	result := Empty(a.Width())
	result.addSums(ir.OpSub, flags, &a, &b, o)
	return result
}

// sumWraps returns the flags that an add or sub breaks, which the three signs decide.
func sumWraps(op ir.Opcode, xNegative, yNegative, negative bool) ir.Flags {
	if op == ir.OpSub {
		xNegative, negative = negative, xNegative // x - y wraps just as the result + y does
	}
	var broken ir.Flags
	if xNegative && yNegative || (xNegative || yNegative) && !negative {
		broken = ir.NUW
	}
	if xNegative == yNegative && negative != xNegative {
		broken |= ir.NSW
	}
	return broken
}

// addSums adds the results of add or sub. It returns the flags that some of these results break.
// The order o applies to sub alone.
func (f *Fact) addSums(op ir.Opcode, flags ir.Flags, a, b *Fact, o Order) (broken ir.Flags) {
	width := int(f.width)
	var k known
	if op == ir.OpAdd {
		k = sumBits(a.bits, b.bits, word{})
	} else {
		k = sumBits(a.bits, b.bits.not(), small(1))
	}
	for _, x := range a.spans() {
		for _, y := range b.spans() {
			if o&signOrder(x, y, width) == 0 {
				continue
			}
			for rest, more := sumSpan(op, x, y, width), true; more; {
				// Take the results one sign at a time. There are at most two such runs.
				s := span{rest.lo, rest.lo.or(lowBits(width - 1))}
				if more = !s.contains(rest.hi); more {
					rest.lo = s.hi.inc().and(lowBits(width))
				} else {
					s.hi = rest.hi
				}
				wraps := sumWraps(op, x.isNegative(width), y.isNegative(width), s.isNegative(width))
				if wraps&flags != 0 {
					continue
				}
				if o&SameSign != SameSign && signOrder(x, y, width) == SameSign {
					s = s.intersect(differences(o, s.isNegative(width), width))
				}
				if s, ok := s.having(k); ok {
					f.addTight(s, k.and(s.prefix(width)))
					broken |= wraps
				}
			}
		}
	}
	return broken
}

// sumSpan returns the results of add or sub, which may wrap around.
func sumSpan(op ir.Opcode, x, y span, width int) span {
	mask := lowBits(width)
	if op == ir.OpAdd {
		return span{x.lo.add(y.lo).and(mask), x.hi.add(y.hi).and(mask)}
	}
	return span{x.lo.sub(y.hi).and(mask), x.hi.sub(y.lo).and(mask)}
}

// differences returns the values of one sign that x - y has when x and y have the same sign and the order o.
func differences(o Order, negative bool, width int) span {
	s := half(width, negative)
	if negative && o&Less == 0 || !negative && o&Greater == 0 {
		s.hi = word{}
	}
	if o&Equal == 0 {
		return s.nonZero()
	}
	return s
}

// largestMagnitude returns that of the signed values of one sign.
func largestMagnitude(width int, negative bool) word {
	if negative {
		return signBit(width)
	}
	return lowBits(width - 1)
}

// products returns those products of x and y that are at most limit, and whether that is all of them.
func products(x, y span, limit word) (s span, all bool) {
	lo, some := x.lo.mulUpTo(y.lo, limit)
	if !some {
		return span{lo: small(1)}, false
	}
	hi, all := x.hi.mulUpTo(y.hi, limit)
	return span{lo, hi}, all
}

func (f *Fact) addProducts(flags ir.Flags, a, b *Fact) {
	k := productBits(a.bits, b.bits, int(f.width))
	for _, x := range a.spans() {
		for _, y := range b.spans() {
			f.addSpanProducts(flags, x, y, k)
		}
	}
}

func (f *Fact) addSpanProducts(flags ir.Flags, x, y span, k known) {
	width := int(f.width)
	if flags.Has(ir.NUW) {
		unsigned, _ := products(x, y, lowBits(width))
		signed := Empty(width)
		signed.addSpanProducts(flags&^ir.NUW, x, y, k)
		both := signed.restrict(unsigned, known{})
		f.addAll(&both)
		return
	}
	negative := x.isNegative(width) != y.isNegative(width)
	limit := lowBits(MaxWidth)
	if flags.Has(ir.NSW) {
		limit = largestMagnitude(width, negative)
	}
	s, all := products(x.magnitude(width), y.magnitude(width), limit)
	if flags.Has(ir.NSW) || all && s.length().less(lowBits(width)) {
		f.addSigned(s, negative, k)
	} else {
		f.add(everything(width), k)
	}
}

// Square returns a * a, where both operands are the same value.
func Square(flags ir.Flags, a Fact) Fact {
	width := a.Width()
	result := Empty(width)
	// A square is 0 or 1 modulo 4, and an odd one is 1 modulo 8. Trailing zeros move that up.
	zeros := a.bits.minTrailingZeros()
	clear := small(0b010)
	if zeros == a.bits.maxTrailingZeros() {
		clear = small(0b110)
	}
	k := productBits(a.bits, a.bits, width).and(known{zero: clear}.shl(2*zeros, width))
	for _, x := range a.spans() {
		result.addSpanProducts(flags, x, x, k)
	}
	return result
}

// addDivisions adds the results of udiv, sdiv, urem or srem. The signed ones work on magnitudes.
func (f *Fact) addDivisions(op ir.Opcode, flags ir.Flags, a, b *Fact) {
	width := int(f.width)
	signed := op == ir.OpSDiv || op == ir.OpSRem
	divisor := b.nonZero()
	for _, x := range a.spans() {
		for _, y := range divisor.spans() {
			xBits, yBits := a.bitsIn(x), divisor.bitsIn(y)
			xNegative, yNegative := signed && x.isNegative(width), signed && y.isNegative(width)
			x, limit := x, lowBits(width)
			if signed {
				x, y = x.magnitude(width), y.magnitude(width)
				limit = largestMagnitude(width, xNegative != yNegative)
			}
			q := span{x.lo.div(y.hi), x.hi.div(y.lo).min(limit)}
			switch {
			case q.isEmpty(): // only the least value divided by -1
			case op == ir.OpURem || op == ir.OpSRem:
				f.addSigned(remainders(x, y), xNegative, remainderBits(xBits, yBits))
			default:
				var k known
				if !xNegative && !yNegative && yBits.isPowerOfTwo(width) {
					k = xBits.shr(y.lo.trailingZeros())
				}
				if flags.Has(ir.Exact) {
					k = k.and(exactQuotientBits(xBits, yBits, width))
					if q.lo.mul(y.hi) != x.lo {
						q.lo = q.lo.inc()
					}
				}
				f.addSigned(q, xNegative != yNegative, k)
			}
		}
	}
}

func remainders(x, y span) span {
	if q := x.lo.div(y.hi); q == x.hi.div(y.lo) {
		return span{x.lo.sub(q.mul(y.hi)), x.hi.sub(q.mul(y.lo))}
	}
	return span{hi: x.hi.min(y.hi.dec())}
}

// remainderBits returns the bits that a dividend and its remainder share, given those of either.
func remainderBits(k, divisor known) known { return k.only(lowBits(divisor.minTrailingZeros())) }

// exactQuotientBits returns the low bits of x / y when nothing remains: the trailing zeros subtract.
func exactQuotientBits(x, y known, width int) known {
	least, most := x.minTrailingZeros()-y.maxTrailingZeros(), x.maxTrailingZeros()-y.minTrailingZeros()
	k := known{zero: lowBits(max(least, 0))}
	if max(least, 0) >= most && !x.one.isZero() {
		k.one = small(1).shl(max(most, 0)).and(lowBits(width))
	}
	return k
}
