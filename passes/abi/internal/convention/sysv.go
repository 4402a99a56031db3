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
	// Before LLVM 18, the back end splits an i128 between the last register and the stack, and misaligns it there.
	misplacesI128 bool
}

// amd64For returns both conventions of x86-64, since either can be asked for on any system.
func amd64For(m *ir.Module, t triple.Triple, features Features) map[string]Convention {
	if t.Has("gnux32", "muslx32", "nacl", "ps4", "ps5") {
		return nil
	}
	unix := sysV{vectorSize: features.vectorSize, maxAlign: math.MaxUint64, misplacesI128: m.Dialect.Version < 18}
	unix.loneLongIsInteger, unix.wideLanesInMemory = t.IsApple() || t.Has("freebsd"), t.Has("linux", "netbsd")
	if t.IsApple() {
		unix.maxAlign = unix.vectorSize
	}
	conventions := map[string]Convention{"": unix, "x86_64_sysvcc": unix, "win64cc": win64{isWindows: t.IsWindows()}}
	if t.IsWindows() {
		conventions[""] = conventions["win64cc"]
	}
	return conventions
}

// class is an eightbyte's. Of two in one eightbyte the greater wins.
type class uint8

const (
	noClass class = iota
	sseClass
	wideClass // one vector register holds this eightbyte and all the rest
	integerClass
	x87Class
	memoryClass
)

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
		ints, sse := count(classes, integerClass), count(classes, sseClass)+count(classes, wideClass)
		if classes[0] >= x87Class || ints > freeInts || sse > freeSSE {
			args[i] = c.onStack(arg.Type, freeInts)
			continue
		}
		args[i], freeInts, freeSSE = c.inRegisters(arg.Type, classes), freeInts-ints, freeSSE-sse
	}
	return result, args
}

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
	switch classes := c.classes(t); {
	case classes[0] != memoryClass:
		return c.inRegisters(t, classes)
	case t.IsAggregate():
		return c.indirect(t).alignedAtMost(c.maxAlign)
	}
	return Passing{}
}

func (c sysV) onStack(t *ir.Type, freeInts int) Passing {
	isNative := !t.IsVector() || c.classOf(t) == wideClass && (t.Elem() != ir.I128 || !c.wideLanesInMemory)
	switch size := c.size(t); {
	case t == ir.I128 && c.misplacesI128:
	case !t.IsAggregate() && isNative: // the back end puts it there
		return direct(t)
	case freeInts == 0 && size <= 8 && c.align(t) <= 8: // it can't stray into a register
		return coerced(intOfSize(size))
	}
	return c.byVal(t, 8).alignedAtMost(c.maxAlign)
}

// classes returns those of the first two eightbytes. The first speaks for the whole if it is wide, x87 or memory.
func (c sysV) classes(t *ir.Type) (classes [2]class) {
	if size := c.size(t); size > 16 && !isOneVector(t) || size > 0 && !c.isAligned(Part{Type: t}, map[Part]bool{}) {
		return [2]class{memoryClass}
	}
	for leaf := range c.leaves(t) {
		switch own := c.classOf(leaf.Type); {
		case own == wideClass || own >= x87Class:
			return [2]class{own}
		case c.size(leaf.Type) > 8:
			return [2]class{own, own}
		default:
			classes[leaf.Offset/8] = max(classes[leaf.Offset/8], own)
		}
	}
	return classes
}

// isOneVector reports whether t is a vector in any number of wrappers that have no other member, even an empty one.
func isOneVector(t *ir.Type) bool {
	for t.IsAggregate() && t.Len() == 1 {
		t = t.Member(0)
	}
	return t.IsVector()
}

// isAligned reports whether a part and all in it have their natural alignment. It skips the parts that it has seen,
// since a few bytes can hold exponentially many empty structs.
func (c sysV) isAligned(p Part, seen map[Part]bool) bool {
	if p.Type.IsAggregate() && !seen[p] {
		seen[p] = true
		for member := range c.members(p.Type) {
			if member.Offset += p.Offset; !c.isAligned(member, seen) {
				return false
			}
		}
	}
	return p.Offset%c.align(p.Type) == 0
}

func (c sysV) classOf(leaf *ir.Type) class {
	size, lane := c.size(leaf), leaf.Scalar()
	switch {
	case leaf == ir.X86FP80:
		return x87Class
	case size > c.vectorSize, size > 16 && c.wideLanesInMemory && lane == ir.I128,
		leaf.IsVector() && size == 8 && lane == ir.Double:
		return memoryClass
	case leaf.IsInt(), leaf.IsPointer(), leaf.IsVector() && size <= 4,
		size == 8 && lane == ir.I64 && c.loneLongIsInteger:
		return integerClass
	case size > 8:
		return wideClass
	}
	return sseClass
}

func (c sysV) inRegisters(t *ir.Type, classes [2]class) Passing {
	only := c.singleElement(t)
	switch {
	case !t.IsAggregate() && !t.IsVector():
		return direct(t)
	case classes[0] == noClass:
		return Passing{Kind: Ignored}
	case classes[0] == wideClass || classes[0] == x87Class || only == ir.I128:
		whole := cmp.Or(only, t)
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
	first := c.leafAt(t, offset)
	if class == sseClass {
		return c.floats(t, offset, first)
	}
	if first == ir.I1 {
		first = ir.I8
	}
	isAlone := true
	for leaf := range c.leaves(t) {
		isAlone = isAlone && (leaf.Offset <= offset || leaf.Offset >= offset+8)
	}
	if isAlone && (first.IsPointer() || slices.Contains([]*ir.Type{ir.I8, ir.I16, ir.I32}, first)) {
		return first
	}
	return intOfSize(min(c.size(t)-offset, 8))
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

// isHollow reports whether t is a struct of nothing but such structs.
func isHollow(t *ir.Type, known map[*ir.Type]bool) bool {
	if _, isKnown := known[t]; !isKnown && t.Kind() == ir.StructKind {
		known[t] = !slices.ContainsFunc(t.Fields(), func(field *ir.Type) bool { return !isHollow(field, known) })
	}
	return known[t]
}
