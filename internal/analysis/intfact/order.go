package intfact

import "github.com/gopt/gopt/ir"

// Order is a set of ways in which an integer a may be related to an integer b.
type Order uint8

// The five ways, and two sets of them.
const (
	Equal        Order = 1 << iota
	Less               // both as signed and as unsigned
	Greater            // both as signed and as unsigned
	SignedLess         // and greater as unsigned: only a is negative
	UnsignedLess       // and greater as signed: only b is negative

	SameSign = Equal | Less | Greater
	AnyOrder = SameSign | SignedLess | UnsignedLess
)

var predicateOrders = [...]Order{
	ir.EQ:  Equal,
	ir.NE:  AnyOrder &^ Equal,
	ir.UGT: Greater | SignedLess,
	ir.UGE: Greater | SignedLess | Equal,
	ir.ULT: Less | UnsignedLess,
	ir.ULE: Less | UnsignedLess | Equal,
	ir.SGT: Greater | UnsignedLess,
	ir.SGE: Greater | UnsignedLess | Equal,
	ir.SLT: Less | SignedLess,
	ir.SLE: Less | SignedLess | Equal,
}

// OrderOf returns the ways in which a predicate of icmp holds.
func OrderOf(pred ir.Predicate) Order { return predicateOrders[pred] }

// Swapped returns how b is related to a.
func (o Order) Swapped() Order {
	return o&Equal | o&(Less|SignedLess)<<1 | o&(Greater|UnsignedLess)>>1
}

// Decides returns the result of pred, if that is the same for every way in o. The empty set decides nothing.
func (o Order) Decides(pred ir.Predicate) (result, known bool) {
	mayHold, mayFail := o&OrderOf(pred) != 0, o&^OrderOf(pred) != 0
	return mayHold && !mayFail, mayHold != mayFail
}

// signOrder returns the ways in which the signs of x and y let them be related.
func signOrder(x, y span, width int) Order {
	switch sign := signBit(width); {
	case !x.lo.xor(y.lo).overlaps(sign):
		return SameSign
	case x.lo.overlaps(sign):
		return SignedLess
	}
	return UnsignedLess
}

// Possible returns the ways in which a value of a is related to a value of b.
func Possible(a, b Fact) Order { return possible(&a, &b) }

func possible(a, b *Fact) Order {
	var o Order
	for _, x := range a.spans() {
		for _, y := range b.spans() {
			if bySign := signOrder(x, y, int(a.width)); bySign != SameSign {
				o |= bySign
				continue
			}
			if x.lo.less(y.hi) {
				o |= Less
			}
			if y.lo.less(x.hi) {
				o |= Greater
			}
			if both := x.intersect(y); o&Equal == 0 && !both.isEmpty() {
				if _, ok := both.having(a.bits.and(b.bits)); ok {
					o |= Equal
				}
			}
		}
	}
	return o
}

// Satisfying returns a, given that `a pred b` holds.
func Satisfying(pred ir.Predicate, a, b Fact) Fact { return Related(OrderOf(pred), a, b) }

// Related returns a, given that it is related to b in one of the ways o.
func Related(o Order, a, b Fact) Fact {
	width := a.Width()
	result := Empty(width)
	for _, x := range a.spans() {
		if b.count > 0 && o&(signOrder(x, b.parts[0], width)|signOrder(x, *b.last(), width))&^SameSign != 0 {
			result.addTight(x, a.bitsIn(x))
			continue
		}
		y, ok := b.spanOfSign(x.isNegative(width))
		if !ok {
			continue
		}
		if o&Less != 0 && x.lo.less(y.hi) {
			result.addOneSign(span{x.lo, x.hi.min(y.hi.dec())}, a.bits)
		}
		if o&Greater != 0 && y.lo.less(x.hi) {
			result.addOneSign(span{x.lo.max(y.lo.inc()), x.hi}, a.bits)
		}
		if o&Equal != 0 {
			result.addOneSign(x.intersect(y), a.bits.and(b.bits))
		}
	}
	return result
}
