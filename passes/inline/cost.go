package inline

import (
	"fmt"

	"github.com/gopt/gopt/internal/base/reuse"
	"github.com/gopt/gopt/internal/eval"
	"github.com/gopt/gopt/ir"
)

// Costs and thresholds are in opt's units, so that a threshold means about the same to both.
const (
	instCost    = 5
	callPenalty = 25

	usualThreshold   = 225
	hintBonus        = 100
	optSizeThreshold = 50
	coldThreshold    = 45
	minSizeThreshold = 5
	lastCallBonus    = 15000
	directCallBonus  = 100 // for a call through a pointer that becomes known

	// maxLastCallHeight ends a chain of only calls, each of whose functions optimises all that lies below it again.
	maxLastCallHeight = 32

	coldOdds = 50   // a branch that is taken less than once in so many times is cold
	maxSteps = 2000 // instructions that are tried with one call's arguments
	// maxFoldedSize bounds a callee that is tried at all, since each try and each copy sweeps its blocks and cases.
	maxFoldedSize = 10_000
)

// charge is what the cost model knows of one of a callee's values.
type charge struct {
	cost int32
	// param is 1 more than the parameter that the value is a constant distance from, or that the access goes through.
	param int32
}

// costOf estimates the machine code of an instruction.
func costOf(inst *ir.Inst) int {
	switch inst.Op {
	case ir.OpPhi, ir.OpRet, ir.OpUnreachable, ir.OpAlloca, ir.OpBitCast, ir.OpPtrToInt, ir.OpIntToPtr, ir.OpTrunc,
		ir.OpFreeze, ir.OpExtractValue, ir.OpInsertValue:
		return 0
	case ir.OpZExt, ir.OpSExt:
		if ir.DefBy(inst.Args[0], ir.OpLoad) != nil || inst.Op == ir.OpZExt && inst.Args[0].Type() == ir.I32 {
			return 0
		}
	case ir.OpGetElementPtr:
		if n := countVariable(inst.Args[1:]); n == 0 || n == 1 && !inst.Elem.IsAggregate() { // an addressing mode
			return 0
		}
	case ir.OpBr:
		return instCost * len(inst.Args)
	case ir.OpSwitch: // compares and branches, or a table
		return instCost * min(2*(len(inst.Args)-1), len(inst.Args)+3)
	case ir.OpCall, ir.OpInvoke, ir.OpCallBr:
		return costOfCall(inst)
	}
	return instCost
}

func costOfCall(call *ir.Inst) int {
	switch call.Intrinsic() {
	case ir.IntrLifetimeStart, ir.IntrLifetimeEnd, ir.IntrAssume, ir.IntrNoAliasScopeDecl, ir.IntrExpect,
		ir.IntrExpectWithProbability, ir.IntrInvariantStart, ir.IntrInvariantEnd, ir.IntrLaunderInvariantGroup,
		ir.IntrStripInvariantGroup, ir.IntrIsConstant, ir.IntrObjectSize, ir.IntrSideEffect, ir.IntrDoNothing:
		return 0
	case ir.NotIntrinsic:
		return callPenalty + instCost*(1+len(call.Call.ArgAttrs))
	}
	return instCost
}

// findSlotSavings finds the parameters that are only accessed at constant offsets, which lets sroa split an alloca.
func (s *summary) findSlotSavings() {
	const escapes = -1
	for i, param := range s.f.Params {
		if param.Typ.IsPointer() {
			s.charges[param.ID].param = int32(i + 1)
		}
	}
	for _, b := range s.order {
		for _, inst := range b.Insts {
			for i, arg := range inst.Args {
				id := ir.LocalID(arg)
				if id < 0 || s.charges[id].param == 0 || ir.DefBy(arg, ir.OpLoad) != nil {
					continue
				}
				param, own := s.charges[id].param, &s.charges[inst.ID]
				switch saving := &s.slotSavings[param-1]; {
				case *saving == escapes || inst.Op == ir.OpICmp || inst.Op == ir.OpRet:
				case isFixedOffset(inst) || isPlainAccess(inst, i):
					if own.param == 0 {
						own.param, *saving = param, *saving+int(own.cost)
					}
				default:
					*saving = escapes
				}
			}
		}
	}
	for i, saving := range s.slotSavings {
		s.slotSavings[i] = max(saving, 0)
	}
}

func isPlainAccess(inst *ir.Inst, operand int) bool {
	if id := inst.Intrinsic(); id.IsMemTransfer() || id.IsMemset() {
		return ir.LocalID(inst.Args[2]) < 0
	}
	return (inst.Op == ir.OpLoad || inst.Op == ir.OpStore && operand == 1) && inst.Atomic == nil && !inst.Flags.Has(ir.Volatile)
}

