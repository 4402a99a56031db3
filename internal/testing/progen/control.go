package progen

import (
	"fmt"
	"slices"
	"strings"
)

func (g *generator) begin(block string) {
	g.block = block
	g.body.WriteString(block[1:] + ":\n")
}

// jump ends the current block, and returns it.
func (g *generator) jump(to string) string {
	g.line("br label %s", to)
	return g.block
}

func (g *generator) branch(condition term, ifTrue, ifFalse string) {
	g.line("br %v, label %s, label %s", condition, ifTrue, ifFalse)
}

// split begins a block that runs if the condition holds. Otherwise control goes from the present block to join.
func (g *generator) split(condition term) (from, join string) {
	from, side, join := g.block, g.name("b"), g.name("b")
	g.branch(condition, side, join)
	g.begin(side)
	return from, join
}

func (g *generator) when(condition term, write func()) {
	_, join := g.split(condition)
	g.nested(write)
	g.jump(join)
	g.begin(join)
}

// edge leads to a block where paths join, and brings a value for its phi.
type edge struct {
	from  string
	value term
}

func (g *generator) phi(edges ...edge) term {
	var inputs []string
	for _, e := range edges {
		inputs = append(inputs, fmt.Sprintf("[ %s, %s ]", e.value.text, e.from))
	}
	return g.assign(edges[0].value.typ, "phi %s %s", edges[0].value.typ, strings.Join(inputs, ", "))
}

func (g *generator) join(block string, edges ...edge) term {
	g.begin(block)
	return g.offer(g.phi(edges...))
}

// arm writes code that computes a value and jumps to join.
func (g *generator) arm(join string, compute func() term) (e edge) {
	g.nested(func() { e.value = compute() })
	e.from = g.jump(join)
	return e
}

// valueIf is condition ? compute() : a constant.
func (g *generator) valueIf(condition term, compute func() term) term {
	from, join := g.split(condition)
	taken := g.arm(join, compute)
	return g.join(join, taken, edge{from, g.constant(taken.value.typ)})
}

// alike returns the code of arms that often do the same or nearly so, which passes hoist, sink and merge.
func (g *generator) alike(typ string) func() term {
	p, x, y, kind := g.place(true), g.variable("i32"), g.variable("i32"), g.IntN(6)
	return func() term {
		switch kind {
		case 0:
			return g.constant(typ)
		case 1:
			g.store(p)
		case 2:
			return g.convert(g.load(p), typ)
		case 3:
			g.observe(g.apply("add"+pick(g, "", " nsw", " nuw"), x, y))
		default:
			g.statements(g.IntN(3))
		}
		return pick(g, g.operand, g.expression)(typ)
	}
}

func (g *generator) diamond() {
	compute, yes, no, join := g.alike(pick(g, g.types...)), g.name("b"), g.name("b"), g.name("b")
	g.branch(g.condition(), yes, no)
	g.begin(yes)
	first := g.arm(join, compute)
	g.begin(no)
	g.observe(g.join(join, first, g.arm(join, compute)))
}

// correlatedBranches writes a branch whose way often follows from that of the one before.
func (g *generator) correlatedBranches() {
	first := g.condition()
	merged := g.valueIf(first, g.alike("i32"))
	if g.chance(40) {
		g.observe(g.expression("i32"))
	}
	second := pick(g, first, g.compare(pick(g, predicates...), merged, g.constant("i32")))
	g.observe(g.valueIf(second, g.alike("i32")))
}

func (g *generator) switchOn() {
	x, compute, join := g.variable(pick(g, "i32", "i8")), g.alike("i32"), g.name("b")
	lowest, numbers := pick(g, 0, 0, 0, -2, 1), g.Perm(pick(g, 4, 4, 8))
	if g.chance(50) {
		x = g.masked(x, len(numbers)-1)
	}
	targets := []string{join, g.name("b"), g.name("b"), g.name("b")}
	taken, cases := []string{pick(g, targets...)}, ""
	for _, n := range numbers[:1+g.IntN(4)] {
		taken = append(taken, pick(g, targets...))
		cases += fmt.Sprintf("%v, label %s ", number(x.typ, lowest+n), taken[len(taken)-1])
	}
	g.line("switch %v, label %s [ %s]", x, taken[0], cases)
	var edges []edge
	direct := edge{g.block, g.constant("i32")}
	for i, target := range taken {
		if target == join {
			edges = append(edges, direct)
		} else if slices.Index(taken, target) == i {
			g.begin(target)
			edges = append(edges, g.arm(join, compute))
		}
	}
	g.observe(g.join(join, edges...))
}

func (g *generator) rarely() term {
	return g.compare("eq", g.masked(g.variable("i32"), pick(g, 7, 15)), number("i32", pick(g, 3, 5, 6)))
}

func (g *generator) earlyExit() {
	condition := g.rarely()
	_, stay := g.split(condition)
	g.nested(func() {
		if g.statements(g.IntN(2)); g.chance(75) {
			g.leave()
			return
		}
		g.declare("declare void @fail() noreturn")
		g.line("call void @fail()")
		g.line("unreachable")
	})
	g.begin(stay)
	if g.chance(20) {
		g.declare("declare void @llvm.assume(i1)")
		g.line("call void @llvm.assume(%v)", g.apply("xor", condition, term{"i1", "true"}))
	}
}
