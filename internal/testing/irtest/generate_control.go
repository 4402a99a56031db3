package irtest

import (
	"fmt"
	"slices"
	"strings"
)

const maxDepth = 2

func (g *generator) begin(block string) {
	g.block = block
	g.text.WriteString(block[1:] + ":\n")
}

func (g *generator) branch(condition term, ifTrue, ifFalse string) {
	g.line("br %v, label %s, label %s", condition, ifTrue, ifFalse)
}

// observe shows t to the world. It often adds probes, which a pass rewrites only if it has a fact about t.
func (g *generator) observe(t term) {
	show := func(t term) { g.line("%s", g.callDeclared("void", "", "observe"+t.shape.suffix(), t)) }
	show(t)
	for t.shape.width > 1 && g.chance(60) {
		probe := pick(g, "icmp eq", "icmp eq", "icmp ult", "icmp slt", "and", "and", "or", "or", "add", "sub", "mul")
		result, n := t.shape, g.IntN(1<<t.shape.width)
		// A mask of one bit goes away if that bit is known, which shows a fact that wrongly covers undef.
		switch bit := 1 << pick(g, t.shape.width-1, g.IntN(t.shape.width)); probe {
		case "and":
			n = ^bit
		case "or":
			n = bit
		}
		if strings.HasPrefix(probe, "icmp") {
			result.width = 1
		}
		show(term{result, g.assign("%s %v, %s", probe, t, number(t.shape, n).text)})
	}
}

func (g *generator) statements(count int) {
	for range count {
		switch n := g.IntN(100); {
		case n < 3:
			g.assume(g.condition())
		case n < 6:
			g.observe(pickRecent(g, g.values))
		case n < 20 && len(g.callees) > 0:
			x, y := g.pair(g.usual)
			g.observe(g.define(g.usual, "call %v %s(%v, %v)", g.usual, pick(g, g.callees...), x, y))
		case n >= 20 && n < 30:
			g.observe(g.idiom(g.anyShape()))
		case n >= 70+8*g.depth && g.depth < maxDepth:
			g.depth++
			pick(g, g.ifElse, g.ifElse, g.guard, g.shortCircuit, g.switchOn, g.loop, g.loop, g.countingLoop, g.tangle)()
			g.depth--
		default:
			if t := g.expression(); g.chance(80) {
				g.observe(t)
			}
		}
	}
}

// edge leads to a block where paths join, and brings a value for its phi.
type edge struct {
	from  string
	value term
}

// arm writes a region that starts at block and ends with a jump to join.
func (g *generator) arm(block, join string, s shape) edge {
	outer := g.scope
	g.begin(block)
	if g.chance(50) { // what was just tested
		g.observe(g.lastOperand())
	}
	g.statements(g.IntN(3))
	value := pick(g, g.operand, g.operand, g.constant)(s)
	g.line("br label %s", join)
	g.scope = outer
	return edge{g.block, value}
}

func (g *generator) join(block string, edges ...edge) term {
	g.begin(block)
	return g.phi(edges...)
}

func (g *generator) phi(edges ...edge) term {
	var inputs []string
	for _, e := range edges {
		inputs = append(inputs, fmt.Sprintf("[ %s, %s ]", e.value.text, e.from))
	}
	s := edges[0].value.shape
	return g.define(s, "phi %v %s", s, strings.Join(inputs, ", "))
}

func (g *generator) ifElse() {
	s, yes, no, join := g.anyShape(), g.name("b"), g.name("b"), g.name("b")
	condition := g.condition()
	if g.chance(60) {
		g.branch(condition, yes, no)
		g.observe(g.join(join, g.arm(yes, join, s), g.arm(no, join, s)))
		return
	}
	direct := edge{g.block, pick(g, g.operand, g.constant)(s)}
	g.branchEitherWay(condition, yes, join)
	g.observe(g.join(join, direct, g.arm(yes, join, s)))
}

func (g *generator) branchEitherWay(condition term, a, b string) {
	if g.chance(50) {
		a, b = b, a
	}
	g.branch(condition, a, b)
}

// guard leaves the function on a condition, so that its opposite holds in all that follows.
func (g *generator) guard() {
	leave, stay := g.name("b"), g.name("b")
	g.branchEitherWay(g.condition(), leave, stay)
	outer := g.scope
	g.begin(leave)
	g.statements(g.IntN(2))
	if g.chance(g.hazardRate) {
		g.line("unreachable")
	} else {
		g.line("ret %v", g.operand(g.usual))
	}
	g.scope = outer
	g.begin(stay)
}

// shortCircuit branches on && or || as clang writes them, and sometimes on a phi that only looks like that.
func (g *generator) shortCircuit() {
	second, decided, yes, no, join := g.name("b"), g.name("b"), g.name("b"), g.name("b"), g.name("b")
	early := edge{g.block, term{boolean, pick(g, "false", "true")}}
	g.branchEitherWay(g.condition(), second, decided)
	outer := g.scope
	g.begin(second)
	late := edge{second, g.condition()}
	g.line("br label %s", decided)
	g.scope = outer
	g.branch(g.join(decided, early, late), yes, no)
	g.join(join, g.arm(yes, join, g.usual), g.arm(no, join, g.usual))
}

