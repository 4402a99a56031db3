package intfact

import "github.com/gopt/gopt/ir"

// Overflow returns the i1 fact of whether add, sub or mul overflows.
func Overflow(op ir.Opcode, signed bool, a, b Fact) Fact {
	flag := ir.NUW
	if signed {
		flag = ir.NSW
	}
	return boolean(!Binary(op, flag, a, b).IsEmpty(), breakable(op, 0, &a, &b).Has(flag))
}

// Provable returns the flags that a binary operator lacks and can gain, all at once, without new poison.
func Provable(op ir.Opcode, flags ir.Flags, a, b Fact) ir.Flags {
	return op.ValueFlags() &^ flags &^ breakable(op, flags, &a, &b)
}

// ProvableCast is [Provable] for a cast of a. Only trunc reads the width of the result.
func ProvableCast(op ir.Opcode, flags ir.Flags, a Fact, width int) ir.Flags {
	switch {
	case op == ir.OpTrunc:
		return noWrap &^ flags &^ breakableByDropping(flags, &a, a.Width()-width)
	case (op == ir.OpZExt || op == ir.OpUIToFP) && (a.IsNonNegative() || a.IsEmpty()):
		return ir.NNeg &^ flags
	}
	return 0
}

// breakable returns the flags that the operator may break in the cases where its own flags hold.
func breakable(op ir.Opcode, flags ir.Flags, a, b *Fact) (broken ir.Flags) {
	switch op {
	case ir.OpAdd, ir.OpSub:
		results := Empty(int(a.width))
		return results.addSums(op, flags, a, b, AnyOrder)
	case ir.OpShl:
		for n := range b.shiftCounts {
			if broken |= breakableByDropping(flags, a, n); (broken | flags).Has(noWrap) {
				break
			}
		}
	case ir.OpLShr, ir.OpAShr:
		for n := range b.shiftCounts {
			if a.count > 0 && n > a.bits.minTrailingZeros() {
				return ir.Exact
			}
		}
	case ir.OpMul:
		for _, x := range a.spans() {
			for _, y := range b.spans() {
				broken |= productWraps(flags, x, y, int(a.width))
			}
		}
	case ir.OpUDiv, ir.OpSDiv:
		if !dividesEvenly(op, a, b) {
			return ir.Exact
		}
	case ir.OpOr:
		if a.count > 0 && b.count > 0 && a.bits.zero.or(b.bits.zero) != lowBits(int(a.width)) {
			return ir.Disjoint
		}
	default:
		return ir.ValueFlags
	}
	return broken
}

// breakableByDropping is breakable for the loss of n high bits.
func breakableByDropping(flags ir.Flags, a *Fact, n int) (broken ir.Flags) {
	width := int(a.width)
	for _, x := range a.spans() {
		negative := x.isNegative(width)
		x, ok := x.having(a.bits.and(droppable(flags, negative, n, width)))
		if !ok {
			continue
		}
		for _, flag := range [...]ir.Flags{ir.NUW, ir.NSW} {
			if k := droppable(flag, negative, n, width); !k.violations(x.lo).or(k.violations(x.hi)).isZero() {
				broken |= flag
			}
		}
	}
	return broken
}

// productWraps is breakable for mul of two spans.
func productWraps(flags ir.Flags, x, y span, width int) (broken ir.Flags) {
	xNegative, yNegative := x.isNegative(width), y.isNegative(width)
	unsigned, allUnsigned := products(x, y, lowBits(width))
	limit := largestMagnitude(width, xNegative != yNegative)
	signed, allSigned := products(x.magnitude(width), y.magnitude(width), limit)
	if flags.Has(ir.NUW) && unsigned.isEmpty() || flags.Has(ir.NSW) && signed.isEmpty() {
		return 0
	}
	// With nsw, a product of non-negatives fits in the signed range, and so in the unsigned one.
	if !allUnsigned && (!flags.Has(ir.NSW) || xNegative || yNegative) {
		broken = ir.NUW
	}
	// With nuw, a negative can be multiplied only by 0 and 1.
	if !allSigned && (!flags.Has(ir.NUW) || xNegative == yNegative) {
		broken |= ir.NSW
	}
	return broken
}

// dividesEvenly reports whether udiv or sdiv is sure to leave no remainder.
func dividesEvenly(op ir.Opcode, a, b *Fact) bool {
	width := int(a.width)
	divisor := b.nonZero()
	for _, x := range a.spans() {
		for _, y := range divisor.spans() {
			x, zeros := x, a.bitsIn(x).minTrailingZeros()
			if op == ir.OpSDiv {
				x, y = x.magnitude(width), y.magnitude(width)
			}
			powersOfTwo := y.lo == y.hi && y.hi.onesCount() == 1 || y.hi == small(2)
			if (!powersOfTwo || y.hi.trailingZeros() > zeros) && !remainders(x, y).hi.isZero() {
				return false
			}
		}
	}
	return true
}
