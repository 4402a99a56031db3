package induction

import (
	"math/bits"

	"github.com/gopt/gopt/ir"
)

// Builder returns a builder for the end of the preheader, where every sum can be computed.
func (l *Loop) Builder() ir.Builder { return l.e.Builder(ir.Before(l.Preheader.Terminator())) }

// Expand computes a sum in the preheader, as a value of type t. What it adds has no flags.
func (l *Loop) Expand(s Sum, t *ir.Type) ir.Value {
	b, base := l.Builder(), s.Base
	if base == nil {
		return expandInteger(b, s)
	}
	if s.Base = nil; !s.IsConst() || s.Const != 0 {
		base = b.ByteGEP(base, expandInteger(b, s))
	}
	if base.Type() != t {
		return b.BitCast(base, t)
	}
	return base
}

func expandInteger(b ir.Builder, s Sum) ir.Value {
	t := ir.IntType(s.Bits)
	var total ir.Value
	for _, sign := range [...]int64{1, -1} {
		for _, term := range s.terms[:s.size] {
			if (term.factor < 0) != (sign < 0) {
				continue
			}
			v := term.expand(b, t)
			if term.factor != sign {
				v = b.Mul(v, ir.NewInt(t, term.factor*sign))
			}
			switch {
			case sign > 0 && total == nil:
				total = v
			case sign > 0:
				total = b.Add(total, v)
			case total == nil:
				total, s.Const = b.Sub(ir.NewInt(t, s.Const), v), 0
			default:
				total = b.Sub(total, v)
			}
		}
	}
	switch {
	case total == nil:
		return ir.NewInt(t, s.Const)
	case s.Const != 0:
		return b.Add(total, ir.NewInt(t, s.Const))
	}
	return total
}

func (x leaf) expand(b ir.Builder, t *ir.Type) ir.Value {
	switch from := x.value.Type(); {
	case from == t:
		return x.value
	case from.IsPointer():
		return b.PtrToInt(x.value, t)
	default:
		return b.Cast(x.cast(from.Bits(), t.Bits()), x.value, t)
	}
}

// Iterations returns a test's count plus extra, which is 0 or 1, as an integer of some width. It computes in the
// preheader what a sum can't express.
func (l *Loop) Iterations(t *Test, extra int64, width int) Sum {
	count, narrow := t.Count.Distance, t.Count.Distance.Bits
	if !t.Count.IsPlain() {
		count = sumOf(leaf{value: l.expandCount(t)}, narrow)
	}
	if width <= narrow {
		r, _ := l.resize(Recurrence{Start: count.Plus(extra)}, nil, width, false)
		return r.Start
	}
	if t.IsCertain && t.Max < unsigned(-1, narrow) { // so that n-1 iterations and one more give zext(n)
		count, extra = count.Plus(extra), 0
	}
	wide, ok := count.extended(width, false)
	if !ok {
		wide = sumOf(leaf{value: expandInteger(l.Builder(), count)}, width)
	}
	return wide.Plus(extra)
}

func (l *Loop) expandCount(t *Test) ir.Value {
	b, c := l.Builder(), &t.Count
	v := expandInteger(b, c.Distance)
	if c.Stride&(c.Stride-1) != 0 {
		v = b.UDiv(v, ir.NewInt(v.Type(), int64(c.Stride)))
	} else if c.Stride > 1 {
		v = b.LShr(v, ir.NewInt(v.Type(), int64(bits.TrailingZeros64(c.Stride))))
	}
	if c.Extra != 0 {
		v = b.Add(v, ir.NewInt(v.Type(), c.Extra))
	}
	if c.IsClamped {
		compared := t.Compare.Args[0].Type()
		passes := b.ICmp(t.Stays, l.Expand(t.Counter.Start, compared), l.Expand(t.Bound, compared))
		v = b.Select(passes, v, ir.NewInt(v.Type(), 0))
	}
	return v
}

// After returns the value that a recurrence has after n steps. It may compute a part of it in the preheader.
func (l *Loop) After(r Recurrence, n Sum) Sum {
	if sum, ok := r.Start.plusTimes(n, r.Step); ok {
		return sum
	}
	b, offset := l.Builder(), r.Start
	offset.Base = nil
	total := b.Add(expandInteger(b, offset), expandInteger(b, n.Times(r.Step)))
	sum := sumOf(leaf{value: total}, n.Bits)
	sum.Base = r.Start.Base
	return sum
}

// AtExit returns the value that a recurrence has when a test fails. It may compute a part of it in the preheader.
func (l *Loop) AtExit(r Recurrence, t *Test) Sum {
	if r.Step == 0 {
		return r.Start
	}
	return l.After(r, l.Iterations(t, 0, r.Start.Bits))
}

// IsFreeAtExit reports whether [Loop.AtExit] is a constant or a value that exists.
func (l *Loop) IsFreeAtExit(r Recurrence, t *Test) bool {
	if t.Count.IsConst() {
		return l.AtExit(r, t).IsFree()
	}
	if !t.Count.IsPlain() || t.Count.Distance.Bits != r.Start.Bits {
		return false
	}
	sum, ok := r.Start.plusTimes(t.Count.Distance, r.Step)
	return ok && sum.IsFree()
}
