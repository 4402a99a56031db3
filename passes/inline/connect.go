package inline

import (
	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irutil"
)

// connect adds the edges between the copied blocks and out of them, and removes the call.
func (c *copier) connect() {
	e, call := c.e, c.call
	result := c.joinReturns()
	if c.rest != nil {
		c.addEdges()
	}
	if call.Op == ir.OpInvoke {
		c.forwardExceptions()
		pad := call.Blocks[1]
		e.RemoveEdge(irutil.Edge{From: call.Parent, Index: 1})
		c.hasDeadCode = c.hasDeadCode || e.NumPreds(pad) == 0
	}
	c.leaveFrame()
	if call.Typ == ir.Void {
		e.Erase(call)
	} else {
		e.Replace(call, result)
	}
	c.size--
}

// joinReturns leads the returns to the call, and gives its result.
func (c *copier) joinReturns() ir.Value {
	e, call := c.e, c.call
	if len(c.returns) == 1 {
		ret := c.returns[0]
		c.prependToRest(ret.Parent)
		if len(ret.Args) == 0 {
			return nil
		}
		c.keepResultFacts(ret)
		return c.mapper.Value(ret.Args[0])
	}
	for _, ret := range c.returns {
		c.jump(ret, c.rest)
	}
	c.hasDeadCode = c.hasDeadCode || len(c.returns) == 0
	if call.Typ == ir.Void {
		return nil
	} else if len(c.returns) == 0 {
		return irutil.Placeholder(call.Typ)
	}
	phi := e.NewInst(ir.OpPhi, call.Typ).WithName(call.Name)
	e.Insert(phi, ir.Before(call))
	for _, ret := range c.returns {
		e.AddIncoming(phi, c.mapper.Value(ret.Args[0]), c.places[ret.Parent.ID].tail)
	}
	return phi
}

// prependToRest makes the copy of the one block that returns the start of the block with the call.
func (c *copier) prependToRest(b *ir.Block) {
	if c.rest == nil {
		return
	}
	e, tail := c.e, c.places[b.ID].tail
	for inst := tail.First(); inst != nil; inst = tail.First() {
		e.MoveBefore(inst, c.call)
	}
	c.redirect(tail, c.rest) // from a call that has become an invoke
	for i := range c.places {
		if c.places[i].head == tail {
			c.places[i].head = c.rest
		}
	}
	e.EraseBlocks(tail)
}

func (c *copier) addEdges() {
	for _, b := range c.s.order {
		if to := c.flow.blocks[b.ID].only; to != nil && !c.places[to.ID].isJoined {
			c.jump(b.Terminator(), c.places[to.ID].head)
		}
	}
	for _, t := range c.terminators {
		c.e.Update(t.copy, func() {
			for _, to := range t.original.Blocks {
				t.copy.Blocks = append(t.copy.Blocks, c.places[to.ID].head)
			}
		})
	}
	for _, phi := range c.phis {
		c.e.Update(phi.copy, func() { c.fillPhi(phi.original, phi.copy) })
	}
}

// jump ends the copy of a terminator's block with a branch, which keeps its location and the properties of its loop.
func (c *copier) jump(terminator *ir.Inst, to *ir.Block) {
	branch := c.clone(terminator)
	branch.Op, branch.Args, branch.Blocks = ir.OpBr, nil, append(branch.Blocks[:0], to)
	branch.Attachments = branch.Attachments.Without("prof").Without("unpredictable").Without("make.implicit")
	c.e.Insert(branch, ir.AtEnd(c.places[terminator.Parent.ID].tail))
}

// keepResultFacts moves nonnull from the call to the load or call that makes its result. With noundef, a null would have
// been undefined behaviour, provided that nothing can stop the program on the way to the return.
func (c *copier) keepResultFacts(ret *ir.Inst) {
	const maxDistance = 4
	def, ok := ret.Args[0].(*ir.Inst)
	if !ok || def.Parent != ret.Parent || !c.call.ResultIs(ir.NonNull) || !c.call.ResultIs(ir.NoUndef) {
		return
	}
	clone := ir.DefBy(c.mapper.Value(def), def.Op)
	// An intrinsic may have been folded to its operand, which other paths use too.
	if clone == nil || clone.ID < c.firstID || def.Op != ir.OpLoad && def.Op != ir.OpCall || def.Intrinsic() != ir.NotIntrinsic {
		return
	}
	insts, distance := ret.Parent.Insts, 0
	for i := len(insts) - 2; insts[i] != def; i-- {
		if insts[i].DebugOp() == ir.OpInvalid {
			if distance++; distance > maxDistance || !insts[i].Effects().AlwaysContinues() {
				return
			}
		}
	}
	switch {
	case clone.Op == ir.OpLoad:
		clone.Attachments = clone.Attachments.With("nonnull", emptyNode)
	case !clone.ResultIs(ir.NonNull):
		clone.Call.ResultAttrs = clone.Call.ResultAttrs.With(ir.NonNull.Attrs()...)
	}
}

var emptyNode = ir.NewTuple().Share()
