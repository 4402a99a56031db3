package expand

import "github.com/gopt/gopt/ir"

// The direction of rounding is left open. These round down, as LLVM's back ends do.
func fixedPointExpansion(in ir.Intrinsic) expansion {
	switch in {
	case ir.IntrSMulFix, ir.IntrUMulFix, ir.IntrSMulFixSat, ir.IntrUMulFixSat:
		return fixedPointProduct
	case ir.IntrSDivFix, ir.IntrUDivFix, ir.IntrSDivFixSat, ir.IntrUDivFixSat:
		return fixedPointQuotient
	}
	return nil
}

func fixedPointProduct(w *writer) ir.Value {
	isSigned := w.in == ir.IntrSMulFix || w.in == ir.IntrSMulFixSat
	product := w.wideProduct(isSigned)
	product = w.Binary(choose(isSigned, ir.OpAShr, ir.OpLShr), product, like(product, w.immediate(2, 0, width(w.call))))
	return w.narrow(product, isSigned, w.in == ir.IntrSMulFixSat || w.in == ir.IntrUMulFixSat)
}

// widestDivision is what the back end of every release can divide.
const widestDivision = 128

func fixedPointQuotient(w *writer) ir.Value {
	isSigned := w.in == ir.IntrSDivFix || w.in == ir.IntrSDivFixSat
	scale := w.immediate(2, 0, width(w.call))
	bits := width(w.call) + scale + choose(isSigned, 1, 0) // one more, so that dividing by -1 can't overflow
	if bits > widestDivision {
		return w.fail(w.call.Typ)
	}
	x, y := w.resize(w.args[0], bits, isSigned), w.resize(w.args[1], bits, isSigned)
	x = w.Shl(x, like(x, scale))
	if !isSigned {
		return w.narrow(w.UDiv(x, y), false, w.in == ir.IntrUDivFixSat)
	}
	x, y = w.frozen(x), w.frozen(y)
	wasRoundedUp := w.And(w.compare(ir.NE, w.SRem(x, y), 0), w.compare(ir.SLT, w.Xor(x, y), 0))
	return w.narrow(w.Sub(w.SDiv(x, y), w.resize(wasRoundedUp, bits, false)), true, w.in == ir.IntrSDivFixSat)
}

// narrow gives an exact result the call's type.
func (w *writer) narrow(v ir.Value, isSigned, saturates bool) ir.Value {
	if saturates {
		low, high := limits(width(w.call), isSigned)
		v = w.extreme(choose(isSigned, ir.SLT, ir.ULT), w.frozen(v), likeBig(v, high))
		if isSigned {
			v = w.extreme(ir.SGT, v, likeBig(v, low))
		}
	}
	return w.resize(v, width(w.call), isSigned)
}
