package expand

import (
	"math/big"

	"github.com/gopt/gopt/internal/eval"
	"github.com/gopt/gopt/internal/num/softfloat"
	"github.com/gopt/gopt/ir"
)

func floatExpansion(in ir.Intrinsic) expansion {
	switch in {
	case ir.IntrMinimum, ir.IntrMaximum, ir.IntrMinimumNum, ir.IntrMaximumNum:
		return floatMinMax
	case ir.IntrFPToSISat, ir.IntrFPToUISat:
		return saturatingConversion
	case ir.IntrRound:
		return func(w *writer) ir.Value { return w.round(w.args[0]) }
	case ir.IntrRoundEven: // outside constrained intrinsics, the rounding mode is to nearest even
		return func(w *writer) ir.Value { return w.older(ir.IntrNearbyInt, w.args[0]) }
	case ir.IntrLround, ir.IntrLlround, ir.IntrLrint, ir.IntrLlrint:
		return roundToInteger
	case ir.IntrModf:
		return modf
	}
	return nil
}

// float returns n in the type t, rounded toward zero.
func (w *writer) float(t *ir.Type, n *big.Float) ir.Value {
	format, ok := eval.Format(t.Scalar())
	if !ok {
		return w.fail(t)
	}
	rounded, _ := softfloat.Round(format, n, softfloat.TowardZero)
	return uniform(t, eval.FloatConstant(rounded))
}

func floatMinMax(w *writer) ir.Value { return w.floatExtreme(w.frozenPair()) }

// floatExtreme picks one of two numbers as the call's intrinsic does. -0 is less than +0.
func (w *writer) floatExtreme(x, y ir.Value) ir.Value {
	isMax, keepsNaN := false, false
	switch w.in {
	case ir.IntrMaximum, ir.IntrReduceFMaximum:
		isMax, keepsNaN = true, true
	case ir.IntrMinimum, ir.IntrReduceFMinimum:
		keepsNaN = true
	case ir.IntrMaximumNum, ir.IntrReduceFMax:
		isMax = true
	}
	flags := w.call.Flags
	var takesX ir.Value = w.FCmp(choose(isMax, ir.FloatOGT, ir.FloatOLT), x, y).WithFlags(flags & ir.NNaN)
	if !flags.Has(ir.NSZ) {
		hasRightSign := w.compare(choose(isMax, ir.SGE, ir.SLT), w.bits(w.leadingPart(x)), 0)
		takesX = w.Or(takesX, w.And(w.FCmp(ir.FloatOEQ, x, y), hasRightSign))
	}
	if !flags.Has(ir.NNaN) {
		takesX = w.Or(takesX, w.isNaN(choose(keepsNaN, x, y)))
	}
	return w.Select(takesX, x, y)
}

func (w *writer) isNaN(x ir.Value) ir.Value { return w.FCmp(ir.FloatUNO, x, x) }

func saturatingConversion(w *writer) ir.Value {
	x, t, isSigned := w.frozen(w.args[0]), w.call.Typ, w.in == ir.IntrFPToSISat
	low, high := limits(width(w.call), isSigned)
	beyond := func(pred ir.Predicate, limit *big.Int) ir.Value {
		return w.FCmp(pred, x, w.float(x.Type(), new(big.Float).SetInt(limit)))
	}
	result := w.Cast(choose(isSigned, ir.OpFPToSI, ir.OpFPToUI), x, t) // poison only where it isn't selected
	result = w.Select(beyond(ir.FloatULT, low), likeBig(result, low), result)
	result = w.Select(beyond(ir.FloatOGT, high), likeBig(result, high), result)
	if !isSigned {
		return result // a NaN gave the lower limit, which is 0
	}
	return w.Select(w.isNaN(x), like(result, 0), result)
}

// round rounds halves away from zero.
func (w *writer) round(x ir.Value) ir.Value {
	if !roundsWrongly(w.call) {
		return w.older(ir.IntrRound, x)
	}
	x = w.frozen(x)
	whole := w.older(ir.IntrTrunc, x)
	goesAway := w.FCmp(ir.FloatOGE, w.older(ir.IntrFAbs, w.FSub(x, whole)), w.float(x.Type(), big.NewFloat(0.5)))
	step := w.older(ir.IntrCopySign, w.float(x.Type(), big.NewFloat(1)), x)
	return w.Select(goesAway, w.FAdd(whole, step), whole)
}

// roundToInteger avoids C's lround and lrint, whose long may have another width.
func roundToInteger(w *writer) ir.Value {
	var whole ir.Value
	if w.in == ir.IntrLround || w.in == ir.IntrLlround {
		whole = w.round(w.args[0])
	} else {
		whole = w.older(ir.IntrRint, w.args[0])
	}
	return w.Freeze(w.FPToSI(whole, w.call.Typ)) // out of range it is some number, and not poison
}

func modf(w *writer) ir.Value {
	x := w.frozen(w.args[0])
	whole := w.older(ir.IntrTrunc, x)
	fraction := w.Select(w.FCmp(ir.FloatOEQ, x, whole), ir.Zero(x.Type()), w.FSub(x, whole)) // inf - inf is a NaN
	return w.pair(w.older(ir.IntrCopySign, fraction, x), whole)
}
