// Package induction is a small scalar evolution. It describes values that change by a constant in each iteration of a
// loop, and finds the iteration in which each exit is taken. Iterations are numbered from 0.
//
// What it says of a value holds unless that value is poison: a flag such as nsw proves nothing more. A count needs more,
// and has it because its test is the operand of a branch that every iteration reaches. For the same reason, no choice
// for an undef can change a count.
package induction

import (
	"slices"

	"github.com/gopt/gopt/internal/transform/loopform"
	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irutil"
)

// The bounds that keep the work for one loop proportional to its size.
const (
	maxDepth      = 8  // instructions between a value and the leaves of its sum
	maxTests      = 16 // counted tests in a loop
	maxDominators = 24 // blocks above the loop that are searched for guards
	maxGuards     = 16
	maxRanges     = 8 // that are remembered
)

// Loop is the analysis of a loop with a preheader and one latch. It is out of date once the loop's tests or counters change.
type Loop struct {
	*irutil.Loop
	Preheader, Latch *ir.Block
	// Tests has the comparisons that end the loop in a known iteration.
	Tests []Test

	e         *irutil.Editor
	layout    *irutil.Layout
	dom       *irutil.DomTree
	guards    []guard
	hasGuards bool
	ranges    []knownRange
}

// Analyze counts the exits of a loop. It returns nil unless the loop has a preheader and one latch.
func Analyze(e *irutil.Editor, layout *irutil.Layout, dom *irutil.DomTree, loop *irutil.Loop) *Loop {
	preheader, latch := loopform.Preheader(e, loop), loopform.Latch(loop)
	if preheader == nil || latch == nil || e.NumPreds(loop.Header) != 2 {
		return nil
	}
	l := &Loop{Loop: loop, Preheader: preheader, Latch: latch, e: e, layout: layout, dom: dom}
	for _, b := range loop.Blocks {
		branch := b.Terminator()
		if branch.Op != ir.OpBr || len(branch.Blocks) != 2 {
			continue
		}
		stays := loop.Contains(branch.Blocks[0])
		if stays == loop.Contains(branch.Blocks[1]) || !dom.Dominates(b, latch) {
			continue
		}
		comparisons(branch.Args[0], stays, func(compare *ir.Inst, pred ir.Predicate) {
			if len(l.Tests) < maxTests {
				l.addTest(Test{Branch: branch, Compare: compare, Stays: pred})
			}
		})
	}
	return l
}

// Dominates reports whether every iteration that reaches b has passed a.
func (l *Loop) Dominates(a, b *ir.Block) bool { return l.dom.Dominates(a, b) }

// IsReducible reports whether every cycle in the loop is a natural loop.
func (l *Loop) IsReducible() bool {
	if len(l.Blocks) < 3 { // a cycle with two entries needs two blocks besides the header
		return true
	}
	isBehind := map[*ir.Block]bool{}
	for _, b := range l.Blocks {
		isBehind[b] = true
		if slices.ContainsFunc(b.Succs(), func(to *ir.Block) bool { return isBehind[to] && !l.dom.Dominates(to, b) }) {
			return false
		}
	}
	return true
}

// MaxCount returns a bound on how often the back edge is taken.
func (l *Loop) MaxCount() (count uint64, ok bool) {
	for i := range l.Tests {
		if t := &l.Tests[i]; t.IsCertain && (!ok || t.Max < count) {
			count, ok = t.Max, true
		}
	}
	return count, ok
}

// IsFinite reports whether the back edge can't be taken for ever without undefined behaviour.
func (l *Loop) IsFinite() bool {
	return slices.ContainsFunc(l.Tests, func(t Test) bool { return t.isFinite })
}

// TestAt returns the test that alone decides whether a block leaves the loop, or nil.
func (l *Loop) TestAt(b *ir.Block) *Test {
	for i := range l.Tests {
		if t := &l.Tests[i]; t.Branch.Parent == b && t.IsWhole() {
			return t
		}
	}
	return nil
}

// comparisons calls found with each icmp of a condition, and the predicate that must hold for it to have this value.
func comparisons(condition ir.Value, value bool, found func(*ir.Inst, ir.Predicate)) {
	const maxNesting = 3
	var walk func(v ir.Value, value bool, depth int)
	walk = func(v ir.Value, value bool, depth int) {
		inst, ok := v.(*ir.Inst)
		switch {
		case !ok || depth > maxNesting:
		case inst.Op == ir.OpICmp && value:
			found(inst, inst.Pred)
		case inst.Op == ir.OpICmp:
			found(inst, inst.Pred.Inverse())
		case inst.Op == ir.OpXor && ir.Identical(inst.Args[1], ir.True):
			walk(inst.Args[0], !value, depth+1)
		case inst.Op == ir.OpAnd && value, inst.Op == ir.OpOr && !value,
			inst.Op == ir.OpSelect && value && ir.Identical(inst.Args[2], ir.False):
			walk(inst.Args[0], value, depth+1)
			walk(inst.Args[1], value, depth+1)
		case inst.Op == ir.OpSelect && !value && ir.Identical(inst.Args[1], ir.True):
			walk(inst.Args[0], value, depth+1)
			walk(inst.Args[2], value, depth+1)
		}
	}
	walk(condition, value, 0)
}
