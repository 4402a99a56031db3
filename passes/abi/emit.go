package abi

import (
	"math/bits"

	"github.com/gopt/gopt/internal/analysis/defined"
	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irutil"
	"github.com/gopt/gopt/passes/abi/internal/convention"
)

type part = convention.Part

// emitter writes the instructions that take values apart and put them together, in one function.
type emitter struct {
	*lowerer
	fn       *ir.Function
	slots    []*ir.Inst // allocas, for the entry block
	pending  []*ir.Inst
	location *ir.MDNode
}

// take returns what was emitted since the last call.
func (e *emitter) take() []*ir.Inst {
	insts := e.pending
	e.pending = nil
	return insts
}

func (e *emitter) emit(op ir.Opcode, t *ir.Type, args ...ir.Value) *ir.Inst {
	inst := e.fn.NewInst(op, t, args...)
	if e.location != nil {
		inst.Attachments = ir.Attachments{{Kind: "dbg", Node: e.location}}
	}
	e.pending = append(e.pending, inst)
	return inst
}

// address is a pointer with its alignment.
type address struct {
	pointer ir.Value
	align   uint64
}

func (e *emitter) slot(t *ir.Type, align uint64) address {
	slot := e.fn.NewInst(ir.OpAlloca, e.Module.Dialect.PointerTo(t, 0))
	slot.Elem, slot.Align = t, ir.AlignOf(align)
	e.slots = append(e.slots, slot)
	return address{slot, align}
}

// copySlot returns memory for a value that is passed by its address.
func (e *emitter) copySlot(v value) address {
	natural, _ := e.layout.ABIAlign(v.Type)
	return e.slot(v.Type, max(natural, e.pointerAlign(v)))
}

// coercionSlot returns memory for a value and its parts. It holds bytes, so that no alias tag takes it for either.
func (e *emitter) coercionSlot(v value) address {
	var size, align uint64
	for _, p := range append([]part{{Type: v.Type}}, v.Parts...) {
		partSize, _ := e.layout.AllocSize(p.Type)
		partAlign, _ := e.layout.ABIAlign(p.Type)
		size, align = max(size, p.Offset+partSize), max(align, partAlign)
	}
	return e.slot(ir.ArrayOf(size, ir.I8), align)
}

func (e *emitter) cast(pointer ir.Value, to *ir.Type) ir.Value {
	t := e.Module.Dialect.PointerTo(to, pointer.Type().AddrSpace())
	if c, ok := pointer.(ir.Constant); ok {
		return irutil.BitCast(c, t)
	}
	if pointer.Type() == t {
		return pointer
	}
	return e.emit(ir.OpBitCast, t, pointer)
}

// at returns the address of a part.
func (e *emitter) at(whole address, p part) address {
	if p.Offset != 0 {
		bytes := e.cast(whole.pointer, ir.I8)
		gep := e.emit(ir.OpGetElementPtr, bytes.Type(), bytes, ir.NewInt(ir.I32, int64(p.Offset)))
		gep.Elem, gep.Flags = ir.I8, ir.InBounds
		whole = address{gep, min(whole.align, 1<<bits.TrailingZeros64(p.Offset))}
	}
	return address{e.cast(whole.pointer, p.Type), whole.align}
}

func (e *emitter) load(whole address, p part) (load *ir.Inst) {
	if !isNarrow(p.Type) {
		from := e.at(whole, p)
		load = e.emit(ir.OpLoad, p.Type, from.pointer)
		load.Align = ir.AlignOf(from.align)
	}
	for _, narrow := range e.narrowMembers(p) {
		member := e.emit(ir.OpTrunc, narrow.t, e.load(whole, narrow.bytes))
		if narrow.path == nil {
			return member
		}
		load = e.emit(ir.OpInsertValue, p.Type, append([]ir.Value{load, member}, narrow.path...)...)
	}
	return load
}

func (e *emitter) store(v ir.Value, whole address, offset uint64) {
	p := part{Type: v.Type(), Offset: offset}
	if !isNarrow(p.Type) {
		to := e.at(whole, p)
		e.emit(ir.OpStore, ir.Void, v, to.pointer).Align = ir.AlignOf(to.align)
	}
	for _, narrow := range e.narrowMembers(p) {
		member := v
		if narrow.path != nil {
			member = e.emit(ir.OpExtractValue, narrow.t, append([]ir.Value{v}, narrow.path...)...)
		}
		e.store(e.emit(ir.OpZExt, narrow.bytes.Type, member), whole, narrow.bytes.Offset)
	}
}

// split returns the parts of x.
func (e *emitter) split(v value, x ir.Value) (parts []ir.Value) {
	// A member that was never set may be poison, and would spoil the others that share its part.
	if !defined.Fully(x) {
		x = e.emit(ir.OpFreeze, x.Type(), x)
	}
	slot := e.coercionSlot(v)
	e.store(x, slot, 0)
	for _, p := range v.Parts {
		parts = append(parts, e.load(slot, p))
	}
	return parts
}

// join returns the value that some carriers stand for.
func (e *emitter) join(v value, carriers []ir.Value) ir.Value {
	switch v.Kind {
	case convention.Direct:
		return carriers[0]
	case convention.Ignored:
		return ir.Zero(v.Type)
	case convention.ByVal, convention.Indirect:
		return e.load(address{carriers[0], e.pointerAlign(v)}, part{Type: v.Type})
	}
	slot := e.coercionSlot(v)
	for i, p := range v.Parts {
		e.store(carriers[i], slot, p.Offset)
	}
	return e.load(slot, part{Type: v.Type})
}

// packResult returns the one value that carries a Coerced or Expanded result.
func (e *emitter) packResult(v value, x ir.Value) ir.Value {
	parts := e.split(v, x)
	if v.Kind == convention.Coerced {
		return parts[0]
	}
	t := resultType(v.Passing)
	packed := ir.Value(ir.Poison(t))
	for i, p := range parts {
		packed = e.emit(ir.OpInsertValue, t, packed, p, ir.NewInt(ir.I32, int64(i)))
	}
	return packed
}

// unpackResult undoes [emitter.packResult].
func (e *emitter) unpackResult(v value, packed ir.Value) ir.Value {
	carriers := []ir.Value{packed}
	if v.Kind == convention.Expanded {
		carriers = nil
		for i, p := range v.Parts {
			carriers = append(carriers, e.emit(ir.OpExtractValue, p.Type, packed, ir.NewInt(ir.I32, int64(i))))
		}
	}
	return e.join(v, carriers)
}
