package intfact

import (
	"math/big"
	"slices"
	"strings"

	"github.com/gopt/gopt/ir"
)

// The definitions here follow the LangRef on unbounded integers, and share no code with the package.
// A value is held as unsigned, and nil stands for poison or undefined behaviour.

func number(n int) *big.Int { return big.NewInt(int64(n)) }

func power(n int) *big.Int { return new(big.Int).Lsh(number(1), uint(n)) }

func wrap(v *big.Int, width int) *big.Int { return new(big.Int).Mod(v, power(width)) }

func read(v *big.Int, width int, signed bool) *big.Int {
	if signed && v.Bit(width-1) == 1 {
		return new(big.Int).Sub(v, power(width))
	}
	return v
}

func fits(v *big.Int, width int, signed bool) bool {
	return read(wrap(v, width), width, signed).Cmp(v) == 0
}

func truth(b bool) *big.Int {
	if b {
		return number(1)
	}
	return number(0)
}

func when(holds bool, v *big.Int) *big.Int {
	if holds {
		return v
	}
	return nil
}

var unboundedOperators = map[ir.Opcode]func(z, x, y *big.Int) *big.Int{
	ir.OpAdd: (*big.Int).Add, ir.OpSub: (*big.Int).Sub, ir.OpMul: (*big.Int).Mul,
	ir.OpUDiv: (*big.Int).Quo, ir.OpSDiv: (*big.Int).Quo, ir.OpURem: (*big.Int).Rem, ir.OpSRem: (*big.Int).Rem,
	ir.OpShl: (*big.Int).Mul, ir.OpLShr: (*big.Int).Div, ir.OpAShr: (*big.Int).Div,
	ir.OpAnd: (*big.Int).And, ir.OpOr: (*big.Int).Or, ir.OpXor: (*big.Int).Xor,
}

// unbounded returns the result of an operator before it wraps.
func unbounded(op ir.Opcode, signed bool, x, y *big.Int, width int) *big.Int {
	switch op {
	case ir.OpShl, ir.OpLShr, ir.OpAShr:
		if y.Cmp(number(width)) >= 0 {
			return nil
		}
		return unboundedOperators[op](new(big.Int), read(x, width, signed), power(int(y.Int64())))
	case ir.OpUDiv, ir.OpSDiv, ir.OpURem, ir.OpSRem:
		if y.Sign() == 0 || !fits(new(big.Int).Quo(read(x, width, signed), read(y, width, signed)), width, signed) {
			return nil
		}
	}
	return unboundedOperators[op](new(big.Int), read(x, width, signed), read(y, width, signed))
}

func concreteBinary(op ir.Opcode, flags ir.Flags, x, y *big.Int, width int) *big.Int {
	v := unbounded(op, op == ir.OpSDiv || op == ir.OpSRem || op == ir.OpAShr, x, y, width)
	undo := ir.OpMul
	if op == ir.OpLShr || op == ir.OpAShr {
		undo = ir.OpShl
	}
	if v == nil ||
		flags.Has(ir.NUW) && !fits(v, width, false) ||
		flags.Has(ir.NSW) && !fits(unbounded(op, true, x, y, width), width, true) ||
		flags.Has(ir.Disjoint) && new(big.Int).And(x, y).Sign() != 0 ||
		flags.Has(ir.Exact) && wrap(unbounded(undo, false, v, y, width), width).Cmp(x) != 0 {
		return nil
	}
	return wrap(v, width)
}

func concreteCast(op ir.Opcode, flags ir.Flags, x *big.Int, from, to int) *big.Int {
	if flags.Has(ir.NUW) && !fits(x, to, false) || flags.Has(ir.NSW) && !fits(read(x, from, true), to, true) ||
		flags.Has(ir.NNeg) && x.Bit(from-1) == 1 {
		return nil
	}
	return wrap(read(x, from, op == ir.OpSExt), to)
}

func compare(x, y *big.Int, width int, signed bool) int {
	return read(x, width, signed).Cmp(read(y, width, signed))
}

func holds(pred ir.Predicate, x, y *big.Int, width int) bool {
	u, s := compare(x, y, width, false), compare(x, y, width, true)
	return [...]bool{
		ir.EQ: u == 0, ir.NE: u != 0, ir.UGT: u > 0, ir.UGE: u >= 0, ir.ULT: u < 0, ir.ULE: u <= 0,
		ir.SGT: s > 0, ir.SGE: s >= 0, ir.SLT: s < 0, ir.SLE: s <= 0,
	}[pred]
}

func concreteOrder(x, y *big.Int, width int) Order {
	byUnsignedThenSigned := [3][3]Order{{Less, 0, UnsignedLess}, {0, Equal, 0}, {SignedLess, 0, Greater}}
	return byUnsignedThenSigned[compare(x, y, width, false)+1][compare(x, y, width, true)+1]
}

func concreteSaturating(op ir.Opcode, signed bool, x, y *big.Int, width int) *big.Int {
	v, least := unbounded(op, signed, x, y, width), number(0)
	if signed {
		least = power(width - 1)
	}
	switch {
	case v == nil:
		return nil
	case fits(v, width, signed):
		return wrap(v, width)
	case v.Sign() < 0:
		return least
	}
	return wrap(new(big.Int).Sub(least, number(1)), width)
}

// digits returns the bits of x, the highest first.
func digits(x *big.Int, width int) string { return new(big.Int).Add(x, power(width)).Text(2)[1:] }

func fromDigits(text string) *big.Int {
	v, _ := new(big.Int).SetString(text, 2)
	return v
}

func reverseGroups(text string, size int) *big.Int {
	groups := slices.Collect(slices.Chunk([]byte(text), size))
	slices.Reverse(groups)
	return fromDigits(string(slices.Concat(groups...)))
}

func concreteIntrinsic(name string, v []*big.Int, width int) *big.Int {
	x, signed := v[0], name[0] == 's'
	switch name {
	case "smin", "umin":
		return slices.MinFunc(v, func(a, b *big.Int) int { return compare(a, b, width, signed) })
	case "smax", "umax":
		return slices.MaxFunc(v, func(a, b *big.Int) int { return compare(a, b, width, signed) })
	case "scmp", "ucmp":
		return wrap(number(compare(x, v[1], width, signed)), max(width, 2))
	case "abs":
		magnitude := new(big.Int).Abs(read(x, width, true))
		return when(v[1].Sign() == 0 || fits(magnitude, width, true), magnitude)
	case "ctpop":
		return number(strings.Count(digits(x, width), "1"))
	case "ctlz":
		return when(v[1].Sign() == 0 || x.Sign() != 0, number(width-len(strings.TrimLeft(digits(x, width), "0"))))
	case "cttz":
		return when(v[1].Sign() == 0 || x.Sign() != 0, number(width-len(strings.TrimRight(digits(x, width), "0"))))
	case "bswap":
		return reverseGroups(digits(x, width), 8)
	case "bitreverse":
		return reverseGroups(digits(x, width), 1)
	case "fshl", "fshr":
		start := int(new(big.Int).Mod(v[2], number(width)).Int64())
		if name == "fshr" {
			start = width - start
		}
		return fromDigits((digits(x, width) + digits(v[1], width))[start:][:width])
	case "expect":
		return x
	}
	op := map[string]ir.Opcode{"add.sat": ir.OpAdd, "sub.sat": ir.OpSub, "shl.sat": ir.OpShl}[name[1:]]
	return concreteSaturating(op, signed, x, v[1], width)
}
