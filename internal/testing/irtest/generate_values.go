package irtest

import (
	"fmt"
	"maps"
	"slices"
	"strings"
)

var (
	predicates = []string{"eq", "ne", "ult", "ule", "ugt", "uge", "slt", "sle", "sgt", "sge"}
	operators  = []string{
		"add", "add", "add", "sub", "sub", "sub", "mul", "and", "and", "or", "or", "xor",
		"shl", "shl", "lshr", "ashr", "udiv", "sdiv", "urem", "srem",
	}
	flagsOf = map[string][]string{
		"add": {"nuw", "nsw"}, "sub": {"nuw", "nsw"}, "mul": {"nuw", "nsw"}, "shl": {"nuw", "nsw"},
		"udiv": {"exact"}, "sdiv": {"exact"}, "lshr": {"exact"}, "ashr": {"exact"},
		"trunc": {"nuw", "nsw"}, "or": {"disjoint"}, "zext": {"nneg"}, "icmp": {"samesign"},
	}
	laneIntrinsicNames    = slices.Sorted(maps.Keys(laneIntrinsics))
	checkedIntrinsicNames = slices.Sorted(maps.Keys(checkedIntrinsics))
)

func (g *generator) flagged(op string) string {
	text := op
	for _, flag := range flagsOf[op] {
		text += g.maybe(g.flagRate, " "+flag)
	}
	return text
}

// expression writes a few instructions without branches, and returns the last result.
func (g *generator) expression() term {
	s := g.anyShape()
	switch n := g.IntN(100); {
	case n < 5:
		return g.undoing(s)
	case n < 36:
		return g.binary(s)
	case n < 44:
		return g.comparison(s)
	case n < 53:
		x := g.operand(s)
		if g.chance(40) {
			x = g.cast(x, g.otherWidth(s.width))
			return g.cast(x, s.width)
		}
		return g.cast(x, g.otherWidth(s.width))
	case n < 60:
		return g.clamp(s)
	case n < 70:
		return g.selection(s)
	case n < 78:
		return g.define(s, "freeze %v", pick(g, g.operand, g.binary, g.undoing)(s))
	case n < 88:
		return g.intrinsic(s)
	case n < 92:
		return g.checkedArithmetic(s)
	case n < 95:
		return g.throughAggregate(shape{width: s.width})
	case g.vectorRate > 0:
		return g.vectorOperation(shape{s.width, 2})
	}
	return g.condition()
}

func (g *generator) binary(s shape) term {
	op := pick(g, operators...)
	x, y := g.pair(s)
	switch isShift := strings.Contains(op, "sh"); {
	case isShift && !g.chance(g.hazardRate):
		y = number(s, g.IntN(s.width))
	case (strings.HasSuffix(op, "div") || strings.HasSuffix(op, "rem")) && !g.chance(g.hazardRate):
		y = number(s, 1+g.IntN(width(s.width).umax()))
	}
	return g.apply(op, x, y)
}

// undoing writes two operations of which the second may cancel the first.
func (g *generator) undoing(s shape) term {
	ops := pick(g, [][2]string{
		{"add", "sub"}, {"sub", "add"}, {"sub", "sub"}, {"xor", "xor"}, {"or", "and"},
		{"shl", "lshr"}, {"shl", "ashr"}, {"lshr", "shl"}, {"mul", "udiv"}, {"mul", "sdiv"}, {"udiv", "mul"},
	}...)
	x, y := g.pair(s)
	first := ops[0]
	if flags := flagsOf[first]; flags != nil {
		first += g.maybe(70, " "+pick(g, flags...))
	}
	inner := g.define(s, "%s %v, %s", first, x, y.text)
	return g.apply(ops[1], inner, pick(g, x, y, y))
}

func (g *generator) compare(pred string, x, y term) term {
	return g.define(x.shape.withWidth(1), "%s %s %v, %s", g.flagged("icmp"), pred, x, y.text)
}

func (g *generator) comparison(s shape) term {
	x, y := g.pair(s)
	return g.compare(pick(g, predicates...), x, y)
}

func (g *generator) condition() term {
	switch n := g.IntN(100); {
	case n < 50:
		return g.comparison(shape{width: g.anyShape().width})
	case n < 65:
		x := g.binary(g.usual)
		return g.compare(pick(g, predicates...), x, g.constant(x.shape))
	case n < 75:
		return g.operand(boolean)
	case n < 79:
		return g.define(boolean, "xor %v, true", g.condition())
	case n < 82:
		return g.define(boolean, "freeze %v", g.condition())
	case n < 92:
		return g.define(boolean, "%s %v, %s", pick(g, "and", "or"), g.condition(), g.condition().text)
	}
	logic := pick(g, "select %v, %v, i1 false", "select %v, i1 true, %v")
	return g.define(boolean, logic, g.condition(), g.condition())
}

func (g *generator) otherWidth(w int) int { return (w+g.IntN(maxWidth-2))%(maxWidth-1) + 1 }

