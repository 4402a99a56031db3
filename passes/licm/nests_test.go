package licm_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/gopt/gopt/internal/testing/irtest"
	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/passes"
)

// General random programs seldom have a loop whose memory can be promoted. These are made of little else.
func TestRandomNests(t *testing.T) {
	for _, pipeline := range []string{
		"mem2reg,licm",
		"mem2reg,loop-rotate,licm,simple-loop-unswitch<nontrivial>,loop-rotate,licm",
	} {
		irtest.CheckGenerated(t, 60, generateNests, func(m *ir.Module) error { return passes.Run(m, pipeline) })
	}
}

const nestsPrologue = `source_filename = "nests%d"
target datalayout = "e-i64:64"
@g = global [4 x i32] [i32 1, i32 2, i32 3, i32 4]
declare void @see(ptr)
declare void @stop(i32) memory(inaccessiblemem: readwrite)
declare i32 @personality(...)
define internal i32 @peek(ptr %%p) memory(argmem: read) nounwind willreturn {
  %%v = load i32, ptr %%p
  ret i32 %%v
}
define i32 @f(ptr %%p, ptr noalias %%q, i32 noundef %%a, i32 noundef %%b, i1 noundef %%c) personality ptr @personality {
  %%x = alloca i32
  %%y = alloca i32
  %%local = alloca [4 x i32]
  store i32 %%a, ptr %%x
  store i32 1, ptr %%y
  store [4 x i32] [i32 5, i32 6, i32 7, i32 8], ptr %%local
  %%null = select i1 %%c, ptr %%p, ptr null
`

type nests struct {
	*rand.Rand
	entry, text strings.Builder
	names       int
	exits       []string // the labels that a break may go to
}

func generateNests(seed uint64) string {
	g := &nests{Rand: rand.New(rand.NewPCG(seed, 0)), exits: []string{"%done"}}
	g.loop(0)
	g.loop(1)
	g.line("br label %%done\ncaught:\n%%pad = landingpad i32 cleanup\nbr label %%done\ndone:")
	g.line("call void @see(ptr %%local)\nret i32 %s\n}", g.def("xor i32 %s, %s", g.def("load i32, ptr %%x"), g.def("load i32, ptr %%y")))
	return fmt.Sprintf(nestsPrologue, seed) + g.entry.String() + g.text.String()
}

func (g *nests) line(format string, args ...any) { fmt.Fprintf(&g.text, format+"\n", args...) }

func (g *nests) name() string {
	g.names++
	return fmt.Sprintf("%%n%d", g.names)
}

func (g *nests) def(format string, args ...any) string {
	name := g.name()
	g.line("%s = %s", name, fmt.Sprintf(format, args...))
	return name
}

func (g *nests) pick(options ...string) string { return options[g.IntN(len(options))] }

func (g *nests) address() string {
	index := g.pick("0", "0", "0", "1")
	if g.IntN(8) == 0 {
		index = g.def("and i32 %s, 1", g.value(1))
	}
	return g.def("getelementptr inbounds i32, ptr %s, i32 %s", g.pick("%p", "%q", "%q", "@g", "%local", "%local"), index)
}

func (g *nests) value(depth int) string {
	switch n := g.IntN(10); {
	case n < 2:
		return g.pick("%a", "%b", "3")
	case n < 4:
		return g.def("load i32, ptr %s", g.pick("%x", "%y"))
	case n < 6 || depth == 0:
		return g.def("load i32, ptr %s", g.address())
	case n == 6:
		return g.def("call i32 @peek(ptr %s)", g.address())
	}
	op := g.pick("add", "mul", "xor")
	return g.def("%s i32 %s, %s", op, g.def("%s i32 %s, %s", op, g.value(depth-1), g.value(depth-1)), g.pick("%a", "%b"))
}

func (g *nests) condition() string {
	if g.IntN(3) == 0 {
		return "%c"
	}
	return g.def("icmp %s i32 %s, %s", g.pick("eq", "slt", "ugt"), g.value(1), g.value(0))
}

// branch goes on in a new block if a condition holds, and otherwise to a label.
func (g *nests) branch(condition, otherwise string) {
	next := g.name()
	g.line("br i1 %s, label %s, label %s\n%s:", condition, next, otherwise, next[1:])
}

func (g *nests) enter(label string) { g.line("br label %s\n%s:", label, label[1:]) }

func (g *nests) statement(depth int) {
	switch n, join := g.IntN(24), g.name(); {
	case n < 7:
		g.line("store i32 %s, ptr %s", g.value(1), g.address())
	case n < 11:
		g.line("store i32 %s, ptr %s", g.value(2), g.pick("%x", "%y"))
	case n < 15:
		g.branch(g.condition(), join)
		g.statement(depth + 1)
		g.enter(join)
	case n < 17:
		g.branch(g.condition(), g.pick(g.exits...))
	case n == 17:
		g.branch("%c", join)
		g.line("store i32 %s, ptr %%y", g.def("load i32, ptr %%null"))
		g.enter(join)
	case n == 18:
		g.branch(g.def("icmp ne i32 %%b, 0"), join)
		g.line("store i32 %s, ptr %%x", g.def("udiv i32 %%a, %%b"))
		g.enter(join)
	case n == 19:
		g.line("call void @%s", g.pick("stop(i32 %a)", "stop(i32 %b)", "see(ptr %local)"))
	case n == 20:
		g.line("invoke void @stop(i32 %s) to label %s unwind label %%caught\n%s:", g.value(0), join, join[1:])
	case depth < 2:
		g.loop(depth + 1)
	}
}

func (g *nests) loop(depth int) {
	counter, header, exit, testsFirst := g.name(), g.name(), g.name(), g.IntN(2) == 0
	fmt.Fprintf(&g.entry, "%s = alloca i32\n", counter)
	g.line("store i32 %s, ptr %s", g.def("and i32 %s, 3", g.pick("%a", "%b", "2")), counter)
	g.enter(header)
	test := func() string {
		left := g.def("load i32, ptr %s", counter)
		g.line("store i32 %s, ptr %s", g.def("sub i32 %s, 1", left), counter)
		return g.def("icmp sgt i32 %s, 0", left)
	}
	if testsFirst {
		g.branch(test(), exit)
	}
	g.exits = append(g.exits, exit)
	for range 1 + g.IntN(4) {
		g.statement(depth)
	}
	if g.exits = g.exits[:len(g.exits)-1]; testsFirst {
		g.line("br label %s\n%s:", header, exit[1:])
	} else {
		g.line("br i1 %s, label %s, label %s\n%s:", test(), header, exit, exit[1:])
	}
}
