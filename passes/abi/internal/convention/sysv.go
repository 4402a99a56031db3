package convention

import (
	"cmp"
	"math"
	"slices"

	"github.com/gopt/gopt/internal/base/triple"
	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irutil"
)

// sysV is the System V convention of x86-64, which gives a class to each eightbyte of a value.
type sysV struct {
	shapes
	vectorSize uint64 // of the widest register
	maxAlign   uint64 // the most that C gives a vector
	// Systems disagree on <1 x i64> and on wide vectors of i128.
	loneLongIsInteger, wideLanesInMemory bool
	splitsX87                            bool // Apple passes a union of long double and an integer in an integer and an SSE register
	// Before LLVM 18, the back end splits an i128 between the last register and the stack, and misaligns it there.
	misplacesI128 bool
}

// amd64For returns both conventions of x86-64, since either can be asked for on any system.
func amd64For(m *ir.Module, t triple.Triple, features Features) map[string]Convention {
	if t.Has("nacl", "ps4", "ps5") {
		return nil
	}
	unix := sysV{vectorSize: features.vectorSize, maxAlign: math.MaxUint64, misplacesI128: m.Dialect.Version < 18}
	unix.loneLongIsInteger, unix.wideLanesInMemory = t.IsApple() || t.Has("freebsd"), t.Has("linux", "netbsd")
	if t.IsApple() {
		unix.maxAlign, unix.splitsX87 = unix.vectorSize, true
	}
	conventions := map[string]Convention{"": unix, "x86_64_sysvcc": unix, "win64cc": win64{isWindows: t.IsWindows()}}
	if t.IsWindows() {
		conventions[""] = conventions["win64cc"]
	}
	return conventions
}

// class is an eightbyte's.
type class uint8

const (
	noClass class = iota
	sseClass
	sseUpClass // in the vector register of the eightbyte before, as are all that follow
	integerClass
	x87Class
	x87UpClass
	memoryClass
)

// merged returns the class of an eightbyte that holds both.
func (a class) merged(b class) class {
	switch {
	case a == b, min(a, b) == noClass, max(a, b) == memoryClass:
		return max(a, b)
	case a == integerClass, b == integerClass:
		return integerClass
	case max(a, b) >= x87Class:
		return memoryClass
	}
	return sseClass
}

func (c sysV) Classify(layout *irutil.Layout, s Signature) (Passing, []Passing) {
	c.layout = layout
	result, freeInts, freeSSE := c.result(s.Result.Type), 6, 8
	if result.Kind == Indirect {
		freeInts--
	}
	args := make([]Passing, len(s.Args))
	for i, arg := range s.Args {
		if arg.Attrs.Has("byval") || arg.Attrs.Has("nest") || !c.isSized(arg.Type) {
			continue
		}
		classes := c.classes(arg.Type)
		if i >= s.Fixed && c.size(arg.Type) > 16 { // va_arg finds nothing wider among the saved registers
			classes = [2]class{memoryClass}
		}
		ints, sse := count(classes, integerClass), sseRegisters(classes)
		if classes[0] >= x87Class || ints > freeInts || sse > freeSSE {
			args[i] = c.onStack(arg.Type, freeInts)
			continue
		}
		args[i], freeInts, freeSSE = c.inRegisters(arg.Type, classes), freeInts-ints, freeSSE-sse
	}
	return result, args
}

// sseRegisters counts the upper half of a long double too, which is in one if the lower half is an integer.
func sseRegisters(classes [2]class) int { return count(classes, sseClass) + count(classes, x87UpClass) }

func count(classes [2]class, wanted class) (n int) {
	for _, class := range classes {
		if class == wanted {
			n++
		}
	}
	return n
}

func (c sysV) result(t *ir.Type) Passing {
	if !c.isSized(t) {
		return Passing{}
	}
	if part, _ := complexOf(t); part == ir.X86FP80 { // in two x87 registers
		return Passing{}
	}
	switch classes := c.classes(t); {
	case classes[0] != memoryClass:
		return c.inRegisters(t, classes)
	case t.IsAggregate():
		return c.indirect(t).alignedAtMost(c.maxAlign)
	}
	return Passing{}
}

