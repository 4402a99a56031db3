package progen

import (
	"fmt"
	"strconv"
	"strings"
)

var (
	scalarTypes = []string{"i8", "i16", "i32", "i32", "i64", "i128", "float", "double"}
	predicates  = []string{"eq", "ne", "ult", "ule", "ugt", "uge", "slt", "sle", "sgt", "sge"}
)

func isFloat(typ string) bool { return typ == "float" || typ == "double" }

func widthOf(typ string) int {
	switch typ {
	case "float":
		return 32
	case "double":
		return 64
	}
	width, _ := strconv.Atoi(typ[1:])
	return width
}

func sizeOf(typ string) int { return widthOf(typ) / 8 }

func (g *generator) constant(typ string) term {
	if isFloat(typ) {
		return term{typ, pick(g, "0.0", "-0.0", "1.0", "-1.0", "2.0", "0.5", "3.0", "100.25")}
	}
	w := min(widthOf(typ), 64)
	bit := 1 << g.IntN(w-1)
	return number(typ, pick(g, 0, 1, 1, -1, 2, g.IntN(10), g.IntN(100), bit, bit-1, -bit, -1<<(w-1), g.Int()>>(64-w)))
}

// variable returns a value in scope, converted if need be.
func (g *generator) variable(typ string) term {
	if fitting := filter(g.values, func(t term) bool { return t.typ == typ }); len(fitting) > 0 && g.chance(85) {
		return pickRecent(g, fitting)
	}
	return g.convert(pickRecent(g, g.values), typ)
}

func (g *generator) operand(typ string) term {
	if g.chance(25) {
		return g.constant(typ)
	}
	return g.variable(typ)
}

func (g *generator) cast(op string, x term, to string) term {
	if x.typ == to {
		return x
	}
	return g.assign(to, "%s %v to %s", op, x, to)
}

// convert never gives poison, nor shows the bits of a NaN.
func (g *generator) convert(x term, to string) term {
	switch narrows := widthOf(to) < widthOf(x.typ); {
	case x.typ == to:
		return x
	case isFloat(x.typ) && isFloat(to) && narrows:
		return g.cast("fptrunc", x, to)
	case isFloat(x.typ) && isFloat(to):
		return g.cast("fpext", x, to)
	case isFloat(x.typ):
		small := g.assign("i1", "fcmp olt %v, 127.0", g.intrinsic("fabs", x))
		return g.choose(small, g.cast("fptosi", x, to), g.constant(to))
	case isFloat(to):
		return g.cast(pick(g, "sitofp", "uitofp"), x, to)
	case narrows:
		return g.cast("trunc", x, to)
	}
	return g.cast(pick(g, "zext", "sext"), x, to)
}

func (g *generator) apply(op string, x, y term) term {
	return g.assign(x.typ, "%s %v, %s", op, x, y.text)
}

func (g *generator) masked(x term, mask int) term { return g.apply("and", x, number(x.typ, mask)) }

func (g *generator) choose(condition, x, y term) term {
	return g.assign(x.typ, "select %v, %v, %v", condition, x, y)
}

func joined(args []term, part func(term) string) string {
	parts := make([]string, len(args))
	for i, arg := range args {
		parts[i] = part(arg)
	}
	return strings.Join(parts, ", ")
}

func (g *generator) intrinsic(name string, args ...term) term {
	result, suffix := args[0].typ, args[0].typ
	if isFloat(suffix) {
		suffix = "f" + strconv.Itoa(widthOf(suffix))
	}
	if strings.HasSuffix(name, "overflow") {
		result = "{ " + result + ", i1 }"
	}
	g.declare(fmt.Sprintf("declare %s @llvm.%s.%s(%s)", result, name, suffix, joined(args, func(t term) string { return t.typ })))
	return g.assign(result, "call %s @llvm.%s.%s(%s)", result, name, suffix, joined(args, term.String))
}

// expression writes a few instructions without branches, whose result is never poison.
func (g *generator) expression(typ string) term {
	x, y := g.variable(typ), g.operand(typ)
	switch n := g.IntN(100); {
	case n < 15:
		return g.offer(g.choose(g.condition(), x, y))
	case isFloat(typ) && n < 25:
		return g.offer(g.assign(typ, "fneg %v", x))
	case isFloat(typ):
		return g.offer(g.apply(pick(g, "fadd", "fsub", "fmul", "fdiv"), x, y))
	case n < 25:
		return g.offer(g.apply(pick(g, "shl", "lshr", "ashr"), x, pick(g, number(typ, g.IntN(widthOf(typ))), g.masked(y, 7))))
	case n < 31:
		return g.offer(g.apply(pick(g, "udiv", "sdiv", "urem", "srem"), x, number(typ, pick(g, 2, 3, 4, 7, 8, -2))))
	case n < 39:
		return g.offer(g.apply(pick(g, "add nsw", "add nuw nsw", "sub nsw", "mul nsw"), g.masked(x, 15), g.masked(y, 7)))
	case n < 49:
		return g.offer(g.integerIntrinsic(x, y))
	case n < 60:
		x = g.expression(typ)
	}
	return g.offer(g.apply(pick(g, "add", "add", "sub", "mul", "and", "or", "xor"), x, y))
}

