package simplifycfg

import (
	"slices"

	"github.com/gopt/gopt/internal/analysis/guard"
	"github.com/gopt/gopt/internal/transform"
	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/passes/pass"
)

var madeSwitch = &pass.Event{Name: "MadeSwitch", Counts: "comparisons merged into switches"}

// arm is one way out of a dispatch: a switch, or a br on whether an integer equals a constant. The default comes first.
type arm struct {
	value  *ir.ConstInt // nil for the default
	to     *ir.Block
	weight uint64
}

// dispatchedOn returns the integer that a terminator dispatches on, or nil.
func dispatchedOn(last *ir.Inst) ir.Value {
	switch {
	case last.Op == ir.OpSwitch:
		return last.Args[0]
	case last.Op == ir.OpBr && len(last.Args) == 1:
		if test := equalityTest(last.Args[0]); test != nil {
			return test.Args[0]
		}
	}
	return nil
}

// equalityTest returns v if it is an icmp eq or ne with an integer constant.
func equalityTest(v ir.Value) *ir.Inst {
	if test := ir.DefBy(v, ir.OpICmp); test != nil && (test.Pred == ir.EQ || test.Pred == ir.NE) {
		if _, ok := test.Args[1].(*ir.ConstInt); ok {
			return test
		}
	}
	return nil
}

func appendArms(arms []arm, last *ir.Inst) []arm {
	first := len(arms)
	for _, to := range last.Blocks {
		arms = append(arms, arm{to: to})
	}
	mine := arms[first:]
	for i, weight := range transform.BranchWeights(last) {
		mine[i].weight = weight
	}
	if last.Op == ir.OpSwitch {
		for i := 1; i < len(mine); i++ {
			mine[i].value = last.Args[i].(*ir.ConstInt)
		}
		return arms
	}
	test := equalityTest(last.Args[0])
	if test.Pred == ir.EQ {
		mine[0], mine[1] = mine[1], mine[0]
	}
	mine[1].value = test.Args[1].(*ir.ConstInt)
	return arms
}

func totalWeight(arms []arm) (sum uint64) {
	for _, a := range arms {
		sum += a.weight
	}
	return sum
}

func hasCase(arms []arm, value *ir.ConstInt) bool {
	return slices.ContainsFunc(arms[1:], func(a arm) bool { return ir.Identical(a.value, value) })
}

// setDispatch replaces a terminator with the simplest one that has these arms. New edges need their phi inputs first.
func (s *simplifier) setDispatch(old *ir.Inst, operand ir.Value, arms []arm) {
	switch len(arms) {
	case 1:
		transform.JumpTo(s.e, old, arms[0].to)
	case 2:
		s.setBranch(old, s.e.Builder(ir.Before(old)).ICmp(ir.EQ, operand, arms[1].value), arms[1], arms[0])
	default:
		inst := s.e.NewInst(ir.OpSwitch, ir.Void, operand)
		for _, a := range arms[1:] {
			inst.Args = append(inst.Args, a.value)
		}
		s.setTerminator(old, inst, arms...)
	}
}

func (s *simplifier) setBranch(old *ir.Inst, condition ir.Value, then, otherwise arm) {
	s.setTerminator(old, s.e.NewInst(ir.OpBr, ir.Void, condition), then, otherwise)
}

func (s *simplifier) setTerminator(old, with *ir.Inst, arms ...arm) {
	weights := make([]uint64, len(arms))
	with.Blocks = make([]*ir.Block, len(arms))
	for i, a := range arms {
		with.Blocks[i], weights[i] = a.to, a.weight
	}
	transform.SetBranchWeights(with, weights...)
	transform.ReplaceTerminator(s.e, old, with)
}

// addInputs gives the phis of a block inputs for a new edge, which are those that they have for another.
func (s *simplifier) addInputs(to, from, like *ir.Block) {
	for phi := to.First(); phi.Op == ir.OpPhi; phi = phi.Next() {
		s.e.AddIncoming(phi, s.e.Incoming(phi, like), from)
	}
}

// maxMergedCases bounds a switch that is put together from comparisons.
const maxMergedCases = 128

