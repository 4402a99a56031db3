package eval

import (
	"github.com/gopt/gopt/internal/num/apint"
	"github.com/gopt/gopt/internal/num/softfloat"
	"github.com/gopt/gopt/ir"
)

func floatIntrinsics() []intrinsic {
	return []intrinsic{
		{ir.IntrFAbs, eachLane(foldSign), anyEnvironment},
		{ir.IntrCopySign, eachLane(foldSign), anyEnvironment},
		{ir.IntrIsFPClass, eachLane(foldClassTest), anyEnvironment},
		{ir.IntrCanonicalize, eachLane(foldCanonicalize), defaultEnvironment},
		{ir.IntrCeil, rounded(integral(softfloat.Upward)), defaultEnvironment},
		{ir.IntrFloor, rounded(integral(softfloat.Downward)), defaultEnvironment},
		{ir.IntrTrunc, rounded(integral(softfloat.TowardZero)), defaultEnvironment},
		{ir.IntrRound, rounded(integral(softfloat.NearestAway)), defaultEnvironment},
		{ir.IntrRoundEven, rounded(integral(softfloat.NearestEven)), defaultEnvironment},
		{ir.IntrRint, rounded(nearbyIntegral), defaultEnvironment},
		{ir.IntrNearbyInt, rounded(nearbyIntegral), defaultEnvironment},
		{ir.IntrMinNum, extremum(softfloat.Less, skipsQuietNaN), defaultEnvironment},
		{ir.IntrMaxNum, extremum(softfloat.Greater, skipsQuietNaN), defaultEnvironment},
		{ir.IntrMinimum, extremum(softfloat.Less, givesNaN), defaultEnvironment},
		{ir.IntrMaximum, extremum(softfloat.Greater, givesNaN), defaultEnvironment},
		{ir.IntrMinimumNum, extremum(softfloat.Less, skipsNaN), defaultEnvironment},
		{ir.IntrMaximumNum, extremum(softfloat.Greater, skipsNaN), defaultEnvironment},
		{ir.IntrFMA, rounded(fusedMultiplyAdd), defaultEnvironment},
		{ir.IntrFMulAdd, rounded(fusedMultiplyAdd), defaultEnvironment},
		{ir.IntrSqrt, rounded(squareRoot), defaultEnvironment},
		{ir.IntrLdexp, withExponent(scaleByPowerOfTwo), defaultEnvironment},
		{ir.IntrPowi, withExponent(integerPower), defaultEnvironment},
		{ir.IntrFrexp, fields(onFloats(foldFrexpFraction), onFloats(foldFrexpExponent)), defaultEnvironment},
		{ir.IntrModf, fields(rounded(fractionalPart), rounded(integral(softfloat.TowardZero))), defaultEnvironment},
		{ir.IntrFPToSISat, saturatingToInt(true), defaultEnvironment},
		{ir.IntrFPToUISat, saturatingToInt(false), defaultEnvironment},
		{ir.IntrConvertToFP16, throughHalf(ir.OpFPTrunc, ir.OpBitCast), defaultEnvironment},
		{ir.IntrConvertFromFP16, throughHalf(ir.OpBitCast, ir.OpFPExt), defaultEnvironment},
		{ir.IntrPow, elementary("pow"), defaultEnvironment},
		{ir.IntrAtan2, elementary("atan2"), defaultEnvironment},
		{ir.IntrSinCos, fields(elementary("sin"), elementary("cos")), defaultEnvironment},
		{ir.IntrSin, elementary("sin"), defaultEnvironment},
		{ir.IntrCos, elementary("cos"), defaultEnvironment},
		{ir.IntrTan, elementary("tan"), defaultEnvironment},
		{ir.IntrAsin, elementary("asin"), defaultEnvironment},
		{ir.IntrAcos, elementary("acos"), defaultEnvironment},
		{ir.IntrAtan, elementary("atan"), defaultEnvironment},
		{ir.IntrSinh, elementary("sinh"), defaultEnvironment},
		{ir.IntrCosh, elementary("cosh"), defaultEnvironment},
		{ir.IntrTanh, elementary("tanh"), defaultEnvironment},
		{ir.IntrExp, elementary("exp"), defaultEnvironment},
		{ir.IntrExp2, elementary("exp2"), defaultEnvironment},
		{ir.IntrExp10, elementary("exp10"), defaultEnvironment},
		{ir.IntrLog, elementary("log"), defaultEnvironment},
		{ir.IntrLog2, elementary("log2"), defaultEnvironment},
		{ir.IntrLog10, elementary("log10"), defaultEnvironment},
	}
}