func (g *generator) switchOn() {
	x, passed, join := g.operand(shape{width: g.anyShape().width}), pick(g, g.operand, g.constant)(g.usual), g.name("b")
	targets := []string{join, g.name("b"), g.name("b"), g.name("b")}
	numbers := g.Perm(1 << x.shape.width)
	numbers = numbers[:min(len(numbers), 1+g.IntN(5))]
	taken, cases := []string{pick(g, targets...)}, ""
	for _, n := range numbers {
		taken = append(taken, pick(g, targets...))
		cases += fmt.Sprintf("%v, label %s ", number(x.shape, n), taken[len(taken)-1])
	}
	g.line("switch %v, label %s [ %s]", x, taken[0], cases)
	g.pairs = append(g.pairs, [2]term{x, number(x.shape, numbers[0])})
	var edges []edge
	from := g.block
	for i, target := range taken {
		if target == join {
			edges = append(edges, edge{from, passed})
		} else if slices.Index(taken, target) == i {
			edges = append(edges, g.arm(target, join, g.usual))
		}
	}
	g.observe(g.join(join, edges...))
}

// loop writes a counted loop, which also carries a second value round.
func (g *generator) loop() {
	s := g.usual
	header, body, latch, exit := g.name("b"), g.name("b"), g.name("b"), g.name("b")
	start, limit := pick(g, number(s, 0), g.constant(s), g.variable(s)), pick(g, g.constant(s), g.variable(s))
	step := pick(g, number(s, 1), number(s, 1), number(s, -1), number(s, 2), g.operand(s))
	next, carried := term{s, g.name("v")}, term{s, g.name("v")}
	first := edge{g.block, g.operand(s)}
	g.line("br label %s", header)

	counter := g.join(header, edge{first.from, start}, edge{latch, next})
	total := g.phi(first, edge{latch, carried})
	g.pairs = append(g.pairs, [2]term{counter, limit})
	advance := func() {
		g.line("%s = %s %v, %s", next.text, g.flagged(pick(g, "add", "add", "add", "sub")), counter, step.text)
		g.observe(g.offer(next))
	}
	test := func(x term, stay string) {
		pred := pick(g, "ne", "ult", "slt", pick(g, predicates...), pick(g, predicates...))
		switch n := g.IntN(10); {
		case n < 6:
			g.branch(g.compare(pred, x, limit), stay, exit)
		case n < 8:
			g.branchEitherWay(g.compare(pred, limit, x), stay, exit)
		default:
			g.branch(g.compare(pick(g, "eq", "uge", "sge", "ugt", "sgt"), x, limit), exit, stay)
		}
	}
	testsFirst, stepsFirst := g.chance(50), g.chance(25)
	tested := counter
	if stepsFirst {
		advance()
		tested = pick(g, counter, next)
	}
	if testsFirst {
		test(tested, body)
		g.begin(body)
	}
	atHeader := g.scope
	g.statements(g.IntN(3))
	breaks := g.chance(20)
	if breaks {
		g.branchEitherWay(g.condition(), latch, exit)
	} else {
		g.line("br label %s", latch)
	}
	g.begin(latch)
	op := g.flagged(pick(g, "add", "add", "sub", "mul", "and", "or", "xor", "shl", "lshr", "ashr"))
	amount := g.operand(s)
	if strings.Contains(op, "sh") && !g.chance(g.hazardRate) {
		amount = number(s, 1)
	}
	g.line("%s = %s %v, %s", carried.text, op, pick(g, total, total, g.variable(s)), amount.text)
	if !stepsFirst {
		advance()
	}
	if testsFirst {
		g.line("br label %s", header)
	} else {
		test(pick(g, counter, next, next), header)
	}
	if testsFirst || breaks {
		g.scope = atHeader
	}
	g.begin(exit)
	g.observe(pick(g, counter, total))
}

// tangle writes blocks that branch to each other at random, which makes irreducible loops and dead blocks.
// Each hands one value on. The last block is the way out.
func (g *generator) tangle() {
	s, count := g.usual, 3+g.IntN(3)
	blocks, handed := make([]string, count), make([]term, count)
	for i := range blocks {
		blocks[i], handed[i] = g.name("b"), term{s, g.name("v")}
	}
	incoming, targets := make([][]edge, count), make([][2]int, count)
	link := func(from edge, to [2]int) [2]int {
		for _, target := range to {
			incoming[target] = append(incoming[target], from)
		}
		return to
	}
	condition := g.condition()
	entries := link(edge{g.block, g.operand(s)}, [2]int{0, g.IntN(count)})
	g.branch(condition, blocks[entries[0]], blocks[entries[1]])
	for i := range count - 1 {
		targets[i] = link(edge{blocks[i], handed[i]}, [2]int{g.IntN(count), pick(g, i+1, count-1)})
	}
	outer := g.scope
	for i, block := range blocks {
		g.scope = outer
		if g.begin(block); len(incoming[i]) > 0 {
			g.observe(g.phi(incoming[i]...))
		}
		if i < count-1 {
			x, y := g.pair(s)
			g.line("%s = %s %v, %s", handed[i].text, g.flagged(pick(g, "add", "sub", "and", "or")), x, y.text)
			g.offer(handed[i])
			g.branchEitherWay(g.condition(), blocks[targets[i][0]], blocks[targets[i][1]])
		}
	}
}
