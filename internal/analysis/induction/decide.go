package induction

import (
	"math/bits"

	"github.com/gopt/gopt/internal/analysis/intfact"
	"github.com/gopt/gopt/internal/analysis/known"
	"github.com/gopt/gopt/ir"
)

// hasPassed reports whether an iteration that gets to b has passed the test.
func (l *Loop) hasPassed(t *Test, b *ir.Block) bool {
	return t.Branch.Parent != b && l.dom.Dominates(t.Branch.Parent, b)
}

// Range returns the values that an integer of at most 64 bits may have in a block of the loop.
func (l *Loop) Range(v ir.Value, at *ir.Block) intfact.Fact {
	f := known.Of(v)
	if r, ok := l.Recurrence(v); ok {
		if both := intfact.Meet(f, l.sweep(r, at)); !both.IsEmpty() {
			return both
		}
	}
	return f
}

// sweep returns the values that a recurrence has in a block, over all iterations.
func (l *Loop) sweep(r Recurrence, at *ir.Block) intfact.Fact {
	first, width := l.rangeOf(r.Start), r.Start.Bits
	if r.Step == 0 {
		return first
	}
	f, last, isBounded := intfact.Full(width), ^uint64(0), false
	for i := range l.Tests {
		t := &l.Tests[i]
		passed := l.hasPassed(t, at)
		if t.IsCertain && passed && t.Max > 0 {
			last, isBounded = min(last, t.Max-1), true
		} else if t.IsCertain {
			last, isBounded = min(last, t.Max), true
		}
		if k, ok := r.Start.OffsetFrom(&t.Counter.Start); ok && passed && r.Step == t.Counter.Step {
			f = intfact.Meet(f, shifted(intfact.Satisfying(t.Stays, intfact.Full(width), l.rangeOf(t.Bound)), k))
		}
	}
	overflow, travel := bits.Mul64(last, magnitude(r.Step))
	for _, isSigned := range [...]bool{false, true} {
		reach := room(first, r.Step, isSigned)
		if isBounded && overflow == 0 && travel <= reach {
			f = intfact.Meet(f, extend(first, r.Step, travel, isSigned))
		} else if r.NoWrap.Has(NoWrapFlag(isSigned)) {
			f = intfact.Meet(f, extend(first, r.Step, reach, isSigned))
		} else if end, ok := l.unitEnd(r, isSigned); ok {
			f = intfact.Meet(f, between(first, l.rangeOf(end), isSigned))
		}
	}
	return f
}

func extend(f intfact.Fact, step int64, by uint64, isSigned bool) intfact.Fact {
	lo, hi := bounds(f, isSigned)
	if step < 0 {
		return interval(lo-by, hi, f.Width(), isSigned)
	}
	return interval(lo, hi+by, f.Width(), isSigned)
}

func between(a, b intfact.Fact, isSigned bool) intfact.Fact {
	lo, hi := bounds(intfact.Join(a, b), isSigned)
	return interval(lo, hi, a.Width(), isSigned)
}

// interval is the inverse of bounds.
func interval(lo, hi uint64, width int, isSigned bool) intfact.Fact {
	if bias := uint64(1) << (width - 1); isSigned {
		return intfact.Signed(width, int64(lo-bias), int64(hi-bias))
	}
	return intfact.Unsigned(width, lo, hi)
}

// endBy returns the value that a recurrence with the step 1 or -1 has when a test fails, if it gets there without wrapping.
// It has then gone less than once round, so it is enough that the end is not behind the start.
func (l *Loop) endBy(t *Test, r Recurrence, isSigned bool) (Sum, bool) {
	if magnitude(r.Step) != 1 || !t.IsCertain || !t.Count.IsPlain() || t.Count.Distance.Bits != r.Start.Bits {
		return Sum{}, false
	}
	end, ok := r.Start.plusTimes(t.Count.Distance, r.Step)
	return end, ok && l.holds(ordering(r.Step, isSigned, false), r.Start, end)
}

func (l *Loop) unitEnd(r Recurrence, isSigned bool) (Sum, bool) {
	for i := range l.Tests {
		if end, ok := l.endBy(&l.Tests[i], r, isSigned); ok {
			return end, true
		}
	}
	return Sum{}, false
}

// Decide returns the result of an icmp in the loop, if it compares a counter and is the same in every iteration.
func (l *Loop) Decide(compare *ir.Inst) (result, ok bool) {
	x, ok := l.Recurrence(compare.Args[0])
	if !ok {
		return false, false
	}
	y, ok := l.Recurrence(compare.Args[1])
	pred := compare.Pred
	if x.Step == 0 {
		x, y, pred = y, x, pred.Swapped()
	}
	if !ok || x.Step == 0 {
		return false, false
	}
	if result, ok := intfact.Possible(l.sweep(x, compare.Parent), l.sweep(y, compare.Parent)).Decides(pred); ok {
		return result, true
	}
	if y.Step != 0 {
		return false, false
	}
	for i := range l.Tests {
		t := &l.Tests[i]
		if t.Compare == compare {
			continue
		}
		if end, ok := l.endBy(t, x, pred.IsSigned()); ok {
			always := func(p ir.Predicate) bool { return l.holds(p, x.Start, y.Start) && l.holds(p, end, y.Start) }
			switch {
			case isEquality(pred):
				if always(ir.ULT) || always(ir.UGT) {
					return pred == ir.NE, true
				}
			case always(pred):
				return true, true
			case always(pred.Inverse()):
				return false, true
			}
		}
	}
	return false, false
}
