package intfact

import (
	"fmt"
	"maps"
	"math/big"
	"slices"
	"strings"

	"github.com/gopt/gopt/ir"
)

// rule pairs a transfer function with the function on values that it describes.
type rule struct {
	name     string
	operands []int // their widths
	width    int
	concrete func(v []*big.Int) *big.Int
	abstract func(f []Fact) Fact
	// forward is set for a rule that reasons backward. Its first operand is forward of the others.
	forward func(v []*big.Int) *big.Int
	// variant tells apart the many rules of one name. They share the inputs that a single rule would get.
	variant string
}

func named(words ...string) string {
	return strings.Join(strings.Fields(strings.Join(words, " ")), " ")
}

func subsets(flags ir.Flags) []ir.Flags {
	all := []ir.Flags{0}
	for some := flags; some != 0; some = (some - 1) & flags {
		all = append(all, some)
	}
	return all
}

func allRules(width int) []rule {
	return slices.Concat(binaryRules(width), castRules(width), orderRules(width), intrinsicRules(width))
}

// backward returns the rule for operand index of r, given the result.
func (r rule) backward(name string, index int, abstract func(f []Fact) Fact) rule {
	concrete := func(v []*big.Int) *big.Int {
		result := r.concrete(v[1:])
		return when(result != nil && result.Cmp(v[0]) == 0, v[1+index])
	}
	return rule{
		name: name, variant: r.variant, operands: append([]int{r.width}, r.operands...), width: r.operands[index],
		concrete: concrete, abstract: abstract, forward: r.concrete,
	}
}

// proofs returns a rule for each missing flag. Its result is true where the flag makes new poison, and otherwise none.
func (r rule) proofs(name string, missing ir.Flags, with func(ir.Flags, []*big.Int) *big.Int,
	provable func([]Fact) ir.Flags,
) (rules []rule) {
	for _, flag := range subsets(missing)[1:] {
		if flag == noWrap {
			continue
		}
		rules = append(rules, rule{
			name: named(name, "gains", flag.String()), operands: r.operands, width: 1, variant: r.variant,
			concrete: func(v []*big.Int) *big.Int {
				return when(r.concrete(v) != nil && with(flag, v) == nil, number(1))
			},
			abstract: func(f []Fact) Fact { return boolean(false, !provable(f).Has(flag)) },
		})
	}
	return rules
}

func binaryRules(width int) (rules []rule) {
	for _, op := range slices.Sorted(maps.Keys(unboundedOperators)) {
		for _, flags := range subsets(op.ValueFlags()) {
			name := named(op.String(), flags.String())
			with := func(more ir.Flags, v []*big.Int) *big.Int {
				return concreteBinary(op, flags|more, v[0], v[1], width)
			}
			r := rule{
				name: "Binary " + name, operands: []int{width, width}, width: width,
				concrete: func(v []*big.Int) *big.Int { return with(0, v) },
				abstract: func(f []Fact) Fact { return Binary(op, flags, f[0], f[1]) },
			}
			rules = append(rules, r)
			for i := range 2 {
				rules = append(rules, r.backward(fmt.Sprint("Operand ", i, " ", name), i, func(f []Fact) Fact {
					return Operand(op, flags, i, f[0], f[1+i], f[2-i])
				}))
			}
			rules = append(rules, r.proofs("Provable "+name, op.ValueFlags()&^flags, with, func(f []Fact) ir.Flags {
				return Provable(op, flags, f[0], f[1])
			})...)
		}
	}
	for _, flags := range subsets(noWrap) {
		rules = append(rules, rule{
			name: named("Square", flags.String()), operands: []int{width}, width: width,
			concrete: func(v []*big.Int) *big.Int { return concreteBinary(ir.OpMul, flags, v[0], v[0], width) },
			abstract: func(f []Fact) Fact { return Square(flags, f[0]) },
		})
	}
	for _, op := range []ir.Opcode{ir.OpAdd, ir.OpSub, ir.OpMul} {
		for i, kind := range []string{"unsigned", "signed"} {
			signed := i == 1
			rules = append(rules, rule{
				name: named("Overflow", kind, op.String()), operands: []int{width, width}, width: 1,
				concrete: func(v []*big.Int) *big.Int {
					return truth(!fits(unbounded(op, signed, v[0], v[1], width), width, signed))
				},
				abstract: func(f []Fact) Fact { return Overflow(op, signed, f[0], f[1]) },
			})
		}
	}
	return rules
}

