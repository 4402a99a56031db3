package inline

import (
	"slices"

	"github.com/gopt/gopt/ir"
)

func (c *copier) copyCall(call *ir.Inst) {
	clone := c.cloneCall(call)
	if c.call.Op != ir.OpInvoke || !c.mayUnwind || !canBeInvoked(clone) {
		c.e.Insert(clone, c.at)
		return
	}
	c.split()
	next := c.newBlock("")
	clone.Op, clone.Flags, clone.Blocks = ir.OpInvoke, clone.Flags&^anyTail, []*ir.Block{next, c.call.Blocks[1]}
	clone.Attachments = clone.Attachments.Without("prof")
	c.e.Insert(clone, c.at)
	c.throwers, c.at = append(c.throwers, clone.Parent), ir.AtEnd(next)
}

const anyTail = ir.Tail | ir.MustTail | ir.NoTail

func (c *copier) cloneCall(call *ir.Inst) *ir.Inst {
	c.mapper.RenewScope(call)
	c.forgetUncopied(call)
	clone := c.clone(call)
	if clone.Callee() == c.f {
		c.inheritEndlessLoops(c.s.f)
	}
	if c.isWorthRetrying(call, clone) {
		followsThrow := c.followsThrow || c.s.isNormal != nil && !c.s.isNormal[call.Parent.ID]
		c.sites = append(c.sites, site{clone, &origin{c.s.f, c.origin}, followsThrow})
	}
	// tail says that a call touches none of its function's allocas, and those are now the caller's too.
	if clone.Flags&(ir.Tail|ir.MustTail) != 0 && (!c.keepsRets || !clone.Flags.Has(ir.MustTail)) {
		if clone.Flags &^= anyTail; c.keepsTail {
			clone.Flags |= ir.Tail
		}
	}
	if !c.mayUnwind && clone.Op == ir.OpCall && !clone.CallIs(ir.NoUnwind) && funcletOf(clone) == nil {
		c.mark(clone, ir.NoUnwind)
	}
	if c.attrs.Is(ir.StrictFP) && !clone.Call.FuncAttrs.Is(ir.StrictFP) {
		c.mark(clone, ir.StrictFP)
	}
	if pad := funcletOf(c.call); pad != nil && !clone.Intrinsic().IsKnown() {
		joinFunclet(clone, pad)
	}
	if clone.CalledFunc() != nil && slices.ContainsFunc(clone.Call.Bundles, func(b ir.Bundle) bool { return b.Tag == "ptrauth" }) {
		// Only an indirect call can authenticate its callee.
		callee := c.e.NewInst(ir.OpBitCast, clone.Callee().Type(), clone.Callee())
		c.e.Insert(callee, c.at)
		clone.Args[len(clone.Args)-1] = callee
	}
	return clone
}

// isWorthRetrying reports whether a call that stayed in the callee may have become direct, or cheaper.
func (c *copier) isWorthRetrying(call, clone *ir.Inst) bool {
	if c.definition(clone.Callee()) == nil {
		return ir.DefBy(clone.Callee(), ir.OpCall) != nil
	}
	for i, arg := range clone.Args {
		if _, isConstant := arg.(ir.Constant); isSubstituted(call.Args[i], arg) && (isConstant || slotOf(arg) != nil) {
			return true
		}
	}
	return clone.CallIs(ir.AlwaysInline)
}
