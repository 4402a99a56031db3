package pointsto

import "github.com/gopt/gopt/ir"

const (
	maxLeaves = 32 // of an aggregate that is accessed member by member
	maxChunks = 32 // that a copy is cut into
)

func (b *builder) addAccess(kind ruleKind, address, value ref, span Span) {
	switch {
	case address == outside && kind == loadsTo:
		b.addOutside(value)
	case address == outside:
		b.flow(value, outside)
	case address != nothing && value != nothing:
		b.spans = append(b.spans, span)
		b.addRule(address, rule{kind: kind, other: value, detail: int32(len(b.spans) - 1)})
	}
}

func (b *builder) memoryAccess(fn *function, inst *ir.Inst) {
	pointer, t := inst.Access()
	address := b.variableOf(fn, pointer)
	// A volatile access may be seen by anyone, and an atomicrmw may compute with what it finds.
	if inst.Flags.Has(ir.Volatile) || inst.Op == ir.OpAtomicRMW && inst.Atomic.Operator != "xchg" ||
		inst.Op == ir.OpStore && !b.holdsPointers(t) && b.mayTear(b.sizeOf(t)) {
		b.clobber(address, Span{Size: b.sizeOf(t)})
	}
	if inst.Op != ir.OpStore {
		b.accessValue(loadsTo, address, b.variableOf(fn, inst), t)
	}
	if inst.Op != ir.OpLoad {
		stored := inst.Args[len(inst.Args)-1]
		if inst.Op == ir.OpStore {
			stored = inst.Args[0]
		}
		if !isZero(stored) || b.nullIsValid || b.holdsPointers(t) {
			b.accessValue(storesFrom, address, b.variableOf(fn, stored), t)
		}
	}
}

// clobber lets outside code read and rewrite some bytes.
func (b *builder) clobber(address ref, span Span) {
	b.addAccess(loadsTo, address, outside, span)
	b.addAccess(storesFrom, address, outside, span)
}

// mayTear reports whether writing so many bytes can change just a part of a pointer, and so move it within its object.
func (b *builder) mayTear(length int64) bool { return length%b.pointerBytes() != 0 }

func (b *builder) pointerBytes() int64 {
	if bits, ok := b.layout.PointerBits(0); ok {
		return int64(max(bits/8, 1))
	}
	return 8
}

func isZero(v ir.Value) bool {
	if c, ok := v.(*ir.ConstInt); ok {
		return c.IsZero()
	}
	_, ok := v.(*ir.ConstZero)
	return ok
}

// accessValue loads or stores a value. A pointer that is read or written as other bytes escapes.
func (b *builder) accessValue(kind ruleKind, address, value ref, t *ir.Type) {
	budget := maxLeaves
	var visit func(t *ir.Type, at Offsets)
	visit = func(t *ir.Type, at Offsets) {
		span := Span{at, b.sizeOf(t)}
		switch budget--; {
		case !b.holdsPointers(t):
			b.addAccess(kind, address, outside, span)
		case !t.IsAggregate():
			b.addAccess(kind, address, value, span)
		case len(t.Fields()) > budget:
			b.addAccess(kind, address, outside, span)
			b.addAccess(kind, address, value, span)
		case t.Kind() == ir.ArrayKind:
			visit(t.Elem(), at.plus(b.elements(t)))
		default:
			for i, field := range t.Fields() {
				visit(field, at.plus(b.field(t, i)))
			}
		}
	}
	visit(t, exactly(0))
}

func (b *builder) elements(array *ir.Type) Offsets {
	if stride := sizeOrFar(b.layout.AllocSize(array.Elem())); stride < unbounded {
		return multiples(stride, 0, int64(min(max(array.Len(), 1)-1, unbounded)))
	}
	return anywhere.upTo(unbounded)
}

func (b *builder) field(t *ir.Type, i int) Offsets {
	if offset := sizeOrFar(b.layout.FieldOffset(t, i)); offset < unbounded {
		return exactly(offset)
	}
	return anywhere.upTo(unbounded)
}

// lengthOf returns a number of bytes if it is constant, and otherwise unbounded.
func lengthOf(v ir.Value) int64 {
	if c, ok := v.(*ir.ConstInt); ok {
		return sizeOrFar(c.Uint64())
	}
	return unbounded
}

// copyBytes follows a copy piece by piece, so that the fields of a struct stay apart.
func (b *builder) copyBytes(to, from ref, length int64) {
	chunk := b.pointerBytes()
	b.tearEnd(to, length)
	if length > maxChunks*chunk {
		chunk = length
	}
	for at := int64(0); at < length; at += chunk {
		carried, span := b.newVariable(), Span{exactly(at), min(chunk, length-at)}
		b.addAccess(loadsTo, from, carried, span)
		b.addAccess(storesFrom, to, carried, span)
	}
}

// tearEnd gives up on a pointer of which a copy or a fill writes only the first bytes.
func (b *builder) tearEnd(to ref, length int64) {
	if b.mayTear(length) {
		b.clobber(to, Span{exactly(length - 1), 1})
	}
}

func (b *builder) fillBytes(to ref, value ir.Value, length int64) {
	b.tearEnd(to, length)
	if !isZero(value) || b.nullIsValid {
		b.addAccess(storesFrom, to, outside, Span{Size: length})
	}
}
