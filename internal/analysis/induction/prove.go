package induction

import (
	"math"

	"github.com/gopt/gopt/internal/analysis/intfact"
	"github.com/gopt/gopt/internal/analysis/known"
	"github.com/gopt/gopt/ir"
)

// guard is a comparison that holds whenever the loop is entered. Its predicate is never > or >=.
type guard struct {
	pred ir.Predicate
	x, y Sum
}

type knownRange struct {
	sum    Sum
	values intfact.Fact
}

// IsGreater reports whether a predicate of icmp is > or >=.
func IsGreater(p ir.Predicate) bool { return p == ir.UGT || p == ir.UGE || p == ir.SGT || p == ir.SGE }

// IsStrict reports whether a predicate of icmp is < or >.
func IsStrict(p ir.Predicate) bool { return p == ir.UGT || p == ir.ULT || p == ir.SGT || p == ir.SLT }

func isEquality(p ir.Predicate) bool { return p == ir.EQ || p == ir.NE }

// ordering returns the predicate that holds between a value and a later one of a sequence with this step.
func ordering(step int64, isSigned, isStrict bool) ir.Predicate {
	p := ir.ULE
	if isStrict {
		p = ir.ULT
	}
	if isSigned {
		p += ir.SLT - ir.ULT
	}
	if step < 0 {
		return p.Swapped()
	}
	return p
}

func (l *Loop) entryGuards() []guard {
	if l.hasGuards {
		return l.guards
	}
	l.hasGuards = true
	type comparison struct {
		inst *ir.Inst
		pred ir.Predicate
	}
	found := make([]comparison, 0, maxGuards)
	add := func(compare *ir.Inst, pred ir.Predicate) {
		if len(found) < maxGuards {
			found = append(found, comparison{compare, pred})
		}
	}
	for b, n := l.Preheader, 0; b != nil && n < maxDominators; b, n = l.dom.Parent(b), n+1 {
		if pred := l.e.SolePred(b); pred != nil {
			if branch := pred.Terminator(); branch.Op == ir.OpBr && len(branch.Blocks) == 2 {
				comparisons(branch.Args[0], branch.Blocks[0] == b, add)
			}
		}
	}
	l.guards = make([]guard, 0, len(found)) // a guard is large
	for _, c := range found {
		l.addGuard(c.inst, c.pred)
	}
	return l.guards
}

func (l *Loop) addGuard(compare *ir.Inst, pred ir.Predicate) {
	x, isX := l.Recurrence(compare.Args[0])
	y, isY := l.Recurrence(compare.Args[1])
	if IsGreater(pred) {
		pred, x, y = pred.Swapped(), y, x
	}
	if isX && isY && x.Step == 0 && y.Step == 0 {
		l.guards = append(l.guards, guard{pred, x.Start, y.Start})
	}
}

func single(k int64, width int) intfact.Fact {
	k = wrap(k, width)
	return intfact.Signed(width, k, k)
}

func shifted(f intfact.Fact, k int64) intfact.Fact {
	if k == 0 {
		return f
	}
	return intfact.Binary(ir.OpAdd, 0, f, single(k, f.Width()))
}

// rangeOf returns the values that a sum may have when the loop is entered.
func (l *Loop) rangeOf(s Sum) intfact.Fact {
	const guardsInARow = 2
	if s.IsConst() {
		return single(s.Const, s.Bits)
	}
	for i := range l.ranges {
		if k, ok := s.OffsetFrom(&l.ranges[i].sum); ok && k == 0 {
			return l.ranges[i].values
		}
	}
	f := l.rangeWithin(s, guardsInARow)
	if len(l.ranges) < maxRanges {
		l.ranges = append(l.ranges, knownRange{s, f})
	}
	return f
}