func (g *generator) integerIntrinsic(x, y term) term {
	switch n := g.IntN(10); {
	case n == 0:
		return g.intrinsic(pick(g, "abs", "ctlz", "cttz"), x, term{"i1", "false"})
	case n == 1 && x.typ != "i8":
		return g.intrinsic(pick(g, "bswap", "ctpop"), x)
	case n == 2:
		return g.intrinsic(pick(g, "fshl", "fshr"), x, y, g.operand(x.typ))
	case n == 3:
		both := g.intrinsic(pick(g, "s", "u")+pick(g, "add", "sub", "mul")+".with.overflow", x, y)
		return g.choose(g.assign("i1", "extractvalue %v, 1", both), y, g.assign(x.typ, "extractvalue %v, 0", both))
	case n == 4:
		return g.intrinsic("expect", x, g.constant(x.typ))
	}
	return g.intrinsic(pick(g, "smin", "smax", "umin", "umax", "uadd.sat", "usub.sat", "sadd.sat", "ssub.sat"), x, y)
}

// comparison remembers a condition, so that a later one can repeat it or nearly so.
type comparison struct{ result, x, y term }

func (g *generator) compare(pred string, x, y term) term {
	return g.assign("i1", "icmp %s %v, %s", pred, x, y.text)
}

func (g *generator) condition() term {
	typ := pick(g, g.types...)
	var c comparison
	switch n := g.IntN(100); {
	case n < 10:
		return g.logical(g.condition(), g.condition())
	case n < 40 && len(g.conditions) > 0:
		if c = pickRecent(g, g.conditions); n < 22 {
			return c.result
		} else if n < 30 {
			c.y = g.constant(c.x.typ)
		}
	case n < 55:
		c.x, c.y = g.masked(g.variable("i32"), pick(g, 1, 3)), number("i32", g.IntN(2))
	default:
		c.x, c.y = g.variable(typ), pick(g, g.constant, g.variable)(typ)
	}
	if isFloat(c.x.typ) {
		c.result = g.assign("i1", "fcmp %s %v, %s", pick(g, "oeq", "une", "olt", "ule", "ogt", "uge", "ord"), c.x, c.y.text)
	} else {
		c.result = g.compare(pick(g, predicates...), c.x, c.y)
	}
	g.conditions = append(g.conditions, c)
	return c.result
}

// logical is && or ||, which hides poison in its second operand where the first decides.
func (g *generator) logical(x, y term) term {
	if g.chance(50) {
		return g.choose(x, y, term{"i1", "false"})
	}
	return g.choose(x, term{"i1", "true"}, y)
}

// observe shows a value to the world, through a call that hinders few passes.
func (g *generator) observe(t term) {
	if g.silent {
		return
	}
	g.declare(fmt.Sprintf("declare void @see.%s(%[1]s) nounwind willreturn memory(inaccessiblemem: readwrite)", t.typ))
	g.line("call void @see.%s(%v)", t.typ, t)
}

// risky returns a value that may be poison, and a condition under which it isn't.
func (g *generator) risky() (value, safe term) {
	x, y := g.variable("i32"), g.variable("i32")
	switch g.IntN(5) {
	case 0:
		return g.apply(pick(g, "shl", "lshr"), x, y), g.compare("ult", y, number("i32", 32))
	case 1:
		return g.apply("sub nuw", x, y), g.compare("uge", x, y)
	case 2:
		return g.apply("lshr exact", x, number("i32", 1)), g.compare("eq", g.masked(x, 1), number("i32", 0))
	case 3:
		return g.apply("mul nsw", x, number("i32", 3)), g.compare("ult", x, number("i32", 100))
	}
	// The same sum with and without a flag, for passes that merge them.
	flagged := g.apply("add "+pick(g, "nsw", "nuw"), x, y)
	g.observe(g.offer(g.apply("add", x, y)))
	return flagged, g.compare("ult", g.apply("or", x, y), number("i32", 1<<20))
}

func (g *generator) guardedPoison() {
	value, safe := g.risky()
	switch g.IntN(6) {
	case 0:
		g.observe(g.offer(g.choose(safe, value, g.operand("i32"))))
	case 1:
		both := g.choose(safe, g.compare(pick(g, predicates...), value, g.operand("i32")), term{"i1", "false"})
		g.when(both, func() { g.update(g.place(true)) })
	case 2:
		g.when(safe, func() { g.when(g.compare(pick(g, predicates...), value, g.operand("i32")), g.effect) })
	case 3:
		g.observe(g.assign("i32", "freeze %v", value))
	case 4:
		g.declare("define internal i32 @either(i1 %c, i32 %x) {\n  br i1 %c, label %yes, label %no\n" +
			"yes:\n  ret i32 %x\nno:\n  ret i32 7\n}")
		g.observe(g.offer(g.assign("i32", "call i32 @either(%v, %v)", safe, value)))
	default:
		typ := pick(g, "float", "double")
		x, y, op := g.variable(typ), g.operand(typ), pick(g, "fadd", "fsub", "fmul")
		g.observe(g.apply(op+pick(g, " nnan", " ninf"), x, y))
		g.observe(g.apply(op, x, y))
	}
}

func (g *generator) guardedDivision() {
	x, y := g.variable("i32"), g.variable("i32")
	op := pick(g, "udiv", "urem", "sdiv", "srem")
	safe := g.compare(map[byte]string{'u': "ne", 's': "sgt"}[op[0]], y, number("i32", 0))
	g.observe(g.valueIf(safe, func() term { return g.apply(op, x, y) }))
}
