package abi

import (
	"math/bits"

	"github.com/gopt/gopt/internal/analysis/defined"
	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/passes/abi/internal/convention"
)

type part = convention.Part

// emitter writes the instructions that take values apart and put them together, in one function.
type emitter struct {
	*lowerer
	b        ir.Builder
	lastSlot *ir.Inst
}

// address is a pointer with its alignment.
type address struct {
	pointer ir.Value
	align   uint64
}

// slot adds an alloca to those that the entry block starts with.
func (e *emitter) slot(t *ir.Type, align uint64) address {
	entry := ir.Builder{At: ir.AtStart(e.b.Func().Blocks[0]), Editor: e.b.Editor}
	if e.lastSlot != nil {
		entry.At = ir.After(e.lastSlot)
	}
	e.lastSlot = entry.Alloca(t).WithAlign(align)
	e.lastSlot.Typ = e.Module.Dialect.PointerTo(t, convention.StackAddrSpace(e.Module)) // whatever the layout prefers
	return address{e.lastSlot, align}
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

// at returns the address of a part.
func (e *emitter) at(whole address, p part) address {
	if p.Offset != 0 {
		gep := e.b.ByteGEP(whole.pointer, ir.NewInt(ir.I32, int64(p.Offset))).WithFlags(ir.InBounds)
		whole = address{gep, min(whole.align, 1<<bits.TrailingZeros64(p.Offset))}
	}
	return address{e.b.PointerCast(whole.pointer, p.Type), whole.align}
}

func (e *emitter) load(whole address, p part) (load *ir.Inst) {
	if leaves := e.misalignedLeaves(whole, p); leaves != nil {
		value := ir.Value(ir.Poison(p.Type))
		for _, leaf := range leaves {
			load = e.b.InsertValue(value, e.load(whole, leaf.part), leaf.path...)
			value = load
		}
		return load
	}
	if !isNarrow(p.Type) {
		from := e.at(whole, p)
		load = e.b.Load(p.Type, from.pointer).WithAlign(from.align)
	}
	for _, narrow := range e.narrowLeaves(p) {
		member := e.b.Trunc(e.load(whole, wholeBytes(narrow.part)), narrow.Type)
		if narrow.path == nil {
			return member
		}
		load = e.b.InsertValue(load, member, narrow.path...)
	}
	return load
}

func (e *emitter) store(v ir.Value, whole address, offset uint64) {
	p := part{Type: v.Type(), Offset: offset}
	if !isNarrow(p.Type) {
		to := e.at(whole, p)
		e.b.Store(v, to.pointer).WithAlign(to.align)
	}
	for _, narrow := range e.narrowLeaves(p) {
		member := v
		if narrow.path != nil {
			member = e.b.ExtractValue(v, narrow.path...)
		}
		e.store(e.b.ZExt(member, wholeBytes(narrow.part).Type), whole, narrow.Offset)
	}
}

// split returns the parts of x.
func (e *emitter) split(v value, x ir.Value) (parts []ir.Value) {
	// A member that was never set may be poison, and would spoil the others that share its part.
	if !defined.Fully(x) {
		x = e.b.Freeze(x)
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
	packed := ir.Value(ir.Poison(resultType(v.Passing)))
	for i, p := range parts {
		packed = e.b.InsertValue(packed, p, i)
	}
	return packed
}

// unpackResult undoes [emitter.packResult].
func (e *emitter) unpackResult(v value, packed ir.Value) ir.Value {
	carriers := []ir.Value{packed}
	if v.Kind == convention.Expanded {
		carriers = nil
		for i := range v.Parts {
			carriers = append(carriers, e.b.ExtractValue(packed, i))
		}
	}
	return e.join(v, carriers)
}
