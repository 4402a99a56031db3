package prove

import (
	"fmt"

	"github.com/gopt/gopt/internal/simplify/internal/rule"
	"github.com/gopt/gopt/ir"
)

func number(v uint64, width int) string {
	return fmt.Sprintf("(_ bv%d %d)", v&(^uint64(0)>>(64-width)), width)
}

func bit(formula string) string { return apply("ite", formula, "#b1", "#b0") }

// resize truncates, or extends with "zero" or "sign".
func resize(fill, x string, from, to int) string {
	if to < from {
		return fmt.Sprintf("((_ extract %d 0) %s)", to-1, x)
	}
	return fmt.Sprintf("((_ %s_extend %d) %s)", fill, to-from, x)
}

func (q *query) operation(t *rule.Term, flags ir.Flags) symbolic {
	var values, poisons []string
	for _, arg := range t.Args {
		s := q.term(arg)
		values, poisons = append(values, s.value), append(poisons, s.poison)
	}
	if t.Op == ir.OpSelect {
		holds := apply("=", values[0], "#b1")
		return symbolic{apply("ite", holds, values[1], values[2]), anyOf(poisons[0], apply("ite", holds, poisons[1], poisons[2]))}
	}
	if w := q.Width(t); t.Op.IsDivision() && !t.IsConstant() {
		q.traps = append(q.traps, poisons[1], apply("=", values[1], number(0, w)))
		if t.Op == ir.OpSDiv || t.Op == ir.OpSRem {
			isSmallest := anyOf(poisons[0], apply("=", values[0], number(1<<(w-1), w)))
			q.traps = append(q.traps, apply("and", isSmallest, apply("=", values[1], number(^uint64(0), w))))
		}
	}
	if t.Args[0].Type().IsFloat {
		value, broken := q.float(t, flags, values)
		return symbolic{value, anyOf(append(poisons, broken...)...)}
	}
	value := q.integer(t, values)
	return symbolic{value, anyOf(append(poisons, q.broken(t, flags, value, values)...)...)}
}

func (q *query) integer(t *rule.Term, args []string) string {
	x, y, from, to := args[0], args[len(args)-1], q.Width(t.Args[0]), q.Width(t)
	switch t.Name {
	case "trunc", "zext":
		return resize("zero", x, from, to)
	case "sext":
		return resize("sign", x, from, to)
	case "smin", "umin":
		return apply("ite", apply("bv"+t.Name[:1]+"lt", x, y), x, y)
	case "smax", "umax":
		return apply("ite", apply("bv"+t.Name[:1]+"gt", x, y), x, y)
	case "scmp", "ucmp":
		rest := apply("ite", apply("=", x, y), number(0, to), number(1, to))
		return apply("ite", apply("bv"+t.Name[:1]+"lt", x, y), number(^uint64(0), to), rest)
	case "abs":
		return apply("ite", apply("bvslt", x, number(0, to)), apply("bvneg", x), x)
	case "usub_sat":
		return apply("ite", apply("bvult", x, y), number(0, to), apply("bvsub", x, y))
	case "fshl":
		width := number(uint64(to), to)
		count := apply("bvurem", args[2], width)
		return apply("bvor", apply("bvshl", x, count), apply("bvlshr", args[1], apply("bvsub", width, count)))
	case "ctpop", "log2":
		sum, lowest := number(0, to), number(uint64(to), to)
		for i := to - 1; i >= 0; i-- {
			one := fmt.Sprintf("((_ extract %d %d) %s)", i, i, x)
			sum = apply("bvadd", sum, resize("zero", one, 1, to))
			lowest = apply("ite", apply("=", one, "#b1"), number(uint64(i), to), lowest)
		}
		if t.Name == "log2" {
			return lowest
		}
		return sum
	}
	switch pred := t.Pred.Given(q.P); {
	case t.Op != ir.OpICmp:
		return apply("bv"+t.Name, x, y)
	case pred == ir.EQ:
		return bit(apply("=", x, y))
	case pred == ir.NE:
		return bit(apply("distinct", x, y))
	default:
		return bit(apply("bv"+pred.String(), x, y))
	}
}

// broken returns the ways in which an integer operation makes poison.
func (q *query) broken(t *rule.Term, flags ir.Flags, value string, args []string) (ways []string) {
	x, y, from, to := args[0], args[len(args)-1], q.Width(t.Args[0]), q.Width(t)
	zero := number(0, from)
	unless := func(flag ir.Flags, a, b string) {
		if flags.Has(flag) {
			ways = append(ways, apply("distinct", a, b))
		}
	}
	switch t.Op {
	case ir.OpAdd, ir.OpSub, ir.OpMul:
		wide := from + 1
		if t.Op == ir.OpMul {
			wide = 2 * from
		}
		for i, fill := range []string{"zero", "sign"} {
			exact := apply("bv"+t.Name, resize(fill, x, from, wide), resize(fill, y, from, wide))
			unless([]ir.Flags{ir.NUW, ir.NSW}[i], exact, resize(fill, value, from, wide))
		}
	case ir.OpShl:
		unless(ir.NUW, apply("bvlshr", value, y), x)
		unless(ir.NSW, apply("bvashr", value, y), x)
	case ir.OpLShr, ir.OpAShr:
		unless(ir.Exact, apply("bvshl", value, y), x)
	case ir.OpUDiv, ir.OpSDiv:
		unless(ir.Exact, apply("bv"+t.Name[:1]+"rem", x, y), zero)
	case ir.OpOr:
		unless(ir.Disjoint, apply("bvand", x, y), zero)
	case ir.OpTrunc:
		unless(ir.NUW, resize("zero", value, to, from), x)
		unless(ir.NSW, resize("sign", value, to, from), x)
	case ir.OpZExt:
		unless(ir.NNeg, apply("bvslt", x, zero), "false")
	case ir.OpICmp:
		unless(ir.SameSign, apply("bvslt", x, zero), apply("bvslt", y, zero))
	}
	if t.Op.IsShift() {
		ways = append(ways, apply("bvuge", y, number(uint64(from), from)))
	} else if t.Intrinsic == ir.IntrAbs {
		ways = append(ways, apply("and", apply("=", y, "#b1"), apply("=", x, number(1<<(from-1), from))))
	}
	return ways
}

func (q *query) float(t *rule.Term, flags ir.Flags, args []string) (value string, broken []string) {
	switch {
	case t.Op == ir.OpFCmp:
		var holds []string
		unordered := anyOf(apply("fp.isNaN", args[0]), apply("fp.isNaN", args[1]))
		for i, outcome := range []string{apply("fp.eq", args...), apply("fp.gt", args...), apply("fp.lt", args...), unordered} {
			if t.Pred.Given(q.P)>>i&1 != 0 {
				holds = append(holds, outcome)
			}
		}
		value = bit(anyOf(holds...))
	case t.Op.IsBinary():
		value = apply("fp."+t.Name[1:]+" RNE", args...)
	default:
		value = apply("fp."+t.Name[1:], args...)
	}
	if t.Op != ir.OpFCmp {
		args = append(args, value)
		if flags.Has(ir.NSZ) && q.isAfter { // the pattern's freedom counts only at its root
			flips := apply("and", apply("fp.isZero", value), q.declare("flips", "Bool"))
			value = apply("ite", flips, apply("fp.neg", value), value)
		}
	}
	for _, f := range args {
		if flags.Has(ir.NNaN) {
			broken = append(broken, apply("fp.isNaN", f))
		}
		if flags.Has(ir.NInf) {
			broken = append(broken, apply("fp.isInfinite", f))
		}
	}
	return value, broken
}
