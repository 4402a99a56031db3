// Package abitest generates struct shapes and signatures, each both as C and as the IR that a front end would write
// if it knew nothing of calling conventions.
package abitest

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/gopt/gopt/internal/base/triple"
	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irutil"
)

// Type is a C type and the IR type with the same layout.
type Type struct {
	C      string // a name that can stand before a declarator
	IR     *ir.Type
	Fields []*Type // of a struct or union, where they are called f0, f1 and so on
	Elem   *Type   // of an array, a vector or a _Complex
	Active int     // the member of a union that holds its value
}

// Leaf is a scalar or vector within a value.
type Leaf struct {
	Type    *Type
	Path    string   // for C, such as .f1[2].f0
	Part    string   // __real__ or __imag__, for a part of a _Complex
	Indices []uint64 // for getelementptr and, outside unions, for extractvalue and insertvalue
}

// In returns the C expression for the leaf in a variable.
func (l Leaf) In(variable string) string { return l.Part + " " + variable + l.Path }

// Leaves returns the scalars and vectors in t, which may be t itself. Of a union it has the active member's.
func (t *Type) Leaves() (leaves []Leaf) {
	add := func(member *Type, step string, indices ...uint64) {
		for _, leaf := range member.Leaves() {
			leaf.Path, leaf.Indices = step+leaf.Path, slices.Concat(indices, leaf.Indices)
			leaves = append(leaves, leaf)
		}
	}
	switch {
	case !t.IR.IsAggregate():
		return []Leaf{{Type: t}}
	case t.IR.IsComplex():
		return []Leaf{{t.Elem, "", "__real__", []uint64{0}}, {t.Elem, "", "__imag__", []uint64{1}}}
	case t.IR.IsUnion():
		add(t.Fields[t.Active], fmt.Sprint(".f", t.Active), uint64(t.Active), 0)
	case t.Elem != nil:
		for i := range t.IR.Len() {
			add(t.Elem, fmt.Sprintf("[%d]", i), i)
		}
	default:
		for i, field := range t.Fields {
			add(field, fmt.Sprint(".f", i), uint64(i))
		}
	}
	return leaves
}

// Signature is a function's, with the further arguments of one call if it is variadic.
type Signature struct {
	Result   *Type // may be [Void]
	Args     []*Type
	Fixed    int // how many of Args are parameters
	Variadic bool
}

// Void is the result of a function that has none.
var Void = &Type{C: "void", IR: ir.Void}

var (
	boolean = &Type{C: "_Bool", IR: ir.I1}
	char    = &Type{C: "signed char", IR: ir.I8}
	short   = &Type{C: "short", IR: ir.I16}
	integer = &Type{C: "__INT32_TYPE__", IR: ir.I32}
	long    = &Type{C: "long long", IR: ir.I64}
	pointer = &Type{C: "void *", IR: ir.Ptr}
	float   = &Type{C: "float", IR: ir.Float}
	double  = &Type{C: "double", IR: ir.Double}
)

// Generator makes the same types and signatures for the same target and seed.
type Generator struct {
	target      Target
	random      *rand.Rand
	scalars     []*Type
	names       int
	builder     ir.Builder
	layout      *irutil.Layout
	complexes   map[*Type]*Type // by part
	cTypes, irs strings.Builder
}

// New returns a generator.
func New(target Target, seed uint64) *Generator {
	common := []*Type{boolean, char, char, short, integer, integer, long, pointer, float, float, float, double, double}
	g := &Generator{target: target, random: rand.New(rand.NewPCG(seed, 0)), scalars: append(common, target.extras...)}
	g.builder, g.layout, g.complexes = ir.Builder{Module: &ir.Module{}}, layoutOf(target), map[*Type]*Type{}
	return g
}

// CTypes returns the C definitions of the types made so far.
func (g *Generator) CTypes() string { return g.cTypes.String() }

// IRTypes returns the IR definitions of the types made so far.
func (g *Generator) IRTypes() string { return g.irs.String() }

// Extension returns "signext " if a front end must mark a result or argument of this type so, and otherwise "".
func (g *Generator) Extension(t *Type) string {
	if t.IR.IsInt() && t != boolean && t.IR.Bits() < g.target.extendsBelow {
		return "signext "
	}
	return ""
}

// Signature returns a signature that passes a new struct, union or _Complex, and often returns it. Many run out of registers.
func (g *Generator) Signature() Signature {
	shape := pick(g, g.Struct, g.Struct, g.Struct, g.Struct, g.Struct, g.Union, g.Union, g.Complex)()
	s := Signature{Result: pick(g, shape, shape, shape, Void, nil, nil)}
	if s.Result == nil {
		s.Result = g.value()
	}
	filler := pick(g, long, integer, double, nil)
	for range pick(g, 0, 0, 1, 2, 3, 4, 5, 6, 7, 8, 10) {
		if filler != nil && !g.oneIn(4) {
			s.Args = append(s.Args, filler)
		} else {
			s.Args = append(s.Args, g.value())
		}
	}
	s.Args = append(s.Args, shape)
	for g.oneIn(2) {
		s.Args = append(s.Args, pick(g, shape, g.value()))
	}
	s.Fixed, s.Variadic = len(s.Args), g.oneIn(4)
	if s.Variadic {
		s.Fixed = 1 + g.random.IntN(len(s.Args))
		for i := s.Fixed - 1; i < len(s.Args); i++ { // va_start wants the last parameter promoted too
			s.Args[i] = promoted(s.Args[i])
		}
	}
	if !g.target.allows(s) {
		return g.Signature()
	}
	return s
}

