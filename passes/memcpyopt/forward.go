package memcpyopt

import (
	"github.com/gopt/gopt/internal/analysis/alias"
	"github.com/gopt/gopt/internal/eval"
	"github.com/gopt/gopt/internal/transform"
	"github.com/gopt/gopt/ir"
)

func (o *optimizer) removeIfIdle(c *transfer) bool {
	if distance, isKnown := c.target.Distance(&c.source.Address); c.size != 0 && (!isKnown || distance != 0) {
		return false
	}
	o.remove(c, "it moves no byte")
	return true
}

func (o *optimizer) remove(c *transfer, why string) {
	o.ctx.Remarkf(removed, c.call, "removed a copy: %s", why)
	o.Erase(c.call)
}

// relaxMove turns a memmove between separate bytes into a memcpy.
func (o *optimizer) relaxMove(c *transfer) {
	if c.call.Intrinsic() == ir.IntrMemmove && o.areApart(&c.target, &c.source) && o.mayCall() {
		o.ctx.Remarkf(lowered, c.call, "turned a memmove into a memcpy: its ends don't overlap")
		o.become(c.call, ir.IntrMemcpy, operandOf(c.call, targetArg), operandOf(c.call, sourceArg), c.call.Args[lengthArg])
	}
}

func (o *optimizer) areApart(target, source *alias.Location) bool {
	return o.query.Alias(target, source, alias.SameIteration) == alias.No || o.query.IsConstant(source)
}

// forwardSource makes a copy skip the memory that it reads, if it is known what was put there.
func (o *optimizer) forwardSource(c *transfer) bool {
	if v, isGlobal := c.source.Base.(*ir.Variable); isGlobal {
		switch fill := eval.New(o.ctx.Module, o.ctx.Layout).UniformLoad(ir.I8, v).(type) {
		case *ir.ConstInt:
			return o.fillInstead(c, fill)
		case *ir.ConstUndef, *ir.ConstPoison:
			o.remove(c, "its source is undefined")
			return true
		}
	}
	writer := o.lastWriter(&c.source, c.call)
	switch {
	case writer == nil:
	case o.leavesUndefined(writer, &c.source):
		o.remove(c, "its source is undefined")
		return true
	case isFill(writer):
		_, isCovered := o.offsetIn(writer, &c.source, c.call.Args[lengthArg])
		return isCovered && o.fillInstead(c, writer.Args[sourceArg])
	case isCopy(writer):
		return o.forwardCopy(c, writer)
	}
	return false
}

// offsetIn returns where a location starts in what a memory intrinsic writes, if all of it is there.
func (o *optimizer) offsetIn(writer *ir.Inst, l *alias.Location, length ir.Value) (int64, bool) {
	start, size := o.query.Address(writer.Args[targetArg]), alias.ConstantSize(writer.Args[lengthArg])
	offset, isKnown := start.Distance(&l.Address)
	if l.Size < 0 {
		return 0, isKnown && offset == 0 && length == writer.Args[lengthArg]
	}
	return offset, isKnown && offset >= 0 && l.Size <= size && offset <= size-l.Size
}

func (o *optimizer) fillInstead(c *transfer, fill ir.Value) bool {
	if c.call.Intrinsic() == ir.IntrMemcpyInline || !o.mayCall() {
		return false
	}
	o.ctx.Remarkf(lowered, c.call, "turned a copy into a memset: its source holds one byte throughout")
	o.become(c.call, ir.IntrMemset, operandOf(c.call, targetArg), operand{value: fill}, c.call.Args[lengthArg])
	c.call.Attachments = c.call.Attachments.Without("tbaa.struct")
	return true
}

// original finds the bytes that an earlier copy put at a location, if they are still where it read them.
func (o *optimizer) original(earlier *transfer, l *alias.Location, length ir.Value, reader *ir.Inst) (alias.Location, int64, bool) {
	offset, isCovered := o.offsetIn(earlier.call, l, length)
	from := earlier.source
	from.Offset, from.Size = from.Offset+offset, l.Size
	return from, offset, isCovered && o.isUnchanged(&from, earlier.call, reader) &&
		(earlier.call.Intrinsic() != ir.IntrMemmove || o.areApart(&earlier.target, &earlier.source))
}

func (o *optimizer) forwardCopy(c *transfer, writer *ir.Inst) bool {
	earlier, length, in := o.copyOf(writer), c.call.Args[lengthArg], c.call.Intrinsic()
	from, offset, ok := o.original(&earlier, &c.source, length, c.call)
	if distance, isKnown := from.Distance(&c.source.Address); !ok || isKnown && distance == 0 {
		return false
	}
	if distance, isKnown := from.Distance(&c.target.Address); isKnown && distance == 0 {
		o.remove(c, "it puts back what is still there")
		return true
	}
	if !o.areApart(&c.target, &from) {
		// A memmove of many bytes is a call, which is worth it only if the temporary then goes.
		if in == ir.IntrMemcpyInline || !o.mayCall() || ir.DefBy(c.source.Base, ir.OpAlloca) == nil {
			return false
		}
		in = ir.IntrMemmove
	}
	o.ctx.Remarkf(forwarded, c.call, "a copy of a copy now reads the original")
	source := operandOf(writer, sourceArg)
	source.value = offsetBy(o.Builder(ir.Before(c.call)), source.value, offset, source.value.Type())
	source.align = transform.AlignAt(source.align, uint64(offset))
	o.become(c.call, in, operandOf(c.call, targetArg), source, length)
	if o.dropAliasFacts(c.call); !hasTypeTag(writer) {
		c.call.Attachments = c.call.Attachments.Without("tbaa.struct")
	}
	return true
}

