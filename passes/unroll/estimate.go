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

// estimator runs a loop on what is constant in each iteration.
type estimator struct {
	values []outcome // by ID
	args   []ir.Value
	next   []outcome
	// entries has, by block ID, the only block that leads there in this iteration, or the block itself for several.
	entries []*ir.Block
}

// outcome is what an instruction becomes in one iteration.
type outcome struct {
	constant ir.Value // or nil
	isSlot   bool     // it is a constant offset into an alloca, which sroa can then make a register
}

func (s *estimator) outcomeOf(l *induction.Loop, v ir.Value) outcome {
	inst, isInst := v.(*ir.Inst)
	switch {
	case !isVariable(v):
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
	f := u.e.Func()
	u.values = append(u.values, make([]outcome, f.NumIDs()-len(u.values))...)
	u.entries = append(u.entries, make([]*ir.Block, len(f.Blocks)-len(u.entries))...)
	work, slotAccesses := workPerInst*max(budget, usualThreshold), 0
	for _, b := range l.Blocks {
		u.entries[b.ID] = nil
	}
	u.entries[l.Header.ID] = l.Preheader
	for range trips {
		for _, b := range l.Blocks {
			from := u.entries[b.ID]
			if u.entries[b.ID] = nil; from == nil {
				continue
			}
			u.enter(l, b, from)
			for inst := range b.All() {
				if inst.DebugOp() != ir.OpInvalid {
					continue
				}
				if work--; inst.Op == ir.OpPhi {
					continue
				}
				if pointer, _ := inst.Access(); pointer != nil && u.outcomeOf(l, pointer).isSlot {
					slotAccesses++
				}
				total += u.step(l, inst)
			}
			// An access to a slot counts half, since the alloca may stay in memory after all.
			if work < 0 || total-slotAccesses/2 > budget {
				return 0, false
			}
		}
	}
	return total - slotAccesses/2, true
}

// enter sets the phis of a block, all at once.
func (s *estimator) enter(l *induction.Loop, b, from *ir.Block) {
	s.next = s.next[:0]
	for phi := b.First(); phi.Op == ir.OpPhi; phi = phi.Next() {
		var o outcome
		if from != b || b == l.Header {
			o = s.outcomeOf(l, phi.Incoming(from))
		}
		s.next = append(s.next, o)
	}
	for i, phi := 0, b.First(); phi.Op == ir.OpPhi; i, phi = i+1, phi.Next() {
		s.values[phi.ID] = s.next[i]
	}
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
	if hasNewConstant {
		if v := u.simplifier.With(inst, u.args); v != nil {
			if !isVariable(v) {
				u.values[inst.ID].constant = v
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

func (s *estimator) leave(l *induction.Loop, terminator *ir.Inst) int {
	taken := -1
	if len(s.args) > 0 {
		taken = transform.EdgeFor(terminator, s.args[0])
	}
	for i, to := range terminator.Blocks {
		switch {
		case taken >= 0 && i != taken, !l.Contains(to):
		case s.entries[to.ID] == nil:
			s.entries[to.ID] = terminator.Parent
		default:
			s.entries[to.ID] = to
		}
	}
	if taken >= 0 {
		return 0
	}
	return max(cost(terminator), len(terminator.Blocks)-1)
}