func (g *generator) cast(x term, to int) term {
	op, s := "trunc", x.shape.withWidth(to)
	if to > x.shape.width {
		op = pick(g, "zext", "sext")
	}
	return g.define(s, "%s %v to %v", g.flagged(op), x, s)
}

// clamp selects one of the values that it compares.
func (g *generator) clamp(s shape) term {
	x, y := g.pair(s)
	condition := g.compare(pick(g, predicates...), x, y)
	arms := [2]term{x, pick(g, y, y, g.constant(s))}
	first := g.IntN(2)
	return g.define(s, "select %v, %v, %v", condition, arms[first], arms[1-first])
}

func (g *generator) selection(s shape) term {
	var condition term
	if g.chance(50) {
		condition = g.comparison(s)
	} else {
		condition = g.condition()
	}
	if g.chance(30) { // an arm that only the condition keeps from wrapping
		g.binary(s)
	}
	x, y := g.pair(s)
	return g.define(s, "select %v, %v, %v", condition, x, y)
}

// callDeclared returns the text of a call, and declares its callee.
func (g *generator) callDeclared(result, promises, name string, args ...term) string {
	var types, operands []string
	for _, arg := range args {
		types, operands = append(types, arg.shape.String()), append(operands, arg.String())
	}
	g.declarations[fmt.Sprintf("declare %s @%s(%s)\n", result, name, strings.Join(types, ", "))] = true
	return fmt.Sprintf("call %s%s @%s(%s)", promises, result, name, strings.Join(operands, ", "))
}

func (g *generator) intrinsic(s shape) term {
	name := pick(g, laneIntrinsicNames...)
	if g.chance(30) {
		name = pick(g, "umin", "umax", "smin", "smax", "abs")
	}
	x, y := g.pair(s)
	args, result := []term{x, y}, s
	switch name {
	case "ctpop", "bitreverse":
		args = args[:1]
	case "abs", "ctlz", "cttz":
		args[1] = term{boolean, pick(g, "false", "true")}
	case "fshl", "fshr":
		args = append(args, g.operand(s))
	case "ucmp", "scmp":
		result.width = g.usual.width
		name += result.suffix()
	}
	promises := g.promises(shape{width: result.width}, g.flagRate/2, g.flagRate/2)
	return g.define(result, "%s", g.callDeclared(result.String(), promises, "llvm."+name+s.suffix(), args...))
}

func (g *generator) checkedArithmetic(s shape) term {
	x, y := g.pair(s)
	both := fmt.Sprintf("{ %v, %v }", s, s.withWidth(1))
	call := g.assign("%s", g.callDeclared(both, "", "llvm."+pick(g, checkedIntrinsicNames...)+s.suffix(), x, y))
	return pick(g,
		g.define(s, "extractvalue %s %s, 0", both, call), g.define(s.withWidth(1), "extractvalue %s %s, 1", both, call))
}

func (g *generator) throughAggregate(s shape) term {
	t, paths := fmt.Sprintf("{ %v, %[1]v }", s), []string{"0", "1"}
	if g.chance(30) {
		t, paths = fmt.Sprintf("{ %v, [2 x %[1]v] }", s), []string{"0", "1, 0", "1, 1"}
	}
	versions := []string{pick(g, "undef", "poison", "zeroinitializer", "zeroinitializer")}
	for range 1 + g.IntN(4) {
		last := versions[len(versions)-1]
		switch n := g.IntN(10); {
		case n < 7:
			last = g.assign("insertvalue %s %s, %v, %s", t, last, g.operand(s), pick(g, paths...))
		case n < 9:
			last = g.assign("select %v, %s %s, %[2]s %[4]s", g.operand(boolean), t, last, pick(g, versions...))
		case len(versions) > 2:
			last = g.assign("freeze %s %s", t, last)
		}
		versions = append(versions, last)
	}
	return g.define(s, "extractvalue %s %s, %s", t, versions[len(versions)-1], pick(g, paths...))
}

func (g *generator) buildVector(s shape) term {
	lane := shape{width: s.width}
	first := g.assign("insertelement %v, %v, i32 0", g.constant(s), g.operand(lane))
	return g.define(s, "insertelement %v %s, %v, i32 1", s, first, g.operand(lane))
}

func (g *generator) vectorOperation(s shape) term {
	lane, index := shape{width: s.width}, number(shape{width: 32}, g.IntN(2))
	if g.chance(25) {
		index = g.operand(shape{width: 1 + g.IntN(2)})
	}
	switch g.IntN(4) {
	case 0:
		return g.define(s, "insertelement %v, %v, %v", g.operand(s), g.operand(lane), index)
	case 1:
		mask := []string{"0", "0", "1", "1", "2", "3", "poison"}
		return g.define(s, "shufflevector %v, %v, <2 x i32> <i32 %s, i32 %s>",
			g.operand(s), g.operand(s), pick(g, mask...), pick(g, mask...))
	}
	return g.define(lane, "extractelement %v, %v", g.operand(s), index)
}