// promoted returns a type that C passes unchanged to a variadic function.
func promoted(t *Type) *Type {
	switch t {
	case boolean, char, short:
		return integer
	case half, bfloat, float:
		return double
	}
	return t
}

func (g *Generator) value() *Type {
	switch g.random.IntN(9) {
	case 0:
		return g.vector(false)
	case 1, 2, 3:
		return g.Struct()
	case 4:
		return pick(g, g.Union, g.Complex)()
	}
	return pick(g, g.scalars...)
}

// Struct returns a new struct. Most are small, and many hold one type only, since that is where conventions differ.
func (g *Generator) Struct() *Type { return g.structOf(g.palette(), 2) }

// palette returns the scalars and vectors that one aggregate is made of.
func (g *Generator) palette() (palette []*Type) {
	for range pick(g, 1, 1, 2, 2, 3, 5) {
		if g.oneIn(7) {
			palette = append(palette, g.vector(true))
		} else {
			palette = append(palette, pick(g, g.scalars...))
		}
	}
	for i, t := range palette {
		if t == g.target.misaligned {
			palette[i] = integer
		}
	}
	return palette
}

func (g *Generator) structOf(palette []*Type, depth int) *Type {
	t := &Type{}
	if !g.oneIn(12) {
		for range pick(g, 1, 1, 1, 2, 2, 2, 2, 3, 3, 4, 5) {
			t.Fields = append(t.Fields, g.member(palette, depth))
		}
	}
	if g.target.noEmptyStructs && !slices.ContainsFunc(t.Fields, func(f *Type) bool { return len(f.Leaves()) > 0 }) {
		t.Fields = append(t.Fields, palette[0])
	}
	name, packed := g.newName("S"), g.oneIn(8)
	t.C, t.IR = "struct "+name, ir.NamedStruct("struct."+name)
	t.IR.SetBody(packed, irTypes(t.Fields)...)
	g.define(t)
	return t
}

func irTypes(types []*Type) (converted []*ir.Type) {
	for _, t := range types {
		converted = append(converted, t.IR)
	}
	return converted
}

// define writes a struct or union in both languages.
func (g *Generator) define(t *Type) {
	fmt.Fprintf(&g.cTypes, "%s {", t.C)
	for i, field := range t.Fields {
		fmt.Fprintf(&g.cTypes, " %s f%d;", field.C, i)
	}
	g.cTypes.WriteString(" }")
	if t.IR.IsPacked() {
		g.cTypes.WriteString(" __attribute__((packed))")
	}
	g.cTypes.WriteString(";\n")
	g.defineInIR(t)
}

func (g *Generator) defineInIR(t *Type) { fmt.Fprintf(&g.irs, "%s = type %s\n", t.IR, t.IR.Body()) }

func (g *Generator) member(palette []*Type, depth int) *Type {
	switch {
	case depth > 0 && g.oneIn(12):
		return g.unionOf(palette, depth-1)
	case g.oneIn(14):
		return g.complexOf(pick(g, palette...))
	case depth > 0 && g.oneIn(6):
		return g.structOf(palette, depth-1)
	case depth > 0 && g.oneIn(5):
		elem, length := g.member(palette, depth-1), pick[uint64](g, 0, 1, 1, 2, 2, 2, 3, 3, 4, 5, 9)
		if len(elem.Leaves()) == 0 && g.isArch("x86_64") && slices.ContainsFunc(palette, isNarrowFloat) {
			return elem // clang divides by the size of an element when it looks for a float's neighbour
		}
		array := &Type{C: g.newName("A"), IR: ir.ArrayOf(length, elem.IR), Elem: elem}
		fmt.Fprintf(&g.cTypes, "typedef %s %s[%d];\n", elem.C, array.C, length)
		return array
	}
	return pick(g, palette...)
}

func (g *Generator) vector(isMember bool) *Type {
	lanes := []*Type{char, short, integer, long, float, float, double}
	for _, extra := range g.target.extras {
		if extra == half || extra == bfloat || extra == int128 && (!isMember || g.target.memberVectorSize >= 16) {
			lanes = append(lanes, extra)
		}
	}
	lane := pick(g, lanes...)
	size := pick[uint64](g, 2, 4, 8, 8, 8, 16, 16, 16, 16, 32, 64)
	if isMember {
		size = min(size, g.target.memberVectorSize)
	}
	length := max(1, 8*size/uint64(lane.IR.Bits()))
	// On 32-bit ARM and SystemZ, IR aligns a vector of 12 bytes more than C does.
	if length == 4 && g.oneIn(5) && (!isMember || size <= 8 || !g.isArch("arm", "thumb", "s390x")) {
		length = 3
	}
	vector := &Type{C: g.newName("V"), IR: ir.VectorOf(length, lane.IR), Elem: lane}
	fmt.Fprintf(&g.cTypes, "typedef %s %s __attribute__((vector_size(%d)));\n",
		lane.C, vector.C, length*uint64(lane.IR.Bits())/8)
	return vector
}

func isNarrowFloat(t *Type) bool { return t == half || t == bfloat || t == float }

func (g *Generator) isArch(names ...string) bool {
	return triple.Parse(g.target.Triple).IsArch(names...)
}

func (g *Generator) newName(prefix string) string {
	g.names++
	return fmt.Sprint(prefix, g.names)
}

func (g *Generator) oneIn(n int) bool { return g.random.IntN(n) == 0 }

func pick[T any](g *Generator, choices ...T) T { return choices[g.random.IntN(len(choices))] }
