package intfact

import "github.com/gopt/gopt/ir"

// Operand returns operand, which is number index of a binary operator whose other operand is other, given
// that the operator's result is not poison and is described by result.
func Operand(op ir.Opcode, flags ir.Flags, index int, result, operand, other Fact) Fact {
	if result.IsEmpty() || operand.IsEmpty() || other.IsEmpty() {
		return Empty(operand.Width())
	}
	if index == 0 && (op == ir.OpShl || op == ir.OpLShr || op == ir.OpAShr) {
		return shifted(op, flags, &result, &operand, &other)
	}
	switch op {
	case ir.OpAdd:
		return Meet(operand, Binary(ir.OpSub, flags, result, other))
	case ir.OpSub:
		if index == 0 {
			return Meet(operand, Binary(ir.OpAdd, flags, result, other))
		}
		return Meet(operand, Binary(ir.OpSub, flags, other, result))
	case ir.OpXor:
		return Meet(operand, Binary(ir.OpXor, 0, result, other))
	case ir.OpAnd:
		operand = operand.having(known{result.bits.zero.and(other.bits.one), result.bits.one})
		return Satisfying(ir.UGE, operand, result)
	case ir.OpOr:
		operand = operand.having(known{result.bits.zero, result.bits.one.and(other.bits.zero)})
		if flags.Has(ir.Disjoint) {
			operand = Meet(operand.having(known{zero: other.bits.one}), Binary(ir.OpSub, noWrap, result, other))
		}
		return Satisfying(ir.ULE, operand, result)
	case ir.OpMul:
		return factor(flags, result, operand, other)
	case ir.OpShl, ir.OpLShr, ir.OpAShr:
		return shiftCount(op, flags, &result, &other, &operand)
	case ir.OpUDiv, ir.OpSDiv, ir.OpURem, ir.OpSRem:
		if index == 0 {
			return dividend(op, flags, result, operand, other.nonZero())
		}
		return divisor(op, flags, result, other, operand.nonZero())
	}
	return operand
}

func factor(flags ir.Flags, product, operand, other Fact) Fact {
	width := operand.Width()
	if product.IsNonZero() {
		operand, other = operand.nonZero(), other.nonZero()
	}
	if !other.IsNonZero() {
		return operand
	}
	flags |= Provable(ir.OpMul, flags, operand, other)
	if flags.Has(ir.NUW) {
		operand = Meet(operand, Binary(ir.OpUDiv, ir.Exact, product, other))
	}
	if flags.Has(ir.NSW) {
		operand = Meet(operand, Binary(ir.OpSDiv, ir.Exact, product, other))
	}
	if other.isSingle() {
		// Undo the constant's odd part by its inverse, and what is left as a shift.
		zeros := other.TrailingZeros()
		inverse := constant(width, other.umin().shr(zeros).inverse().and(lowBits(width)))
		return Operand(ir.OpShl, 0, 0, Binary(ir.OpMul, 0, product, inverse), operand, constant(width, small(zeros)))
	}
	return operand
}

func dividend(op ir.Opcode, flags ir.Flags, result, operand, divisor Fact) Fact {
	width := operand.Width()
	switch op {
	case ir.OpURem:
		return Satisfying(ir.UGE, operand.having(remainderBits(result.bits, divisor.bits)), result)
	case ir.OpSRem:
		k := remainderBits(result.bits, divisor.bits)
		if result.IsNonZero() {
			k = k.and(result.bits.only(signBit(width)))
		}
		return operand.having(k)
	}
	// The dividend is quotient * divisor + remainder, and neither step overflows.
	flag, remainderOp := ir.NUW, ir.OpURem
	if op == ir.OpSDiv {
		flag, remainderOp = ir.NSW, ir.OpSRem
	}
	multiple := Binary(ir.OpMul, flag, result, divisor)
	if flags.Has(ir.Exact) {
		return Meet(operand, multiple)
	}
	dividends := Empty(width)
	for _, x := range operand.spans() {
		part := operand.restrict(x, known{})
		dividends = Join(dividends, Meet(part, Binary(ir.OpAdd, flag, multiple, Binary(remainderOp, 0, part, divisor))))
	}
	return dividends
}

