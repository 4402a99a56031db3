package interp

import (
	"math/big"

	"github.com/gopt/gopt/ir"
)

// exactly computes an addition, subtraction or multiplication without a bound on its result.
func exactly(op ir.Opcode, w int, signed bool, x, y word) *big.Int {
	a, b := x.number(w, signed), y.number(w, signed)
	switch op {
	case ir.OpAdd:
		return a.Add(a, b)
	case ir.OpSub:
		return a.Sub(a, b)
	}
	return a.Mul(a, b)
}

func modular(op ir.Opcode, x, y word) word {
	switch op {
	case ir.OpAdd:
		return x.add(y)
	case ir.OpSub:
		return x.sub(y)
	}
	return x.mul(y)
}

func overflows(op ir.Opcode, w int, signed bool, x, y word) bool {
	switch {
	case w > maxWidth/2:
		return !fits(exactly(op, w, signed, x, y), w, signed)
	case signed:
		n := modular(op, x.sext(w), y.sext(w))
		return n.trunc(w).sext(w) != n
	}
	n := modular(op, x, y)
	return n.trunc(w) != n
}

func ashr(x word, w, n int) word {
	if x.bit(w - 1) {
		return x.sext(w).not().shr(n).not().trunc(w)
	}
	return x.shr(n)
}

func signBit(w int) word { return small(1).shl(w - 1) }

func isDivision(op ir.Opcode) bool {
	return op == ir.OpUDiv || op == ir.OpURem || op == ir.OpSDiv || op == ir.OpSRem
}

// divisionTraps lets undef bits and poison stand for any number.
func divisionTraps(op ir.Opcode, w int, x, y scalar) bool {
	signed := op == ir.OpSDiv || op == ir.OpSRem
	return y.allows(scalar{}) || signed && y.allows(scalar{bits: ones(w)}) && x.allows(scalar{bits: signBit(w)})
}

// arithmetic applies an operator other than and, or and xor to numbers on which it doesn't trap.
func arithmetic(op ir.Opcode, flags ir.Flags, w int, x, y word) scalar {
	nuw, nsw, exact := flags.Has(ir.NUW), flags.Has(ir.NSW), flags.Has(ir.Exact)
	switch {
	case op == ir.OpAdd, op == ir.OpSub, op == ir.OpMul:
		return poisonIf(nuw && overflows(op, w, false, x, y) || nsw && overflows(op, w, true, x, y), modular(op, x, y).trunc(w))
	case isDivision(op):
		signed := op == ir.OpSDiv || op == ir.OpSRem
		quotient, remainder := new(big.Int).QuoRem(x.number(w, signed), y.number(w, signed), new(big.Int))
		if op == ir.OpURem || op == ir.OpSRem {
			return scalar{bits: wrapped(remainder, w)}
		}
		return poisonIf(exact && remainder.Sign() != 0, wrapped(quotient, w))
	case y.compare(small(uint64(w))) >= 0:
		return poison
	}
	n := int(y.lo)
	if op == ir.OpShl {
		shifted := x.shl(n).trunc(w)
		return poisonIf(nuw && shifted.shr(n) != x || nsw && ashr(shifted, w, n) != x, shifted)
	}
	lost := exact && x.shr(n).shl(n) != x
	if op == ir.OpLShr {
		return poisonIf(lost, x.shr(n))
	}
	return poisonIf(lost, ashr(x, w, n))
}

// bitwise is exact on undef bits, since scalar replacement builds values in undef with masks.
func bitwise(op ir.Opcode, flags ir.Flags, x, y scalar) scalar {
	maybeX, maybeY := x.bits.or(x.undef), y.bits.or(y.undef)
	switch {
	case x.poison || y.poison || flags.Has(ir.Disjoint) && !maybeX.and(maybeY).isZero():
		return poison
	case op == ir.OpAnd:
		set := x.bits.and(y.bits)
		return scalar{bits: set, undef: maybeX.and(maybeY).without(set)}
	case op == ir.OpOr:
		set := x.bits.or(y.bits)
		return scalar{bits: set, undef: maybeX.or(maybeY).without(set)}
	}
	unknown := x.undef.or(y.undef)
	return scalar{bits: x.bits.xor(y.bits).without(unknown), undef: unknown}
}

// movingBits applies an operation that only moves, drops and clears bits, and that flags may make poison.
func movingBits(x scalar, apply func(word) scalar) scalar {
	least, most := apply(x.bits), apply(x.bits.or(x.undef))
	if x.poison || least.poison || most.poison {
		return poison
	}
	return scalar{bits: least.bits, undef: most.bits.without(least.bits)}
}

func resize(op ir.Opcode, flags ir.Flags, from, to int, x word) scalar {
	if op == ir.OpSExt {
		return scalar{bits: x.sext(from).trunc(to)}
	}
	n := x.trunc(to)
	return poisonIf(flags.Has(ir.NNeg) && x.bit(from-1) || flags.Has(ir.NUW) && n != x ||
		flags.Has(ir.NSW) && n.sext(to) != x.sext(from), n)
}

func order(w int, signed bool, x, y word) int {
	if signed {
		x, y = x.xor(signBit(w)), y.xor(signBit(w))
	}
	return x.compare(y)
}

func compareIntegers(pred ir.Predicate, flags ir.Flags, w int, x, y word) scalar {
	if flags.Has(ir.SameSign) && x.bit(w-1) != y.bit(w-1) {
		return poison
	}
	switch c := order(w, pred.IsSigned(), x, y); pred {
	case ir.EQ:
		return truth(c == 0)
	case ir.NE:
		return truth(c != 0)
	case ir.ULT, ir.SLT:
		return truth(c < 0)
	case ir.ULE, ir.SLE:
		return truth(c <= 0)
	case ir.UGT, ir.SGT:
		return truth(c > 0)
	default:
		return truth(c >= 0)
	}
}