// nanIfUndef chooses a NaN for undef.
func nanIfUndef(c ir.Constant) ir.Constant {
	if format, known := Format(c.Type()); known && isUndef(c) {
		return FloatConstant(softfloat.NaN(format))
	}
	return c
}

// onFloats folds a function of floats in each lane.
func onFloats(compute func(c call, t *ir.Type, x []softfloat.Float) ir.Constant) folder {
	return eachLane(func(c call, t *ir.Type, args []ir.Constant) ir.Constant {
		x := make([]softfloat.Float, len(args))
		for i, arg := range args {
			var known bool
			if x[i], known = c.floatInput(nanIfUndef(arg)); !known {
				return nil
			}
		}
		return compute(c, t, x)
	})
}

func rounded(op arithmetic) folder {
	return onFloats(func(c call, _ *ir.Type, x []softfloat.Float) ir.Constant { return c.compute(op, x) })
}

func elementary(name string) folder {
	return onFloats(func(c call, _ *ir.Type, x []softfloat.Float) ir.Constant {
		if result, known := c.transcendental(name, x); known {
			return c.floatOutput(result)
		}
		return nil
	})
}

func operator(op ir.Opcode) arithmetic {
	return func(x []softfloat.Float, mode softfloat.Rounding) (softfloat.Float, softfloat.Status) {
		return floatArithmetic(op, x[0], x[1], mode)
	}
}

func fusedMultiplyAdd(x []softfloat.Float, mode softfloat.Rounding) (softfloat.Float, softfloat.Status) {
	return softfloat.FMA(x[0], x[1], x[2], mode)
}

func squareRoot(x []softfloat.Float, mode softfloat.Rounding) (softfloat.Float, softfloat.Status) {
	return softfloat.Sqrt(x[0], mode)
}

func integralRaisingInexact(x []softfloat.Float, mode softfloat.Rounding) (softfloat.Float, softfloat.Status) {
	return softfloat.RoundToIntegral(x[0], mode)
}

func nearbyIntegral(x []softfloat.Float, mode softfloat.Rounding) (softfloat.Float, softfloat.Status) {
	result, status := softfloat.RoundToIntegral(x[0], mode)
	return result, status &^ softfloat.Inexact
}

func integral(direction softfloat.Rounding) arithmetic {
	return func(x []softfloat.Float, _ softfloat.Rounding) (softfloat.Float, softfloat.Status) {
		return nearbyIntegral(x, direction)
	}
}

func fractionalPart(x []softfloat.Float, _ softfloat.Rounding) (softfloat.Float, softfloat.Status) {
	if x[0].IsInf() {
		return softfloat.Zero(x[0].Format, x[0].Signbit()), 0
	}
	return softfloat.Mod(x[0], smallFloat(x[0].Format, 1))
}

func smallFloat(format softfloat.Format, n int64) softfloat.Float {
	x, _ := softfloat.FromInt(format, apint.NewSigned(64, n), true, softfloat.NearestEven)
	return x
}

// foldSign folds fabs and copysign, which work on bits and ignore the environment.
func foldSign(_ call, _ *ir.Type, args []ir.Constant) ir.Constant {
	var negative [2]bool
	for i, arg := range args {
		var known bool
		if negative[i], known = signOf(nanIfUndef(arg)); !known {
			return nil
		}
	}
	if negative[0] == negative[1] {
		return nanIfUndef(args[0])
	}
	return negate(nanIfUndef(args[0]))
}

func signOf(c ir.Constant) (negative, known bool) {
	if pair, ok := c.(*ir.ConstFloat); ok && c.Type() == ir.PPCFP128 {
		_, leading := pair.Bits()
		return leading>>63 != 0, true
	}
	x, known := Float(c)
	return known && x.Signbit(), known
}

// foldClassTest sees a denormal in every denormal mode.
func foldClassTest(_ call, _ *ir.Type, args []ir.Constant) ir.Constant {
	x, knowX := Float(nanIfUndef(args[0]))
	classes, knowClasses := Int(args[1])
	if !knowX || !knowClasses {
		return nil
	}
	return ir.Bool(classes.Low64()&uint64(x.Class()) != 0)
}

func foldCanonicalize(c call, t *ir.Type, args []ir.Constant) ir.Constant {
	if isUndef(args[0]) {
		return ir.Zero(t)
	}
	x, known := c.floatInput(args[0])
	if !known || x.IsNaN() { // the target chooses its canonical NaN
		return nil
	}
	return c.floatOutput(x)
}

// nanRule says what a minimum or maximum makes of a number and a NaN.
type nanRule uint8

const (
	givesNaN nanRule = iota
	skipsNaN
	skipsQuietNaN // LLVM's releases and targets disagree about a signaling one, so that is left alone
)

