package irtest

// The shapes here take too many matching parts to arise by chance. Each part is sometimes a near miss.

// mostly returns t, or now and then something else of its shape.
func (g *generator) mostly(t term) term {
	if g.chance(15) {
		return g.operand(t.shape)
	}
	return t
}

// shared returns a value that several parts will use, and that they mostly see alike.
func (g *generator) shared(s shape) term {
	if g.chance(70) {
		return g.define(s, "freeze %v", g.variable(s))
	}
	return g.variable(s)
}

func (g *generator) apply(op string, x, y term) term {
	return g.define(x.shape, "%s %v, %s", g.flagged(op), x, y.text)
}

func (g *generator) applyEitherWay(op string, x, y term) term {
	if g.chance(50) {
		x, y = y, x
	}
	return g.apply(op, x, y)
}

func (g *generator) idiom(s shape) term {
	return pick(g, g.blend, g.rotation, g.multiple, g.widenedPair, g.againstSource, g.assumedLater)(s)
}

// blend takes some bits by a mask and the others by its complement.
func (g *generator) blend(s shape) term {
	mask := g.shared(s)
	halves := [2]term{g.mostly(mask), g.apply("xor", mask, pick(g, number(s, -1), number(s, -1), g.constant(s)))}
	for i, half := range halves {
		if g.chance(70) {
			halves[i] = g.applyEitherWay(pick(g, "and", "and", "and", "or"), half, g.operand(s))
		}
	}
	return g.applyEitherWay(pick(g, "or", "add"), halves[0], halves[1])
}

func (g *generator) rotation(s shape) term {
	n := g.shared(s)
	amounts := [2]term{g.mostly(n), g.apply("sub", number(s, s.width+pick(g, 0, 0, -1, -1, 1)), n)}
	up := g.IntN(2)
	high := g.apply("shl", g.operand(s), amounts[up])
	low := g.apply(pick(g, "lshr", "lshr", "ashr"), g.operand(s), amounts[1-up])
	return g.applyEitherWay(pick(g, "or", "add"), high, low)
}

// multiple divides a product, or what is left without a remainder.
func (g *generator) multiple(s shape) term {
	x, y := g.shared(s), pick(g, g.shared(s), g.constant(s), number(s, 3))
	if g.chance(50) {
		x = g.apply("sub", g.mostly(x), g.apply(pick(g, "urem", "srem"), x, g.mostly(y)))
	} else {
		factor := pick(g, y, g.constant(s), number(s, -3), number(s, 6))
		x = g.define(s, "mul %s%v, %s", pick(g, "", "nuw ", "nsw "), x, factor.text)
	}
	return g.apply(pick(g, "udiv", "sdiv"), x, y)
}

// widenedPair relates the extensions of two values that are known to be in some order.
func (g *generator) widenedPair(shape) term {
	x, y := g.variable(g.usual), g.variable(g.usual)
	g.assume(g.compare(pick(g, predicates...), x, y))
	wide := g.usual.width + 1
	return g.relate(g.cast(x, wide), g.cast(g.mostly(y), wide))
}

// againstSource relates a result to one of its operands.
func (g *generator) againstSource(s shape) term {
	result := pick(g, g.binary, g.binary, g.intrinsic)(s)
	if source := g.lastOperand(); source.shape == result.shape {
		return g.relate(result, source)
	}
	return result
}

func (g *generator) relate(x, y term) term {
	if g.chance(30) {
		return g.compare(pick(g, predicates...), x, y)
	}
	return g.applyEitherWay("sub", x, y)
}

// assumedLater states a fact about operands after their use, perhaps past a call that need not return.
func (g *generator) assumedLater(shape) term {
	result := g.binary(g.usual)
	x := g.lastOperand()
	if g.chance(30) {
		g.observe(result)
	}
	if x.shape.lanes == 0 {
		g.assume(g.compare(pick(g, predicates...), x, pick(g, g.constant, g.variable)(x.shape)))
	}
	return result
}

func (g *generator) assume(condition term) {
	g.line("%s", g.callDeclared("void", "", "llvm.assume", condition))
}

// countingLoop writes a short loop whose second, wider counter is bounded only by the number of rounds.
func (g *generator) countingLoop() {
	s, wide := g.usual, shape{width: g.usual.width + g.IntN(3)}
	header, latch, exit := g.name("b"), g.name("b"), g.name("b")
	stride := pick(g, 1, 1, -1, 2, 2, 2, -2, 3)
	end := func() term {
		switch n := g.IntN(10); {
		case n < 4:
			return number(s, stride*g.IntN(4)+pick(g, 0, 0, 1))
		case n < 8:
			return g.apply("and", g.variable(s), number(s, pick(g, -2, 1, 2, 3, 3, 6)))
		}
		return g.variable(s)
	}
	start, limit := pick(g, number(s, 0), end()), end()
	if g.chance(30) {
		g.assume(g.compare(pick(g, predicates...), start, limit))
	}
	next, carried := term{s, g.name("v")}, term{wide, g.name("v")}
	first := edge{g.block, g.mostly(number(wide, g.IntN(5)-2))}
	g.line("br label %s", header)

	counter := g.join(header, edge{first.from, start}, edge{latch, next})
	total := g.phi(first, edge{latch, carried})
	g.observe(total)
	g.observe(g.apply(pick(g, "add", "sub"), total, g.constant(wide)))
	atHeader, pred, testsFirst := g.scope, pick(g, "ne", "ne", pick(g, predicates...)), g.chance(50)
	if testsFirst {
		body := g.name("b")
		g.branch(g.compare(pred, counter, limit), body, exit)
		g.begin(body)
	}
	stepped := g.stepSometimes(total)
	g.line("br label %s", latch)
	g.begin(latch)
	g.line("%s = add %v, %s", carried.text, stepped, number(wide, pick(g, 0, 0, 1, -1)).text)
	g.line("%s = %s %v, %s", next.text, g.flagged("add"), counter, g.mostly(number(s, stride)).text)
	g.observe(next)
	if testsFirst {
		g.line("br label %s", header)
	} else {
		g.branch(g.compare(pred, pick(g, counter, next, next), limit), header, exit)
	}
	g.scope = atHeader
	g.begin(exit)
}

// stepSometimes adds a little to a counter: always, or as a select or a branch decides.
func (g *generator) stepSometimes(counter term) term {
	s := counter.shape
	step := func() term {
		return g.applyEitherWay(pick(g, "add", "add", "add", "sub"), counter, g.mostly(number(s, pick(g, 1, 1, 2, -1))))
	}
	switch g.IntN(3) {
	case 0:
		return step()
	case 1:
		return g.define(s, "select %v, %v, %v", g.condition(), step(), g.mostly(counter))
	}
	condition, side, join := g.condition(), g.name("b"), g.name("b")
	skipped, outer := edge{g.block, g.mostly(counter)}, g.scope
	g.branchEitherWay(condition, side, join)
	g.begin(side)
	taken := edge{side, step()}
	g.line("br label %s", join)
	g.scope = outer
	return g.join(join, skipped, taken)
}
