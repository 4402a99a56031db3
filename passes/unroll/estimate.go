package unroll

import (
	"slices"

	"github.com/gopt/gopt/internal/analysis/induction"
	"github.com/gopt/gopt/internal/transform"
	"github.com/gopt/gopt/internal/transform/loopform"
	"github.com/gopt/gopt/ir"
)

// callCost stands for the call, its arguments and the registers saved around it. Beside those, unrolling gains little.
const callCost = 20

// cost guesses how many machine instructions inst takes.
func cost(inst *ir.Inst) int {
	switch {
	case inst.Call != nil && inst.Intrinsic() == ir.NotIntrinsic:
		return callCost
	case inst.Op == ir.OpSwitch: // its cases count once they are seen not to fold
		return 1
	}
	return loopform.Size(inst)
}

func isVariable(v ir.Value) bool {
	_, isConstant := v.(ir.Constant)
	return !isConstant
}

func isInteger(v ir.Value) bool {
	_, is := v.(*ir.ConstInt)
	return is
}

// estimator runs a loop on what is constant in each iteration.
type estimator struct {
	values    []outcome // by ID
	incoming  []outcome // by ID: what the edges so far into a phi's block agree on
	isReached []bool    // by block ID, until the block has run
	args      []ir.Value

	// isExact admits only integer arithmetic on integers, which has one right result. Other folds may choose one.
	isExact                   bool
	work, total, slotAccesses int
	hasDecidedExit            bool
}

// outcome is what an instruction becomes in one iteration.
type outcome struct {
	constant ir.Value // or nil
	isSlot   bool     // it is a constant offset into an alloca, which sroa can then make a register
}

func (s *estimator) outcomeOf(l *induction.Loop, v ir.Value) outcome {
	inst, isInst := v.(*ir.Inst)
	switch {
	case !isVariable(v) && (!s.isExact || isInteger(v)):
		return outcome{constant: v}
	case isInst && l.Contains(inst.Parent):
		return s.values[inst.ID]
	case isInst && (inst.Op == ir.OpBitCast || inst.Op == ir.OpGetElementPtr) && cost(inst) == 0:
		v = inst.Args[0]
	}
	return outcome{isSlot: ir.DefBy(v, ir.OpAlloca) != nil}
}

// estimate returns the cost of what would be left of all copies, if that is within the budget.
func (u *unroller) estimate(l *induction.Loop, trips, budget int) (total int, fits bool) {
	u.start(l, false, workPerInst*max(budget, usualThreshold))
	for range trips {
		// An access to a slot counts half, since the alloca may stay in memory after all.
		if !u.iterate(l) || u.total-u.slotAccesses/2 > budget {
			return 0, false
		}
	}
	return u.total - u.slotAccesses/2, true
}

// countByRunning bounds the back edges of a short loop that no formula fits. Rust's -1..=1 is one: its counter stops
// at the end, and sets a flag.
func (u *unroller) countByRunning(l *induction.Loop) (count uint64, isBounded bool) {
	u.start(l, true, workPerInst*usualThreshold)
	for ; count <= maxUncertainTrips; count++ {
		if u.hasDecidedExit = false; !u.iterate(l) || !u.hasDecidedExit {
			break
		}
		if !u.isReached[l.Header.ID] {
			return count, l.IsReducible() // or else one sweep may have missed a block
		}
	}
	return 0, false
}

func (u *unroller) start(l *induction.Loop, isExact bool, work int) {
	f := u.e.Func()
	u.values = append(u.values, make([]outcome, f.NumIDs()-len(u.values))...)
	u.incoming = append(u.incoming, make([]outcome, f.NumIDs()-len(u.incoming))...)
	u.isReached = append(u.isReached, make([]bool, len(f.Blocks)-len(u.isReached))...)
	u.isExact, u.work, u.total, u.slotAccesses = isExact, work, 0, 0
	for _, b := range l.Blocks {
		u.isReached[b.ID] = false
	}
	u.arrive(l, l.Preheader, l.Header)
}

// iterate runs the blocks that one iteration can reach. It reports false if that is too much work.
func (u *unroller) iterate(l *induction.Loop) bool {
	for _, b := range l.Blocks {
		if !u.isReached[b.ID] {
			continue
		}
		u.isReached[b.ID] = false
		for inst := range b.All() {
			if inst.DebugOp() != ir.OpInvalid {
				continue
			}
			if u.work--; u.work < 0 {
				return false
			}
			if inst.Op == ir.OpPhi {
				u.values[inst.ID] = u.incoming[inst.ID]
				continue
			}
			if pointer, _ := inst.Access(); pointer != nil && u.outcomeOf(l, pointer).isSlot {
				u.slotAccesses++
			}
			u.total += u.step(l, inst)
		}
	}
	return u.work >= 0
}

// arrive takes an edge within the loop, or into it.
func (u *unroller) arrive(l *induction.Loop, from, to *ir.Block) {
	for phi := to.First(); phi.Op == ir.OpPhi && u.work >= 0; phi = phi.Next() {
		o := u.outcomeOf(l, u.e.Incoming(phi, from))
		if u.isReached[to.ID] {
			u.work--
			if earlier := u.incoming[phi.ID].constant; earlier == nil || o.constant == nil || !ir.Identical(earlier, o.constant) {
				o = outcome{}
			}
		}
		u.incoming[phi.ID] = o
	}
	u.isReached[to.ID] = true
}

// step runs one instruction, and returns the cost of its copy.
func (u *unroller) step(l *induction.Loop, inst *ir.Inst) int {
	u.args, u.values[inst.ID] = append(u.args[:0], inst.Args...), outcome{}
	hasNewConstant := false
	for i, arg := range inst.Args {
		if c := u.outcomeOf(l, arg).constant; c != nil && c != arg {
			u.args[i], hasNewConstant = c, true
		}
	}
	if inst.Op.IsTerminator() {
		return u.leave(l, inst)
	}
	if hasNewConstant && (!u.isExact || hasOneResult(inst.Op, u.args)) {
		if v := u.simplifier.With(inst, u.args); v != nil {
			if !isVariable(v) {
				u.values[inst.ID] = u.outcomeOf(l, v)
			}
			return 0
		}
	}
	if inst.Op == ir.OpBitCast || inst.Op == ir.OpGetElementPtr && !slices.ContainsFunc(u.args[1:], isVariable) {
		u.values[inst.ID].isSlot = u.outcomeOf(l, inst.Args[0]).isSlot
		return 0
	}
	return cost(inst)
}

func hasOneResult(op ir.Opcode, args []ir.Value) bool {
	if op == ir.OpSelect {
		return isInteger(args[0])
	}
	return (op.IsIntBinary() || op == ir.OpICmp || op == ir.OpTrunc || op == ir.OpZExt || op == ir.OpSExt) &&
		isInteger(args[0]) && isInteger(args[len(args)-1])
}

func (u *unroller) leave(l *induction.Loop, terminator *ir.Inst) int {
	taken := -1
	if len(u.args) > 0 {
		taken = transform.EdgeFor(terminator, u.args[0])
	}
	for i, to := range terminator.Blocks {
		if !l.Contains(to) {
			u.hasDecidedExit = u.hasDecidedExit || taken >= 0
		} else if taken < 0 || i == taken {
			u.arrive(l, terminator.Parent, to)
		}
	}
	if taken >= 0 {
		return 0
	}
	return max(cost(terminator), len(terminator.Blocks)-1)
}
