package memcpyopt

import (
	"slices"

	"github.com/gopt/gopt/internal/analysis/alias"
	"github.com/gopt/gopt/internal/transform/promote"
	"github.com/gopt/gopt/ir"
)

// shareSlot puts an alloca into the place that all of it is copied to or from, if every access to that can be seen too.
// The place is in an alloca, in a noalias or byval parameter, or in a constant.
func (o *optimizer) shareSlot(c *transfer) bool {
	return !o.hasHiddenEdges && (o.moveInto(c, &c.target, &c.source) || o.moveInto(c, &c.source, &c.target))
}

// wholeAlloca returns the alloca that a location is all of, or nil.
func (o *optimizer) wholeAlloca(l *alias.Location) *ir.Inst {
	alloca := ir.DefBy(l.Base, ir.OpAlloca)
	if alloca == nil || alloca.Parent.ID != 0 || alloca.Flags != 0 || !l.IsFixed() || l.Offset != 0 {
		return nil
	}
	if size, isKnown := o.query.Size(alloca); !isKnown || size != l.Size {
		return nil
	}
	return alloca
}

func (o *optimizer) moveInto(c *transfer, from, place *alias.Location) bool {
	alloca := o.wholeAlloca(from)
	if alloca == nil || !o.canHost(place, alloca) {
		return false
	}
	o.events = o.events[:0]
	if !o.gather(guest, alloca, 0, c.size) || !o.gather(host, place.Base, place.Offset, c.size) {
		return false
	}
	if _, isParam := place.Base.(*ir.Param); isParam && !o.query.DiesOnReturn(place.Base) {
		o.addReturns()
	}
	o.sortEvents()
	used := o.discountMoves(from, place)
	_, isConstant := place.Base.(*ir.Variable)
	if !o.suitsHost(c, place.Base, used) || o.interferes() || !isConstant && !o.mayShare(c) ||
		!o.ensureAlign(place, 0, o.alignOf(alloca)) {
		return false
	}
	if o.ctx.Wants(shared) {
		o.ctx.Remarkf(shared, c.call, "removed a copy: %s now lies at its other end", promote.Name(o.Editor, alloca))
	}
	guestIsTarget := from == &c.target
	o.hideVariables(c, alloca, guestIsTarget, host)
	o.hideVariables(c, place.Base, !guestIsTarget, guest)
	for _, e := range o.events {
		if isMove(e) || e.inst.Intrinsic().IsLifetime() {
			o.Erase(e.inst)
		} else {
			o.dropAliasFacts(e.inst)
		}
	}
	o.Replace(alloca, o.addressInEntry(place, alloca))
	return true
}

func (o *optimizer) canHost(place *alias.Location, alloca *ir.Inst) bool {
	switch object := place.Base.(type) {
	case *ir.Inst:
		if object == alloca || object.Op != ir.OpAlloca || object.Parent.ID != 0 || object.Flags != 0 {
			return false
		}
	case *ir.Param:
		if !alias.IsLocal(object) {
			return false
		}
	case *ir.Variable:
		if !object.IsConstant || object.ThreadLocal != "" {
			return false
		}
	default:
		return false
	}
	return place.IsFixed() && place.Base.Type().AddrSpace() == alloca.Typ.AddrSpace() &&
		o.query.IsDereferenceableAt(&place.Address, place.Size, 1, nil)
}

// addReturns lets the caller read the host.
func (o *optimizer) addReturns() {
	for b := range o.Blocks() {
		if last := b.Terminator(); last.Op == ir.OpRet {
			o.events = append(o.events, event{inst: last, reads: host})
		}
	}
}

// discountMoves takes the writes from the copies between the two sides, and returns what else is done to them.
func (o *optimizer) discountMoves(a, b *alias.Location) (used event) {
	isAt := func(l, place *alias.Location) bool {
		return l.Base == place.Base && l.IsFixed() && l.Offset == place.Offset && l.Size == place.Size
	}
	for i, e := range o.events {
		if isCopy(e.inst) {
			c := o.copyOf(e.inst)
			if isAt(&c.target, a) && isAt(&c.source, b) || isAt(&c.target, b) && isAt(&c.source, a) {
				o.events[i].reads, o.events[i].writes = (guest|host)&^e.kills, 0
				continue
			}
		}
		used.reads, used.writes = used.reads|e.reads, used.writes|e.writes
	}
	return used
}

func isMove(e event) bool { return e.writes == 0 && e.kills != 0 && e.reads != 0 }

// suitsHost checks what memory that is not the function's own allows.
func (o *optimizer) suitsHost(c *transfer, object ir.Value, used event) bool {
	switch {
	case ir.DefBy(object, ir.OpAlloca) != nil:
		return true
	case used.writes&guest != 0:
		param, isParam := object.(*ir.Param)
		return isParam && o.mayWriteThrough(param) && alias.IsWritable(object) && o.query.DiesOnUnwind(object, c.call) &&
			(used.reads&guest == 0 || o.mayReadThrough(object))
	}
	// Only the copy shows that nobody else writes there, so it has to come first.
	return c.source.Base == object && !slices.ContainsFunc(o.events, func(e event) bool {
		return e.reads&guest != 0 && !o.Dominates(c.call, ir.Before(e.inst))
	})
}

// mayWriteThrough reports whether the function's own attributes let it write through a parameter.
func (o *optimizer) mayWriteThrough(param *ir.Param) bool {
	return !param.Attrs.Is(ir.ReadOnly|ir.ReadNone) &&
		o.Func().FuncAttrs.Memory().At(ir.ArgumentMemory)&ir.Writes != 0
}

// hideVariables makes the variables in one object unavailable if a write to the other side could show through. A write
// that leads up to the copy can't spoil its target.
func (o *optimizer) hideVariables(c *transfer, object ir.Value, isTarget bool, other side) {
	for use := range o.DebugUsers(object) {
		if slices.ContainsFunc(o.events, func(e event) bool {
			return e.writes&other != 0 && (!isTarget || !o.Dominates(e.inst, ir.Before(c.call)))
		}) {
			o.SetMention(use, object, ir.Poison(object.Type()))
		}
	}
}

// addressInEntry returns the address of a place, defined no later than an alloca.
func (o *optimizer) addressInEntry(place *alias.Location, alloca *ir.Inst) ir.Value {
	if object := ir.DefBy(place.Base, ir.OpAlloca); object != nil && o.Precedes(alloca, object) {
		o.MoveBefore(object, alloca)
	}
	return offsetBy(o.Builder(ir.Before(alloca)), place.Base, place.Offset, alloca.Typ)
}
