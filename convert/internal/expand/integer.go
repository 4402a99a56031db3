package expand

import "github.com/gopt/gopt/ir"

func integerExpansion(in ir.Intrinsic) expansion {
	switch in {
	case ir.IntrSMax, ir.IntrSMin, ir.IntrUMax, ir.IntrUMin:
		return minMax
	case ir.IntrAbs:
		return abs
	case ir.IntrSCmp, ir.IntrUCmp:
		return threeWayCompare
	case ir.IntrFShl, ir.IntrFShr:
		return funnelShift
	case ir.IntrClmul:
		return carrylessProduct
	}
	return nil
}

func minMax(w *writer) ir.Value {
	x, y := w.frozenPair()
	return w.extreme(preference(w.in), x, y)
}

// preference returns how the result of a minimum or maximum compares with the other operands.
func preference(in ir.Intrinsic) ir.Predicate {
	switch in {
	case ir.IntrSMax, ir.IntrReduceSMax:
		return ir.SGT
	case ir.IntrSMin, ir.IntrReduceSMin:
		return ir.SLT
	case ir.IntrUMax, ir.IntrReduceUMax:
		return ir.UGT
	}
	return ir.ULT
}

// extreme returns x if "x pred y" holds, and otherwise y.
func (w *writer) extreme(pred ir.Predicate, x, y ir.Value) ir.Value {
	return w.Select(w.ICmp(pred, x, y), x, y)
}

func abs(w *writer) ir.Value {
	x := w.frozen(w.args[0])
	negated := w.Sub(like(x, 0), x)
	if isMinPoison, ok := w.args[1].(*ir.ConstInt); ok && !isMinPoison.IsZero() {
		negated.WithFlags(ir.NSW)
	}
	return w.Select(w.compare(ir.SLT, x, 0), negated, x)
}

func threeWayCompare(w *writer) ir.Value {
	x, y := w.frozenPair()
	greater := choose(w.in == ir.IntrSCmp, ir.SGT, ir.UGT)
	asNumber := func(pred ir.Predicate) ir.Value { return w.resize(w.ICmp(pred, x, y), width(w.call), false) }
	return w.Sub(asNumber(greater), asNumber(greater.Swapped()))
}

// funnelShift shifts one operand by the amount, and fills in from the other, which goes the opposite way.
func funnelShift(w *writer) ir.Value {
	kept, filler, forth, back := w.args[0], w.args[1], ir.OpShl, ir.OpLShr
	if w.in == ir.IntrFShr {
		kept, filler, forth, back = filler, kept, back, forth
	}
	bits := width(kept)
	if bits == 1 {
		return kept
	}
	if c, ok := ir.UniformValue(w.args[2]).(*ir.ConstInt); ok {
		if n, fits := c.Uint64(); fits {
			amount := int(n % uint64(bits))
			if amount == 0 {
				return kept
			}
			return w.Or(w.Binary(forth, kept, like(kept, amount)), w.Binary(back, filler, like(kept, bits-amount)))
		}
	}
	amount := w.frozen(w.args[2])
	if isPowerOfTwo(bits) {
		amount = w.And(amount, like(amount, bits-1))
	} else {
		amount = w.URem(amount, like(amount, bits))
	}
	// In two steps, as one shift by the whole width would be poison.
	filler = w.Binary(back, w.Binary(back, filler, like(filler, 1)), w.Sub(like(amount, bits-1), amount))
	return w.Or(w.Binary(forth, kept, amount), filler)
}

func isPowerOfTwo(n int) bool { return n&(n-1) == 0 }

// carrylessProduct multiplies by one bit at a time, which has no carries.
func carrylessProduct(w *writer) ir.Value {
	x, y := w.frozenPair()
	term := func(bit int) ir.Value { return w.Mul(x, w.And(y, likeBig(y, shifted(1, bit)))) }
	product := term(0)
	for bit := 1; bit < width(x); bit++ {
		product = w.Xor(product, term(bit))
	}
	return product
}