// priceOf estimates by how much inlining a call makes the caller grow, and says how much it may.
func (in *inliner) priceOf(at site, callee *function) price {
	call, s := at.call, callee.summary
	p := price{cost: s.cost, recurses: s.isRecursive}
	p.isLastCall = callee.isNamedOnce && at.origin == nil && callee.height < maxLastCallHeight && !in.isColdCall(at)
	saved, mayFold := costOfCall(call), false
	for i, arg := range call.Args[:len(s.f.Params)] {
		if _, isConstant := arg.(ir.Constant); isConstant {
			mayFold = true
		} else if arg.Type().IsPointer() && slotOf(arg) != nil {
			mayFold, p.cost = true, p.cost-s.slotSavings[i]
		}
	}
	branching, straight := in.thresholds(at, s)
	if p.isLastCall {
		branching, straight = branching+lastCallBonus, straight+lastCallBonus
	}
	hasBranches := s.hasBranches
	mayFold = mayFold && (p.isLastCall || max(s.size, s.cost/instCost) <= maxFoldedSize)
	if mayFold && (p.cost-saved >= branching || p.recurses) {
		if cost, branches, isComplete := in.foldedCost(call, s, straight+saved); isComplete {
			p.cost, hasBranches, p.recurses = cost, branches, false
		}
	}
	if p.cost, p.threshold = p.cost-saved, straight; hasBranches {
		p.threshold = branching
	}
	return p
}

// foldedCost adds up what stays of a callee with a call's arguments. It gives up at a limit, and at recursion.
func (in *inliner) foldedCost(call *ir.Inst, s *summary, limit int) (cost int, hasBranches, isComplete bool) {
	in.known = reuse.Zeroed(in.known, s.f.NumIDs())
	var slots uint64 // the parameters whose accesses go away
	for i, param := range s.f.Params {
		arg := call.Args[i]
		_, isConstant := arg.(ir.Constant)
		isSlot := slotOf(arg) != nil
		if (isConstant || isSlot) && !call.ArgIs(i, ir.ByVal) {
			in.known[param.ID] = arg
		}
		if isSlot && s.slotSavings[i] > 0 {
			slots |= 1 << i
		}
	}
	in.flow.start(s)
	steps, valueOf := 0, in.knownValue
	for _, b := range s.order {
		if !in.flow.reaches(b) {
			continue
		}
		for _, inst := range b.Insts {
			if inst.DebugOp() != ir.OpInvalid {
				continue
			}
			charge := s.charges[inst.ID]
			var folded ir.Value
			switch {
			case inst.Op == ir.OpPhi:
				folded = in.flow.soleInput(inst, valueOf)
			case inst.Op.IsTerminator():
				if in.flow.leave(inst, valueOf) {
					continue
				}
				hasBranches = hasBranches || inst.Op == ir.OpBr || inst.Op == ir.OpSwitch
			case eval.MayFold(inst):
				folded = in.foldKnown(inst)
			}
			if _, isConstant := folded.(ir.Constant); isConstant {
				in.known[inst.ID] = folded
			}
			if folded == nil && (charge.param == 0 || slots>>(charge.param-1)&1 == 0) {
				cost += int(charge.cost)
			}
			if inst.Call != nil && ir.LocalID(inst.Callee()) >= 0 && in.definition(valueOf(inst.Callee())) != nil {
				cost -= directCallBonus
			}
			if steps++; cost >= limit || steps > maxSteps || inst.Call != nil && inst.Callee() == s.f {
				return 0, false, false
			}
		}
	}
	return cost, hasBranches, true
}

func (in *inliner) knownValue(v ir.Value) ir.Value {
	if id := ir.LocalID(v); id >= 0 && in.known[id] != nil {
		return in.known[id]
	}
	return v
}

// foldKnown tries an instruction only if the call tells something about an operand.
func (in *inliner) foldKnown(inst *ir.Inst) ir.Value {
	in.operands = in.operands[:0]
	isNew := false
	for _, arg := range inst.Args {
		v := in.knownValue(arg)
		in.operands, isNew = append(in.operands, v), isNew || v != arg
	}
	if !isNew {
		return nil
	}
	return in.simplifier.With(inst, in.operands)
}

// price is the outcome of the cost model. The zero value is that of a call that it didn't judge.
type price struct {
	cost, threshold int
	isLastCall      bool
	recurses        bool // the arguments are not known to rule out the callee's calls to itself
}

func (p price) String() string {
	switch {
	case p.threshold == 0 || p.recurses:
		return ""
	case p.isLastCall:
		return fmt.Sprintf(" (the only call, cost %d, threshold %d)", p.cost, p.threshold)
	}
	return fmt.Sprintf(" (cost %d, threshold %d)", p.cost, p.threshold)
}
