package induction

import (
	"math/bits"

	"github.com/gopt/gopt/internal/analysis/intfact"
	"github.com/gopt/gopt/ir"
)

// Test is a comparison that each iteration must pass to get to the back edge.
type Test struct {
	Branch, Compare *ir.Inst
	// The loop goes on while "Counter Stays Bound". Counter describes the operand of Compare that has the index Side.
	Stays   ir.Predicate
	Counter Recurrence
	Bound   Sum
	Side    int
	// Count is the first iteration in which the test fails, if it ever does.
	Count Count
	// IsCertain says that no iteration gets past the test once Count is reached. Max is then a bound on Count.
	IsCertain bool
	Max       uint64
	isFinite  bool
}

// Count is the number Distance / Stride + Extra, all unsigned.
type Count struct {
	Distance Sum
	Stride   uint64
	Extra    int64 // 0 or 1
	// IsClamped says that the count is 0 instead if the test fails at once, which nothing above the loop rules out.
	IsClamped bool
}

// IsPlain reports whether the count is just its Distance.
func (c *Count) IsPlain() bool { return c.Stride == 1 && !c.IsClamped }

// IsConst reports whether the count is a constant, which is then the test's Max.
func (c *Count) IsConst() bool { return c.IsPlain() && c.Distance.IsConst() }

// IsWhole reports whether the comparison is all of its branch's condition.
func (t *Test) IsWhole() bool { return t.Branch.Args[0] == t.Compare }

func (l *Loop) addTest(t Test) {
	x, ok := l.Recurrence(t.Compare.Args[0])
	if !ok {
		return
	}
	y, ok := l.Recurrence(t.Compare.Args[1])
	if x.Step == 0 {
		x, y, t.Stays, t.Side = y, x, t.Stays.Swapped(), 1
	}
	if !ok || x.Step == 0 || y.Step != 0 || isMinimum(x.Step, x.Start.Bits) {
		return
	}
	switch t.Counter, t.Bound = x, y.Start; {
	case t.Stays == ir.NE:
		ok = l.countToEquality(&t)
	case t.Stays == ir.EQ || IsGreater(t.Stays) != (x.Step < 0):
		ok = false
	default:
		if t.Compare.Flags.Has(ir.SameSign) && x.NoWrap == NoWrapFlag(!t.Stays.IsSigned()) {
			t.Stays = ordering(x.Step, !t.Stays.IsSigned(), IsStrict(t.Stays))
		}
		ok = l.countToBound(&t)
	}
	if !ok {
		return
	}
	c := &t.Count
	if c.Stride == 1 {
		c.Distance, c.Extra = c.Distance.Plus(c.Extra), 0
	} else if c.Distance.IsConst() && !c.IsClamped {
		*c = exactly(unsigned(c.Distance.Const, x.Start.Bits)/c.Stride+uint64(c.Extra), x.Start.Bits)
	}
	t.isFinite = t.isFinite || t.IsCertain
	l.Tests = append(l.Tests, t)
}

func exactly(n uint64, width int) Count { return Count{Distance: constant(int64(n), width), Stride: 1} }

// distance returns how far the counter has to go to the bound.
func (t *Test) distance() (Sum, bool) {
	if t.Counter.Step < 0 {
		return t.Counter.Start.minus(t.Bound)
	}
	return t.Bound.minus(t.Counter.Start)
}

// countToEquality solves Start + i*Step = Bound. A counter that steps over its bound comes round again, unless it can't wrap.
func (l *Loop) countToEquality(t *Test) bool {
	distance, ok := t.distance()
	if !ok {
		return false
	}
	stride, width := magnitude(t.Counter.Step), distance.Bits
	twos := bits.TrailingZeros64(stride)
	t.isFinite = t.Counter.NoWrap != 0
	if distance.IsConst() {
		t.Max = unsigned(int64(unsigned(distance.Const, width)>>twos*inverse(stride>>twos)), width-twos)
		t.Count, t.IsCertain = exactly(t.Max, width), true
		return distance.trailingZeros() >= twos
	}
	_, farthest := bounds(l.rangeOf(distance), false)
	isPowerOfTwo := stride == 1<<twos
	t.Count, t.Max = Count{Distance: distance, Stride: stride}, farthest/stride
	t.IsCertain = isPowerOfTwo && distance.trailingZeros() >= twos
	return isPowerOfTwo || t.isFinite
}

// inverse returns the number whose product with an odd one is 1, modulo 2^64. Each round doubles the correct bits.
func inverse(odd uint64) uint64 {
	x := odd
	for range 5 {
		x *= 2 - odd*x
	}
	return x
}

// countToBound counts a test such as i < n, whose counter moves towards the bound.
func (l *Loop) countToBound(t *Test) bool {
	distance, ok := t.distance()
	if !ok {
		return false
	}
	start, step, isSigned := t.Counter.Start, t.Counter.Step, t.Stays.IsSigned()
	stride, first, bound := magnitude(step), l.rangeOf(start), l.rangeOf(t.Bound)
	slack := uint64(0) // between the bound and the last value that passes
	if IsStrict(t.Stays) {
		slack = 1
	}
	staysInRange := room(bound, step, isSigned) >= stride-slack
	if start.IsConst() && t.Bound.IsConst() && !staysInRange { // the last value that passes is known
		last := start.Plus(int64((unsigned(distance.Const, start.Bits)-slack)/stride) * step)
		staysInRange = room(l.rangeOf(last), step, isSigned) >= stride
	}
	switch {
	case l.holds(t.Stays.Inverse(), start, t.Bound):
		t.Count, t.IsCertain = exactly(0, start.Bits), true
		return true
	case !staysInRange && !t.Counter.NoWrap.Has(NoWrapFlag(isSigned)):
		return false
	}
	t.Count = Count{Distance: distance.Plus(-int64(slack)), Stride: stride, Extra: 1}
	switch {
	case l.holds(t.Stays, start, t.Bound):
	case (staysInRange || room(first, -step, isSigned) >= stride) && l.holds(t.Stays, start.Plus(-step), t.Bound):
		// A rotated loop: its guard has tested the value before the first.
		t.Count.Distance, t.Count.Extra = t.Count.Distance.Plus(int64(stride)), 0
	case stride == 1 && slack == 1 && l.holds(ordering(step, isSigned, false), start, t.Bound):
	default:
		t.Count.IsClamped = true
	}
	span := farthest(first, bound, step, isSigned)
	if distance.IsConst() {
		span = min(span, unsigned(distance.Const, start.Bits))
	}
	if span >= slack {
		t.Max = (span-slack)/stride + 1
	}
	// From one end of the range to the other inclusive is one iteration more than the type can count.
	t.isFinite, t.IsCertain = true, stride > 1 || slack == 1 || span < unsigned(-1, start.Bits)
	return true
}

// farthest returns how far a value of to can be ahead of one of from, in the direction of step.
func farthest(from, to intfact.Fact, step int64, isSigned bool) uint64 {
	if step < 0 {
		from, to = to, from
	}
	lo, _ := bounds(from, isSigned)
	_, hi := bounds(to, isSigned)
	return hi - min(lo, hi)
}
