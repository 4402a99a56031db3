package abitest

import (
	"slices"

	"github.com/gopt/gopt/irutil"
)

// Complex returns a _Complex of a floating-point or integer type.
func (g *Generator) Complex() *Type {
	for {
		if t := g.complexOf(pick(g, g.scalars...)); t.IR.IsComplex() {
			return t
		}
	}
}

// complexOf returns the part itself if C has no _Complex of it.
func (g *Generator) complexOf(part *Type) *Type {
	if part.IR.IsVector() || part.IR.IsPointer() || slices.Contains([]*Type{boolean, bfloat, int128}, part) {
		return part
	}
	if g.complexes[part] == nil {
		known := len(g.builder.Module.Types)
		g.complexes[part] = &Type{C: "_Complex " + part.C, IR: g.builder.Complex(part.IR), Elem: part}
		if len(g.builder.Module.Types) > known { // two C types may share one
			g.defineInIR(g.complexes[part])
		}
	}
	return g.complexes[part]
}

// HoldsUnion reports whether t is a union, or has one at any depth.
func (t *Type) HoldsUnion() bool {
	return t.IR.IsUnion() || t.Elem != nil && t.Elem.HoldsUnion() || slices.ContainsFunc(t.Fields, (*Type).HoldsUnion)
}

// Union returns a new union.
func (g *Generator) Union() *Type { return g.unionOf(g.palette(), 2) }

func (g *Generator) unionOf(palette []*Type, depth int) *Type {
	t, name := &Type{}, g.newName("U")
	for range pick(g, 1, 2, 2, 2, 3, 4) {
		t.Fields = append(t.Fields, g.member(g.memberPalette(palette), depth))
	}
	t.Active = g.random.IntN(len(t.Fields))
	if g.target.noEmptyStructs && len(t.Fields[t.Active].Leaves()) == 0 {
		t.Fields[t.Active] = palette[0]
	}
	t.C, t.IR = "union "+name, g.builder.Union(name, g.layout, irTypes(t.Fields)...)
	if err := g.builder.Module.Err(); err != nil {
		panic(err)
	}
	t.IR.SetBody(g.oneIn(12), t.IR.Fields()...)
	g.define(t)
	return t
}

// memberPalette keeps padding away from narrow floats on x86-64. Where the member that clang looks at has padding
// after one, clang drops the other members' bytes, and gopt doesn't.
func (g *Generator) memberPalette(palette []*Type) []*Type {
	first := slices.IndexFunc(palette, isNarrowFloat)
	if first < 0 || !g.isArch("x86_64") {
		return palette
	}
	if one := pick(g, palette...); !isNarrowFloat(one) {
		return []*Type{one}
	}
	return palette[first : first+1]
}

func layoutOf(target Target) *irutil.Layout {
	text, isKnown := irutil.TripleLayout(target.Triple, 22)
	layout, err := irutil.ParseLayout(text)
	if !isKnown || err != nil {
		panic("abitest: no data layout for " + target.Triple)
	}
	return layout
}
