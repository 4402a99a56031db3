// Package propagate finds what is known about a function's values at each of their uses, and which edges can be taken.
//
// It is sparse conditional constant propagation (SCCP), with a richer lattice, over the e-SSA graph of package essa.
// A node's state only rises: from unreached, through poison and undef, to one constant, and then to varying (LLVM's
// overdefined). There an integer still has a range and known bits, a pointer may be known not to be null, and a small
// aggregate has a state for each member. Whatever is known holds for every value that a use can see, unless that is
// poison.
//
// It ends because ranges are widened along back edges, and a node that keeps changing is given up. Each node is
// evaluated a bounded number of times, so the work is linear. A last phase narrows what widening overshot.
package propagate

import (
	"sync"

	"github.com/gopt/gopt/internal/analysis/essa"
	"github.com/gopt/gopt/internal/analysis/floatfact"
	"github.com/gopt/gopt/internal/analysis/intfact"
	"github.com/gopt/gopt/internal/base/reuse"
	"github.com/gopt/gopt/internal/eval"
	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irutil"
)

// Options says what the caller will do with the result.
type Options struct {
	Evaluator eval.Evaluator
	// Editor is the one that has the function open, if any.
	Editor *irutil.Editor
	// Fold promises that every instruction found to be constant will be replaced. Only then may the analysis choose
	// a value for undef, or one of several legal results.
	Fold bool
	// Outside, if set, tells what other functions show about a parameter or the result of a call.
	Outside func(ir.Value) Summary
}

// Result holds what is known about one function. It stays true while instructions are only refined.
type Result struct {
	essa.Graph
	options    Options
	withFloats bool

	states    []state
	progress  []progress
	reached   []bool // by region
	facts     pages[intfact.Fact]
	floats    pages[floatfact.Fact]
	members   []state
	dirty     worklist
	widened   []essa.Ref
	narrowing bool
	constants []ir.Constant
	memo      memo
}

// progress is what the solver remembers about a node beside its state.
type progress struct {
	changes   uint8
	evaluated bool // the evaluator folded the instruction, which therefore has no effect
	isLoopPhi bool
	// ruledOut holds the ways in which the operands of an icmp are never related.
	ruledOut intfact.Order
}

const (
	// wideningDelay is how often a phi may change before it is widened, so that a flag of 0 or 1 stays exact.
	wideningDelay = 2
	maxChanges    = 32
	maxNarrowings = 4
)

var results = sync.Pool{New: func() any { return new(Result) }}

// Solve analyses f.
func Solve(f *ir.Function, options Options) *Result {
	r := results.Get().(*Result)
	r.Build(f, options.Editor)
	r.options, r.narrowing = options, false
	r.withFloats, r.floats.count = !options.Fold && !f.FuncAttrs.Is(ir.StrictFP), 0
	r.states, r.progress = reuse.Zeroed(r.states, len(r.Nodes)), reuse.Zeroed(r.progress, len(r.Nodes))
	r.reached = reuse.Zeroed(r.reached, r.NumRegions())
	r.facts.count, r.members, r.widened = 0, r.members[:0], r.widened[:0]
	r.dirty.reset(len(r.Nodes))
	r.reach(0)
	r.run()
	if len(r.widened) > 0 {
		r.narrow()
	}
	if !options.Fold {
		if r.HasLoops {
			r.boundInductionVars()
		}
		r.ApplyLaterAssumptions()
	}
	return r
}

// Release lets a later [Solve] reuse the memory of r.
func (r *Result) Release() { results.Put(r) }

func (r *Result) run() {
	for ref := r.dirty.take(); ref != essa.None; ref = r.dirty.take() {
		switch n := &r.Nodes[ref]; {
		case !r.reached[n.Region]:
		case r.narrowing:
			r.narrowNode(ref, n)
		case n.Kind == essa.Edge:
			r.visitEdge(n)
		case n.Kind == essa.Def && n.Inst != nil && n.Inst.Op == ir.OpPhi:
			r.noteChange(ref) // its inputs have already raised it
		case r.raise(ref, n.Value.Type(), r.evaluate(ref, n)):
			r.noteChange(ref)
			if n.Kind == essa.Input {
				r.joinIntoPhi(ref, n)
			}
		}
	}
}

func (r *Result) reach(region essa.Region) {
	if !r.reached[region] {
		r.reached[region] = true
		for ref, end := r.Span(region); ref < end; ref++ {
			if !r.Nodes[ref].IsUnused {
				r.dirty.add(ref)
			}
		}
	}
}

// raise joins s into a node's state, and reports whether that changed.
func (r *Result) raise(ref essa.Ref, t *ir.Type, s state) bool {
	old := r.states[ref]
	if old.level != unreached {
		if s = r.join(t, old, s); r.same(t, old, s) {
			return false
		}
	}
	r.states[ref] = s
	return s.level != unreached
}

// noteChange queues the users of a node that has changed, and gives the node up if that has happened too often.
func (r *Result) noteChange(ref essa.Ref) {
	if p := &r.progress[ref]; p.changes < maxChanges {
		p.changes++
	} else {
		r.states[ref] = unknown
	}
	r.revisitUsers(ref)
}

func (r *Result) revisitUsers(ref essa.Ref) {
	for user := range r.Users(ref) {
		r.dirty.add(user)
	}
}

// joinIntoPhi joins one input into its phi, so that a wide phi is never scanned.
func (r *Result) joinIntoPhi(input essa.Ref, n *essa.Node) {
	phi, t := r.Def(n.Inst.ID), n.Inst.Typ
	old, incoming := r.states[phi], r.states[input]
	if n.Inst.Flags != 0 && r.TracksFloat(t) {
		incoming = r.fromFloat(underFlags(n.Inst.Flags, r.float(t, incoming)))
	}
	r.progress[phi].isLoopPhi = r.progress[phi].isLoopPhi || input > phi
	if !r.raise(phi, t, incoming) {
		return
	}
	r.dirty.add(phi)
	if input < phi || r.progress[phi].changes < wideningDelay || old.level < constant {
		return
	}
	if IsTracked(t) {
		r.states[phi] = r.fromFact(t, intfact.Widen(r.fact(t, old), r.fact(t, r.states[phi]), r.loopLimit(n)))
		r.widened = append(r.widened, phi)
	} else {
		r.states[phi] = r.widen(t, old, r.states[phi])
	}
}

// widen is the widening for floats and aggregates: it gives up the bounds and members that have changed.
func (r *Result) widen(t *ir.Type, old, next state) state {
	switch {
	case old.level < constant, r.same(t, old, next):
		return next
	case r.TracksFloat(t):
		return r.fromFloat(floatfact.Widen(r.float(t, old), r.float(t, next)))
	case hasMembers(t):
		return r.fromMembers(t, func(i uint64) state {
			return r.widen(t.Member(i), r.member(old, i), r.member(next, i))
		})
	}
	return unknown
}

// loopLimit returns what a loop's counter is compared with, before or after its step, as a hint for widening.
func (r *Result) loopLimit(input *essa.Node) intfact.Fact {
	var outermost *essa.Node
	for test := range r.Comparisons(input.Prev) {
		outermost = test
	}
	if step, ok := input.Value.(*ir.Inst); ok && outermost == nil && step.Op.IsIntBinary() {
		for test := range r.Comparisons(r.Arg(step, 0)) {
			outermost = test
		}
	}
	if outermost == nil {
		return r.fact(input.Inst.Typ, unknown)
	}
	return r.OperandFact(outermost.Inst, int(1-outermost.Index))
}