// takesCopy reports whether a call has an argument that the callee can't tell from a copy.
func takesCopy(inst *ir.Inst) bool {
	if inst.Call == nil {
		return false
	}
	for i, arg := range inst.CallArgs() {
		if arg.Type().IsPointer() && isByValue(inst, i) {
			return inst.Intrinsic() == ir.NotIntrinsic
		}
	}
	return false
}

func isByValue(call *ir.Inst, i int) bool {
	return call.ArgIs(i, ir.ByVal) || ir.DefBy(call.Args[i], ir.OpAlloca) != nil && accessThrough(call, i) == ir.Reads && !call.MayCapture(i)
}

// forwardArguments passes the original in place of a copy.
func (o *optimizer) forwardArguments(call *ir.Inst) {
	for i, arg := range call.CallArgs() {
		if arg.Type().IsPointer() && isByValue(call, i) && !call.Flags.Has(ir.MustTail) && call.Intrinsic() == ir.NotIntrinsic {
			o.forwardArgument(call, i)
		}
	}
}

func (o *optimizer) forwardArgument(call *ir.Inst, i int) {
	arg := call.Args[i]
	byval, isByVal := call.ArgAttr(i, "byval")
	align := transform.ArgAlign(call, i)
	var size int64
	if isByVal {
		if _, hasAlign := call.ArgAttr(i, "align"); !hasAlign { // the target then chooses one
			return
		}
		bytes, _ := o.ctx.Layout.AllocSize(byval.Type)
		size = int64(bytes)
	} else if whole, isKnown := o.query.Size(arg); isKnown {
		size, align = whole, max(align, o.alignOf(arg.(*ir.Inst)))
	}
	if size <= 0 {
		return
	}
	l := o.query.At(arg, size)
	writer := o.lastWriter(&l, call)
	if writer == nil || !isCopy(writer) {
		return
	}
	earlier, source := o.copyOf(writer), operandOf(writer, sourceArg)
	from, offset, ok := o.original(&earlier, &l, nil, call)
	if distance, isKnown := from.Distance(&l.Address); !ok || isKnown && distance == 0 ||
		source.value.Type().AddrSpace() != arg.Type().AddrSpace() {
		return
	}
	if !isByVal && (o.query.MayWrite(call, &l, alias.SameIteration) || o.query.MayWrite(call, &from, alias.SameIteration)) {
		return
	}
	if !o.mayShare(&earlier) || !o.ensureAlign(&from, transform.AlignAt(source.align, uint64(offset)), align) {
		return
	}
	o.ctx.Remarkf(forwarded, call, "argument %d is now the original: the callee can't tell it from a copy", i+1)
	o.SetArg(call, i, offsetBy(o.Builder(ir.Before(call)), source.value, offset, arg.Type()))
	o.dropAliasFacts(call)
}

func (o *optimizer) alignOf(alloca *ir.Inst) ir.Align {
	if alloca.Align != 0 {
		return alloca.Align
	}
	preferred, _ := o.ctx.Layout.PrefAlign(alloca.Elem)
	return ir.AlignOf(preferred)
}

// ensureAlign reports whether a location is aligned as wanted, and raises the alignment of an alloca to make it so.
func (o *optimizer) ensureAlign(l *alias.Location, known, wanted ir.Align) bool {
	if known >= wanted || o.query.IsDereferenceableAt(&l.Address, l.Size, wanted.Bytes(), nil) {
		return true
	}
	alloca := ir.DefBy(l.Base, ir.OpAlloca)
	if alloca == nil || !l.IsFixed() || transform.AlignAt(wanted, uint64(l.Offset)) < wanted {
		return false
	}
	if wanted > o.alignOf(alloca) {
		alloca.Align = wanted
		o.MarkChanged()
	}
	return true
}

// maxInRegisters is the size up to which an aggregate is moved as well by its members.
const maxInRegisters = 16

// lowerStore turns a store of a large aggregate into a memory intrinsic, and returns that if it is a copy.
func (o *optimizer) lowerStore(store *ir.Inst) *ir.Inst {
	size := o.query.SizeOf(store.Args[0].Type())
	if store.Parent == nil || size <= maxInRegisters || !alias.IsSimple(store) || !o.mayCall() ||
		store.Attachments.Get("nontemporal") != nil {
		return nil
	}
	target, length := operand{store.Args[1], ir.AlignOf(o.query.AlignOf(store))}, ir.NewInt(ir.I64, size)
	load := ir.DefBy(store.Args[0], ir.OpLoad)
	if _, isZero := store.Args[0].(*ir.ConstZero); isZero {
		o.ctx.Remarkf(lowered, store, "turned a store of zeroinitializer into a memset")
		o.become(store, ir.IntrMemset, target, operand{value: ir.NewInt(ir.I8, 0)}, length)
		o.dropAliasFacts(store)
	}
	if load == nil || !alias.IsSimple(load) || o.NumUses(load) != 1 {
		return nil
	}
	from, to := o.query.At(load.Args[0], size), o.query.At(target.value, size)
	if !o.isUnchanged(&from, load, store) {
		return nil
	}
	in := ir.IntrMemmove
	if o.areApart(&to, &from) {
		in = ir.IntrMemcpy
	}
	o.ctx.Remarkf(lowered, store, "turned a load and a store of an aggregate into a copy")
	o.become(store, in, target, operand{load.Args[0], ir.AlignOf(o.query.AlignOf(load))}, length)
	o.dropAliasFacts(store)
	o.Erase(load)
	return store
}
