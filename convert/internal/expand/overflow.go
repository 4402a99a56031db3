package expand

import (
	"math/big"

	"github.com/gopt/gopt/ir"
)

func overflowExpansion(in ir.Intrinsic) expansion {
	switch in {
	case ir.IntrSAddWithOverflow, ir.IntrUAddWithOverflow, ir.IntrSSubWithOverflow, ir.IntrUSubWithOverflow:
		return sumWithOverflow
	case ir.IntrSMulWithOverflow, ir.IntrUMulWithOverflow:
		return productWithOverflow
	case ir.IntrSAddSat, ir.IntrUAddSat, ir.IntrSSubSat, ir.IntrUSubSat:
		return saturatingSum
	case ir.IntrSShlSat, ir.IntrUShlSat:
		return saturatingShift
	}
	return nil
}

// checkedSum adds or subtracts.
func (w *writer) checkedSum(op ir.Opcode, isSigned bool, x, y ir.Value) (sum, overflows ir.Value) {
	sum = w.Binary(op, x, y)
	switch {
	case isSigned: // the sum must lie on the side of x that the sign of y says
		isLess := w.ICmp(choose(op == ir.OpAdd, ir.SLT, ir.SGT), sum, x)
		return sum, w.Xor(isLess, w.compare(ir.SLT, y, 0))
	case op == ir.OpAdd:
		return sum, w.ICmp(ir.ULT, sum, x)
	}
	return sum, w.ICmp(ir.ULT, x, y)
}

func sumWithOverflow(w *writer) ir.Value {
	x, y := w.frozenPair()
	op, isSigned := w.in.CheckedOp()
	return w.pair(w.checkedSum(op, isSigned, x, y))
}

func productWithOverflow(w *writer) ir.Value {
	_, isSigned := w.in.CheckedOp()
	whole := w.frozen(w.wideProduct(isSigned))
	product := w.resize(whole, width(w.args[0]), isSigned)
	return w.pair(product, w.ICmp(ir.NE, w.resize(product, width(whole), isSigned), whole))
}

// wideProduct multiplies the first two arguments in twice their width.
func (w *writer) wideProduct(isSigned bool) ir.Value {
	bits := 2 * width(w.args[0])
	if 64 < bits && bits <= 128 && has32BitRegisters(w.call) {
		return w.resize(w.productOfHalves(isSigned), bits, isSigned)
	}
	return w.Mul(w.resize(w.args[0], bits, isSigned), w.resize(w.args[1], bits, isSigned))
}

// productOfHalves makes 128 bits from four multiplications of i64. For one of i128, an older back end would call
// __multi3, which 32-bit targets lack.
func (w *writer) productOfHalves(isSigned bool) ir.Value {
	split := func(v ir.Value) (high, low ir.Value) {
		v = w.resize(w.frozen(v), 64, isSigned)
		return w.Binary(choose(isSigned, ir.OpAShr, ir.OpLShr), v, like(v, 32)), w.And(v, likeBig(v, big.NewInt(1<<32-1)))
	}
	xHigh, xLow := split(w.args[0])
	yHigh, yLow := split(w.args[1])
	sum := w.resize(w.Mul(xLow, yLow), 128, false)
	add := func(x, y ir.Value, shift int) {
		sum = w.Add(sum, w.Shl(w.resize(w.Mul(x, y), 128, isSigned), like(sum, shift)))
	}
	add(xHigh, yLow, 32)
	add(xLow, yHigh, 32)
	add(xHigh, yHigh, 64)
	return sum
}

func saturatingSum(w *writer) ir.Value {
	x, y := w.frozenPair()
	op := choose(w.in == ir.IntrSAddSat || w.in == ir.IntrUAddSat, ir.OpAdd, ir.OpSub)
	isSigned := w.in == ir.IntrSAddSat || w.in == ir.IntrSSubSat
	sum, overflows := w.checkedSum(op, isSigned, x, y)
	if w.in == ir.IntrUSubSat {
		return w.Select(overflows, like(x, 0), sum)
	}
	return w.Select(overflows, w.limitToward(x, isSigned), sum)
}

func saturatingShift(w *writer) ir.Value {
	x, amount := w.frozenPair()
	isSigned := w.in == ir.IntrSShlSat
	result := w.Shl(x, amount)
	overflows := w.ICmp(ir.NE, w.Binary(choose(isSigned, ir.OpAShr, ir.OpLShr), result, amount), x)
	return w.Select(overflows, w.limitToward(x, isSigned), result)
}

// limitToward returns the least integer if x is negative, and otherwise the greatest.
func (w *writer) limitToward(x ir.Value, isSigned bool) ir.Value {
	low, high := limits(width(x), isSigned)
	if !isSigned {
		return likeBig(x, high)
	}
	return w.Select(w.compare(ir.SLT, x, 0), likeBig(x, low), likeBig(x, high))
}
