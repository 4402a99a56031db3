package progen

import (
	"fmt"
	"strings"
)

const typeDefinitions = `%pair = type { i32, i32 }
%padded = type { i8, i32, double }
%nest = type { %pair, [4 x i16], float, i32, i64 }
`

// field is a scalar in a layout, with the indices that lead to it.
type field struct {
	typ, path string
	offset    int
}

type layout struct {
	typ    string
	size   int
	fields []field
}

func arrayLayout(count int, element string) *layout {
	l := &layout{typ: fmt.Sprintf("[%d x %s]", count, element), size: count * sizeOf(element)}
	for i := range count {
		l.fields = append(l.fields, field{element, fmt.Sprint("i64 ", i), i * sizeOf(element)})
	}
	return l
}

func scalarLayout(typ string) *layout { return &layout{typ, sizeOf(typ), []field{{typ: typ}}} }

// argumentSize is how many bytes a pointer parameter has, aligned to 8.
const argumentSize = 32

var (
	nest = &layout{"%nest", argumentSize, []field{
		{"i32", "i32 0, i32 0", 0}, {"i32", "i32 0, i32 1", 4}, {"i16", "i32 1, i64 0", 8}, {"i16", "i32 1, i64 1", 10},
		{"i16", "i32 1, i64 2", 12}, {"i16", "i32 1, i64 3", 14}, {"float", "i32 2", 16}, {"i32", "i32 3", 20}, {"i64", "i32 4", 24},
	}}
	words        = arrayLayout(8, "i32")
	largeLayouts = []*layout{nest, words, words, arrayLayout(32, "i8"), arrayLayout(4, "i64")}
	smallLayouts = []*layout{
		{"%pair", 8, []field{{"i32", "i32 0", 0}, {"i32", "i32 1", 4}}},
		{"%padded", 16, []field{{"i8", "i32 0", 0}, {"i32", "i32 1", 4}, {"double", "i32 2", 8}}},
		arrayLayout(2, "float"), arrayLayout(4, "i16"),
	}
)

// region is memory that holds no pointer.
type region struct {
	*layout
	pointer  term
	align    int
	constant bool
	distinct bool // no other region overlaps it
}

// place is the address of a scalar.
type place struct {
	typ      string
	pointer  term
	align    int
	constant bool
}

// alignAt returns the alignment of an address at this offset from an aligned one.
func alignAt(align, offset int) int { return (align | offset) & -(align | offset) }

func (g *generator) anyLayout() *layout {
	switch g.IntN(3) {
	case 0:
		return scalarLayout(pick(g, g.types...))
	case 1:
		return pick(g, smallLayouts...)
	}
	return pick(g, largeLayouts...)
}

func (l *layout) align() int { return min(l.size, 8) }

func (g *generator) globalVariable(name string) {
	l, init := g.anyLayout(), "zeroinitializer"
	if members := make([]term, len(l.fields)); l != nest && g.chance(75) {
		for i, f := range l.fields {
			members[i] = g.constant(f.typ)
		}
		switch l.typ[0] {
		case '[':
			init = "[" + joined(members, term.String) + "]"
		case '%':
			init = "{ " + joined(members, term.String) + " }"
		default:
			init = members[0].text
		}
	}
	kind := pick(g, "global", "global", "internal global", "internal global", "internal global", "weak global",
		"private unnamed_addr constant", "constant", "weak constant", "external global")
	if kind == "external global" {
		init = ""
	}
	fmt.Fprintf(&g.module, "%s = %s %s %s, align %d\n", name, kind, l.typ, init, l.align())
	g.globals = append(g.globals, region{l, term{"ptr", name}, l.align(), strings.HasSuffix(kind, "constant"), false})
}

func (g *generator) alloca(typ string, align int) term {
	name, where := g.name("a"), &g.allocas
	if g.chance(4) {
		where = &g.body
	}
	fmt.Fprintf(where, "  %s = alloca %s, align %d\n", name, typ, align)
	return term{"ptr", name}
}

func (g *generator) uninitialised(l *layout) region {
	return region{layout: l, pointer: g.alloca(l.typ, l.align()), align: l.align(), distinct: true}
}

// initialise writes all of a region, or all but its padding.
func (g *generator) initialise(r region) region {
	switch {
	case len(r.fields) <= 3 && g.chance(75):
		for _, f := range r.fields {
			g.store(g.fieldOf(r, f))
		}
	case g.chance(50):
		g.transfer("memcpy", r, 0, g.region(r.size, false), 0, r.size)
	default:
		g.memset(r, 0, r.size)
	}
	return r
}

