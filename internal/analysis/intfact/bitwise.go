package intfact

import "github.com/gopt/gopt/ir"

// addLogic adds the results of and, or or xor.
func (f *Fact) addLogic(op ir.Opcode, a, b *Fact) {
	width := int(f.width)
	for _, x := range a.spans() {
		k := a.bitsIn(x)
		for _, y := range b.spans() {
			switch l := b.bitsIn(y); op {
			case ir.OpAnd:
				f.addOneSign(andSpan(x, y, width), known{k.zero.or(l.zero), k.one.and(l.one)})
			case ir.OpOr:
				f.addOneSign(orSpan(x, y), known{k.zero.and(l.zero), k.one.or(l.one)})
			default:
				f.addOneSign(xorSpan(x, y, width), exactly(k.one.xor(l.one), width).only(k.mask().and(l.mask())))
			}
		}
	}
}

// orSpan returns the least and the greatest x | y.
func orSpan(x, y span) span {
	// Raising one operand to a bit that the other has anyway clears all its lower bits.
	xRaise, yRaise := y.lo.andNot(x.lo).and(x.varying()), x.lo.andNot(y.lo).and(y.varying())
	lo := x.lo.or(y.lo.andNot(yRaise.smear()))
	if yRaise.less(xRaise) {
		lo = y.lo.or(x.lo.andNot(xRaise.smear()))
	}
	// Giving up a bit that both have sets all the lower bits.
	spare := x.hi.and(y.hi).and(x.varying().or(y.varying()))
	return span{lo, x.hi.or(y.hi).or(spare.smear())}
}

func andSpan(x, y span, width int) span { return orSpan(x.not(width), y.not(width)).not(width) }

func xorSpan(x, y span, width int) span {
	onlyX, onlyY := andSpan(x, y.not(width), width), andSpan(x.not(width), y, width)
	return span{onlyX.lo.or(onlyY.lo), orSpan(span{hi: onlyX.hi}, span{hi: onlyY.hi}).hi}
}

// disjointSum returns a + b, given that they have no set bit in common.
func disjointSum(a, b *Fact) Fact {
	return Binary(ir.OpAdd, noWrap, a.having(known{zero: b.bits.one}), b.having(known{zero: a.bits.one}))
}

// shiftCounts yields the values of f that are less than its width, in rising order.
func (f *Fact) shiftCounts(yield func(int) bool) {
	counts := span{f.umin(), f.umax().min(small(int(f.width) - 1))}
	if counts.isEmpty() {
		return
	}
	for n := int(counts.lo.lo); n <= int(counts.hi.lo); n++ {
		if f.contains(small(n)) && !yield(n) {
			return
		}
	}
}

// shiftable returns the bits that flags demand of a value with the given sign that is shifted by n.
func shiftable(op ir.Opcode, flags ir.Flags, negative bool, n, width int) known {
	switch {
	case op == ir.OpShl:
		return droppable(flags, negative, n, width)
	case flags.Has(ir.Exact):
		return known{zero: lowBits(n)}
	}
	return known{}
}

// droppable returns the bits that nuw and nsw demand of a value with the given sign that loses n high bits.
func droppable(flags ir.Flags, negative bool, n, width int) (k known) {
	if flags.Has(ir.NSW) {
		k = filled(highBits(width, n+1), negative)
	}
	if flags.Has(ir.NUW) {
		k.zero = k.zero.or(highBits(width, n))
	}
	return k
}

// addShifts adds the results of shl, lshr or ashr.
func (f *Fact) addShifts(op ir.Opcode, flags ir.Flags, a, b *Fact) {
	width := int(f.width)
	for n := range b.shiftCounts {
		for _, x := range a.spans() {
			negative := x.isNegative(width)
			k := a.bits.and(shiftable(op, flags, negative, n, width))
			x, ok := x.having(k)
			switch {
			case !ok:
			case op == ir.OpShl:
				f.addShiftedLeft(x, k, n)
			default:
				fill := filled(highBits(width, n), negative && op == ir.OpAShr)
				f.addOneSign(span{x.lo.shr(n).or(fill.one), x.hi.shr(n).or(fill.one)}, k.shr(n).and(fill))
			}
		}
		if f.isFull() {
			return
		}
	}
}

func (f *Fact) addShiftedLeft(x span, k known, n int) {
	width := int(f.width)
	k = k.shl(n, width).and(known{zero: lowBits(n)})
	if x.length().less(lowBits(width - n)) {
		f.addWrapped(span{x.lo.shl(n), x.hi.shl(n)}, k)
	} else {
		f.add(everything(width), k)
	}
}

// Cast returns the result of trunc, zext or sext to the given width. Any other cast may give any value.
func Cast(op ir.Opcode, flags ir.Flags, a Fact, width int) Fact {
	result := Empty(width)
	for _, x := range a.spans() {
		switch negative := x.isNegative(a.Width()); op {
		case ir.OpTrunc:
			k := a.bits.and(droppable(flags, negative, a.Width()-width, a.Width()))
			if x, ok := x.having(k); ok {
				if !x.length().less(lowBits(width)) {
					x = everything(width)
				}
				result.addWrapped(x, k.only(lowBits(width)))
			}
		case ir.OpZExt, ir.OpSExt:
			if !negative || op == ir.OpSExt || !flags.Has(ir.NNeg) {
				fill := filled(highBits(width, width-a.Width()), negative && op == ir.OpSExt)
				result.addTight(span{x.lo.or(fill.one), x.hi.or(fill.one)}, a.bitsIn(x).and(fill))
			}
		default:
			return Full(width)
		}
	}
	return result
}
