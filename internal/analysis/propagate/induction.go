package propagate

import (
	"math"
	"math/bits"

	"github.com/gopt/gopt/internal/analysis/essa"
	"github.com/gopt/gopt/internal/analysis/intfact"
	"github.com/gopt/gopt/ir"
)

// Steps and trip counts are bounded so that their product fits in an int64.
const (
	maxStep      = 1 << 30
	maxTripCount = 1 << 32
	// maxLatches bounds the inputs of a counter, and maxStepWork the instructions that are searched for its step.
	maxLatches  = 8
	maxStepWork = 24
)

// inductionVar, or counter, is a phi that each iteration of a loop changes by a bounded step, modulo its width.
type inductionVar struct {
	phi             *ir.Inst
	step            steps
	starts, latches []*essa.Node // its inputs from outside the loop and from inside
}

// steps is an interval of differences.
type steps struct{ lo, hi int64 }

var noSteps = steps{math.MaxInt64, math.MinInt64}

func (s steps) join(t steps) steps { return steps{min(s.lo, t.lo), max(s.hi, t.hi)} }

// boundInductionVars adds what only induction shows about loops. Like narrowing, it derives facts from true ones.
func (r *Result) boundInductionVars() {
	r.startNarrowing()
	var inductionVars []inductionVar
	for _, block := range r.Dom.Preorder() {
		inductionVars = inductionVars[:0]
		for _, phi := range block.Phis() {
			if c, ok := r.inductionVarOf(phi); ok {
				inductionVars = append(inductionVars, c)
				r.orderExitTest(c)
			}
		}
		r.run()
		trips := uint64(math.MaxUint64)
		for _, c := range inductionVars {
			trips = min(trips, r.maxTripCountBy(c))
		}
		if trips <= maxTripCount {
			for _, c := range inductionVars {
				r.boundByTripCount(c, int64(trips))
			}
			r.run()
		}
	}
}

func (r *Result) inductionVarOf(phi *ir.Inst) (c inductionVar, ok bool) {
	if !phi.Typ.IsInt() || phi.Typ.Bits() > 64 || len(phi.Args) > maxLatches || !r.Reaches(phi.Parent) ||
		!r.progress[r.Def(phi.ID)].isLoopPhi {
		return c, false
	}
	c = inductionVar{phi: phi, step: noSteps}
	work := maxStepWork
	for i, from := range phi.Blocks {
		switch input := r.Arg(phi, i); {
		case input == essa.None:
		case !r.Dom.Dominates(phi.Parent, from):
			c.starts = append(c.starts, &r.Nodes[input])
		default:
			step, ok := r.stepTo(phi.Args[i], phi, &work)
			if !ok {
				return c, false
			}
			c.step, c.latches = c.step.join(step), append(c.latches, &r.Nodes[input])
		}
	}
	return c, len(c.latches) > 0
}

// stepTo bounds v - phi.
func (r *Result) stepTo(v ir.Value, phi *ir.Inst, work *int) (total steps, ok bool) {
	inst, isInst := v.(*ir.Inst)
	if *work--; !isInst || *work < 0 || inst == phi {
		return steps{}, inst == phi
	}
	switch inst.Op {
	case ir.OpAdd, ir.OpSub:
		for amount := 1; amount >= 0 && (amount == 1 || inst.Op == ir.OpAdd); amount-- {
			lo, hi, isBounded := r.OperandFact(inst, amount).Int64Bounds()
			if !isBounded || lo < -maxStep || hi > maxStep {
				continue
			}
			if inst.Op == ir.OpSub {
				lo, hi = -hi, -lo
			}
			if total, ok = r.stepTo(inst.Args[1-amount], phi, work); ok {
				total = steps{total.lo + lo, total.hi + hi}
				return total, total.lo >= -maxStep && total.hi <= maxStep
			}
		}
	case ir.OpSelect:
		return r.stepToAny(inst.Args[1:], phi, work)
	case ir.OpPhi:
		if inst.Parent != phi.Parent && r.CFG.Reachable(inst.Parent) {
			return r.stepToAny(inst.Args, phi, work)
		}
	}
	return steps{}, false
}

func (r *Result) stepToAny(values []ir.Value, phi *ir.Inst, work *int) (steps, bool) {
	total := noSteps
	for _, v := range values {
		if inst, ok := v.(*ir.Inst); ok && !r.CFG.Reachable(inst.Parent) {
			return total, false
		}
		step, ok := r.stepTo(v, phi, work)
		if !ok {
			return total, false
		}
		total = total.join(step)
	}
	return total, true
}

func (r *Result) startOf(c inductionVar) intfact.Fact {
	start := intfact.Empty(c.phi.Typ.Bits())
	for _, input := range c.starts {
		start = intfact.Join(start, r.fact(c.phi.Typ, r.states[r.Arg(c.phi, int(input.Index))]))
	}
	return start
}

