package inline

import (
	"github.com/gopt/gopt/internal/transform"
	"github.com/gopt/gopt/ir"
)

// enterFrame does what a call does before the callee starts.
func (c *copier) enterFrame() {
	for i, param := range c.s.f.Params {
		if param.Typ.IsPointer() && c.call.ArgIs(i, ir.ByVal) {
			c.mapper.Map(param, c.copyArgument(i))
			c.keepsTail = false
		}
	}
	if c.s.hasDynamicAlloca {
		c.savedStack = c.builder().Call(c.intrinsic(ir.IntrStackSave, c.bytePointer()))
		c.keepsTail = false
	}
}

// leaveFrame does what a return does. An exception leaves the slots live, which is harmless.
func (c *copier) leaveFrame() {
	c.at = ir.Before(c.call)
	for _, slot := range c.unmarked {
		c.markLifetime(ir.IntrLifetimeEnd, slot)
	}
	if c.savedStack != nil && len(c.returns) > 0 {
		c.builder().Call(c.intrinsic(ir.IntrStackRestore, c.bytePointer()), c.savedStack)
	}
}

func (c *copier) copyArgument(i int) ir.Value {
	param, layout := c.s.f.Params[i], c.ctx.Layout
	byVal, _ := c.call.ArgAttr(i, "byval")
	size, _ := layout.AllocSize(byVal.Type)
	preferred, _ := layout.PrefAlign(byVal.Type)
	expected, _ := param.Attrs.Get("align")
	given, isGiven := c.call.Call.ArgAttrs[i].Get("align")

	slot := c.e.NewInst(ir.OpAlloca, param.Typ).WithName(param.Name)
	slot.Elem, slot.Align = byVal.Type, ir.AlignOf(max(preferred, expected.Uint(), given.Uint(), 1))
	c.addSlot(slot, false)

	b := c.builder()
	to, from := c.asBytes(slot), c.asBytes(c.call.Args[i])
	memcpy := b.Call(c.intrinsic(ir.IntrMemcpy, to.Type()), to, from, ir.NewInt(ir.I64, int64(size)), ir.False)
	memcpy.Call.ArgAttrs[0] = transform.AlignAttrs(slot.Align)
	if isGiven {
		memcpy.Call.ArgAttrs[1] = ir.NewAttrSet(given)
	}
	return slot
}

// addSlot puts an alloca in the caller's entry block. Lifetime markers let it share its space with those of other calls.
func (c *copier) addSlot(slot *ir.Inst, hasMarkers bool) {
	at := ir.AtStart(c.f.Blocks[0])
	if c.lastSlot != nil {
		at = ir.After(c.lastSlot)
	}
	if slot.SetLoc(nil); c.location == nil {
		slot.Attachments = slot.Attachments.Without("DIAssignID")
	}
	c.e.Insert(slot, at)
	c.lastSlot = slot
	if size, ok := sizeOf(slot, c.ctx.Layout); ok && size > 0 && !hasMarkers && !slot.Flags.Has(ir.SwiftError) {
		c.markLifetime(ir.IntrLifetimeStart, slot)
		c.unmarked = append(c.unmarked, slot)
	}
}

func (c *copier) markLifetime(id ir.Intrinsic, slot *ir.Inst) {
	pointer := c.asBytes(slot)
	if marker := c.intrinsic(id, pointer.Type()); len(marker.Params) == 1 {
		c.builder().Call(marker, pointer)
	} else {
		size, _ := sizeOf(slot, c.ctx.Layout)
		c.builder().Call(marker, ir.NewInt(ir.I64, int64(size)), pointer)
	}
}

func (c *copier) builder() ir.Builder { return ir.Builder{At: c.at, Loc: c.location, Editor: c.e} }

func (c *copier) asBytes(pointer ir.Value) ir.Value { return c.builder().PointerCast(pointer, ir.I8) }

func (c *copier) bytePointer() *ir.Type { return c.f.Module.Dialect.PointerTo(ir.I8, c.stackSpace) }

// intrinsicUse is an intrinsic, and the type of the pointers that it takes, if any.
type intrinsicUse struct {
	id      ir.Intrinsic
	pointer *ir.Type
}

func (c *copier) intrinsic(id ir.Intrinsic, pointer *ir.Type) *ir.Function {
	key := intrinsicUse{id, pointer}
	if c.intrinsics[key] == nil {
		var overloads []*ir.Type
		if id == ir.IntrMemcpy {
			overloads = []*ir.Type{pointer, pointer, ir.I64}
		} else if pointer != nil {
			overloads = []*ir.Type{pointer}
		}
		// The module may declare it as another release does.
		name, signature, _ := id.Signature(c.f.Module.Dialect, overloads...)
		if c.intrinsics[key] = c.f.Module.Declare(name, signature); c.intrinsics[key] == nil || c.intrinsics[key].Intrinsic() != id {
			c.builder().Failf("the module has another @%s", name)
		}
	}
	return c.intrinsics[key]
}