func (l *Loop) rangeWithin(s Sum, depth int) intfact.Fact {
	f := single(s.Const, s.Bits)
	if s.IsConst() {
		return f
	}
	if s.Base != nil {
		f = intfact.Full(s.Bits)
	}
	for _, t := range s.terms[:s.size] {
		if f.IsFull() {
			break
		}
		part := l.leafRange(t.leaf, s, depth)
		if t.factor != 1 {
			part = intfact.Binary(ir.OpMul, 0, part, single(t.factor, s.Bits))
		}
		f = intfact.Binary(ir.OpAdd, 0, f, part)
	}
	for i := 0; depth > 0 && i < len(l.entryGuards()); i++ {
		g := &l.guards[i]
		if k, ok := s.OffsetFrom(&g.x); ok {
			f = intfact.Meet(f, shifted(intfact.Satisfying(g.pred, shifted(f, -k), l.rangeWithin(g.y, depth-1)), k))
		} else if k, ok := s.OffsetFrom(&g.y); ok {
			f = intfact.Meet(f, shifted(intfact.Satisfying(g.pred.Swapped(), shifted(f, -k), l.rangeWithin(g.x, depth-1)), k))
		}
	}
	if f.IsEmpty() {
		return intfact.Full(s.Bits)
	}
	return f
}

func (l *Loop) leafRange(x leaf, in Sum, depth int) intfact.Fact {
	if !x.value.Type().IsInt() {
		return intfact.Full(in.Bits)
	}
	f := known.Of(x.value)
	if depth > 0 && (f.Width() != in.Bits || in.size > 1 || in.terms[0].factor != 1) { // or the guards are asked anyway
		if r, ok := l.Recurrence(x.value); ok {
			f = intfact.Meet(f, l.rangeWithin(r.Start, depth-1))
		}
	}
	if f.Width() == in.Bits {
		return f
	}
	return intfact.Cast(x.cast(f.Width(), in.Bits), 0, f, in.Bits)
}

func (x leaf) cast(from, to int) ir.Opcode {
	switch {
	case from > to:
		return ir.OpTrunc
	case x.isSigned:
		return ir.OpSExt
	}
	return ir.OpZExt
}

// bounds returns the distance of the least and the greatest value from the lower end of the signed or unsigned range.
func bounds(f intfact.Fact, isSigned bool) (lo, hi uint64) {
	if isSigned {
		least, greatest, _ := f.Int64Bounds()
		bias := uint64(1) << (f.Width() - 1)
		return uint64(least) + bias, uint64(greatest) + bias
	}
	lo, _ = f.UMin().Uint64()
	hi, _ = f.UMax().Uint64()
	return lo, hi
}

// room returns how far every value can move in the direction of step without wrapping.
func room(f intfact.Fact, step int64, isSigned bool) uint64 {
	lo, hi := bounds(f, isSigned)
	if step < 0 {
		return lo
	}
	return unsigned(-1, f.Width()) - hi
}

// holds reports whether "x pred y" is sure to be true when the loop is entered.
func (l *Loop) holds(pred ir.Predicate, x, y Sum) bool {
	if IsGreater(pred) {
		pred, x, y = pred.Swapped(), y, x
	}
	if result, ok := intfact.Possible(l.rangeOf(x), l.rangeOf(y)).Decides(pred); ok {
		return result
	}
	switch pred {
	case ir.EQ:
		return false
	case ir.NE:
		return l.holds(ir.ULT, x, y) || l.holds(ir.UGT, x, y)
	}
	if l.implies(guard{ir.EQ, x, x}, pred, x, y) || l.implies(guard{ir.EQ, y, y}, pred, x, y) {
		return true
	}
	for i := range l.entryGuards() {
		if l.implies(l.guards[i], pred, x, y) {
			return true
		}
	}
	return false
}

// implies compares values that are at constant distances from a guard's: from i < n follows i+1 <= n.
func (l *Loop) implies(g guard, pred ir.Predicate, x, y Sum) bool {
	dx, isX := x.OffsetFrom(&g.x)
	dy, isY := y.OffsetFrom(&g.y)
	if !isX || !isY || g.pred == ir.NE || max(magnitude(dx), magnitude(dy)) > math.MaxInt32 {
		return false
	}
	gap := dy - dx
	if IsStrict(g.pred) {
		gap++
	}
	if gap < 0 || gap == 0 && IsStrict(pred) {
		return false
	}
	left, right, isSigned := l.rangeOf(g.x), l.rangeOf(g.y), pred.IsSigned()
	if g.pred != ir.EQ && g.pred.IsSigned() != isSigned && (!left.IsNonNegative() || !right.IsNonNegative()) {
		return false
	}
	return room(left, dx, isSigned) >= magnitude(dx) && room(right, dy, isSigned) >= magnitude(dy)
}
