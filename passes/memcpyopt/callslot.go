package memcpyopt

import (
	"slices"

	"github.com/gopt/gopt/internal/analysis/alias"
	"github.com/gopt/gopt/internal/transform"
	"github.com/gopt/gopt/internal/transform/promote"
	"github.com/gopt/gopt/ir"
)

// stretch is the straight code from the first access to a temporary up to its copy.
type stretch struct {
	first *ir.Inst
	// start is the llvm.lifetime.start of the copy's target, if that is in the stretch.
	start *ir.Inst
	// mayStop says that control may leave the function on the way, and mayBranch that it may go on elsewhere in it.
	mayStop, mayBranch bool
}

// buildInPlace has a temporary made where it is then copied to, which may be any memory:
//
//	call void @make(ptr sret(%T) %tmp)    =>    call void @make(ptr sret(%T) %target)
//	memcpy(%target, %tmp, sizeof(%T))
func (o *optimizer) buildInPlace(c *transfer) bool {
	alloca, target := o.wholeAlloca(&c.source), c.call.Args[targetArg]
	if alloca == nil || o.hasHiddenEdges || c.target.Base == alloca || target.Type().AddrSpace() != alloca.Typ.AddrSpace() {
		return false
	}
	if o.events = o.events[:0]; !o.gather(guest, alloca, 0, c.size) {
		return false
	}
	s, ok := o.stretchTo(c)
	if !ok || !o.isFresh(c, s.first) || !o.mayWriteEarly(c, s) {
		return false
	}
	isRead := slices.ContainsFunc(o.events, func(e event) bool { return e.reads != 0 && e.inst != c.call })
	base, offset := target, int64(0)
	if c.target.IsFixed() && !o.Dominates(target, ir.Before(s.first)) {
		base, offset = c.target.Base, c.target.Offset
	}
	align := transform.ArgAlign(c.call, targetArg)
	if s.mayStop || s.mayBranch { // the copy vouches for it only if it runs
		align = 0
	}
	if !o.Dominates(base, ir.Before(s.first)) || base.Type().AddrSpace() != alloca.Typ.AddrSpace() ||
		isRead && !o.mayReadThrough(o.query.Object(target)) || !o.mayShare(c) ||
		s.start != nil && !o.Dominates(s.start.Args[len(s.start.Args)-2], ir.Before(s.first)) ||
		!o.ensureAlign(&c.target, align, o.alignOf(alloca)) {
		return false
	}
	if o.ctx.Wants(shared) {
		o.ctx.Remarkf(shared, c.call, "removed a copy: %s is now built in its target", promote.Name(o.Editor, alloca))
	}
	if s.start != nil {
		o.MoveBefore(s.start, s.first)
	}
	o.redirect(c, alloca, offsetBy(o.Builder(ir.Before(s.first)), base, offset, alloca.Typ), s.first)
	return true
}

// stretchTo checks that all accesses to the temporary lead straight to the copy, and that nothing there touches its target.
func (o *optimizer) stretchTo(c *transfer) (s stretch, ok bool) {
	pending := 0
	for _, e := range o.events {
		if e.inst != c.call && !e.inst.Intrinsic().IsLifetime() {
			pending++
		}
	}
	if pending == 0 {
		return s, false
	}
	target := c.target
	for inst := range o.before(c.call) {
		if inst.Intrinsic() == ir.IntrLifetimeStart && s.start == nil && o.leavesUndefined(inst, &c.target) {
			s.start, target.Size = inst, alias.Anywhere // it will move up, and clears the whole object
		} else if o.query.ModRef(inst, &target, alias.SameIteration) != 0 {
			return s, false
		}
		s.mayStop = s.mayStop || !inst.Effects().AlwaysContinues()
		s.mayBranch = s.mayBranch || inst.Op != ir.OpPhi && len(inst.Blocks) > 1
		for _, e := range o.events {
			if e.inst == inst && inst.Intrinsic().IsLifetime() {
				return s, false
			} else if e.inst == inst {
				pending--
			}
		}
		if pending == 0 {
			s.first = inst
			return s, true
		}
	}
	return s, false
}

// isFresh reports whether the temporary can't hold anything from an earlier trip round a loop.
func (o *optimizer) isFresh(c *transfer, first *ir.Inst) bool {
	if writer := o.lastWriter(&c.source, first); writer != nil && o.leavesUndefined(writer, &c.source) {
		return true
	}
	loops := o.Loops()
	return loops.Of(first.Parent) == nil && !loops.IsIrreducible()
}

// mayWriteEarly reports whether nobody could tell that the target was written, on a path that doesn't get to the copy.
func (o *optimizer) mayWriteEarly(c *transfer, s stretch) bool {
	if !s.mayStop && !s.mayBranch {
		return true
	}
	object := c.target.Base
	if !alias.IsWritable(object) || !o.query.IsDereferenceableAt(&c.target.Address, c.size, 1, c.call) ||
		!o.query.IsPrivateAt(object, c.call) || !o.query.DiesOnUnwind(object, c.call) {
		return false
	}
	if !s.mayBranch {
		return true
	}
	// The other paths may read the target, so it has to be undefined as yet.
	if s.start != nil {
		return o.isOnlyStart(s.start, object)
	}
	writer := o.lastWriter(&c.target, s.first)
	return writer != nil && o.leavesUndefined(writer, &c.target)
}

// isOnlyStart reports whether an object has no other lifetime.start than one that runs at most once, and so is dead before.
func (o *optimizer) isOnlyStart(start *ir.Inst, object ir.Value) bool {
	loops := o.Loops()
	return !o.hasOtherStart(start, object) && loops.Of(start.Parent) == nil && !loops.IsIrreducible()
}

func (o *optimizer) hasOtherStart(start *ir.Inst, pointer ir.Value) bool {
	for use := range o.Users(pointer) {
		inst := use.Inst
		if inst != start && inst.Intrinsic() == ir.IntrLifetimeStart ||
			(inst.Op == ir.OpBitCast || inst.Op == ir.OpGetElementPtr) && o.hasOtherStart(start, inst) {
			return true
		}
	}
	return false
}

// redirect makes the accesses to a temporary go to an address that is defined before the first of them.
func (o *optimizer) redirect(c *transfer, alloca *ir.Inst, address ir.Value, first *ir.Inst) {
	for _, e := range o.events {
		if e.inst == c.call || e.inst.Intrinsic().IsLifetime() {
			o.Erase(e.inst)
		} else {
			o.dropAliasFacts(e.inst)
		}
	}
	for _, p := range slices.Backward(o.pointers[1:]) {
		if derived := p.value.(*ir.Inst); o.NumUses(derived) == 0 {
			o.Erase(derived)
		}
	}
	for _, p := range o.pointers {
		derived := p.value.(*ir.Inst)
		for use := range o.DebugUsers(derived) {
			o.SetMention(use, derived, ir.Poison(derived.Typ))
		}
		if derived != alloca && derived.Parent != nil && o.Dominates(derived, ir.Before(first)) {
			o.MoveBefore(derived, first)
		}
	}
	o.Replace(alloca, address)
}
