package eval

import (
	"math/bits"

	"github.com/gopt/gopt/internal/num/apint"
	"github.com/gopt/gopt/ir"
)

// symbolicBinary computes an integer operation of which an operand is a constant expression.
func (e Evaluator) symbolicBinary(op ir.Opcode, a, b ir.Constant) ir.Constant {
	commutes := op == ir.OpAdd || op == ir.OpMul || op == ir.OpAnd || op == ir.OpOr || op == ir.OpXor
	if commutes && isNumber(a) {
		a, b = b, a
	}
	if y, ok := Int(b); ok {
		if c := e.symbolicWithNumber(op, a, y); c != nil {
			return c
		}
	}
	switch {
	case isZero(a) && !commutes && op != ir.OpSub:
		return a
	case (op == ir.OpSub || op == ir.OpXor) && sameValue(a, b):
		return ir.Zero(a.Type())
	case (op == ir.OpAnd || op == ir.OpOr) && sameValue(a, b):
		return a
	case isNumber(a) && isNumber(b): // too wide to compute with
		return nil
	case op == ir.OpSub:
		if c := e.difference(a, b); c != nil {
			return c
		}
	}
	return expression(ir.Operation{Op: op, Typ: a.Type()}, a, b)
}

func (e Evaluator) symbolicWithNumber(op ir.Opcode, a ir.Constant, y apint.Int) ir.Constant {
	switch {
	case y.IsZero() && (op == ir.OpMul || op == ir.OpAnd), y.IsAllOnes() && op == ir.OpOr:
		return IntConstant(y)
	case y.IsZero(), y.IsOne() && (op == ir.OpMul || op == ir.OpUDiv || op == ir.OpSDiv):
		return a
	case y.IsOne() && op == ir.OpSRem:
		return ir.Zero(a.Type())
	case y.IsPowerOfTwo() && op == ir.OpURem:
		return e.mask(a, y.Sub(apint.One(y.Width())))
	case op == ir.OpAnd:
		return e.mask(a, y)
	}
	if sum := asExpr(a, ir.OpAdd); sum != nil && (op == ir.OpAdd || op == ir.OpSub) {
		if x, ok := Int(sum.Args[1]); ok {
			return e.intBinary(ir.OpAdd, sum.Args[0], IntConstant(intArithmetic(op, x, y)))
		}
	}
	return nil
}

// mask computes c & m from the bits that alignment fixes.
func (e Evaluator) mask(c ir.Constant, m apint.Int) ir.Constant {
	low, known := e.lowBits(c)
	switch {
	case m.AndNot(known).IsZero():
		return IntConstant(low.And(m))
	case m.Or(known.AndNot(low)).IsAllOnes():
		return c
	}
	return nil
}

// lowBits returns a number that equals the integer c in the known bits.
func (e Evaluator) lowBits(c ir.Constant) (value, known apint.Int) {
	width := c.Type().Bits()
	value = apint.Zero(width)
	if sum := asExpr(c, ir.OpAdd); sum != nil {
		if x, ok := Int(sum.Args[1]); ok {
			c, value = sum.Args[0], x
		}
	}
	pointer := addressOperand(c)
	if pointer == nil || e.integerFor(pointer.Type()) == nil {
		return value, apint.Zero(width)
	}
	a := e.addressOf(pointer, allOffsets)
	count := min(bits.TrailingZeros64(e.alignmentOf(a.base)), width, a.offset.Width())
	return value.Add(a.offset.ZExtOrTrunc(width)), apint.LowBits(width, count)
}

func (e Evaluator) alignmentOf(pointer ir.Constant) uint64 {
	switch g := pointer.(type) {
	case *ir.Function:
		return e.layout.FunctionAlign(g)
	case *ir.Variable:
		if g.Align != 0 {
			return g.Align.Bytes()
		}
		if align, certain := e.layout.ABIAlign(g.ValueType); certain && !isAbsolute(&g.Symbol) {
			return align
		}
	}
	return 1
}

// addressOperand returns the pointer that a scalar integer was cast from, or nil.
func addressOperand(c ir.Constant) ir.Constant {
	if cast, ok := c.(*ir.ConstExpr); ok && (cast.Op == ir.OpPtrToInt || cast.Op == ir.OpPtrToAddr) {
		return cast.Args[0]
	}
	return nil
}

// difference subtracts two pointers with one base that were cast to integers.
func (e Evaluator) difference(x, y ir.Constant) ir.Constant {
	p, q := addressOperand(x), addressOperand(y)
	if p == nil || q == nil {
		return nil
	}
	isAddresses := asExpr(x, ir.OpPtrToAddr) != nil && asExpr(y, ir.OpPtrToAddr) != nil
	a, b := e.addressOf(p, allOffsets), e.addressOf(q, allOffsets)
	if !sameValue(a.base, b.base) || !isAddresses && !e.layout.IsIntegral(p.Type().AddrSpace()) {
		return nil
	}
	width := x.Type().Bits()
	if width > maxIntWidth || width > a.offset.Width() && (!e.cannotWrap(a) || !e.cannotWrap(b)) {
		return nil
	}
	return IntConstant(a.offset.SExtOrTrunc(width).Sub(b.offset.SExtOrTrunc(width)))
}
