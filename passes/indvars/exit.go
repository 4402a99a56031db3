package indvars

import (
	"github.com/gopt/gopt/internal/analysis/defined"
	"github.com/gopt/gopt/internal/analysis/induction"
	"github.com/gopt/gopt/internal/transform"
	"github.com/gopt/gopt/ir"
)

// replaceExitValues gives the users after the loop a counter's last value, where that is free or lets the counter go.
func (r *rewriter) replaceExitValues(derived []*ir.Inst) {
	if len(r.Tests) == 0 {
		return
	}
	var soleExit *ir.Block
	if exits := r.Exits(); len(exits) == 1 {
		soleExit = exits[0].From
	}
	for _, inst := range derived {
		if inst.Parent == nil {
			continue
		}
		var test *induction.Test
		var last ir.Value // when that test fails
		for use := range r.e.Users(inst) {
			if r.Contains(use.Inst.Parent) {
				continue
			}
			from := use.Point().Block
			if !r.Contains(from) {
				from = soleExit
			}
			if t := r.TestAt(from); t != test {
				test, last = t, r.lastValue(inst, t)
			}
			if last != nil {
				r.e.SetArg(use.Inst, use.Index, last)
			}
		}
	}
	for _, phi := range r.counters() {
		if next := r.increment(phi); r.e.NumUses(phi) == 1 && r.e.NumUses(next) == 1 {
			r.e.Replace(phi, ir.Poison(phi.Typ))
			r.e.Erase(next)
		}
	}
}

func (r *rewriter) lastValue(inst *ir.Inst, t *induction.Test) ir.Value {
	recurrence, ok := r.Recurrence(inst)
	if t == nil || !ok || !r.IsFreeAtExit(recurrence, t) && !r.onlyCounts(inst) {
		return nil
	}
	r.remark(exitValue, inst, "the last value of %s is computed before the loop")
	return r.Expand(r.AtExit(recurrence, t), inst.Typ)
}

// onlyCounts reports whether inst is a counter or its increment, and nothing else in the loop uses either.
func (r *rewriter) onlyCounts(inst *ir.Inst) bool {
	for _, phi := range r.counters() {
		if next := r.increment(phi); inst == phi || inst == next {
			return r.usesInLoop(phi) == 1 && r.usesInLoop(next) == 1
		}
	}
	return false
}

func (r *rewriter) usesInLoop(inst *ir.Inst) (n int) {
	for use := range r.e.Users(inst) {
		if r.Contains(use.Inst.Parent) {
			n++
		}
	}
	return n
}

// rewriteExitTest turns i < n into i != n, which llc can restate in terms of any other counter, or count down to 0.
func (r *rewriter) rewriteExitTest() {
	t := r.TestAt(r.Latch)
	if t == nil || t.Stays == ir.NE || !t.IsCertain || t.Max == 0 ||
		t.Counter.Step != 1 && t.Counter.Step != -1 {
		return
	}
	compare, old := t.Compare, t.Compare.Args[1-t.Side]
	limit, isStrict := old, induction.IsStrict(t.Stays)
	switch {
	case t.Count.IsClamped && (!isStrict || !t.Counter.Start.IsConst() || r.Defines(old) || defined.MayTrap(old)),
		t.Count.IsClamped && !r.e.Func().Module.Dialect.HasIntrinsic(furthest[t.Stays]):
		return
	case t.Count.IsClamped:
		b := r.Builder()
		limit = b.Call(b.Intrinsic(furthest[t.Stays], old.Type()), old, r.Expand(t.Counter.Start, old.Type()))
	case !isStrict:
		limit = r.Expand(t.Bound.Plus(t.Counter.Step), old.Type())
	}
	r.remark(rewritten, compare, "%s tests for equality now")
	compare.Pred, compare.Flags = ir.EQ, 0
	if r.Contains(t.Branch.Blocks[0]) {
		compare.Pred = ir.NE
	}
	r.e.SetArg(compare, 1-t.Side, limit)
	r.e.MarkChanged()
	transform.EraseDeadAmong(r.e, old)
}

var furthest = map[ir.Predicate]ir.Intrinsic{ir.SLT: ir.IntrSMax, ir.ULT: ir.IntrUMax, ir.SGT: ir.IntrSMin, ir.UGT: ir.IntrUMin}