func castRules(width int) (rules []rule) {
	for _, narrow := range []int{1, 2, 3, 32, 63, 64, 65, 127} {
		if narrow < width {
			rules = slices.Concat(rules,
				rulesOfCast(ir.OpTrunc, width, narrow), rulesOfCast(ir.OpZExt, narrow, width),
				rulesOfCast(ir.OpSExt, narrow, width))
		}
	}
	return rules
}

func rulesOfCast(op ir.Opcode, from, to int) (rules []rule) {
	for _, flags := range subsets(op.ValueFlags()) {
		name := named(op.String(), flags.String())
		with := func(more ir.Flags, v []*big.Int) *big.Int { return concreteCast(op, flags|more, v[0], from, to) }
		r := rule{
			name: "Cast " + name, operands: []int{from}, width: to, variant: fmt.Sprintf("i%d to i%d", from, to),
			concrete: func(v []*big.Int) *big.Int { return with(0, v) },
			abstract: func(f []Fact) Fact { return Cast(op, flags, f[0], to) },
		}
		rules = append(rules, r, r.backward("CastOperand "+name, 0, func(f []Fact) Fact {
			return CastOperand(op, flags, f[0], f[1])
		}))
		rules = append(rules, r.proofs("ProvableCast "+name, op.ValueFlags()&^flags, with, func(f []Fact) ir.Flags {
			return ProvableCast(op, flags, f[0], to)
		})...)
	}
	return rules
}

var predicates = []ir.Predicate{ir.EQ, ir.NE, ir.UGT, ir.UGE, ir.ULT, ir.ULE, ir.SGT, ir.SGE, ir.SLT, ir.SLE}

func orderRules(width int) (rules []rule) {
	add := func(name, variant string, result int,
		concrete func(x, y *big.Int) *big.Int, abstract func(a, b Fact) Fact,
	) {
		rules = append(rules, rule{
			name: name, variant: variant, operands: []int{width, width}, width: result,
			concrete: func(v []*big.Int) *big.Int { return concrete(v[0], v[1]) },
			abstract: func(f []Fact) Fact { return abstract(f[0], f[1]) },
		})
	}
	add("Meet", "", width, func(x, y *big.Int) *big.Int { return when(x.Cmp(y) == 0, x) }, Meet)
	for _, pred := range predicates {
		add("Compare "+pred.String(), "", 1,
			func(x, y *big.Int) *big.Int { return truth(holds(pred, x, y, width)) },
			func(a, b Fact) Fact {
				o := Possible(a, b)
				return boolean(o&^OrderOf(pred) != 0, o&OrderOf(pred) != 0)
			})
		add("Satisfying "+pred.String(), "", width,
			func(x, y *big.Int) *big.Int { return when(holds(pred, x, y, width), x) },
			func(a, b Fact) Fact { return Satisfying(pred, a, b) })
	}
	for o := range AnyOrder + 1 {
		variant := fmt.Sprintf("order %05b", o)
		related := func(x, y *big.Int) bool { return concreteOrder(x, y, width)&o != 0 }
		add("Related", variant, width,
			func(x, y *big.Int) *big.Int { return when(related(x, y), x) },
			func(a, b Fact) Fact { return Related(o, a, b) })
		if o != 0 && o&(o-1) == 0 {
			add("Possible "+variant, "", 1,
				func(x, y *big.Int) *big.Int { return when(related(x, y), number(1)) },
				func(a, b Fact) Fact { return boolean(false, Possible(a, b)&o != 0) })
		}
		for _, flags := range subsets(noWrap) {
			add(named("SubOrdered", flags.String()), variant, width,
				func(x, y *big.Int) *big.Int {
					return when(related(x, y), concreteBinary(ir.OpSub, flags, x, y, width))
				},
				func(a, b Fact) Fact { return SubOrdered(flags, a, b, o) })
		}
	}
	return rules
}

func intrinsicRules(width int) (rules []rule) {
	for _, id := range slices.Sorted(maps.Keys(intrinsics)) {
		name := strings.TrimPrefix(id.String(), "llvm.")
		operands, result := slices.Repeat([]int{width}, intrinsics[id].arity), width
		switch name {
		case "abs", "ctlz", "cttz":
			operands[1] = 1
		case "scmp", "ucmp":
			result = max(width, 2)
		case "bswap":
			if width%16 != 0 {
				continue
			}
		}
		rules = append(rules, rule{
			name: "Intrinsic " + name, operands: operands, width: result,
			concrete: func(v []*big.Int) *big.Int { return concreteIntrinsic(name, v, width) },
			abstract: func(f []Fact) Fact {
				fact, _ := Intrinsic(id, result, f)
				return fact
			},
		})
	}
	return rules
}