// extremum folds the choice of the operand that compares as wanted with the other. -0 is less than +0.
func extremum(wanted softfloat.Ordering, rule nanRule) folder {
	ofNumbers := onFloats(func(c call, _ *ir.Type, x []softfloat.Float) ir.Constant {
		if rule == skipsQuietNaN && (x[0].IsSignaling() || x[1].IsSignaling()) {
			return nil
		}
		if prefersFirst(x[0], x[1], wanted, rule) {
			return c.floatOutput(x[0].Quiet())
		}
		return c.floatOutput(x[1].Quiet())
	})
	isUndefined := func(c ir.Constant) bool { return isUndef(c) || isPoison(c) }
	return func(c call, t *ir.Type, args []ir.Constant) ir.Constant {
		return c.lanewise(t, args, func(t *ir.Type, lane []ir.Constant) ir.Constant {
			a, b := lane[0], lane[1]
			switch { // take undef or poison to equal the other operand
			case isUndef(a) && isUndef(b) && c.yieldsEveryEncoding(t):
				return a
			case isUndefined(a):
				a = b
			case isUndefined(b):
				b = a
			}
			return ofNumbers(c, t, []ir.Constant{a, b})
		})
	}
}

func prefersFirst(x, y softfloat.Float, wanted softfloat.Ordering, rule nanRule) bool {
	switch order := softfloat.Compare(x, y); order {
	case softfloat.Unordered:
		return x.IsNaN() == (rule == givesNaN)
	case softfloat.Equal:
		return x.Signbit() == (wanted == softfloat.Less)
	default:
		return order == wanted
	}
}

// withExponent folds a function of a float and a signed integer.
func withExponent(op func(x softfloat.Float, n int64) softfloat.Float) folder {
	return eachLane(func(c call, _ *ir.Type, args []ir.Constant) ir.Constant {
		x, knowX := c.floatInput(nanIfUndef(args[0]))
		exponent, knowExponent := intOrZero(args[1])
		if !knowX || !knowExponent {
			return nil
		}
		n, fits := exponent.Int64()
		if !fits {
			return nil
		}
		return c.floatOutput(op(x, n))
	})
}

func scaleByPowerOfTwo(x softfloat.Float, n int64) softfloat.Float {
	const beyondEveryFormat = 1 << 20
	result, _ := softfloat.Scale(x, int(max(-beyondEveryFormat, min(n, beyondEveryFormat))), softfloat.NearestEven)
	return result
}

// integerPower squares and multiplies in the widest format. The LangRef leaves powi's roundings open.
func integerPower(x softfloat.Float, n int64) softfloat.Float {
	const mode = softfloat.NearestEven
	square, _ := softfloat.Convert(x, softfloat.Quad, mode)
	one := smallFloat(softfloat.Quad, 1)
	power := one
	for rest := n; rest != 0; rest /= 2 {
		if rest%2 != 0 {
			power, _ = softfloat.Mul(power, square, mode)
		}
		square, _ = softfloat.Mul(square, square, mode)
	}
	if n < 0 {
		power, _ = softfloat.Div(one, power, mode)
	}
	result, _ := softfloat.Convert(power, x.Format, mode)
	return result
}

func foldFrexpFraction(_ call, _ *ir.Type, x []softfloat.Float) ir.Constant {
	fraction, _ := softfloat.Frexp(x[0])
	return FloatConstant(fraction)
}

func foldFrexpExponent(_ call, t *ir.Type, x []softfloat.Float) ir.Constant {
	_, exponent := softfloat.Frexp(x[0])
	result := ir.NewInt(t, int64(exponent))
	if kept, _ := result.Int64(); kept != int64(exponent) {
		return nil
	}
	return result
}

func saturatingToInt(signed bool) folder {
	return onFloats(func(_ call, t *ir.Type, x []softfloat.Float) ir.Constant {
		if t.Bits() > maxIntWidth {
			return nil
		}
		result, _ := softfloat.ToInt(x[0], t.Bits(), signed, softfloat.TowardZero)
		return IntConstant(result)
	})
}

// throughHalf folds a cast to half and a cast from it.
func throughHalf(first, second ir.Opcode) folder {
	return eachLane(func(c call, t *ir.Type, args []ir.Constant) ir.Constant {
		if t.Bits() == args[0].Type().Bits() {
			return nil
		}
		half := c.operation(&ir.Operation{Op: first, Typ: ir.Half}, args)
		if half == nil {
			return nil
		}
		if x, known := Float(half); known && x.IsSubnormal() && !c.KeepsDenormals(ir.Half) {
			return nil // whether a storage format is flushed depends on the target
		}
		return c.operation(&ir.Operation{Op: second, Typ: t}, []ir.Constant{half})
	})
}