func (g *generator) adopt(r region) region {
	g.regions = append(g.regions, r)
	return r
}

func (g *generator) localVariable() { g.adopt(g.initialise(g.uninitialised(g.anyLayout()))) }

func (g *generator) scopedVariable() {
	r := g.uninitialised(g.anyLayout())
	marker := func(which string) {
		g.declare("declare void @llvm.lifetime." + which + ".p0(ptr)")
		g.line("call void @llvm.lifetime.%s.p0(%v)", which, r.pointer)
	}
	marker("start")
	g.useBriefly(r)
	marker("end")
}

func (g *generator) heapObject() {
	g.declare(`declare noalias ptr @malloc(i64) nounwind willreturn allockind("alloc,uninitialized") allocsize(0) ` +
		`memory(inaccessiblemem: readwrite) "alloc-family"="malloc"`)
	g.declare(`declare void @free(ptr allocptr captures(none)) nounwind willreturn allockind("free") ` +
		`memory(argmem: readwrite, inaccessiblemem: readwrite) "alloc-family"="malloc"`)
	l := g.anyLayout()
	r := region{layout: l, pointer: g.assign("ptr", "call ptr @malloc(i64 %d)", l.size), align: l.align(), distinct: true}
	g.useBriefly(r)
	g.line("call void @free(%v)", r.pointer)
}

func (g *generator) useBriefly(r region) {
	var last term
	g.nested(func() {
		g.adopt(g.initialise(r))
		g.statements(1 + g.IntN(2))
		last = g.load(g.placeIn(r))
	})
	g.observe(g.offer(last))
}

// region returns one of at least this size, and makes one if there is none.
func (g *generator) region(size int, writable bool) region {
	fitting := filter(g.regions, func(r region) bool { return r.size >= size && (!writable || !r.constant) })
	if len(fitting) > 0 {
		return pickRecent(g, fitting)
	}
	r := g.uninitialised(pick(g, largeLayouts...))
	g.memset(r, 0, r.size)
	return g.adopt(r)
}

func (g *generator) gep(typ string, base term, indices string) term {
	return g.assign("ptr", "getelementptr %s%s, %v, %s", pick(g, "inbounds ", "inbounds ", "inbounds nuw ", ""), typ, base, indices)
}

func (g *generator) byteOffset(r region, offset int) term {
	if offset == 0 {
		return r.pointer
	}
	return g.gep("i8", r.pointer, fmt.Sprint("i64 ", offset))
}

func (g *generator) fieldOf(r region, f field) place {
	p := place{f.typ, r.pointer, min(sizeOf(f.typ), alignAt(r.align, f.offset)), r.constant}
	if f.path != "" {
		p.pointer = g.gep(r.typ, r.pointer, "i64 0, "+f.path)
	}
	return p
}

// element returns the place of an element, where the region is taken as an array. The index is not negative.
func (g *generator) element(r region, typ string, index term) place {
	if index.typ != "i64" && g.chance(85) {
		index = g.cast(pick(g, "sext", "zext"), index, "i64")
	}
	return place{typ, g.gep(typ, r.pointer, index.String()), min(sizeOf(typ), r.align), r.constant}
}

func (g *generator) placeIn(r region) place {
	f, typ := pick(g, r.fields...), pick(g, scalarTypes...)
	switch {
	case g.chance(g.punRate) && sizeOf(typ) <= r.size:
		offset := g.IntN(r.size-sizeOf(typ)+1) &^ (pick(g, 1, sizeOf(typ), sizeOf(typ)) - 1)
		return place{typ, g.byteOffset(r, offset), alignAt(r.align, offset), r.constant}
	case r.typ[0] == '[' && g.chance(20):
		return g.element(r, f.typ, g.masked(g.variable("i32"), len(r.fields)-1))
	case g.chance(40):
		f = r.fields[0]
	}
	return g.fieldOf(r, f)
}

func (g *generator) place(writable bool) place {
	if known := filter(g.places, func(p place) bool { return !writable || !p.constant }); len(known) > 0 && g.chance(45) {
		return pickRecent(g, known)
	}
	p := g.placeIn(g.region(1, writable))
	g.places = append(g.places, p)
	return p
}

func (g *generator) load(p place) term {
	volatile := g.maybe(g.volatileRate, "volatile ")
	if p.constant {
		volatile = ""
	}
	return g.offer(g.assign(p.typ, "load %s%s, %v, align %d", volatile, p.typ, p.pointer, p.align))
}

