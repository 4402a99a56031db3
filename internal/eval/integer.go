package eval

import (
	"github.com/gopt/gopt/internal/num/apint"
	"github.com/gopt/gopt/ir"
)

// intBinary ignores flags, as LLVM does: the wrapped result refines the poison that a flag would give.
func (e Evaluator) intBinary(op ir.Opcode, a, b ir.Constant) ir.Constant {
	y, knowY := Int(b)
	if mayTrapOrOverShift(op, b) {
		return ir.Poison(a.Type())
	}
	if isUndef(a) || isUndef(b) {
		return intBinaryOfUndef(op, a, b)
	}
	x, knowX := Int(a)
	if !knowX || !knowY {
		return e.symbolicBinary(op, a, b)
	}
	if (op == ir.OpSDiv || op == ir.OpSRem) && x.IsMinSigned() && y.IsAllOnes() {
		return ir.Poison(a.Type())
	}
	return IntConstant(intArithmetic(op, x, y))
}

// mayTrapOrOverShift reports whether the second operand is, or as undef can be, a zero divisor or too large a shift.
func mayTrapOrOverShift(op ir.Opcode, second ir.Constant) bool {
	y, known := Int(second)
	switch op {
	case ir.OpUDiv, ir.OpSDiv, ir.OpURem, ir.OpSRem:
		return isUndef(second) || known && y.IsZero()
	case ir.OpShl, ir.OpLShr, ir.OpAShr:
		if !known {
			return isUndef(second)
		}
		count, fits := y.Uint64()
		return !fits || count >= uint64(y.Width())
	}
	return false
}

func intArithmetic(op ir.Opcode, x, y apint.Int) apint.Int {
	switch op {
	case ir.OpAdd:
		return x.Add(y)
	case ir.OpSub:
		return x.Sub(y)
	case ir.OpMul:
		return x.Mul(y)
	case ir.OpUDiv:
		return x.UDiv(y)
	case ir.OpSDiv:
		return x.SDiv(y)
	case ir.OpURem:
		return x.URem(y)
	case ir.OpSRem:
		return x.SRem(y)
	case ir.OpShl:
		return x.Shl(int(y.Low64()))
	case ir.OpLShr:
		return x.LShr(int(y.Low64()))
	case ir.OpAShr:
		return x.AShr(int(y.Low64()))
	case ir.OpAnd:
		return x.And(y)
	case ir.OpOr:
		return x.Or(y)
	}
	return x.Xor(y)
}

// intBinaryOfUndef gives undef only where the operation can yield every value, and otherwise one that it can yield.
func intBinaryOfUndef(op ir.Opcode, a, b ir.Constant) ir.Constant {
	t, other := a.Type(), b
	if !isUndef(a) {
		other = a
	}
	c, known := Int(other)
	var reachesAll bool
	switch op {
	case ir.OpAdd, ir.OpSub:
		reachesAll = true
	case ir.OpXor:
		reachesAll = !isUndef(other) // people write undef ^ undef for zero
	case ir.OpMul:
		reachesAll = isUndef(other) || known && c.Bit(0)
	case ir.OpAnd:
		reachesAll = isUndef(other) || known && c.IsAllOnes()
	case ir.OpOr:
		if !isUndef(other) && (!known || !c.IsZero()) {
			return ir.NewInt(t, -1)
		}
		reachesAll = true
	case ir.OpUDiv, ir.OpSDiv:
		reachesAll = known && c.IsOne()
	case ir.OpShl, ir.OpLShr, ir.OpAShr:
		reachesAll = known && c.IsZero()
	}
	if reachesAll {
		return ir.Undef(t)
	}
	return ir.Zero(t)
}

// Holds evaluates an icmp.
func Holds(pred ir.Predicate, x, y apint.Int) bool {
	switch pred {
	case ir.EQ:
		return x.Eq(y)
	case ir.ULT:
		return x.Ult(y)
	case ir.SLT:
		return x.Slt(y)
	case ir.UGT, ir.SGT:
		return Holds(pred.Swapped(), y, x)
	}
	return !Holds(pred.Inverse(), x, y)
}
