package sroa

import (
	"github.com/gopt/gopt/internal/transform"
	"github.com/gopt/gopt/ir"
)

// address is a place in memory that stays memory.
type address struct {
	base   ir.Value
	align  ir.Align // of base
	offset uint64
}

func addressOf(slot *ir.Inst) address { return address{slot, slot.Align, 0} }

func (a address) plus(offset uint64) address { return address{a.base, a.align, a.offset + offset} }

// operand returns the address that a memory intrinsic has as an argument.
func (r *rewriter) operand(i int) address {
	return address{r.inst.Args[i], transform.ArgAlign(r.inst, i), 0}
}

func (r *rewriter) pointerTo(a address, t *ir.Type) ir.Value {
	dialect, space := r.s.ctx.Module.Dialect, a.base.Type().AddrSpace()
	pointer := a.base
	if a.offset != 0 {
		pointer = r.Cast(pointer, dialect.PointerTo(ir.I8, space))
		gep := r.s.NewInst(ir.OpGetElementPtr, pointer.Type(), pointer, ir.NewInt(ir.I64, int64(a.offset)))
		gep.Elem, gep.Flags = ir.I8, ir.InBounds // the access was
		r.Put(gep)
		pointer = gep
	}
	return r.Cast(pointer, dialect.PointerTo(t, space))
}

func (r *rewriter) loadFrom(a address, t *ir.Type) ir.Value {
	load := r.s.NewInst(ir.OpLoad, t, r.pointerTo(a, t))
	load.Align = transform.AlignAt(a.align, a.offset)
	r.Put(load)
	return load
}

func (r *rewriter) storeTo(a address, v ir.Value) {
	store := r.s.NewInst(ir.OpStore, ir.Void, v, r.pointerTo(a, v.Type()))
	store.Align = transform.AlignAt(a.align, a.offset)
	r.Put(store)
}

func (r *rewriter) fill(offset, size uint64) {
	if size == 0 {
		return
	}
	fill := fillOf(r.inst)
	pieces := r.o.piecesIn(offset, offset+size)
	for i := range pieces {
		p := &pieces[i]
		if p.value != nil {
			r.set(p.value, r.Splat(fill, p.t))
		}
		switch {
		case p.bytes == nil:
		case p.bytes.Elem.IsVector():
			r.set(p.bytes, r.Splat(fill, integer(p.size())))
		default:
			r.callOnMemory(p.size(), fill, addressOf(p.bytes))
		}
	}
}

// callOnMemory makes a memset of one address or a copy between two, of the kind that is being rewritten.
func (r *rewriter) callOnMemory(size uint64, fill ir.Value, addresses ...address) {
	in, length := ir.IntrMemset, ir.I64
	if r.inst.Op == ir.OpCall {
		in, length = r.inst.Intrinsic(), r.inst.Args[2].Type()
	} else if fill == nil {
		in = ir.IntrMemcpy
	}
	args, overloads := []ir.Value{nil, fill, ir.NewInt(length, int64(size)), ir.False}, make([]*ir.Type, 0, 3)
	for i, a := range addresses {
		args[i] = r.pointerTo(a, ir.I8)
		overloads = append(overloads, args[i].Type())
	}
	call := r.s.Func().NewCall(r.Intrinsic(in, append(overloads, length)...), args...)
	for i, a := range addresses {
		call.Call.ArgAttrs[i] = transform.AlignAttrs(transform.AlignAt(a.align, a.offset))
	}
	r.Put(call)
}

func (r *rewriter) copy() {
	length, _ := unsignedValue(r.inst.Args[2])
	to, isToSplit := r.s.placeOf(r.inst.Args[0])
	from, isFromSplit := r.s.placeOf(r.inst.Args[1])
	switch {
	case length == 0, to == from:
	case !isFromSplit:
		pieces := to.piecesIn(to.offset, to.offset+length)
		for i := range pieces {
			r.copyIn(&pieces[i], r.operand(1).plus(pieces[i].start-to.offset))
		}
	case !isToSplit:
		pieces := from.piecesIn(from.offset, from.offset+length)
		for i := range pieces {
			r.copyOut(r.operand(0).plus(pieces[i].start-from.offset), &pieces[i])
		}
	default:
		targets, sources := to.piecesIn(to.offset, to.offset+length), from.piecesIn(from.offset, from.offset+length)
		for i := range targets {
			r.copyPiece(&targets[i], &sources[i])
		}
	}
}

func (r *rewriter) copyIn(p *piece, from address) {
	if p.value != nil {
		r.set(p.value, r.loadFrom(from, p.t))
	}
	switch {
	case p.bytes == nil:
	case p.bytes.Elem.IsVector():
		r.set(p.bytes, r.loadFrom(from, p.bytes.Elem))
	default:
		r.callOnMemory(p.size(), nil, addressOf(p.bytes), from)
	}
}

func (r *rewriter) copyOut(to address, p *piece) {
	switch {
	case !p.has(written):
	case p.bytes == nil:
		r.storeTo(to, r.get(p.value))
	case p.bytes.Elem.IsVector():
		r.storeTo(to, r.get(p.bytes))
	default:
		r.callOnMemory(p.size(), nil, to, addressOf(p.bytes))
	}
}

func (r *rewriter) copyPiece(to, from *piece) {
	if to.value != nil {
		r.set(to.value, r.read(from, from.start, to.t, false))
	}
	switch {
	case to.bytes == nil:
	case to.bytes.Elem.IsVector():
		r.set(to.bytes, r.read(from, from.start, to.bytes.Elem, true))
	default:
		r.copyOut(addressOf(to.bytes), from)
	}
}