func (c sysV) onStack(t *ir.Type, freeInts int) Passing {
	isNative := !t.IsVector() || c.classesOfLeaf(t)[1] == sseUpClass && (t.Elem() != ir.I128 || !c.wideLanesInMemory)
	switch size := c.size(t); {
	case t == ir.I128 && c.misplacesI128:
	case !t.IsAggregate() && isNative: // the back end puts it there
		return direct(t)
	case freeInts == 0 && size <= 8 && c.align(t) <= 8: // it can't stray into a register
		return coerced(intOfSize(size))
	}
	return c.byVal(t, 8).alignedAtMost(c.maxAlign)
}

// classes returns those of the first two eightbytes. The first speaks for the whole if it is x87 or memory.
func (c sysV) classes(t *ir.Type) [2]class {
	if c.isEmpty(t) {
		return [2]class{}
	}
	return c.classesAt(Part{Type: t}, map[Part][2]class{})
}

// classesAt remembers its answers, since a few bytes can hold exponentially many empty structs or union members.
func (c sysV) classesAt(p Part, known map[Part][2]class) [2]class {
	classes, isKnown := known[p]
	switch {
	case isKnown:
		return classes
	case p.Offset%c.align(p.Type) != 0, c.size(p.Type) > 64:
		classes = [2]class{memoryClass}
	case p.Type.IsAggregate():
		classes = c.mergedMembers(p, known)
	default:
		if classes = c.classesOfLeaf(p.Type); p.Offset >= 8 {
			classes = [2]class{noClass, classes[0]}
		}
	}
	if classes[1] == memoryClass {
		classes = [2]class{memoryClass}
	}
	known[p] = classes
	return classes
}

func (c sysV) mergedMembers(p Part, known map[Part][2]class) (classes [2]class) {
	size := c.size(p.Type)
	for member := range c.members(p.Type) {
		if size > 16 && !p.Type.IsUnion() && c.size(member.Type) != size {
			return [2]class{memoryClass}
		}
		if t := member.Type; p.Type.IsUnion() && t.Kind() == ir.ArrayKind && t.Len() > 1 && c.size(t) > 16 {
			continue // clang gives it no class, so beside a vector it comes along in a wider register
		}
		member.Offset += p.Offset
		own := c.classesAt(member, known)
		classes = [2]class{classes[0].merged(own[0]), classes[1].merged(own[1])}
	}
	switch {
	case size > 16 && (size > c.vectorSize || classes != [2]class{sseClass, sseUpClass}),
		classes[1] == x87UpClass && classes[0] != x87Class && !c.splitsX87:
		return [2]class{memoryClass}
	case classes[1] == sseUpClass && classes[0] != sseClass:
		classes[1] = sseClass
	}
	return classes
}

func (c sysV) classesOfLeaf(leaf *ir.Type) [2]class {
	size, lane := c.size(leaf), leaf.Scalar()
	switch {
	case leaf == ir.X86FP80:
		return [2]class{x87Class, x87UpClass}
	case size > c.vectorSize, size > 16 && (leaf.IsInt() || c.wideLanesInMemory && lane == ir.I128),
		leaf.IsVector() && size == 8 && lane == ir.Double:
		return [2]class{memoryClass}
	case leaf.IsInt() && size > 8:
		return [2]class{integerClass, integerClass}
	case leaf.IsInt(), leaf.IsPointer(), leaf.IsVector() && size <= 4,
		size == 8 && lane == ir.I64 && c.loneLongIsInteger:
		return [2]class{integerClass}
	case size > 8:
		return [2]class{sseClass, sseUpClass}
	}
	return [2]class{sseClass}
}

