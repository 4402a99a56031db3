package intfact

import "github.com/gopt/gopt/ir"

// Intrinsic returns the result, of the given width, of an intrinsic.
// It returns false if it doesn't know the intrinsic, or if args has the wrong length or holds the zero Fact.
func Intrinsic(id ir.Intrinsic, width int, args []Fact) (Fact, bool) {
	rule, ok := intrinsics[id]
	if !ok || len(args) != rule.arity {
		return Fact{}, false
	}
	var c call
	c.width = width
	copy(c.args[:], args)
	for i := range args {
		if args[i].width == 0 {
			return Fact{}, false
		}
	}
	for i := range args {
		if args[i].IsEmpty() {
			return Empty(width), true
		}
	}
	return rule.result(c), true
}

// call holds a copy of the arguments, so that the caller's slice doesn't escape through the table.
type call struct {
	width int
	args  [3]Fact
}

var intrinsics = map[ir.Intrinsic]struct {
	arity  int
	result func(call) Fact
}{
	ir.IntrSMin:       {2, extreme(ir.SLE)},
	ir.IntrSMax:       {2, extreme(ir.SGE)},
	ir.IntrUMin:       {2, extreme(ir.ULE)},
	ir.IntrUMax:       {2, extreme(ir.UGE)},
	ir.IntrAbs:        {2, abs},
	ir.IntrCtpop:      {1, countOnes},
	ir.IntrCtlz:       {2, countZeros(leadingZeros)},
	ir.IntrCttz:       {2, countZeros(trailingZeros)},
	ir.IntrBSwap:      {1, reversed(word.reverseBytes)},
	ir.IntrBitReverse: {1, reversed(word.reverseBits)},
	ir.IntrFShl:       {3, funnelShift(ir.OpShl)},
	ir.IntrFShr:       {3, funnelShift(ir.OpLShr)},
	ir.IntrUAddSat:    {2, saturating(ir.OpAdd, ir.NUW)},
	ir.IntrSAddSat:    {2, saturating(ir.OpAdd, ir.NSW)},
	ir.IntrUSubSat:    {2, saturating(ir.OpSub, ir.NUW)},
	ir.IntrSSubSat:    {2, saturating(ir.OpSub, ir.NSW)},
	ir.IntrUShlSat:    {2, saturating(ir.OpShl, ir.NUW)},
	ir.IntrSShlSat:    {2, saturating(ir.OpShl, ir.NSW)},
	ir.IntrSCmp:       {2, threeWay(ir.SLT, ir.SGT)},
	ir.IntrUCmp:       {2, threeWay(ir.ULT, ir.UGT)},
	ir.IntrExpect:     {2, func(c call) Fact { return c.args[0] }},
}

// extreme returns the rule that picks the argument which stands in the relation pred to the other.
func extreme(pred ir.Predicate) func(call) Fact {
	return func(c call) Fact {
		return Join(Satisfying(pred, c.args[0], c.args[1]), Satisfying(pred, c.args[1], c.args[0]))
	}
}

func abs(c call) Fact {
	var flags ir.Flags
	if c.args[1].IsNonZero() {
		flags = ir.NSW
	}
	a := &c.args[0]
	return Join(a.ofSign(false), Binary(ir.OpSub, flags, constant(c.width, word{}), a.ofSign(true)))
}

func countOnes(c call) Fact {
	a, result := &c.args[0], Empty(c.width)
	for _, x := range a.spans() {
		k := a.bitsIn(x)
		least, most := k.one.onesCount(), c.width-k.zero.onesCount()
		// One value alone has the fewest ones that the bits allow, and one the most.
		if x.lo != k.one {
			least++
		}
		if x.hi != lowBits(c.width).xor(k.zero) {
			most--
		}
		result.add(span{small(least), small(most)}, known{})
	}
	return result
}

// countZeros returns the rule for ctlz or cttz, from the bounds on the count for values other than 0.
func countZeros(bounds func(x span, k known, width int) (least, most int)) func(call) Fact {
	return func(c call) Fact {
		a, result := c.args[0].nonZero(), Empty(c.width)
		for _, x := range a.spans() {
			least, most := bounds(x, a.bitsIn(x), c.width)
			result.add(span{small(least), small(most)}, known{})
		}
		if !c.args[0].IsNonZero() && !c.args[1].IsNonZero() {
			result.add(point(small(c.width)), known{})
		}
		return result
	}
}

func leadingZeros(x span, _ known, width int) (least, most int) {
	return width - x.hi.bitLen(), width - x.lo.bitLen()
}

func trailingZeros(x span, k known, _ int) (least, most int) {
	// Above the first value, none is rounder than the one at which the highest varying bit turns on.
	roundest := max(x.lo.trailingZeros(), x.varying().bitLen()-1)
	return k.minTrailingZeros(), min(k.maxTrailingZeros(), roundest)
}

func reversed(reverse func(word) word) func(call) Fact {
	return func(c call) Fact {
		a, result := &c.args[0], Empty(c.width)
		values := everything(c.width)
		if a.IsNonZero() {
			values = values.nonZero()
		}
		for _, x := range a.spans() {
			k := a.bitsIn(x)
			result.add(values, known{reverse(k.zero), reverse(k.one)}.shr(MaxWidth-c.width))
		}
		return result
	}
}

// funnelShift returns the rule for fshl or fshr, which shift in the direction of op.
func funnelShift(op ir.Opcode) func(call) Fact {
	return func(c call) Fact {
		number := func(n int) Fact { return constant(c.width, small(n)) }
		counts := Binary(ir.OpURem, 0, c.args[2], number(c.width))
		result := Empty(c.width)
		for n := range counts.shiftCounts {
			switch {
			case result.isFull():
				return result
			case n == 0 && op == ir.OpShl:
				result = Join(result, c.args[0])
			case n == 0:
				result = Join(result, c.args[1])
			default:
				if op == ir.OpLShr {
					n = c.width - n
				}
				high := Binary(ir.OpShl, 0, c.args[0], number(n))
				result = Join(result, Binary(ir.OpOr, 0, high, Binary(ir.OpLShr, 0, c.args[1], number(c.width-n))))
			}
		}
		return result
	}
}

// saturating returns the rule for op with its result clamped wherever it would break flag.
func saturating(op ir.Opcode, flag ir.Flags) func(call) Fact {
	return func(c call) Fact {
		a, b := &c.args[0], &c.args[1]
		result := Binary(op, flag, *a, *b)
		for _, x := range a.spans() {
			if part := a.restrict(x, known{}); breakable(op, 0, &part, b).Has(flag) {
				result.add(point(saturated(op, flag, x.isNegative(c.width), c.width)), known{})
			}
		}
		return result
	}
}

// saturated returns the value at which op stops, given the sign of its first operand.
func saturated(op ir.Opcode, flag ir.Flags, negative bool, width int) word {
	switch {
	case flag == ir.NSW:
		return largestMagnitude(width, negative)
	case op == ir.OpSub:
		return word{}
	}
	return lowBits(width)
}

func threeWay(less, greater ir.Predicate) func(call) Fact {
	return func(c call) Fact {
		o, result := possible(&c.args[0], &c.args[1]), Empty(c.width)
		for i, pred := range [...]ir.Predicate{less, ir.EQ, greater} {
			if o&OrderOf(pred) != 0 {
				result.addWrapped(point(signExtended(int64(i-1))), known{})
			}
		}
		return result
	}
}