// mergeDispatch takes in the dispatch that the default leads to, if that is on the same value and does nothing else.
func (s *simplifier) mergeDispatch(first *ir.Inst) bool {
	operand, head := dispatchedOn(first), first.Parent
	if s.e.NumUses(operand) < 2 || len(first.Blocks) > maxMergedCases {
		return false
	}
	s.arms = appendArms(s.arms[:0], first)
	arms, next := s.arms, s.arms[0].to
	second := next.Terminator()
	if dispatchedOn(second) != operand || len(second.Blocks) > maxMergedCases || !s.isPrivate(next) ||
		!s.ranks.MayTakeEdgesOf(head, next) {
		return false
	}
	start := transform.CodeFrom(next.First())
	if second.Op == ir.OpBr && start == s.ownComparison(second) {
		start = transform.CodeFrom(start.Next())
	}
	if start != second || slices.ContainsFunc(second.Blocks, func(to *ir.Block) bool {
		return slices.Contains(first.Blocks, to) && !s.samePhiInputs(to, head, next)
	}) {
		return false
	}
	s.ctx.Remarkf(madeSwitch, first, "merged the next comparison of the same value into a switch")
	later := appendArms(nil, second)
	shareWeight(arms, later)
	arms[0] = later[0]
	s.addInputs(later[0].to, head, next)
	for _, a := range later[1:] {
		if !hasCase(arms, a.value) {
			arms = append(arms, a)
			s.addInputs(a.to, head, next)
		}
	}
	transform.ForgetVariables(s.e, next, ir.Before(first))
	s.ranks.InheritLoopID(first, second)
	s.setDispatch(first, operand, arms)
	s.e.EraseBlocks(next)
	return true
}

// shareWeight divides the weight of the first dispatch's default among the arms of the later one.
func shareWeight(first, later []arm) {
	if totalWeight(first) == 0 && totalWeight(later) == 0 {
		return
	}
	weightsOf := func(arms []arm) (weights []uint64) {
		if totalWeight(arms) > 0 {
			for _, a := range arms {
				weights = append(weights, a.weight)
			}
		}
		return orEven(weights, len(arms))
	}
	mine, theirs, sum := weightsOf(first), weightsOf(later), uint64(0)
	for i, weight := range theirs {
		later[i].weight = weight * mine[0]
		sum += weight
	}
	for i, weight := range mine {
		first[i].weight = weight * sum
	}
}

// makeSwitch turns a branch on x == 1 || x == 5 || x == 9, or on its opposite, into a switch.
func (s *simplifier) makeSwitch(branch *ir.Inst) bool {
	root, ok := branch.Args[0].(*ir.Inst)
	if !ok || root.Op == ir.OpICmp || s.e.NumUses(root) != 1 {
		return false
	}
	for hit, pred := range [...]ir.Predicate{ir.EQ, ir.NE} {
		tests := appendTests(make([]*ir.Inst, 0, 8), root, pred, maxTestDepth)
		if len(tests) < 3 || slices.ContainsFunc(tests, func(t *ir.Inst) bool { return t == nil || t.Args[0] != tests[0].Args[0] }) {
			continue
		}
		s.ctx.Remarkf(madeSwitch, branch, "turned the comparisons into a switch")
		var weights [2]uint64
		copy(weights[:], transform.BranchWeights(branch))
		arms := []arm{{to: branch.Blocks[1-hit], weight: weights[1-hit] * uint64(len(tests))}}
		for _, test := range tests {
			if value := test.Args[1].(*ir.ConstInt); !hasCase(arms, value) {
				arms = append(arms, arm{value, branch.Blocks[hit], weights[hit]})
				s.addInputs(branch.Blocks[hit], branch.Parent, branch.Parent)
			}
		}
		s.setDispatch(branch, tests[0].Args[0], arms)
		return true
	}
	return false
}

const maxTestDepth = 16

// appendTests appends the leaves of a tree of ors, for eq, or of ands, for ne. It ends with nil at any other leaf.
func appendTests(tests []*ir.Inst, v ir.Value, pred ir.Predicate, depth int) []*ir.Inst {
	if len(tests) > 0 && tests[len(tests)-1] == nil {
		return tests
	}
	if test := equalityTest(v); test != nil && test.Pred == pred && len(tests) < maxMergedCases {
		return append(tests, test)
	}
	if inst, ok := v.(*ir.Inst); ok && depth > 0 {
		if a, b := guard.Both(inst, pred == ir.NE); a != nil {
			return appendTests(appendTests(tests, a, pred, depth-1), b, pred, depth-1)
		}
	}
	return append(tests, nil)
}
