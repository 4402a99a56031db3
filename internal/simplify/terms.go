package simplify

// This file holds what the generated conditions and results call.

import (
	"github.com/gopt/gopt/internal/analysis/intfact"
	"github.com/gopt/gopt/internal/analysis/known"
	"github.com/gopt/gopt/internal/eval"
	"github.com/gopt/gopt/internal/num/apint"
	"github.com/gopt/gopt/internal/num/softfloat"
	"github.com/gopt/gopt/ir"
)

type rememberedFact struct {
	value ir.Value
	fact  intfact.Fact
}

// fact returns what is known of v. Rules tend to ask about the same two values one after another.
func (s *Simplifier) fact(v ir.Value) intfact.Fact {
	for i := range s.recent {
		if s.recent[i].value == v {
			return s.recent[i].fact
		}
	}
	look := known.Nearby
	if s.builder != nil {
		look = known.Of
	}
	s.recent[1], s.recent[0] = s.recent[0], rememberedFact{v, look(v)}
	return s.recent[0].fact
}

func always(pred ir.Predicate, a, b intfact.Fact) bool {
	return (!a.IsFull() || !isEquality(pred)) && implies(intfact.Possible(a, b), pred)
}

// lacks reports whether none of the bits of mask is ever set.
func lacks(f intfact.Fact, mask apint.Int) bool { return mask.And(f.KnownZero().Not()).IsZero() }

func implies(order intfact.Order, pred ir.Predicate) bool {
	holds, isDecided := order.Decides(pred)
	return holds && isDecided
}

type rememberedOrder struct {
	x, y  ir.Value
	order intfact.Order
}

// order returns how x can lie to y. Rules ask about one pair several times, and both ways round.
func (s *Simplifier) order(x, y ir.Value) intfact.Order {
	switch last := &s.lastOrder; {
	case last.x == y && last.y == x:
		return last.order.Swapped()
	case last.x != x || last.y != y:
		*last = rememberedOrder{x, y, s.findOrder(x, y)}
	}
	return s.lastOrder.order
}

// findOrder stops at a value of which nothing is known, as the n of i < n. Only a constant compares decidedly with that.
func (s *Simplifier) findOrder(x, y ir.Value) intfact.Order {
	b := s.fact(y)
	if b.IsFull() && ir.LocalID(x) >= 0 {
		return intfact.AnyOrder
	}
	return intfact.Possible(s.fact(x), b)
}

// hasPlainFloats reports whether arithmetic on t is as IEEE 754's defaults have it.
func (s *Simplifier) hasPlainFloats(t *ir.Type) bool {
	return t.Scalar().Kind() != ir.PPCFP128Kind && s.evaluator.KeepsDenormals(t.Scalar()) && !s.fn.FuncAttrs.Is(ir.StrictFP)
}

func isSigned(p ir.Predicate) bool   { return p.IsSigned() }
func isEquality(p ir.Predicate) bool { return p == ir.EQ || p == ir.NE }
func isUnsigned(p ir.Predicate) bool { return !isSigned(p) && !isEquality(p) }

func unsigned(p ir.Predicate) ir.Predicate {
	if p.IsSigned() {
		return p - ir.SGT + ir.UGT
	}
	return p
}

func widthOf(t *ir.Type) int { return t.Scalar().Bits() }

func isNative(t *ir.Type) bool {
	width := widthOf(t)
	return width == 8 || width == 16 || width == 32 || width == 64
}

// constant returns n in every lane of t.
func constant(t *ir.Type, n apint.Int) ir.Value {
	switch {
	case !t.IsVector():
		return eval.IntConstant(n)
	case n.IsZero():
		return ir.Zero(t)
	}
	return ir.NewSplat(t, eval.IntConstant(n))
}

// floatConstant returns the double with these bits, which every format must hold exactly, in every lane of t.
func floatConstant(t *ir.Type, bits uint64) ir.Value {
	if bits == 0 {
		return ir.Zero(t)
	}
	double, _ := eval.Float(ir.NewFloatBits(ir.Double, 0, bits))
	format, _ := eval.Format(t.Scalar())
	lane, _ := softfloat.Convert(double, format, softfloat.NearestEven)
	if t.IsVector() {
		return ir.NewSplat(t, eval.FloatConstant(lane))
	}
	return eval.FloatConstant(lane)
}

func truth(b bool) apint.Int {
	if b {
		return apint.One(1)
	}
	return apint.Zero(1)
}

func shiftCount(n apint.Int) int {
	if count, fits := n.Uint64(); fits && count < uint64(n.Width()) {
		return int(count)
	}
	return n.Width()
}

func shl(x, n apint.Int) apint.Int  { return x.Shl(shiftCount(n)) }
func lshr(x, n apint.Int) apint.Int { return x.LShr(shiftCount(n)) }
func ashr(x, n apint.Int) apint.Int { return x.AShr(shiftCount(n)) }
func log2(x apint.Int) apint.Int    { return apint.New(x.Width(), uint64(x.TrailingZeros())) }

func udiv(x, y apint.Int) apint.Int {
	if y.IsZero() {
		return apint.AllOnes(x.Width())
	}
	return x.UDiv(y)
}

func urem(x, y apint.Int) apint.Int {
	if y.IsZero() {
		return x
	}
	return x.URem(y)
}