// orderExitTest handles `i != n`. A counter that starts on one side of n, and can't step over it, stays on that side.
func (r *Result) orderExitTest(c inductionVar) {
	stride := uint64(max(c.step.lo, -c.step.lo))
	if len(c.starts) != 1 || len(c.latches) != 1 || c.step.lo != c.step.hi || bits.OnesCount64(stride) != 1 {
		return
	}
	for test, isAfterStep := range r.testsOn(c.latches[0], c.phi) {
		if test.Pred != ir.NE || !r.isDefinedAbove(test.Bound(), c.phi.Parent) {
			continue
		}
		start, bound := r.startOf(c), r.OperandFact(test.Inst, int(1-test.Index))
		if min(start.TrailingZeros(), bound.TrailingZeros()) < bits.TrailingZeros64(stride) {
			continue
		}
		atStart := intfact.Possible(start, bound) & r.conditionsOn(c.starts[0].Prev, test.Bound()) &
			r.conditionsOn(r.Arg(test.Inst, int(1-test.Index)), c.starts[0].Value).Swapped()
		always := intfact.AnyOrder
		for _, pred := range [...]ir.Predicate{ir.ULE, ir.SLE} {
			if c.step.lo < 0 {
				pred = pred.Swapped()
			}
			if side := intfact.OrderOf(pred); atStart&^side == 0 && (!isAfterStep || atStart&intfact.Equal == 0) {
				always &= side
			}
		}
		r.imply(test, always)
	}
}

// testsOn yields the comparisons of a counter that hold on one of its back edges, and whether each sees the new value.
func (r *Result) testsOn(input *essa.Node, phi *ir.Inst) func(yield func(*essa.Node, bool) bool) {
	return func(yield func(*essa.Node, bool) bool) {
		for test := range r.Comparisons(input.Prev) {
			if !yield(test, input.Value != phi) {
				return
			}
		}
		if step := input.Value.(*ir.Inst); step.Op.IsIntBinary() && step.Args[0] == phi {
			for test := range r.Comparisons(r.Arg(step, 0)) {
				if !yield(test, false) {
					return
				}
			}
		}
	}
}

func (r *Result) isDefinedAbove(v ir.Value, header *ir.Block) bool {
	inst, isInst := v.(*ir.Inst)
	return !isInst || inst.Parent != header && r.Dom.Dominates(inst.Parent, header)
}

// imply records how the value of a Compare node is related to its bound whenever they are compared.
func (r *Result) imply(test *essa.Node, order intfact.Order) {
	if test.Index == 1 {
		order = order.Swapped()
	}
	if order != intfact.AnyOrder {
		r.progress[r.Def(test.Inst.ID)].ruledOut |= intfact.AnyOrder &^ order
		r.revisitUsers(r.Arg(test.Inst, int(test.Index)))
	}
}

// maxTripCountBy bounds a loop's trip count, if its counter keeps moving one way through a range. The range
// says nothing of a counter that is poison, so a branch must depend on it in every iteration.
func (r *Result) maxTripCountBy(c inductionVar) uint64 {
	least, most := c.step.lo, c.step.hi
	if most < 0 {
		least, most = -most, -least
	}
	fact := r.fact(c.phi.Typ, r.states[r.Def(c.phi.ID)])
	largest := uint64(math.MaxUint64) >> (64 - fact.Width())
	span := min(fact.UMax().Sub(fact.UMin()).Low64(), fact.SMax().Sub(fact.SMin()).Low64())
	if least <= 0 || uint64(most) > largest-span {
		return math.MaxUint64
	}
	for _, input := range c.latches {
		isTested := false
		for range r.testsOn(input, c.phi) {
			isTested = true
		}
		if !isTested {
			return math.MaxUint64
		}
	}
	return span/uint64(least) + 1
}

func (r *Result) boundByTripCount(c inductionVar, trips int64) {
	width := c.phi.Typ.Bits()
	lo, hi := min(c.step.lo, 0)*trips, max(c.step.hi, 0)*trips
	// The distance is added in two halves, since it may be too long for a signed number.
	if limit := int64(math.MaxInt64) >> (64 - width); lo-lo/2 >= -limit && hi-hi/2 <= limit {
		midway := intfact.Binary(ir.OpAdd, 0, r.startOf(c), intfact.Signed(width, lo/2, hi/2))
		ref := r.Def(c.phi.ID)
		r.narrowTo(ref, &r.Nodes[ref], intfact.Binary(ir.OpAdd, 0, midway, intfact.Signed(width, lo-lo/2, hi-hi/2)))
	}
}
