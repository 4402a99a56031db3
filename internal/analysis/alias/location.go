package alias

import (
	"math/bits"

	"github.com/gopt/gopt/ir"
)

// The sizes that are no number of bytes.
const (
	Onward   int64 = -1 // any bytes from the pointer on
	Anywhere int64 = -2 // any bytes of the pointer's object
)

// Location is the memory that an access touches.
type Location struct {
	Address
	Size int64 // in bytes, or Onward or Anywhere
	// IsOneValue says that the bytes are those of one number or pointer.
	IsOneValue bool
	Tags
}

// IsSimple reports whether a load or store is neither volatile nor atomic.
func IsSimple(access *ir.Inst) bool { return access.Atomic == nil && !access.Flags.Has(ir.Volatile) }

// SizeOf returns how many bytes an access of type t touches, or [Onward].
func (q *Query) SizeOf(t *ir.Type) int64 {
	if t == q.pointerType {
		return q.pointerSize
	}
	size := Onward
	if bytes, ok := q.layout.StoreSize(t); ok && bytes < 1<<29 {
		size = int64(bytes)
	}
	if t.IsPointer() {
		q.pointerType, q.pointerSize = t, size
	}
	return size
}

// ConstantSize returns the value of a length operand, or [Onward].
func ConstantSize(length ir.Value) int64 {
	if c, ok := length.(*ir.ConstInt); ok {
		if n, fits := c.Uint64(); fits && n < 1<<29 {
			return int64(n)
		}
	}
	return Onward
}

// At returns the location of some bytes, without tags.
func (q *Query) At(pointer ir.Value, size int64) Location {
	return Location{Address: *q.address(pointer), Size: size}
}

// LocationOf returns what a load, store, cmpxchg or atomicrmw accesses.
func (q *Query) LocationOf(access *ir.Inst) Location {
	pointer, t := access.Access()
	return Location{*q.address(pointer), q.SizeOf(t), t.IsInt() || t.IsFloat() || t.IsPointer(), q.TagsOf(access)}
}

// Result says how two locations lie.
type Result uint8

// The results. Only No and May are given for locations of unknown size.
const (
	No      Result = iota // they share no byte
	May                   // nothing is known
	Partial               // they share some bytes, and not all
	Must                  // they are the same bytes
)

// Alias compares two locations.
func (q *Query) Alias(a, b *Location, when When) Result {
	result := q.compare(&a.Address, a.Size, &b.Address, b.Size, when)
	if result == May && q.tagsExclude(&a.Tags, &b.Tags, when) {
		return No
	}
	return result
}

// compare is Alias without tags.
func (q *Query) compare(a *Address, aSize int64, b *Address, bSize int64, when When) Result {
	switch {
	case aSize == 0 || bSize == 0:
		return No
	case a.Base != b.Base:
		if q.inDistinctObjects(a.Base, aSize, b.Base, bSize) {
			return No
		}
		return May
	case aSize == Anywhere || bSize == Anywhere || q.varies(a.Base, when):
		return May
	case a.liesAfter(b, bSize) || b.liesAfter(a, aSize):
		return No
	}
	return q.compareOffsets(a, aSize, b, bSize, when)
}

func (q *Query) inDistinctObjects(a ir.Value, aSize int64, b ir.Value, bSize int64) bool {
	var oneA, oneB [1]ir.Value
	others := q.accessedObjects(b, &oneB)
	for _, x := range q.accessedObjects(a, &oneA) {
		for _, y := range others {
			if x == y || !q.excludes(x, y, bSize) && !q.excludes(y, x, aSize) {
				return false
			}
		}
	}
	return true
}

// excludes reports whether an access of some size, through a pointer based on other, can't be to an object.
func (q *Query) excludes(object, other ir.Value, size int64) bool {
	switch {
	case IsLocal(object):
		if IsLocal(other) || q.isForeign(other, object) {
			return true
		}
	case isGlobalObject(object):
		if isGlobalObject(other) {
			return true
		}
	default:
		return false
	}
	if size <= 1 {
		return false
	}
	objectSize, ok := q.Size(object)
	return ok && objectSize < size
}

// gap describes the values that the distance from one address to another can have.
type gap struct {
	least, most int64
	isBounded   bool
	stride      uint64 // they differ by multiples of this
}

func (q *Query) compareOffsets(a *Address, aSize int64, b *Address, bSize int64, when When) Result {
	width := max(a.bits, b.bits)
	distance := wrap(b.Offset-a.Offset, width)
	if !isSmall(distance) {
		return May
	}
	g := gap{distance, distance, true, 0}
	var isPaired [maxTerms]bool
	for _, term := range b.Terms() {
		if at := a.find(term); at >= 0 && !q.varies(term.Index, when) {
			term.Scale, isPaired[at] = term.Scale-a.terms[at].Scale, true
		}
		g.add(term)
	}
	for i, term := range a.Terms() {
		if term.Scale = -term.Scale; !isPaired[i] {
			g.add(term)
		}
	}
	// With a narrow index, far ends may meet.
	if width != 0 && width < 64 {
		limit := int64(1) << (width - 2)
		if aSize >= limit || bSize >= limit {
			return May
		}
		g.isBounded = g.isBounded && -limit < g.least && g.most < limit
	}
	switch {
	case g.isBounded && (aSize > 0 && g.least >= aSize || bSize > 0 && g.most <= -bSize):
		return No
	case aSize < 0 || bSize < 0 || g.stride == 0 && !g.isBounded:
		return May
	case g.stride == 0 && distance == 0 && aSize == bSize:
		return Must
	case g.stride == 0:
		return Partial
	}
	if a.mayWrap || b.mayWrap || distance != b.Offset-a.Offset { // only a power of two divides the size of the address space
		g.stride = 1 << min(bits.TrailingZeros64(g.stride), int(width)-1)
	}
	if stride := int64(g.stride); stride > 0 && isSmall(stride) {
		if rest := (distance%stride + stride) % stride; rest >= aSize && stride-rest >= bSize {
			return No
		}
	}
	return May
}

func (g *gap) add(term Term) {
	if term.Scale == 0 {
		return
	}
	for rest := uint64(max(term.Scale, -term.Scale)); rest != 0; {
		g.stride, rest = rest, g.stride%rest
	}
	least, most, ok := term.bounds()
	if g.isBounded = g.isBounded && ok && -1<<24 < term.Scale && term.Scale < 1<<24; g.isBounded {
		least, most = least*term.Scale, most*term.Scale
		g.least, g.most = g.least+min(least, most), g.most+max(least, most)
	}
}

// bounds returns the range of a term's index, if it has at most 32 bits.
func (t Term) bounds() (least, most int64, ok bool) {
	if inst, ok := t.Index.(*ir.Inst); ok && (inst.Op == ir.OpAnd || inst.Op == ir.OpURem) {
		if c, ok := inst.Args[1].(*ir.ConstInt); ok {
			if n, _ := c.Int64(); 0 < n && n < 1<<32 {
				if inst.Op == ir.OpURem {
					n--
				}
				return 0, n, true
			}
		}
	}
	width := t.Index.Type().Bits()
	switch {
	case width > 32:
		return 0, 0, false
	case t.IsUnsigned:
		return 0, 1<<width - 1, true
	}
	return -1 << (width - 1), 1<<(width-1) - 1, true
}