func (g *generator) put(x term, p place) {
	g.line("store %s%v, %v, align %d", g.maybe(g.volatileRate, "volatile "), x, p.pointer, p.align)
}

func (g *generator) store(p place) { g.put(g.operand(p.typ), p) }

func (g *generator) combine(x, y term) term {
	if isFloat(x.typ) {
		return g.apply(pick(g, "fadd", "fmul"), x, y)
	}
	return g.apply(pick(g, "add", "add", "sub", "xor", "mul"), x, y)
}

func (g *generator) update(p place) { g.put(g.combine(g.load(p), g.operand(p.typ)), p) }

// interfere writes something that may or may not keep the accesses around it apart.
func (g *generator) interfere() {
	pick(g, func() {}, g.effect, g.effect, g.callOutside, g.callHelper, g.callAccessor, g.copyMemory, g.fillMemory,
		func() { g.observe(g.load(g.place(false))) }, func() { g.when(g.condition(), g.effect) })()
}

func (g *generator) effect() { g.store(g.place(true)) }

func (g *generator) overwrite() {
	p := g.place(true)
	g.store(p)
	g.interfere()
	g.store(p)
}

func (g *generator) reload() {
	p := g.place(true)
	pick(g, g.store, func(p place) { g.observe(g.load(p)) })(p)
	g.interfere()
	g.observe(g.load(p))
}

// part returns the offset of so many bytes in a region.
func (g *generator) part(r region, size int) int {
	return pick(g, 0, g.IntN(r.size-size+1)&^3, g.IntN(r.size-size+1))
}

func (g *generator) length(limit int) int {
	return min(limit, pick(g, 4, 8, 16, 32, 32, 1+g.IntN(limit)))
}

func (g *generator) transfer(name string, to region, toOffset int, from region, fromOffset, size int) {
	g.declare("declare void @llvm." + name + ".p0.p0.i64(ptr, ptr, i64, i1)")
	g.line("call void @llvm.%s.p0.p0.i64(ptr align %d %s, ptr align %d %s, i64 %d, i1 false)", name,
		alignAt(to.align, toOffset), g.byteOffset(to, toOffset).text,
		alignAt(from.align, fromOffset), g.byteOffset(from, fromOffset).text, size)
}

func (g *generator) memset(r region, offset, size int) {
	g.declare("declare void @llvm.memset.p0.i64(ptr, i8, i64, i1)")
	g.line("call void @llvm.memset.p0.i64(ptr align %d %s, %v, i64 %d, i1 false)", alignAt(r.align, offset),
		g.byteOffset(r, offset).text, pick(g, g.constant, g.operand)("i8"), size)
}

func (g *generator) fillMemory() {
	r := g.region(1, true)
	size := g.length(r.size)
	g.memset(r, g.part(r, size), size)
}

func (g *generator) copyMemory() {
	to, from, name := g.region(1, true), g.region(1, false), "memmove"
	if to.pointer != from.pointer && (from.constant || to.distinct && from.distinct) && g.chance(80) {
		name = "memcpy"
	}
	size := g.length(min(to.size, from.size))
	g.transfer(name, to, g.part(to, size), from, g.part(from, size), size)
}

func (g *generator) copyThroughTemporary() {
	temporary := g.initialise(g.uninitialised(g.anyLayout()))
	g.interfere()
	to := g.region(temporary.size, true)
	g.transfer("memcpy", to, g.part(to, temporary.size), temporary, 0, pick(g, temporary.size, g.length(temporary.size)))
	if g.chance(30) {
		g.adopt(temporary)
	}
}

// copyAsValue loads and stores a whole aggregate.
func (g *generator) copyAsValue() {
	l := pick(g, smallLayouts...)
	from, to, i := g.region(l.size, false), g.region(l.size, true), g.IntN(len(l.fields))
	whole := g.assign(l.typ, "load %s, %v, align %d", l.typ, from.pointer, from.align)
	g.observe(g.offer(g.assign(l.fields[i].typ, "extractvalue %v, %d", whole, i)))
	if g.chance(50) {
		whole = g.assign(l.typ, "insertvalue %v, %v, %d", whole, g.operand(l.fields[i].typ), i)
	}
	if l.typ == "%padded" { // undef padding would spoil other types
		to = g.adopt(g.uninitialised(l))
	}
	g.interfere()
	g.line("store %v, %v, align %d", whole, to.pointer, to.align)
}

