package gvn

import (
	"math"

	"github.com/gopt/gopt/ir"
)

// orders is a set of the ways in which two integers can lie: equal, or less or greater as signed and as unsigned.
type orders uint8

const (
	equal orders = 1 << iota
	lessBelow
	lessAbove
	greaterBelow
	greaterAbove
	anyOrder = 1<<iota - 1

	less, greater = lessBelow | lessAbove, greaterBelow | greaterAbove
	below, above  = lessBelow | greaterBelow, lessAbove | greaterAbove
)

var ordersOf = [...]orders{
	ir.EQ: equal, ir.NE: anyOrder &^ equal,
	ir.ULT: below, ir.ULE: below | equal, ir.UGT: above, ir.UGE: above | equal,
	ir.SLT: less, ir.SLE: less | equal, ir.SGT: greater, ir.SGE: greater | equal,
}

// implied returns the result of a comparison if the facts decide it, and otherwise nil.
func (w *walk) implied(icmp *ir.Inst) ir.Value {
	if icmp.Typ != ir.I1 || !w.hasFacts(icmp.Args[0]) {
		return nil
	}
	x, y := icmp.Args[0], icmp.Args[1]
	possible := orders(anyOrder)
	w.eachFact(x, icmp.Parent, func(f *fact) bool {
		if ir.Identical(f.other, y) {
			possible &= ordersOf[f.pred]
		}
		possible &= ordersByWayOf(f.pred, f.other, y)
		return true
	})
	switch wanted := ordersOf[icmp.Pred]; {
	case possible&wanted == 0:
		return ir.False
	case possible&^wanted == 0:
		return ir.True
	}
	return nil
}

// ordersByWayOf returns how x can lie to a constant y, given that x pred bound holds.
func ordersByWayOf(pred ir.Predicate, bound, y ir.Value) orders {
	c, ok := y.(*ir.ConstInt)
	if !ok || c.Type().Bits() > 64 || pred == ir.NE {
		return anyOrder
	}
	width := c.Type().Bits()
	top, sign := uint64(math.MaxUint64)>>(64-width), uint64(1)<<(width-1)
	flip := uint64(0) // turns the signed order into the unsigned one
	if pred.IsSigned() {
		flip = sign
	}
	lowest, highest := uint64(0), top
	if limit, ok := bound.(*ir.ConstInt); ok {
		lowest, _ = limit.Uint64()
		lowest ^= flip
		highest = lowest
	}
	switch pred {
	case ir.ULT, ir.SLT:
		lowest, highest = 0, (highest-1)&top
	case ir.ULE, ir.SLE:
		lowest = 0
	case ir.UGT, ir.SGT:
		lowest, highest = (lowest+1)&top, top
	case ir.UGE, ir.SGE:
		highest = top
	}
	n, _ := c.Uint64()
	within := func(turn uint64, under, over orders) (possible orders) {
		lo, hi, at := lowest^flip^turn, highest^flip^turn, n^turn
		if flip != turn && (lowest^highest)&sign != 0 { // the range wraps in this order
			return anyOrder
		}
		if lo < at {
			possible |= under
		}
		if hi > at {
			possible |= over
		}
		if lo <= at && at <= hi {
			possible |= equal
		}
		return possible
	}
	return within(0, below, above) & within(sign, less, greater)
}
