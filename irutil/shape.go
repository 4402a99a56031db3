package irutil

import (
	"math/bits"
	"sort"

	"github.com/gopt/gopt/ir"
)

// sizing says how much is known of a type's size. An aggregate has the greatest sizing among its members.
type sizing uint8

const (
	fixedSize   sizing = iota
	unknownSize        // scalable, a target type, or too large
	unsized
	endless // holds a struct that contains itself
)

// maxSize is the most bytes whose bits a uint64 can count.
const maxSize = 1<<61 - 1

// shape is a type's size and alignment.
type shape struct {
	sizing sizing
	bits   uint64
	alignment
}

type structShape struct {
	shape
	offsets []uint64
	depth   int // of the structs and arrays in it, itself included
}

var byteAligned = alignment{1, 1}

func (s shape) storeSize() uint64 { return (s.bits + 7) / 8 }

func (s shape) allocSize() uint64 { return alignUp(s.storeSize(), s.abi) }

func (s shape) known(size uint64) (uint64, bool) {
	if s.sizing != fixedSize {
		return 0, false
	}
	return size, true
}

// setSize makes the size count times size bytes.
func (s *shape) setSize(count, size uint64) {
	if high, total := bits.Mul64(count, size); high == 0 && total <= maxSize {
		s.bits = 8 * total
	} else {
		s.sizing = max(s.sizing, unknownSize)
	}
}

func alignUp(n, align uint64) uint64 { return (n + align - 1) &^ (align - 1) }

func (l *Layout) shapeOf(t *ir.Type) shape {
	width := uint64(t.Bits())
	switch kind := t.Kind(); {
	case kind == ir.IntKind, kind == ir.ByteKind:
		// The next wider integer that the layout lists decides, or else the widest.
		at := sort.Search(len(l.ints)-1, func(i int) bool { return l.ints[i].bits >= width })
		return shape{fixedSize, width, l.ints[at].alignment}
	case kind == ir.PointerKind:
		spec := l.pointer(t.AddrSpace())
		return shape{fixedSize, spec.bits, spec.alignment}
	case kind == ir.StructKind:
		return l.structShapeOf(t).shape
	case kind == ir.ArrayKind:
		s := l.shapeOf(t.Elem())
		s.setSize(t.Len(), s.allocSize())
		return s
	case kind == ir.VectorKind:
		return l.vectorShape(t)
	case t.IsFloat():
		return listedOrNatural(l.floats, width)
	case kind == ir.X86MMXKind:
		return listedOrNatural(l.vectors, width)
	case kind == ir.X86AMXKind:
		return shape{fixedSize, width, alignment{64, 64}}
	case kind == ir.TargetKind:
		return shape{unknownSize, 0, byteAligned}
	}
	return shape{unsized, 0, byteAligned}
}

func (l *Layout) vectorShape(t *ir.Type) shape {
	lane := l.shapeOf(t.Elem())
	high, width := bits.Mul64(t.Len(), lane.bits)
	if lane.sizing != fixedSize || high != 0 || width > maxSize {
		return shape{max(lane.sizing, unknownSize), 0, byteAligned}
	}
	s := listedOrNatural(l.vectors, width)
	if _, isListed := l.vectors[width]; l.vectorsAlignAsLanes && !isListed {
		s.alignment = lane.alignment
	}
	if t.IsScalable() {
		s.sizing = unknownSize
	}
	return s
}

// listedOrNatural aligns a type that the layout doesn't list to its size, rounded up to a power of two.
func listedOrNatural(listed map[uint64]alignment, width uint64) shape {
	s := shape{fixedSize, width, listed[width]}
	if s.abi == 0 {
		natural := uint64(1) << bits.Len64(max(s.storeSize(), 1)-1)
		s.alignment = alignment{natural, natural}
	}
	return s
}

func (l *Layout) cachedStruct(t *ir.Type) *structShape {
	cached, _ := l.structs.Load(t)
	s, _ := cached.(*structShape)
	return s
}

// structShapeOf lays out the structs within t, innermost first. It keeps its own stack, because identified
// structs nest to any depth.
func (l *Layout) structShapeOf(t *ir.Type) *structShape {
	if s := l.cachedStruct(t); s != nil {
		return s
	}
	type frame struct {
		t    *ir.Type
		rest []*ir.Type
	}
	stack, entered := []frame{{t, t.Fields()}}, map[*ir.Type]bool{t: true}
	for len(stack) > 0 {
		top := &stack[len(stack)-1]
		if len(top.rest) == 0 {
			l.structs.Store(top.t, l.layOut(top.t))
			stack = stack[:len(stack)-1]
			continue
		}
		inner := l.pendingStruct(top.rest[0])
		top.rest = top.rest[1:]
		if inner != nil && !entered[inner] {
			entered[inner] = true
			stack = append(stack, frame{inner, inner.Fields()})
		}
	}
	return l.cachedStruct(t)
}

// pendingStruct returns the struct that t is, or is made of, if that has not been laid out.
func (l *Layout) pendingStruct(t *ir.Type) *ir.Type {
	for t.Kind() == ir.ArrayKind || t.IsVector() {
		t = t.Elem()
	}
	if t.Kind() != ir.StructKind || l.cachedStruct(t) != nil {
		return nil
	}
	return t
}

// depthOf counts the levels of structs and arrays in t, also through their names.
func (l *Layout) depthOf(t *ir.Type) (depth int) {
	for ; t.Kind() == ir.ArrayKind; t = t.Elem() {
		depth++
	}
	if t.Kind() == ir.StructKind {
		depth += l.structShapeOf(t).depth
	}
	return depth
}

// layOut expects the structs within t to be done. One that isn't lies on a cycle.
func (l *Layout) layOut(t *ir.Type) *structShape {
	s := &structShape{shape{alignment: byteAligned}, make([]uint64, len(t.Fields())), 1}
	if t.IsOpaque() {
		s.sizing = unsized
		return s
	}
	var size uint64
	for i, field := range t.Fields() {
		if l.pendingStruct(field) != nil {
			s.sizing = endless
			return s
		}
		member := l.shapeOf(field)
		s.depth = max(s.depth, 1+l.depthOf(field))
		if !t.IsPacked() {
			size, s.abi = alignUp(size, member.abi), max(s.abi, member.abi)
		}
		s.offsets[i], s.sizing = size, max(s.sizing, member.sizing)
		size = min(size+member.allocSize(), maxSize+1)
	}
	s.setSize(1, alignUp(size, s.abi))
	s.pref = max(s.abi, l.aggregates.pref)
	if !t.IsPacked() {
		s.abi = max(s.abi, l.aggregates.abi)
	}
	return s
}
