package progen

import "fmt"

// loop describes a loop whose counter goes from start, while "counter pred limit" holds.
type loop struct {
	start, limit term
	pred         string
	advance      func(counter term) (instruction string)
	testsLast    bool // it is rotated, under a guard
	mayBreak     bool
	body         func(counter term) (addend term) // of type i32
}

// write leaves the sum of what the body returned in scope, and returns the counter's last value.
func (g *generator) write(l loop) term {
	header, latch, exit := g.name("b"), g.name("b"), g.name("b")
	next, sum := term{l.start.typ, g.name("v")}, term{"i32", g.name("v")}
	first := edge{value: g.operand("i32")}
	first.from = g.block
	var counters, totals []edge
	leave := func(stays term, to string, counter, total term) {
		counters, totals = append(counters, edge{g.block, counter}), append(totals, edge{g.block, total})
		g.branch(stays, to, exit)
	}
	if l.testsLast {
		leave(g.compare(l.pred, l.start, l.limit), header, l.start, first.value)
	} else {
		g.jump(header)
	}
	g.nested(func() {
		g.begin(header)
		counter := g.phi(edge{first.from, l.start}, edge{latch, next})
		total := g.phi(first, edge{latch, sum})
		carryOn := func(condition term) {
			block := g.name("b")
			leave(condition, block, counter, total)
			g.begin(block)
		}
		if !l.testsLast {
			carryOn(g.compare(l.pred, counter, l.limit))
		}
		addend := l.body(counter)
		if l.mayBreak {
			carryOn(g.condition())
		}
		g.jump(latch)
		g.begin(latch)
		g.line("%s = add %v, %s", sum.text, total, addend.text)
		g.line("%s = %s", next.text, l.advance(counter))
		if l.testsLast {
			leave(g.compare(l.pred, next, l.limit), header, next, sum)
		} else {
			g.jump(header)
		}
	})
	g.begin(exit)
	last := g.phi(counters...)
	if total := g.phi(totals...); g.chance(70) {
		g.observe(g.offer(total))
	}
	return last
}

func adding(flags string, step int) func(term) string {
	return func(counter term) string { return fmt.Sprintf("add %s%v, %d", flags, counter, step) }
}

// over returns a loop whose counter stays from 0 to below count, which is a power of two.
func (g *generator) over(count int) loop {
	typ := pick(g, "i32", "i32", "i64", "i8", "i16")
	bound := number(typ, pick(g, count, count, g.IntN(count+1)))
	if g.chance(45) {
		bound = g.masked(g.variable(typ), count-1)
	}
	l := loop{start: number(typ, 0), limit: bound, testsLast: g.chance(40), mayBreak: g.chance(20)}
	switch flags := pick(g, "", "nsw ", "nsw ", "nuw nsw "); g.IntN(6) {
	case 0:
		l.start, l.limit = g.apply("sub", bound, number(typ, 1)), number(typ, 0)
		l.pred, l.advance = "sge", adding(g.maybe(50, "nsw "), -1)
	case 1:
		l.start, l.pred, l.advance = number(typ, g.IntN(3)), pick(g, "slt", "ult"), adding(flags, pick(g, 1, 2, 3))
	default:
		l.pred, l.advance = pick(g, "slt", "ult", "ne"), adding(flags, 1)
	}
	return l
}

func (g *generator) countedLoop() {
	typ := pick(g, "i32", "i32", "i8", "i16")
	const count = 8
	invariant, condition := g.place(true), g.condition()
	l := g.over(pick(g, count, count/2))
	l.body = func(counter term) term {
		element := func(writable bool) place { return g.element(g.region(count*sizeOf(typ), writable), typ, counter) }
		actions := []func(){
			func() { g.load(element(false)) }, func() { g.update(element(true)) }, func() { g.store(element(true)) },
			func() { g.load(invariant) }, func() { g.update(invariant) }, func() { g.store(invariant) },
			g.guardedDivision, g.guardedLoad, func() { g.expression("i32") }, func() { g.statements(1) }, func() { g.statements(2) },
		}
		if g.chance(60) {
			g.offer(counter)
		}
		for range g.IntN(4) {
			switch action := pick(g, actions...); g.IntN(8) {
			case 0:
				g.when(condition, action)
			case 1:
				g.when(g.condition(), action)
			default:
				action()
			}
		}
		return g.operand("i32")
	}
	if last := g.write(l); g.chance(50) {
		g.observe(g.offer(last))
	}
}

// idiomLoop fills or copies an array. The two sides of a copy may overlap.
func (g *generator) idiomLoop() {
	typ := pick(g, "i8", "i32", "i32", "i16")
	to, from := g.region(argumentSize, true), g.region(argumentSize, false)
	count := argumentSize / sizeOf(typ) / 2
	shifted := func(r region) region {
		offset := sizeOf(typ) * pick(g, 0, 0, 1, count)
		r.pointer, r.align = g.byteOffset(r, offset), alignAt(r.align, offset)
		return r
	}
	to, from = shifted(to), shifted(from)
	l, fill, copies := g.over(count), pick(g, number(typ, 0), number(typ, -1), g.operand(typ)), g.chance(50)
	l.body = func(counter term) term {
		if copies {
			fill = g.load(g.element(from, typ, counter))
		}
		if g.put(fill, g.element(to, typ, counter)); g.chance(20) {
			g.interfere()
		}
		return number("i32", 1)
	}
	g.write(l)
}

func (g *generator) pointerLoop() {
	r := g.region(argumentSize, true)
	end := g.element(r, "i32", pick(g, number("i64", 8), g.masked(g.variable("i64"), 7))).pointer
	g.write(loop{
		start: r.pointer, limit: end, pred: pick(g, "ne", "ult"), testsLast: g.chance(40), mayBreak: g.chance(20),
		advance: func(p term) string { return fmt.Sprintf("getelementptr inbounds i32, %v, i64 1", p) },
		body: func(pointer term) term {
			pick(g, g.store, g.update, func(p place) { g.load(p) })(place{typ: "i32", pointer: pointer, align: 4})
			return g.operand("i32")
		},
	})
}

// oddLoop has a narrow counter that wraps round, or that may never meet its limit.
func (g *generator) oddLoop() {
	l := loop{pred: "ne", testsLast: g.chance(50)}
	if g.chance(30) {
		l.start, l.limit = number("i8", 0), g.choose(g.rarely(), number("i8", 1), number("i8", 64))
		l.advance, l.body = adding("", 32), func(term) term { return number("i32", 0) }
	} else {
		l.start = pick(g, number("i8", pick(g, 125, -3)), g.apply("or", g.variable("i8"), number("i8", 124)))
		l.limit, l.advance = g.apply("add", l.start, number("i8", 1+g.IntN(6))), adding("", 1)
		l.body = func(counter term) term {
			g.observe(g.cast(pick(g, "sext", "zext"), counter, "i64"))
			return g.convert(counter, "i32")
		}
	}
	g.write(l)
}
