package flow

import "github.com/gopt/gopt/ir"

// maxDepth bounds how far a condition is taken apart, and so how many nodes one edge adds.
const maxDepth = 6

// take refines the values that an edge says something about.
func (b *builder) take(edge Ref, depth int) {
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
		b.retrace(inst, holds, depth)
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

// widenedCondition returns the i1 that v is zero together with, as C's conversions and __builtin_expect leave it.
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

// retrace handles the phi that && and || leave: if only one input can have this value, control came by its edge.
func (b *builder) retrace(phi *ir.Inst, holds bool, depth int) {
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
	// Along a back edge, the conditions would speak of the values of the round before.
	if only < 0 || !b.CFG.Reachable(phi.Blocks[only]) || !b.comesBefore(phi.Blocks[only], phi.Parent) {
		return
	}
	b.assume(phi.Args[only], holds, depth)
	fork := b.Dom.Parent(phi.Parent)
	for block := phi.Blocks[only]; block != fork && depth < maxDepth; block = b.Dom.Parent(block) {
		depth++
		if edge := b.blocks[block.ID].onlyEntry; edge != None && len(b.Nodes[edge].Inst.Blocks) <= maxWays {
			b.take(edge, depth)
		}
	}
}

// refine adds n as the latest word on v, and passes it on to v's operands. It adds nothing that no use would see.
func (b *builder) refine(v ir.Value, n Node, depth int) (isSeen bool) {
	id := ir.LocalID(v)
	if id < 0 || v.Type().IsVector() {
		return false
	}
	n.Value, n.Prev = v, b.current[id]
	ref := b.add(n)
	isSeen = b.uses[id] > 1
	if inst, ok := v.(*ir.Inst); ok && depth < maxDepth {
		for i := range tellingOperands(inst) {
			operand := Node{Kind: Operand, Inst: inst, Index: int32(i), Other: ref}
			isSeen = b.refine(inst.Args[i], operand, depth+2) || isSeen
		}
	}
	if isSeen {
		b.bind(id, ref)
	} else {
		b.Nodes = b.Nodes[:ref]
	}
	return isSeen
}

// tellingOperands returns how many of inst's leading operands its result says something about.
func tellingOperands(inst *ir.Inst) int {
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
