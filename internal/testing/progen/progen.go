// Package progen writes random programs with memory, calls, loops and exceptions, for testing passes.
//
// The programs have the shapes that make an optimiser act, and the near misses on which it must not. Few of their
// runs have undefined behaviour. They compute poison but never store it, so copying bytes as one integer refines
// them. They never show an object's address as a number.
package progen

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
)

// Generate returns the text of a valid LLVM 22 module, always the same for one seed. It defines @f and some helpers.
func Generate(seed uint64) string {
	g := generator{Rand: rand.New(rand.NewPCG(seed, 1)), declarations: map[string]bool{}}
	// Programs differ in temper, since one with a bit of everything would block most optimisations.
	g.opaqueRate, g.invokeRate = pick(&g, 0, 10, 40), pick(&g, 0, 0, 40)
	g.punRate, g.volatileRate = pick(&g, 0, 10, 40), pick(&g, 0, 0, 0, 8)
	g.types = pick(&g, []string{"i32"}, []string{"i32", "i32", "i8", "i64"}, []string{"i32", "i16", "float", "double"}, scalarTypes)
	fmt.Fprintf(&g.module, "source_filename = \"seed %d\"\n", seed)
	fmt.Fprintf(&g.module, "target datalayout = \"%s-i64:64-i128:128-n8:16:32:64-S128\"\n%s", pick(&g, "e", "e", "E"), typeDefinitions)
	for i := range 1 + g.IntN(3) {
		g.globalVariable("@g" + strconv.Itoa(i))
	}
	for i := range g.IntN(4) {
		g.helper("@h" + strconv.Itoa(i))
	}
	g.function(signature{name: "@f", result: "i32", params: []parameter{
		{"ptr", g.maybe(15, "noalias ")}, {"ptr", g.maybe(30, "align 8 dereferenceable(32) ")},
		{"i32", g.maybe(50, "noundef ")}, {pick(&g, g.types...), ""},
	}}, "", 4+g.IntN(6))
	return g.module.String() + strings.Join(slices.Sorted(maps.Keys(g.declarations)), "")
}

// term is an operand. It prints with its type.
type term struct{ typ, text string }

func (t term) String() string { return t.typ + " " + t.text }

func number(typ string, n int) term { return term{typ, strconv.Itoa(n)} }

// scope holds what dominates the place being written. Copies of it stay valid, as constructs nest.
type scope struct {
	values     []term // never poison
	conditions []comparison
	regions    []region
	places     []place // that have been accessed, and are likely to be again
}

type generator struct {
	*rand.Rand
	opaqueRate, invokeRate, punRate, volatileRate int // per cent
	types                                         []string
	module                                        strings.Builder
	declarations                                  map[string]bool
	globals                                       []region
	helpers                                       []signature

	// The function being written.
	signature
	scope
	allocas, body strings.Builder
	block         string
	names, depth  int
}

func pick[T any](g *generator, among ...T) T { return among[g.IntN(len(among))] }

// pickRecent favours the end of the list.
func pickRecent[T any](g *generator, among []T) T {
	return among[max(g.IntN(len(among)), g.IntN(len(among)))]
}

func filter[T any](list []T, keep func(T) bool) []T {
	return slices.DeleteFunc(slices.Clone(list), func(item T) bool { return !keep(item) })
}

func (g *generator) chance(percent int) bool { return g.IntN(100) < percent }

func (g *generator) maybe(percent int, text string) string {
	if g.chance(percent) {
		return text
	}
	return ""
}

func (g *generator) line(format string, args ...any) { fmt.Fprintf(&g.body, "  "+format+"\n", args...) }

func (g *generator) declare(text string) { g.declarations[text+"\n"] = true }

func (g *generator) name(prefix string) string {
	g.names++
	return "%" + prefix + strconv.Itoa(g.names)
}

// assign writes an instruction whose result later ones don't pick up.
func (g *generator) assign(typ, format string, args ...any) term {
	name := g.name("v")
	g.line("%s = %s", name, fmt.Sprintf(format, args...))
	return term{typ, name}
}

func (g *generator) offer(t term) term {
	g.values = append(g.values, t)
	return t
}

// nested writes code whose values are out of scope afterwards.
func (g *generator) nested(write func()) {
	outer := g.scope
	g.depth++
	write()
	g.depth--
	g.scope = outer
}

func (g *generator) statements(count int) {
	const maxDepth = 2
	for range count {
		switch n := g.IntN(100); {
		case n < 14:
			g.observe(g.load(g.place(false)))
		case n < 28:
			g.store(g.place(true))
		case n < 38:
			g.observe(g.expression(pick(g, g.types...)))
		case n < 50:
			pick(g, g.localVariable, g.localVariable, g.copyMemory, g.copyMemory, g.fillMemory, g.copyThroughTemporary,
				g.copyAsValue, g.overwrite, g.reload, g.derivePointer, g.heapObject, g.copySlice)()
		case n < 62:
			pick(g, g.callHelper, g.callHelper, g.callHelper, g.callAccessor, g.callOutside)()
		case n < 68:
			pick(g, g.guardedPoison, g.guardedPoison, g.guardedDivision, g.guardedLoad, g.comparePointers, g.vectorAccess)()
		case g.depth >= maxDepth:
			g.update(g.place(true))
		default:
			pick(g, g.diamond, g.diamond, g.correlatedBranches, g.switchOn, g.earlyExit, g.scopedVariable,
				g.countedLoop, g.countedLoop, g.countedLoop, g.idiomLoop, g.pointerLoop, g.oddLoop)()
		}
	}
}