func (g *generator) vectorAccess() {
	const size = 16
	from, to := g.region(size, false), g.region(size, true)
	shape := pick(g, term{"<4 x i32>", "i32"}, term{"<2 x i64>", "i64"}, term{"<8 x i16>", "i16"})
	v := g.assign(shape.typ, "load %s, %v, align %d", shape.typ, from.pointer, from.align)
	g.observe(g.offer(g.assign(shape.text, "extractelement %v, i32 %d", v, g.IntN(2))))
	changed := g.assign(v.typ, "insertelement %v, %v, i32 %d", v, g.operand(shape.text), g.IntN(2))
	g.line("store %v, %v, align %d", pick(g, changed, g.apply("add", v, changed)), to.pointer, to.align)
}

// alias adds a region that is one of these, or all of them.
func (g *generator) alias(pointer term, among ...region) {
	r := among[0]
	r.pointer, r.distinct = pointer, false
	for _, other := range among {
		r.align, r.constant = min(r.align, other.align), r.constant || other.constant
		if other.size < r.size {
			r.layout = other.layout
		}
	}
	// A region that may be constant can still overlap what is written.
	if r.constant {
		g.observe(g.load(g.placeIn(r)))
		return
	}
	g.update(g.placeIn(g.adopt(r)))
	g.observe(g.load(g.placeIn(among[0])))
}

// derivePointer hides where a pointer comes from.
func (g *generator) derivePointer() {
	a, b := g.region(1, true), g.region(1, false)
	switch g.IntN(5) {
	case 0:
		g.alias(g.choose(g.condition(), a.pointer, b.pointer), a, b)
	case 1:
		from, join := g.split(g.condition())
		g.nested(g.effect)
		side := g.jump(join)
		g.begin(join)
		g.alias(g.phi(edge{from, a.pointer}, edge{side, b.pointer}), a, b)
	case 2:
		g.alias(g.cast("inttoptr", g.cast("ptrtoint", a.pointer, "i64"), "ptr"), a)
	default:
		variable := g.alloca("ptr", 8)
		g.line("store %v, %v, align 8", a.pointer, variable)
		g.when(g.condition(), func() { g.line("store %v, %v, align 8", b.pointer, variable) })
		g.alias(g.assign("ptr", "load ptr, %v, align 8", variable), a, b)
	}
}

// copySlice copies a struct that holds a pointer.
func (g *generator) copySlice() {
	const slice, size = "{ ptr, i64 }", 16
	r := g.region(1, true)
	from, to := region{pointer: g.alloca(slice, 8), align: 8}, region{pointer: g.alloca(slice, 8), align: 8}
	g.line("store %v, %v, align 8", r.pointer, from.pointer)
	g.line("store %v, %v, align 8", g.operand("i64"), g.gep(slice, from.pointer, "i64 0, i32 1"))
	g.transfer("memcpy", to, 0, from, 0, size)
	g.observe(g.load(place{typ: "i64", pointer: g.byteOffset(to, 8), align: 8}))
	g.alias(g.assign("ptr", "load ptr, %v, align 8", to.pointer), r)
}

func (g *generator) comparePointers() {
	a, b := g.region(1, true), g.region(1, true)
	g.when(g.compare(pick(g, "eq", "ne"), a.pointer, b.pointer), func() { g.update(g.placeIn(a)) })
	start, inner := g.cast("ptrtoint", a.pointer, "i64"), g.cast("ptrtoint", g.placeIn(a).pointer, "i64")
	g.observe(g.offer(g.apply("sub", inner, start)))
}

// guardedLoad loads where only a condition makes the address valid, or the metadata true.
func (g *generator) guardedLoad() {
	r := g.region(4, false)
	loadFrom := func(pointer term, metadata string) term {
		return g.assign("i32", "load i32, %v, align 4%s", pointer, metadata)
	}
	switch g.IntN(3) {
	case 0:
		index := g.variable("i32")
		g.observe(g.valueIf(g.compare("ult", index, number("i32", r.size/4)), func() term {
			return loadFrom(g.element(r, "i32", index).pointer, "")
		}))
	case 1:
		null := term{"ptr", "null"}
		pointer := g.choose(g.condition(), r.pointer, null)
		g.observe(g.valueIf(g.compare("ne", pointer, null), func() term { return loadFrom(pointer, "") }))
	default:
		g.declare("!0 = !{i32 0, i32 256}\n!1 = !{}")
		g.observe(g.valueIf(g.compare("ult", g.offer(loadFrom(r.pointer, "")), number("i32", 256)), func() term {
			return loadFrom(r.pointer, ", !range !0"+g.maybe(50, ", !noundef !1"))
		}))
	}
}
