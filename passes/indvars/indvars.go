// Package indvars simplifies the counters of loops, and what is computed from them.
//
// Every fact comes from package induction, and holds for the values that aren't poison. So a replacement is equal to the
// old value, or stands for poison. What is added to a preheader can't trap, and has no flags.
package indvars

import (
	"slices"

	"github.com/gopt/gopt/internal/analysis/induction"
	"github.com/gopt/gopt/internal/analysis/intfact"
	"github.com/gopt/gopt/internal/transform"
	"github.com/gopt/gopt/internal/transform/loopform"
	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irutil"
	"github.com/gopt/gopt/passes/pass"
)

// Pass is indvars.
var Pass = pass.Pass{
	Name:    "indvars",
	Summary: "widen and merge loop counters, and fold what their range decides",
	New:     pass.Editing(run),
}

var (
	decided   = &pass.Event{Name: "Decided", Counts: "comparisons of counters decided"}
	exitValue = &pass.Event{Name: "ExitValue", Counts: "values after loops computed directly"}
	rewritten = &pass.Event{Name: "ExitTest", Counts: "exit tests turned into equalities"}
	widened   = &pass.Event{Name: "Widened", Counts: "counters widened"}
	merged    = &pass.Event{Name: "Merged", Counts: "counters merged"}
)

// The bounds on the work for one loop.
const (
	maxCounters = 16
	maxDerived  = 128 // instructions that are computed from counters
)

// rewriter works on one loop.
type rewriter struct {
	ctx *pass.Context
	e   *irutil.Editor
	*induction.Loop
}

func run(ctx *pass.Context, e *irutil.Editor) error {
	hasFolded := false
	loopform.Rewrite(e, func(loop *irutil.Loop, dom *irutil.DomTree) bool {
		if loop.Header.First().Op != ir.OpPhi {
			return false
		}
		r := rewriter{ctx, e, induction.Analyze(e, ctx.Layout, dom, loop)}
		if r.Loop == nil {
			return false
		}
		before := e.Changes()
		r.mergeCounters()
		if e.Changes() != before {
			r.Loop = induction.Analyze(e, ctx.Layout, dom, loop)
		}
		derived := r.derived()
		r.addFlags(derived)
		hasDecided := r.decideComparisons(derived)
		if hasDecided {
			r.Loop = induction.Analyze(e, ctx.Layout, dom, loop)
		}
		r.replaceExitValues(derived)
		r.rewriteExitTest()
		r.widenCounters()
		changedEdges := hasDecided && r.foldBranches()
		hasFolded = hasFolded || changedEdges
		return changedEdges
	})
	if hasFolded {
		transform.RemoveUnreachable(e)
	}
	return nil
}

func (r *rewriter) remark(event *pass.Event, inst *ir.Inst, format string) {
	if r.ctx.Wants(event) {
		r.ctx.Remarkf(event, inst, format, inst.Ref())
	}
}

// increment returns the instruction that gives a phi of the header its next value from the last and an invariant, or nil.
func (r *rewriter) increment(phi *ir.Inst) *ir.Inst {
	next, ok := phi.Incoming(r.Latch).(*ir.Inst)
	if !ok || len(next.Args) != 2 || next.Op != ir.OpAdd && next.Op != ir.OpSub && next.Op != ir.OpGetElementPtr {
		return nil
	}
	if next.Args[0] == phi && !r.Defines(next.Args[1]) || next.Op == ir.OpAdd && next.Args[1] == phi && !r.Defines(next.Args[0]) {
		return next
	}
	return nil
}

// counters returns the phis that have an increment.
func (r *rewriter) counters() (phis []*ir.Inst) {
	for phi := r.Header.First(); phi.Op == ir.OpPhi && len(phis) < maxCounters; phi = phi.Next() {
		if r.increment(phi) != nil {
			phis = append(phis, phi)
		}
	}
	return phis
}

// derived returns the recurrences among the loop's instructions that have a counter as an operand, or one of those, and
// the comparisons of them.
func (r *rewriter) derived() []*ir.Inst {
	list := make([]*ir.Inst, 0, 16)
	for phi := r.Header.First(); phi.Op == ir.OpPhi && len(list) < maxCounters; phi = phi.Next() {
		if _, ok := r.Recurrence(phi); ok {
			list = append(list, phi)
		}
	}
	for i := 0; i < len(list); i++ {
		if list[i].Op == ir.OpICmp {
			continue
		}
		for use := range r.e.Users(list[i]) {
			user := use.Inst
			if len(list) == maxDerived {
				return list
			}
			if user.Op == ir.OpPhi || !r.Contains(user.Parent) || slices.Contains(list, user) {
				continue
			}
			if _, ok := r.Recurrence(user); ok || user.Op == ir.OpICmp {
				list = append(list, user)
			}
		}
	}
	return list
}

// addFlags notes what the ranges of counters prove, for widening and for llc.
func (r *rewriter) addFlags(derived []*ir.Inst) {
	const noWrap = ir.NSW | ir.NUW
	for _, inst := range derived {
		if inst.Op != ir.OpAdd && inst.Op != ir.OpSub && inst.Op != ir.OpMul && inst.Op != ir.OpShl || inst.Flags.Has(noWrap) {
			continue
		}
		x, y := r.Range(inst.Args[0], inst.Parent), r.Range(inst.Args[1], inst.Parent)
		if gained := intfact.Provable(inst.Op, inst.Flags, x, y) & noWrap; gained != 0 {
			inst.Flags |= gained
			r.e.MarkChanged()
		}
	}
}

// decideComparisons asks about all of them before it changes any.
func (r *rewriter) decideComparisons(derived []*ir.Inst) (hasDecided bool) {
	var results transform.Replacements
	var operands []ir.Value
	for _, inst := range derived {
		if inst.Op != ir.OpICmp {
			continue
		}
		if result, ok := r.Decide(inst); ok {
			r.remark(decided, inst, "%s is the same in every iteration")
			results.Add(inst, ir.Bool(result))
			operands = append(operands, inst.Args...)
		}
	}
	results.Apply(r.e)
	transform.EraseDeadAmong(r.e, operands...)
	return operands != nil
}

// foldBranches removes the exits that are never taken, so that the next loop pass sees a simple loop.
func (r *rewriter) foldBranches() bool {
	var untaken []irutil.Edge
	for _, b := range r.Blocks {
		for _, edge := range transform.UntakenEdges(b.Terminator()) {
			if !r.Contains(edge.To()) {
				untaken = append(untaken, edge)
			}
		}
	}
	r.e.RemoveEdges(untaken...)
	return untaken != nil
}

// mergeCounters keeps one of the counters that start at one value and have the same increment.
func (r *rewriter) mergeCounters() {
	counters := r.counters()
	for i, phi := range counters {
		next := r.increment(phi)
		for _, other := range counters[:i] {
			if other.Parent == nil || !ir.Identical(phi.Incoming(r.Preheader), other.Incoming(r.Preheader)) {
				continue
			}
			kept := r.increment(other)
			if transform.SameOperation(kept, next) && ir.Identical(stepOf(kept, other), stepOf(next, phi)) {
				r.remark(merged, phi, "%s is equal to another counter")
				transform.Intersect(r.e, kept, next)
				r.e.Replace(phi, other)
				transform.EraseIfDead(r.e, next)
				break
			}
		}
	}
}

func stepOf(increment, phi *ir.Inst) ir.Value {
	if increment.Args[0] == phi {
		return increment.Args[1]
	}
	return increment.Args[0]
}
