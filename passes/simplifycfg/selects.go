package simplifycfg

import (
	"slices"

	"github.com/gopt/gopt/internal/analysis/alias"
	"github.com/gopt/gopt/internal/analysis/defined"
	"github.com/gopt/gopt/internal/eval"
	"github.com/gopt/gopt/internal/transform"
	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/passes/pass"
)

var madeSelect = &pass.Event{Name: "MadeSelect", Counts: "branches turned into selects"}

// What may run in place of a branch, selects included. There is less to gain if other edges keep the join and its phis.
const closedBudget, openBudget = 5, 3

// makeSelects flattens a diamond or a triangle.
func (s *simplifier) makeSelects(branch *ir.Inst) bool {
	head := branch.Parent
	sides, join := s.sidesOf(branch)
	if join == nil || isPredictable(branch, 0) || isPredictable(branch, 1) {
		return false
	}
	budget := openBudget
	if s.e.NumPreds(join) == 2 {
		budget = closedBudget
	}
	for phi := join.First(); phi.Op == ir.OpPhi; phi = phi.Next() {
		x, y := s.e.Incoming(phi, sides[0]), s.e.Incoming(phi, sides[1])
		if budget -= selectCost(x, y); budget < 0 || defined.MayTrap(x) || defined.MayTrap(y) {
			return false
		}
	}
	for _, side := range sides {
		if side != head {
			cost, ok := s.speculationCost(side, budget, true)
			if budget -= cost; !ok {
				return false
			}
		}
	}
	if s.decidesNextBranch(sides[0], join) || s.decidesNextBranch(sides[1], join) {
		return false
	}
	s.ctx.Remarkf(madeSelect, branch, "replaced the branch with selects")
	s.flatten(branch, sides, join)
	return true
}

// sidesOf returns the blocks from which the two ways of a branch enter their join. In a triangle, one is the branch's own.
func (s *simplifier) sidesOf(branch *ir.Inst) (sides [2]*ir.Block, join *ir.Block) {
	var next [2]*ir.Block
	for i, to := range branch.Blocks {
		if after := transform.JumpTarget(to); after != nil && s.isPrivate(to) && !s.ranks.IsBackEdge(to, after) {
			next[i] = after
		}
	}
	switch head, to := branch.Parent, branch.Blocks; {
	case next[0] == to[1]:
		return [2]*ir.Block{to[0], head}, to[1]
	case next[1] == to[0]:
		return [2]*ir.Block{head, to[1]}, to[0]
	case next[0] == next[1]:
		return [2]*ir.Block(to), next[0]
	}
	return sides, nil
}

func selectCost(x, y ir.Value) int {
	switch t := x.Type(); {
	case ir.Identical(x, y):
		return 0
	case t.IsAggregate():
		return 2
	case fitsRegister(t):
		return 1
	}
	return closedBudget + 1
}

func fitsRegister(t *ir.Type) bool {
	return t.Scalar().IsInt() || t.Scalar().IsPointer() || t.Scalar().IsFloat()
}

func (s *simplifier) flatten(branch *ir.Inst, sides [2]*ir.Block, join *ir.Block) {
	head, e := branch.Parent, s.e
	var gone []*ir.Block
	for _, side := range sides {
		if side != head {
			s.speculate(side, branch)
			transform.ForgetVariables(e, side, ir.AfterPhis(join))
			gone = append(gone, side)
		}
	}
	b := e.Builder(ir.Before(branch))
	for phi := join.First(); phi.Op == ir.OpPhi; phi = phi.Next() {
		v := s.choose(b, branch, s.e.Incoming(phi, sides[0]), s.e.Incoming(phi, sides[1]), phi)
		if at := e.InputFrom(phi, head); at >= 0 {
			e.SetArg(phi, at, v)
		} else {
			e.AddIncoming(phi, v, head)
		}
	}
	transform.JumpTo(e, branch, join)
	e.EraseBlocks(gone...)
}

// choose returns the value that is x where a branch's condition holds and y elsewhere, for a phi.
func (s *simplifier) choose(b ir.Builder, branch *ir.Inst, x, y ir.Value, phi *ir.Inst) ir.Value {
	if v := s.simplifier.Operation(ir.Operation{Op: ir.OpSelect, Typ: phi.Typ}, branch.Args[0], x, y); v != nil {
		return v
	}
	choice := b.Select(branch.Args[0], x, y)
	choice.Name, choice.Flags = phi.Name, phi.Flags
	for _, a := range branch.Attachments {
		if a.Kind == "prof" || a.Kind == "unpredictable" {
			choice.Attachments = choice.Attachments.With(a.Kind, a.Node)
		}
	}
	return choice
}