func (c sysV) inRegisters(t *ir.Type, classes [2]class) Passing {
	switch {
	case !t.IsAggregate() && !t.IsVector():
		return direct(t)
	case classes[0] == noClass:
		return Passing{Kind: Ignored}
	case classes[0] == x87Class:
		return coerced(ir.X86FP80)
	case classes[0] == integerClass && c.leafAt(c.stored(t), 0) == ir.I128:
		return coerced(ir.I128)
	case classes[1] == sseUpClass:
		whole := cmp.Or(c.singleElement(t), t)
		if whole.IsAggregate() {
			whole = ir.VectorOf(c.size(t)/8, ir.Double)
		}
		if whole.IsVector() && whole.Elem() == ir.I128 && c.wideLanesInMemory {
			whole = ir.VectorOf(2, ir.I64)
		}
		return coerced(whole)
	}
	low := c.eightbyte(t, 0, classes[0])
	if classes[1] == noClass {
		return coerced(low)
	}
	high := c.eightbyte(t, 8, classes[1])
	if c.size(low) < 8 && c.align(high) < 8 { // as a struct, the two must have the value's offsets
		if low = ir.I64; classes[0] == sseClass {
			low = ir.Double
		}
	}
	return Passing{Kind: Expanded, Parts: []Part{{low, 0}, {high, 8}}}
}

// eightbyte returns the type that carries the eightbyte at an offset.
func (c sysV) eightbyte(t *ir.Type, offset uint64, class class) *ir.Type {
	stored := c.stored(t)
	first := c.leafAt(stored, offset)
	if class != integerClass {
		// clang looks at one member of a union, and drops what the others have beyond it.
		if floats := c.floats(stored, offset, first); c.isRestPadding(t, offset, floats) {
			return floats
		}
		return ir.Double
	}
	if first == ir.I1 {
		first = ir.I8
	}
	isWord := first.IsPointer() || slices.Contains([]*ir.Type{ir.I8, ir.I16, ir.I32}, first)
	if isWord && c.isRestPadding(t, offset, first) {
		return first
	}
	return intOfSize(min(c.size(t)-offset, 8))
}

// isRestPadding reports whether the eightbyte at an offset has no data beyond a carrier that starts it.
func (c sysV) isRestPadding(t *ir.Type, offset uint64, carrier *ir.Type) bool {
	for leaf := range c.leaves(t) {
		if max(leaf.Offset, offset+c.size(carrier)) < min(leaf.Offset+c.size(leaf.Type), offset+8) {
			return false
		}
	}
	return true
}

// floats returns the type for an eightbyte of floats or of a vector.
func (c sysV) floats(t *ir.Type, offset uint64, first *ir.Type) *ir.Type {
	if !first.IsFloat() || first == ir.Double {
		return ir.Double
	}
	upper := c.leafAt(t, offset+4)
	second := upper
	if next := c.leafAt(t, offset+2); first != ir.Float && next.IsFloat() {
		second = next
	}
	switch {
	case !second.IsFloat():
		return first
	case first == ir.Float && second == ir.Float:
		return ir.VectorOf(2, ir.Float)
	case first.Bits() != 16 && second.Bits() != 16:
		return ir.Double
	case first.Bits() != second.Bits():
		return ir.VectorOf(4, ir.Half)
	case upper.IsFloat():
		return ir.VectorOf(4, first)
	}
	return ir.VectorOf(2, first)
}

// leafAt returns the scalar or vector that starts at an offset, or void. As for clang, an array's elements go on
// through the padding after it: that only widens a part within its register.
func (c sysV) leafAt(t *ir.Type, offset uint64) *ir.Type {
	if offset >= c.size(t) {
		return ir.Void
	}
	hollow := map[*ir.Type]bool{}
	for t.IsAggregate() {
		if t.Kind() == ir.ArrayKind && c.size(t.Elem()) > 0 {
			t, offset = t.Elem(), offset%c.size(t.Elem())
			continue
		}
		last := Part{Type: ir.Void}
		for member := range c.members(t) {
			if member.Offset <= offset && !isHollow(member.Type, hollow) {
				last = member
			}
		}
		t, offset = last.Type, offset-last.Offset
	}
	if offset > 0 {
		return ir.Void
	}
	return t
}
