package irutil

import (
	"slices"
	"sort"
	"sync"

	"github.com/gopt/gopt/ir"
)

// Layout is a target's data layout. It is safe for concurrent use.
//
// Sizes are in bytes unless a method's name says bits. Each method also reports whether its answer is certain.
// It is not where the module leaves it open (see [LayoutOf]). Nor is the size of a type that is unsized, that
// holds a scalable vector or a target type, or whose bits can't be counted in a uint64.
type Layout struct {
	rivals        []*Layout // the other layouts that the module may be compiled with
	unknownTarget bool      // any layout is possible

	bigEndian           bool
	functions           functionSpec
	pointers            map[uint32]pointerSpec
	nonIntegral         map[uint32]bool
	ints                []intSpec // by rising width
	nativeWidths        []uint64
	floats, vectors     map[uint64]alignment
	vectorsAlignAsLanes bool // unless they are listed
	aggregates          alignment
	structs             sync.Map // *ir.Type to *structShape
}

// alignment is in bytes.
type alignment struct{ abi, pref uint64 }

type intSpec struct {
	bits uint64
	alignment
}

type functionSpec struct {
	align       uint64
	followsCode bool
}

type pointerSpec struct {
	bits, indexBits uint64
	nonIntegral     bool
	alignment
}

func (l *Layout) pointer(addrSpace uint32) pointerSpec {
	if spec, ok := l.pointers[addrSpace]; ok {
		return spec
	}
	return l.pointers[0]
}

// agreed returns an answer that is certain only if every possible layout gives it.
func agreed[T comparable](l *Layout, ask func(*Layout) (T, bool)) (T, bool) {
	answer, certain := ask(l)
	for _, rival := range l.rivals {
		other, ok := ask(rival)
		certain = certain && ok && other == answer
	}
	return answer, certain && !l.unknownTarget
}

// IsUnknown reports whether the module has no data layout, and no triple that implies one.
func (l *Layout) IsUnknown() bool { return l.unknownTarget }

// IsNativeInt reports whether the layout lists t among the integers that fit the target's registers. It is a hint for
// costs, and no result may depend on it.
func (l *Layout) IsNativeInt(t *ir.Type) bool {
	return t.IsInt() && slices.Contains(l.nativeWidths, uint64(t.Bits()))
}

// BigEndian reports whether the most significant byte comes first in memory.
func (l *Layout) BigEndian() (bigEndian, certain bool) { return l.bigEndian, !l.unknownTarget }

// PointerBits returns the width of a pointer.
func (l *Layout) PointerBits(addrSpace uint32) (int, bool) {
	return agreed(l, func(l *Layout) (int, bool) { return int(l.pointer(addrSpace).bits), true })
}

// IndexBits returns the width in which getelementptr computes offsets, which is also that of an address.
func (l *Layout) IndexBits(addrSpace uint32) (int, bool) {
	return agreed(l, func(l *Layout) (int, bool) { return int(l.pointer(addrSpace).indexBits), true })
}

// IsIntegral reports whether an integer is sure to be able to stand in for a pointer. It can't if pointers
// have an unstable representation or external state.
func (l *Layout) IsIntegral(addrSpace uint32) bool {
	integral, certain := agreed(l, func(l *Layout) (bool, bool) {
		return !l.nonIntegral[addrSpace] && !l.pointer(addrSpace).nonIntegral, true
	})
	return addrSpace == 0 || integral && certain
}

// SizeBits returns how many bits a value of type t has: 1 for i1, and 80 for x86_fp80.
func (l *Layout) SizeBits(t *ir.Type) (uint64, bool) {
	if lane := t.Scalar(); lane.IsInt() || lane.IsFloat() || lane.IsByte() { // the same on every target
		s := l.shapeOf(t)
		return s.known(s.bits)
	}
	return agreed(l, func(l *Layout) (uint64, bool) {
		s := l.shapeOf(t)
		return s.known(s.bits)
	})
}

// StoreSize returns how many bytes a store of type t may write: 1 for i1, and 10 for x86_fp80.
func (l *Layout) StoreSize(t *ir.Type) (uint64, bool) {
	bits, certain := l.SizeBits(t)
	return shape{bits: bits}.storeSize(), certain
}

// AllocSize returns the distance between the elements of an array of t, which includes padding.
func (l *Layout) AllocSize(t *ir.Type) (uint64, bool) {
	return agreed(l, func(l *Layout) (uint64, bool) {
		s := l.shapeOf(t)
		return s.known(s.allocSize())
	})
}

// ABIAlign returns the alignment that t needs. An unsized type or a target type counts as 1.
func (l *Layout) ABIAlign(t *ir.Type) (uint64, bool) {
	return agreed(l, func(l *Layout) (uint64, bool) { return l.shapeOf(t).abi, true })
}

// PrefAlign returns the alignment that the target prefers for a variable of type t.
func (l *Layout) PrefAlign(t *ir.Type) (uint64, bool) {
	return agreed(l, func(l *Layout) (uint64, bool) { return l.shapeOf(t).pref, true })
}

// FunctionAlign returns the alignment that a pointer to f is sure to have, which may be less than that of its code.
func (l *Layout) FunctionAlign(f *ir.Function) uint64 {
	if l.functions.followsCode {
		return max(l.functions.align, f.Align.Bytes(), 1)
	}
	return max(l.functions.align, 1)
}

// FieldOffset returns where field i of a struct starts.
func (l *Layout) FieldOffset(t *ir.Type, i int) (uint64, bool) {
	if i == 0 {
		return 0, true
	}
	return agreed(l, func(l *Layout) (uint64, bool) {
		s := l.structShapeOf(t)
		return s.known(s.offsets[i])
	})
}

// FieldAt returns the last field of a struct that starts at or before offset, or -1 if the struct has no fields.
// The offset may lie in the padding after that field, or beyond the struct.
func (l *Layout) FieldAt(t *ir.Type, offset uint64) (int, bool) {
	return agreed(l, func(l *Layout) (int, bool) {
		s := l.structShapeOf(t)
		return sort.Search(len(s.offsets), func(i int) bool { return s.offsets[i] > offset }) - 1, s.sizing == fixedSize
	})
}
