package floatfact

import "github.com/gopt/gopt/ir"

// Intrinsic returns the result of an intrinsic whose arguments all have the result's format, and whether it knows
// the intrinsic. Transcendental functions get room for a libm that is a little off.
func Intrinsic(id ir.Intrinsic, args []Fact) (Fact, bool) {
	x := args[0]
	switch id {
	case ir.IntrFAbs:
		return Abs(x), true
	case ir.IntrCopySign:
		return copySign(x, args[1]), true
	case ir.IntrCanonicalize:
		return x, true
	case ir.IntrCeil, ir.IntrFloor, ir.IntrTrunc, ir.IntrRound, ir.IntrRoundEven, ir.IntrRint, ir.IntrNearbyInt:
		return integral(x), true
	case ir.IntrMinNum, ir.IntrMinimum, ir.IntrMinimumNum:
		return least(x, args[1], id == ir.IntrMinimumNum), true
	case ir.IntrMaxNum, ir.IntrMaximum, ir.IntrMaximumNum:
		return Neg(least(Neg(x), Neg(args[1]), id == ir.IntrMaximumNum)), true
	case ir.IntrFMA, ir.IntrFMulAdd:
		return Binary(ir.OpFAdd, Binary(ir.OpFMul, x, args[1]), args[2]), true
	case ir.IntrSqrt:
		return squareRoot(x), true
	case ir.IntrSin, ir.IntrCos:
		return upTo(x, 1, x.MayBeInf()), true
	case ir.IntrAtan, ir.IntrTanh:
		return upTo(x, 1, false), true
	case ir.IntrExp, ir.IntrExp2, ir.IntrExp10:
		return exponential(x), true
	case ir.IntrLog, ir.IntrLog2, ir.IntrLog10:
		return logarithm(x), true
	}
	return Fact{}, false
}

func (f Fact) mayBeBelowZero() bool { return f.sides[negative].finite || f.sides[negative].inf }

func copySign(x, sign Fact) Fact {
	result := WithEitherSign(x)
	for bit, s := range sign.sides {
		if s.isEmpty() && !sign.nan {
			result.sides[bit] = side{}
		}
	}
	return result
}

func integral(x Fact) Fact {
	for sign, s := range x.sides {
		if s.finite {
			x.sides[sign] = side{lo: max(s.lo, 0), hi: max(s.hi, 0), zero: s.zero || s.lo < 0, finite: true, inf: s.inf}
		}
	}
	return x
}

// least covers every kind of minimum. Only minimumnum is sure to pass over a signalling NaN.
func least(x, y Fact, skipsAnyNaN bool) Fact {
	result := Join(Satisfying(ir.FloatULE, x, y), Satisfying(ir.FloatULE, y, x)).WithEitherZero()
	result.nan = x.nan && y.nan || !skipsAnyNaN && (x.nan || y.nan)
	return result
}

func squareRoot(x Fact) Fact {
	result := Fact{format: x.format, nan: x.nan || x.mayBeBelowZero()}
	result.sides = [2]side{x.sides[positive].onlyZeroAndInf(), {zero: x.sides[negative].zero}}
	if s := x.sides[positive]; s.finite {
		result.addRounded(positive, s.lo>>1, (s.hi+1)>>1, true)
	}
	return result
}

// upTo returns the numbers of either sign up to 2^hi.
func upTo(x Fact, hi int32, makesNaN bool) Fact {
	result := Fact{format: x.format, nan: x.nan || makesNaN}
	result.addRounded(positive, tiny(x.format)-1, hi, false)
	return WithEitherSign(result)
}

func exponential(x Fact) Fact {
	hi := int32(1)
	switch s := x.sides[positive]; {
	case s.inf, s.hi > 14:
		hi = huge(x.format)
	case s.finite:
		hi += 4 << max(s.hi, 0) // no base is above 2^4
	}
	return Abs(upTo(x, hi, false))
}

func logarithm(x Fact) Fact {
	const widest = 15 // no format has a logarithm beyond 2^15
	result := upTo(x, widest, x.mayBeBelowZero())
	result.sides[positive].inf, result.sides[negative].inf = x.sides[positive].inf, x.MayBeZero()
	return result
}