// maxSpeculated bounds the instructions that move out of one block, those that cost nothing included.
const maxSpeculated = 12

// speculationCost returns the cost of running a block's code where it wasn't needed, if that is safe and within a budget.
func (s *simplifier) speculationCost(b *ir.Block, budget int, mayLoad bool) (cost int, ok bool) {
	count := 0
	for inst := transform.CodeFrom(b.First()); !inst.Op.IsTerminator(); inst = transform.CodeFrom(inst.Next()) {
		count++
		if cost += costOf(inst); cost > budget || count > maxSpeculated ||
			!transform.IsSpeculatable(inst) && (!mayLoad || inst.Op != ir.OpLoad || !s.canSpeculateLoad(inst)) {
			return 0, false
		}
	}
	return cost, true
}

func (s *simplifier) canSpeculateLoad(load *ir.Inst) bool {
	q := alias.New(s.e, s.ctx.Layout)
	defer q.Release()
	return q.CanSpeculate(load, load.Parent.First()) // what its own block promises will be dropped
}

// costOf estimates the machine instructions that inst takes.
func costOf(inst *ir.Inst) int {
	const expensive = 8
	switch inst.Op {
	case ir.OpBitCast, ir.OpTrunc, ir.OpPtrToInt, ir.OpIntToPtr, ir.OpFreeze, ir.OpExtractValue, ir.OpInsertValue:
		return 0
	case ir.OpFDiv, ir.OpFRem, ir.OpUDiv, ir.OpSDiv, ir.OpURem, ir.OpSRem:
		return expensive
	case ir.OpCall:
		if _, isExtremum := eval.Extremum(inst); isExtremum {
			return 1
		}
		if inst.Typ.Scalar().IsFloat() && inst.Intrinsic() != ir.IntrFAbs {
			return expensive
		}
		return 2
	}
	return 1
}

// speculate moves the code of a block up to the branch that leads to it.
func (s *simplifier) speculate(b *ir.Block, branch *ir.Inst) {
	for inst := range b.All() {
		if !inst.Op.IsTerminator() && inst.DebugOp() == ir.OpInvalid {
			transform.DropGuardedFacts(inst)
			transform.Hoist(s.e, inst, ir.Before(branch))
		}
	}
}

// The bounds on the way from a join to the branch that its phis may decide, and on the depth of that branch's condition.
const maxWayBlocks, maxWayInsts, maxConditionDepth = 5, 24, 3

// decidesNextBranch reports whether entering a join from a block fixes the branch that soon follows. That is an edge for
// jump-threading, and selects would hide it.
func (s *simplifier) decidesNextBranch(from, join *ir.Block) bool {
	path := append(make(blockPath, 0, maxWayBlocks), from, join)
	for inst, n := transform.CodeFrom(join.First()), 0; n < maxWayInsts && !s.ranks.IsHeader(inst.Parent); n++ {
		switch {
		case !inst.Op.IsTerminator():
			inst = transform.CodeFrom(inst.Next())
		case inst.Op == ir.OpSwitch, inst.Op == ir.OpBr && len(inst.Blocks) == 2:
			return transform.EdgeFor(inst, s.valueAlong(path, inst.Args[0], maxConditionDepth)) >= 0
		case inst.Op == ir.OpBr && len(path) < maxWayBlocks:
			path = append(path, inst.Blocks[0])
			inst = transform.CodeFrom(inst.Blocks[0].First())
		default:
			return false
		}
	}
	return false
}

func (s *simplifier) valueAlong(path blockPath, v ir.Value, depth int) ir.Value {
	v = path.resolve(v)
	inst, ok := v.(*ir.Inst)
	if !ok || depth == 0 || !inst.Op.IsComputation() || !slices.Contains(path[1:], inst.Parent) {
		return v
	}
	args := make([]ir.Value, len(inst.Args))
	for i, arg := range inst.Args {
		args[i] = s.valueAlong(path, arg, depth-1)
	}
	if simpler := s.simplifier.With(inst, args); simpler != nil {
		return path.resolve(simpler)
	}
	return v
}