func divisor(op ir.Opcode, flags ir.Flags, result, dividend, operand Fact) Fact {
	switch {
	case op == ir.OpURem:
		return Satisfying(ir.UGT, operand, result)
	case op == ir.OpSRem, !result.IsNonZero():
		return operand
	case flags.Has(ir.Exact):
		return Meet(operand, Binary(op, flags, dividend, result))
	case op == ir.OpUDiv:
		return Satisfying(ir.ULE, operand, Binary(op, 0, dividend, result))
	}
	return operand
}

// shiftCount returns the second operand of a shift.
func shiftCount(op ir.Opcode, flags ir.Flags, result, value, count *Fact) Fact {
	width := int(count.width)
	if value.isFull() { // it would rule out few counts, and each costs a shift
		return count.restrict(span{hi: small(width - 1)}, known{})
	}
	counts := Empty(width)
	for n := range count.shiftCounts {
		if !Meet(*result, Binary(op, flags, *value, constant(width, small(n)))).IsEmpty() {
			counts.add(point(small(n)), known{})
		}
	}
	return counts
}

// shifted returns the first operand of a shift.
func shifted(op ir.Opcode, flags ir.Flags, result, operand, count *Fact) Fact {
	width := int(operand.width)
	if op == ir.OpShl {
		flags |= noWrap &^ breakable(op, flags, operand, count)
	}
	sources := Empty(width)
	for n := range count.shiftCounts {
		var some Fact
		if op == ir.OpShl {
			some = beforeShiftLeft(flags, result, n)
		} else {
			some = beforeShiftRight(op, flags, result, n)
		}
		if sources = Join(sources, Meet(*operand, some)); sources == *operand {
			break
		}
	}
	return sources
}

func beforeShiftLeft(flags ir.Flags, result *Fact, n int) Fact {
	width := int(result.width)
	count := constant(width, small(n))
	unshifted := Binary(ir.OpLShr, ir.Exact, *result, count)
	if !flags.Has(ir.NUW) && !unshifted.IsEmpty() {
		low := unshifted.bits.only(lowBits(width - n))
		unshifted = within(width, span{unshifted.umin(), unshifted.umax().or(highBits(width, n))}, low)
	}
	if flags.Has(ir.NSW) {
		return Meet(unshifted, Binary(ir.OpAShr, ir.Exact, *result, count))
	}
	return unshifted
}

func beforeShiftRight(op ir.Opcode, flags ir.Flags, result *Fact, n int) Fact {
	width := int(result.width)
	undo := ir.NUW
	if op == ir.OpAShr {
		undo = ir.NSW
	}
	multiples := Binary(ir.OpShl, undo, *result, constant(width, small(n)))
	if flags.Has(ir.Exact) {
		return multiples
	}
	sources := Empty(width)
	for _, s := range multiples.spans() {
		sources.add(span{s.lo, s.hi.or(lowBits(n))}, multiples.bits.only(lowBits(n).not()))
	}
	return sources
}

// CastOperand returns the operand of a cast, given that the result is not poison and is described by result.
func CastOperand(op ir.Opcode, flags ir.Flags, result, operand Fact) Fact {
	width := operand.Width()
	switch op {
	case ir.OpZExt:
		if flags.Has(ir.NNeg) {
			return Meet(operand, Cast(ir.OpTrunc, noWrap, result, width))
		}
		return Meet(operand, Cast(ir.OpTrunc, ir.NUW, result, width))
	case ir.OpSExt:
		return Meet(operand, Cast(ir.OpTrunc, ir.NSW, result, width))
	case ir.OpTrunc:
		if result.IsEmpty() {
			return Empty(width)
		}
		dropped := highBits(width, width-result.Width())
		operand = operand.restrict(span{result.umin(), result.umax().or(dropped)}, result.bits)
		flags |= ProvableCast(op, flags, operand, result.Width())
		if flags.Has(ir.NUW) {
			operand = Meet(operand, Cast(ir.OpZExt, 0, result, width))
		}
		if flags.Has(ir.NSW) {
			operand = Meet(operand, Cast(ir.OpSExt, 0, result, width))
		}
	}
	return operand
}
