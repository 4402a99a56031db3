// Package copygen writes random programs that copy bytes between allocas, and read them in other types than they were
// written in. Half of them store poison. Those leave no byte uninitialised, since undef may not replace poison.
package copygen

import (
	"fmt"
	"math/rand/v2"
	"strings"
)

const (
	objectSize = 16
	allocas    = 3
)

type valueType struct {
	name string
	size int
}

var types = []valueType{
	{"i8", 1}, {"i16", 2}, {"i24", 3}, {"i32", 4}, {"i64", 8}, {"i128", 16}, {"float", 4}, {"double", 8},
	{"<2 x float>", 8}, {"<4 x i16>", 8}, {"<8 x i8>", 8}, {"<4 x i8>", 4}, {"<4 x i32>", 16}, {"{i32, [2 x i16]}", 8},
}

type generator struct {
	*rand.Rand
	strings.Builder
	values, results int
	hasPoison       bool
	prefersWhole    bool // copies of whole objects, and calls
}

// Generate returns the text of a module, always the same for one seed.
func Generate(seed uint64) string {
	g := &generator{Rand: rand.New(rand.NewPCG(seed, 0)), hasPoison: seed%2 == 0, prefersWhole: seed%4 < 2}
	g.line(`target datalayout = "%c"`, "eE"[g.IntN(2)])
	g.line(`@constant = constant [16 x i8] c"0123456789:;<=>?", align 16
@shared = global [16 x i8] c"ABCDEFGHIJKLMNOP", align 16
@results = global [21 x [16 x i8]] zeroinitializer, align 16
declare void @read(ptr readonly captures(none)) memory(argmem: read, inaccessiblemem: readwrite)
declare void @write(ptr captures(none)) memory(argmem: readwrite, inaccessiblemem: readwrite) nounwind willreturn
declare void @any(ptr captures(none))
define void @f(i1 noundef %%c0, i1 noundef %%c1) {
  %%outer = alloca [16 x i8], align 16
  store i128 81985529216486895, ptr %%outer
  call void @g(i1 %%c0, i1 %%c1, ptr %%outer)
  %%v = load <16 x i8>, ptr %%outer
  store <16 x i8> %%v, ptr @results
  ret void
}
define internal void @g(i1 %%c0, i1 %%c1, ptr noalias writable dead_on_unwind align 16 dereferenceable(16) %%p) {
entry:`)
	for i := range allocas {
		g.line("%%a%d = alloca [16 x i8], align 16", i)
	}
	for i := range allocas {
		if g.hasPoison || g.IntN(2) == 0 {
			g.line("call void @llvm.memset.p0.i64(ptr %%a%d, i8 %d, i64 16, i1 false)", i, i)
		}
	}
	g.steps()
	g.line("br label %%loop\nloop:\n%%again = phi i1 [%%c1, %%entry], [false, %%join]")
	g.steps()
	g.line("br i1 %%c0, label %%then, label %%join\nthen:")
	g.steps()
	g.line("br label %%join\njoin:")
	g.steps()
	g.line("br i1 %%again, label %%loop, label %%exit\nexit:")
	g.steps()
	g.line("ret void\n}")
	return g.String()
}

func (g *generator) line(format string, args ...any) { fmt.Fprintf(g, format+"\n", args...) }

func (g *generator) value(format string, args ...any) string {
	g.values++
	g.line("%%v%d = %s", g.values, fmt.Sprintf(format, args...))
	return fmt.Sprintf("%%v%d", g.values)
}

func (g *generator) object() string {
	if g.IntN(4) == 0 {
		return []string{"@shared", "%p"}[g.IntN(2)]
	}
	return fmt.Sprint("%a", g.IntN(allocas))
}

func (g *generator) address(object string, size int) string {
	if g.IntN(16) == 0 {
		object = g.value("select i1 %%c%d, ptr %s, ptr %s", g.IntN(2), object, g.object())
	}
	offset := g.IntN(objectSize - size + 1)
	if g.IntN(4) > 0 {
		offset -= offset % size
	}
	if offset == 0 {
		return object
	}
	return g.value("getelementptr inbounds i8, ptr %s, i64 %d", object, offset)
}

func (g *generator) steps() {
	for range g.IntN(5) {
		g.step()
	}
}

func (g *generator) step() {
	t := types[g.IntN(len(types))]
	switch choice := g.IntN(12); {
	case choice < 2:
		v := "poison"
		if !g.hasPoison || g.IntN(2) == 0 {
			v = g.value("load %s, ptr %s, align 1", t.name, g.address("@constant", t.size))
		}
		g.line("store %s %s, ptr %s, align 1", t.name, v, g.address(g.object(), t.size))
	case choice < 5:
		v := g.value("load %s, ptr %s, align 1", t.name, g.address(g.object(), t.size))
		g.results++
		g.line("store %s %s, ptr getelementptr ([16 x i8], ptr @results, i64 %d)", t.name, v, g.results)
	case choice == 5:
		v := g.value("load %s, ptr %s, align 1", t.name, g.address(g.object(), t.size))
		g.line("store %s %s, ptr %s, align 1", t.name, v, g.address(g.object(), t.size))
	case choice == 6:
		g.line("call void @llvm.memset.p0.i64(ptr %s, i8 %d, i64 %d, i1 false)", g.address(g.object(), t.size), g.IntN(3), t.size)
	case choice < 9 && g.prefersWhole && !g.hasPoison:
		g.line("call void @%s(ptr %s)", []string{"read", "write", "any"}[g.IntN(3)], g.object())
	default:
		g.copy(t.size)
	}
}

func (g *generator) copy(size int) {
	if g.prefersWhole {
		size = objectSize
	}
	source := g.object()
	if g.IntN(12) == 0 {
		source = "@constant"
	}
	g.line("call void @llvm.memmove.p0.p0.i64(ptr %s, ptr %s, i64 %d, i1 false)", g.address(g.object(), size), g.address(source, size), size)
}
