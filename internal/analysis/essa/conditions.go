package essa

import "github.com/gopt/gopt/ir"

// maxDepth bounds how far a condition is taken apart, and so how many nodes one edge adds.
const maxDepth = 6

// refineOnEdge refines the values that an edge says something about.
func (b *builder) refineOnEdge(edge Ref, depth int) {
	terminator := b.Nodes[edge].Inst
	switch {
	case terminator.Op == ir.OpSwitch:
		b.refine(terminator.Args[0], Node{Kind: Cases, Inst: terminator, Other: edge}, depth)
	case terminator.Op == ir.OpBr && len(terminator.Blocks) == 2 && terminator.Blocks[0] != terminator.Blocks[1]:
		holds := b.edges[b.Nodes[edge].Index].to == terminator.Blocks[0]
		b.assume(terminator.Args[0], holds, depth)
	}
}

// assume refines a condition that is known to be true or false, and what it is computed from.
func (b *builder) assume(condition ir.Value, holds bool, depth int) {
	b.refine(condition, Node{Kind: Truth, Holds: holds}, depth)
	inst, ok := condition.(*ir.Inst)
	if !ok || depth >= maxDepth {
		return
	}
	depth++
	switch inst.Op {
	case ir.OpAnd, ir.OpOr:
		if holds == (inst.Op == ir.OpAnd) {
			b.assume(inst.Args[0], holds, depth)
			b.assume(inst.Args[1], holds, depth)
		}
	case ir.OpXor:
		if isBool(inst.Args[1], true) {
			b.assume(inst.Args[0], !holds, depth)
		}
	case ir.OpSelect:
		for arm := 1; arm <= 2; arm++ {
			if isBool(inst.Args[3-arm], !holds) {
				b.assume(inst.Args[0], arm == 1, depth)
				b.assume(inst.Args[arm], holds, depth)
			}
		}
	case ir.OpICmp, ir.OpFCmp:
		b.compare(inst, holds, depth)
	case ir.OpPhi:
		b.assumePhi(inst, holds, depth)
	case ir.OpCall:
		if isExpect(inst) {
			b.assume(inst.Args[0], holds, depth)
		}
	}
}

func isBool(v ir.Value, value bool) bool {
	c, ok := v.(*ir.ConstInt)
	return ok && c.IsZero() != value
}

func isExpect(inst *ir.Inst) bool {
	id := inst.Intrinsic()
	return id == ir.IntrExpect || id == ir.IntrExpectWithProbability
}

func (b *builder) compare(inst *ir.Inst, holds bool, depth int) {
	pred := inst.Pred
	if !holds {
		pred = pred.Inverse()
	}
	b.refine(inst.Args[0], Node{Kind: Compare, Inst: inst, Pred: pred}, depth)
	b.refine(inst.Args[1], Node{Kind: Compare, Inst: inst, Pred: pred.Swapped(), Index: 1}, depth)
	if (pred == ir.EQ || pred == ir.NE) && isBool(inst.Args[1], false) {
		if condition := widenedCondition(inst.Args[0]); condition != nil {
			b.assume(condition, pred == ir.NE, depth)
		}
	}
}

// widenedCondition returns the i1 that v is made from by zext, sext and llvm.expect, or nil.
func widenedCondition(v ir.Value) ir.Value {
	for range maxDepth {
		if v.Type() == ir.I1 {
			return v
		}
		inst, ok := v.(*ir.Inst)
		if !ok || inst.Op != ir.OpZExt && inst.Op != ir.OpSExt && !isExpect(inst) {
			break
		}
		v = inst.Args[0]
	}
	return nil
}

// assumePhi handles the phi that && and || leave. If phi [false, %a], [%y, %b] is true, then control came from %b:
// so %y is true, and so are the conditions on the way to %b.
func (b *builder) assumePhi(phi *ir.Inst, holds bool, depth int) {
	const maxWays = 8 // of the phi and of a switch above it, which are read anew for every test of the phi
	if len(phi.Args) > maxWays {
		return
	}
	only := -1
	for i, arg := range phi.Args {
		if !isBool(arg, !holds) {
			if only >= 0 {
				return
			}
			only = i
		}
	}
	// Along a back edge, the conditions would be about the values of the previous iteration.
	if only < 0 || !b.CFG.Reachable(phi.Blocks[only]) || !b.comesBefore(phi.Blocks[only], phi.Parent) {
		return
	}
	b.assume(phi.Args[only], holds, depth)
	idom := b.Dom.Parent(phi.Parent)
	for block := phi.Blocks[only]; block != idom && depth < maxDepth; block = b.Dom.Parent(block) {
		depth++
		if edge := b.blocks[block.ID].entryEdge; edge != None && len(b.Nodes[edge].Inst.Blocks) <= maxWays {
			b.refineOnEdge(edge, depth)
		}
	}
}

// refine makes n the node that later uses of v get, and refines v's operands in turn: x + 1 < 10 also bounds x.
// It drops n if the condition is v's only use and no operand needs n either, and reports whether it kept it.
func (b *builder) refine(v ir.Value, n Node, depth int) (isUsed bool) {
	id := ir.LocalID(v)
	if id < 0 || v.Type().IsVector() {
		return false
	}
	n.Value, n.Prev, n.IsUnused = v, b.current[id], true
	ref := b.add(n)
	isUsed = b.uses[id] > 1
	if inst, ok := v.(*ir.Inst); ok && depth < maxDepth {
		for i := range numConstrainedOperands(inst) {
			operand := Node{Kind: Operand, Inst: inst, Index: int32(i), Other: ref}
			isUsed = b.refine(inst.Args[i], operand, depth+2) || isUsed
		}
	}
	if isUsed {
		b.bind(id, ref)
	} else {
		b.Nodes = b.Nodes[:ref]
	}
	return isUsed
}

// numConstrainedOperands returns how many of inst's leading operands its result says something about.
func numConstrainedOperands(inst *ir.Inst) int {
	switch op := inst.Op; {
	case op == ir.OpTrunc, op == ir.OpZExt, op == ir.OpSExt:
		return 1
	case op.IsIntBinary() && inst.Typ != ir.I1:
		return 2
	case op == ir.OpCall && (inst.Intrinsic() == ir.IntrFAbs || inst.Intrinsic() == ir.IntrIsFPClass):
		return 1
	}
	return 0
}
