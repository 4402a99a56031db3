package coerce

import (
	"bytes"
	"math/big"
	"slices"

	"github.com/gopt/gopt/ir"
)

// Extract returns what a load of type to reads at an offset in v, if [CanExtract] allows it.
func (b *Builder) Extract(v ir.Value, offset uint64, to *ir.Type) ir.Value {
	from := v.Type()
	switch {
	case offset == 0 && isSameInMemory(from, to):
		return b.Cast(v, to)
	case ir.IsUndef(v):
		return ir.Undef(to)
	case from.IsAggregate():
		i, start, _ := memberAt(b.layout, from, offset)
		return b.Extract(b.Member(v, i), offset-start, to)
	}
	size, whole := sizeOf(b.layout, to), sizeOf(b.layout, from)
	switch {
	case size == whole:
		return b.Cast(v, to)
	case from.IsVector():
		return b.extractLanes(v, offset, to)
	}
	v = b.Cast(v, intOf(whole))
	if shift := b.shift(whole, offset, size); shift != nil {
		v = b.Emit(ir.OpLShr, v.Type(), v, shift)
	}
	return b.Cast(b.Emit(ir.OpTrunc, intOf(size), v), to)
}

// extractLanes leaves out the other lanes first, since they may be poison.
func (b *Builder) extractLanes(v ir.Value, offset uint64, to *ir.Type) ir.Value {
	from, size := v.Type(), sizeOf(b.layout, to)
	lane := sizeOf(b.layout, from.Elem())
	switch first := offset / lane; {
	case (offset+size-1)/lane == first:
		return b.Extract(b.Emit(ir.OpExtractElement, from.Elem(), v, index(first)), offset%lane, to)
	case offset%lane == 0 && size%lane == 0:
		return b.Cast(b.shuffle(v, ir.Poison(from), size/lane, func(i uint64) uint64 { return first + i }), to)
	}
	return b.extractLanes(b.Cast(v, ir.VectorOf(lane*from.Len(), ir.I8)), offset, to)
}

// maxInsertions bounds the search for a member through a chain of insertvalue.
const maxInsertions = 256

// Member returns member i of a struct or an array.
func (b *Builder) Member(aggregate ir.Value, i uint64) ir.Value {
	for range maxInsertions {
		insert := ir.DefBy(aggregate, ir.OpInsertValue)
		if insert == nil {
			break
		}
		at, _ := insert.Args[2].(*ir.ConstInt).Uint64()
		if at == i && len(insert.Args) == 3 {
			return insert.Args[1]
		}
		if at == i {
			break
		}
		aggregate = insert.Args[0]
	}
	return b.Emit(ir.OpExtractValue, aggregate.Type().Member(i), aggregate, index(i))
}

// Join returns what a load of type t reads from parts that lie one after another and fill it. All types are plain.
func (b *Builder) Join(t *ir.Type, parts ...ir.Value) ir.Value {
	switch {
	case len(parts) == 1:
		return b.Cast(parts[0], t)
	case t.IsVector():
		return b.joinLanes(t, parts)
	}
	whole, offset := sizeOf(b.layout, t), uint64(0)
	wide := intOf(whole)
	var joined ir.Value
	for _, part := range parts {
		size := sizeOf(b.layout, part.Type())
		part = b.Emit(ir.OpZExt, wide, b.Cast(part, intOf(size)))
		if shift := b.shift(whole, offset, size); shift != nil {
			part = b.Emit(ir.OpShl, wide, part, shift)
		}
		if offset += size; joined != nil {
			part = b.Emit(ir.OpOr, wide, joined, part)
		}
		joined = part
	}
	return b.Cast(joined, t)
}

// joinLanes makes each lane from its own bytes, so that poison stays in it.
func (b *Builder) joinLanes(t *ir.Type, parts []ir.Value) ir.Value {
	lane := sizeOf(b.layout, t.Elem())
	if slices.ContainsFunc(parts, func(part ir.Value) bool { return sizeOf(b.layout, part.Type())%lane != 0 }) {
		return b.Cast(b.joinLanes(ir.VectorOf(lane*t.Len(), ir.I8), parts), t)
	}
	joined, first := ir.Value(ir.Poison(t)), uint64(0)
	for _, part := range parts {
		count := sizeOf(b.layout, part.Type()) / lane
		if count == 1 {
			joined = b.Emit(ir.OpInsertElement, t, joined, b.Cast(part, t.Elem()), index(first))
		} else {
			part = b.Cast(part, ir.VectorOf(count, t.Elem()))
			part = b.shuffle(part, ir.Poison(part.Type()), t.Len(), func(i uint64) uint64 { return min(i, count-1) })
			if first > 0 {
				part = b.shuffle(joined, part, t.Len(), func(i uint64) uint64 {
					if i < first {
						return i
					}
					return t.Len() + i - first
				})
			}
			joined = part
		}
		first += count
	}
	return joined
}

func (b *Builder) shuffle(x, y ir.Value, lanes uint64, source func(lane uint64) uint64) ir.Value {
	mask := make([]ir.Constant, lanes)
	for i := range lanes {
		mask[i] = index(source(i))
	}
	return b.Emit(ir.OpShuffleVector, ir.VectorOf(lanes, x.Type().Elem()), x, y,
		ir.NewAggregate(ir.VectorOf(lanes, ir.I32), mask...))
}

// shift returns how far some bytes are from the low end of an integer, or nil if they are there.
func (b *Builder) shift(whole, offset, size uint64) ir.Value {
	if bigEndian, _ := b.layout.BigEndian(); bigEndian {
		offset = whole - size - offset
	}
	if offset == 0 {
		return nil
	}
	return ir.NewInt(intOf(whole), int64(8*offset))
}

func index(i uint64) *ir.ConstInt { return ir.NewInt(ir.I32, int64(i)) }

// onePerByte returns 0x0101...01.
func onePerByte(t *ir.Type) *ir.ConstInt {
	return ir.NewBigInt(t, new(big.Int).SetBytes(bytes.Repeat([]byte{1}, t.Bits()/8)))
}
