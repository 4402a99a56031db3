package irutil

import (
	"sort"
	"sync"

	"github.com/gopt/gopt/ir"
)

// Layout is a target's data layout. It is safe for concurrent use.
//
// Sizes are in bytes unless a method's name says bits. A method that returns a size also reports whether the
// size is a known constant. It is not for a type that is unsized, that holds a scalable vector or a target
// type, or whose bits can't be counted in a uint64.
type Layout struct {
	BigEndian bool

	pointers        map[uint32]pointerSpec
	nonIntegral     map[uint32]bool
	ints            []intSpec // by rising width
	floats, vectors map[uint64]alignment
	aggregates      alignment
	structs         sync.Map // *ir.Type to *structShape
}

// alignment is in bytes.
type alignment struct{ abi, pref uint64 }

type intSpec struct {
	bits uint64
	alignment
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

// PointerBits returns the width of a pointer.
func (l *Layout) PointerBits(addrSpace uint32) int { return int(l.pointer(addrSpace).bits) }

// IndexBits returns the width in which getelementptr computes offsets, which is also that of an address.
func (l *Layout) IndexBits(addrSpace uint32) int { return int(l.pointer(addrSpace).indexBits) }

// IsNonIntegral reports whether pointers have an unstable representation or external state, so that an
// integer can't stand in for one.
func (l *Layout) IsNonIntegral(addrSpace uint32) bool {
	return l.nonIntegral[addrSpace] || l.pointer(addrSpace).nonIntegral
}

// SizeBits returns how many bits a value of type t has: 1 for i1, and 80 for x86_fp80.
func (l *Layout) SizeBits(t *ir.Type) (uint64, bool) {
	s := l.shapeOf(t)
	return s.known(s.bits)
}

// StoreSize returns how many bytes a store of type t may write: 1 for i1, and 10 for x86_fp80.
func (l *Layout) StoreSize(t *ir.Type) (uint64, bool) {
	s := l.shapeOf(t)
	return s.known(s.storeSize())
}

// AllocSize returns the distance between the elements of an array of t, which includes padding.
func (l *Layout) AllocSize(t *ir.Type) (uint64, bool) {
	s := l.shapeOf(t)
	return s.known(s.allocSize())
}

// ABIAlign returns the alignment that t needs. An unsized type or a target type counts as 1.
func (l *Layout) ABIAlign(t *ir.Type) uint64 { return l.shapeOf(t).abi }

// PrefAlign returns the alignment that the target prefers for a variable of type t.
func (l *Layout) PrefAlign(t *ir.Type) uint64 { return l.shapeOf(t).pref }

// FieldOffset returns where field i of a struct starts. It has a meaning only if the struct's size is known.
func (l *Layout) FieldOffset(t *ir.Type, i int) uint64 { return l.structShapeOf(t).offsets[i] }

// FieldAt returns the last field of a struct that starts at or before offset, or -1 if the struct has no fields.
// The offset may lie in the padding after that field, or beyond the struct. The struct's size must be known.
func (l *Layout) FieldAt(t *ir.Type, offset uint64) int {
	offsets := l.structShapeOf(t).offsets
	return sort.Search(len(offsets), func(i int) bool { return offsets[i] > offset }) - 1
}
