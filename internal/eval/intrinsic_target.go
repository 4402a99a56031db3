package eval

import (
	"github.com/gopt/gopt/internal/num/apint"
	"github.com/gopt/gopt/internal/num/softfloat"
	"github.com/gopt/gopt/ir"
)

func targetIntrinsics() []intrinsic {
	return append(x86Conversions(), []intrinsic{
		{ir.IntrWasmTruncSigned, exactToInt(true, softfloat.Invalid), defaultEnvironment},
		{ir.IntrWasmTruncUnsigned, exactToInt(false, softfloat.Invalid), defaultEnvironment},
		{ir.IntrWasmTruncSaturateSigned, saturatingToInt(true), defaultEnvironment},
		{ir.IntrWasmTruncSaturateUnsigned, saturatingToInt(false), defaultEnvironment},
		{ir.IntrARMMVEVctp8, foldTailPredicate, anyEnvironment},
		{ir.IntrARMMVEVctp16, foldTailPredicate, anyEnvironment},
		{ir.IntrARMMVEVctp32, foldTailPredicate, anyEnvironment},
		{ir.IntrARMMVEVctp64, foldTailPredicate, anyEnvironment},
		{ir.IntrAArch64SVEConvertFromSVBool, foldFromSVBool, anyEnvironment},
		{ir.IntrAMDGCNPerm, foldPermuteBytes, anyEnvironment},
		{ir.IntrAMDGCNSin, sineOfTurns("sin", 0), defaultEnvironment},
		{ir.IntrAMDGCNCos, sineOfTurns("cos", 1), defaultEnvironment},
		{ir.IntrAMDGCNFract, rounded(fractionAboveFloor), defaultEnvironment},
		{ir.IntrAMDGCNFMulLegacy, rounded(legacyMultiply), defaultEnvironment},
		{ir.IntrAMDGCNFMALegacy, rounded(legacyMultiplyAdd), defaultEnvironment},
		{ir.IntrAMDGCNCubeid, onCube(func(p cubePoint) softfloat.Float { return p.face }), defaultEnvironment},
		{ir.IntrAMDGCNCubema, onCube(func(p cubePoint) softfloat.Float { return p.twiceMajor }), defaultEnvironment},
		{ir.IntrAMDGCNCubesc, onCube(func(p cubePoint) softfloat.Float { return p.s }), defaultEnvironment},
		{ir.IntrAMDGCNCubetc, onCube(func(p cubePoint) softfloat.Float { return p.t }), defaultEnvironment},
	}...)
}

func x86Conversions() []intrinsic {
	var table []intrinsic
	add := func(signed bool, refused softfloat.Status, ids ...ir.Intrinsic) {
		for _, id := range ids {
			table = append(table, intrinsic{id, convertLowestLane(exactToInt(signed, refused)), defaultEnvironment})
		}
	}
	// The conversions that don't truncate round as the control register says, so they must be exact.
	const truncating, rounding = softfloat.Invalid, softfloat.Invalid | softfloat.Inexact
	add(true, rounding,
		ir.IntrX86Cvtss2si, ir.IntrX86Cvtss2si64,
		ir.IntrX86Cvtsd2si, ir.IntrX86Cvtsd2si64)
	add(true, truncating,
		ir.IntrX86Cvttss2si, ir.IntrX86Cvttss2si64,
		ir.IntrX86Cvttsd2si, ir.IntrX86Cvttsd2si64)
	add(true, rounding,
		ir.IntrX86AVX512Vcvtss2si32, ir.IntrX86AVX512Vcvtss2si64,
		ir.IntrX86AVX512Vcvtsd2si32, ir.IntrX86AVX512Vcvtsd2si64)
	add(false, rounding,
		ir.IntrX86AVX512Vcvtss2usi32, ir.IntrX86AVX512Vcvtss2usi64,
		ir.IntrX86AVX512Vcvtsd2usi32, ir.IntrX86AVX512Vcvtsd2usi64)
	add(true, truncating,
		ir.IntrX86AVX512Cvttss2si, ir.IntrX86AVX512Cvttss2si64,
		ir.IntrX86AVX512Cvttsd2si, ir.IntrX86AVX512Cvttsd2si64)
	add(false, truncating,
		ir.IntrX86AVX512Cvttss2usi, ir.IntrX86AVX512Cvttss2usi64,
		ir.IntrX86AVX512Cvttsd2usi, ir.IntrX86AVX512Cvttsd2usi64)
	return table
}

func convertLowestLane(convert folder) folder {
	const currentDirection = 4
	return func(c call, t *ir.Type, args []ir.Constant) ir.Constant {
		if len(args) > 1 && !ir.Identical(args[1], ir.NewInt(ir.I32, currentDirection)) {
			return nil
		}
		lane := ir.Member(args[0], 0)
		if lane == nil {
			return nil
		}
		return convert(c, t, []ir.Constant{lane})
	}
}

// exactToInt folds a truncating conversion unless it raises one of the refused exceptions.
func exactToInt(signed bool, refused softfloat.Status) folder {
	return func(c call, t *ir.Type, args []ir.Constant) ir.Constant {
		x, known := c.floatInput(args[0])
		if !known || t.Bits() > maxIntWidth {
			return nil
		}
		result, status := softfloat.ToInt(x, t.Bits(), signed, softfloat.TowardZero)
		if status&refused != 0 {
			return nil
		}
		return IntConstant(result)
	}
}

func foldTailPredicate(c call, t *ir.Type, args []ir.Constant) ir.Constant {
	if count, known := Int(args[0]); known {
		return c.leadingLanes(t, count)
	}
	return nil
}

func foldFromSVBool(_ call, t *ir.Type, args []ir.Constant) ir.Constant {
	if lane, known := ir.UniformValue(args[0]).(*ir.ConstInt); known && lane.IsZero() {
		return ir.Zero(t)
	}
	return nil
}

// foldPermuteBytes picks each byte of the result from the eight bytes of two operands, as a byte of the third says.
func foldPermuteBytes(_ call, t *ir.Type, args []ir.Constant) ir.Constant {
	const firstSign, zeroByte = 8, 12
	high, knowHigh := intOrZero(args[0])
	low, knowLow := intOrZero(args[1])
	selectors, knowSelectors := intOrZero(args[2])
	if !knowHigh || !knowLow || !knowSelectors {
		return nil
	}
	source := high.Low64()<<32 | low.Low64()
	result, undefBytes := uint64(0), apint.Zero(8)
	for shift := 0; shift < 32; shift += 8 {
		switch selector := selectors.Low64() >> shift & 0xff; {
		case selector < firstSign:
			result |= source >> (8 * selector) & 0xff << shift
			if isUndef(args[1-selector/4]) {
				undefBytes = undefBytes.Or(apint.OneBit(8, int(selector)))
			}
		case selector < zeroByte: // the sign of one of the four 16-bit halves
			result |= source >> (16*(selector-firstSign) + 15) & 1 * 0xff << shift
		case selector > zeroByte:
			result |= 0xff << shift
		}
	}
	if undefBytes.OnesCount() == 4 { // only four different bytes reach every value
		return ir.Undef(t)
	}
	return ir.NewInt(t, int64(result))
}

// sineOfTurns folds the named function of an angle in full turns. It is a sine that is some quarter turns ahead.
func sineOfTurns(name string, quartersAhead uint64) folder {
	const mode = softfloat.NearestEven
	const maxTurns = 256 // beyond that, generations of the hardware differ
	twoPi := softfloat.Float{Format: softfloat.Double, Lo: 0x401921FB54442D18}
	return onFloats(func(c call, _ *ir.Type, x []softfloat.Float) ir.Constant {
		turns, _ := softfloat.Convert(x[0], softfloat.Double, mode)
		if !atLeast(smallFloat(softfloat.Double, maxTurns), turns.Abs()) {
			return nil
		}
		if quarters, status := softfloat.ToInt(scaleByPowerOfTwo(turns, 2), 64, true, mode); status == 0 {
			return FloatConstant(smallFloat(x[0].Format, [...]int64{0, 1, 0, -1}[(quarters.Low64()+quartersAhead)%4]))
		}
		angle, _ := softfloat.Mul(turns, twoPi, mode)
		wide, known := c.transcendental(name, []softfloat.Float{angle})
		if !known {
			return nil
		}
		result, _ := softfloat.Convert(wide, x[0].Format, mode)
		return c.floatOutput(result)
	})
}

func atLeast(x, y softfloat.Float) bool {
	order := softfloat.Compare(x, y)
	return order == softfloat.Greater || order == softfloat.Equal
}

// fractionAboveFloor is x - floor(x), kept below one.
func fractionAboveFloor(x []softfloat.Float, mode softfloat.Rounding) (softfloat.Float, softfloat.Status) {
	floor, _ := softfloat.RoundToIntegral(x[0], softfloat.Downward)
	if fraction, status := softfloat.Sub(x[0], floor, mode); fraction != smallFloat(fraction.Format, 1) {
		return fraction, status
	}
	return softfloat.Sub(x[0], floor, softfloat.TowardZero)
}

// withLegacyZero makes both factors +0 if one is zero: the product is then +0 even with a NaN or an infinity.
func withLegacyZero(x, y softfloat.Float) (softfloat.Float, softfloat.Float) {
	if x.IsZero() || y.IsZero() {
		zero := softfloat.Zero(x.Format, false)
		return zero, zero
	}
	return x, y
}

func legacyMultiply(x []softfloat.Float, mode softfloat.Rounding) (softfloat.Float, softfloat.Status) {
	a, b := withLegacyZero(x[0], x[1])
	return softfloat.Mul(a, b, mode)
}

func legacyMultiplyAdd(x []softfloat.Float, mode softfloat.Rounding) (softfloat.Float, softfloat.Status) {
	a, b := withLegacyZero(x[0], x[1])
	return softfloat.FMA(a, b, x[2], mode)
}

// cubePoint is where a direction meets a cube map.
type cubePoint struct{ face, twiceMajor, s, t softfloat.Float }

func onCube(pick func(cubePoint) softfloat.Float) folder {
	return onFloats(func(c call, _ *ir.Type, x []softfloat.Float) ir.Constant {
		return c.floatOutput(pick(projectOnCube(x[0], x[1], x[2])))
	})
}

func projectOnCube(x, y, z softfloat.Float) cubePoint {
	point := func(face int64, major, s, t softfloat.Float) cubePoint {
		return cubePoint{smallFloat(x.Format, face), scaleByPowerOfTwo(major, 1), s, t}
	}
	isNegative := func(v softfloat.Float) bool { return v.Signbit() && !v.IsZero() && !v.IsNaN() }
	alongZ, alongY := atLeast(z.Abs(), x.Abs()) && atLeast(z.Abs(), y.Abs()), atLeast(y.Abs(), x.Abs())
	switch {
	case alongZ && isNegative(z):
		return point(5, z, x.Neg(), y.Neg())
	case alongZ:
		return point(4, z, x, y.Neg())
	case alongY && isNegative(y):
		return point(3, y, x, z.Neg())
	case alongY:
		return point(2, y, x, z)
	case isNegative(x):
		return point(1, x, z, y.Neg())
	}
	return point(0, x, z.Neg(), y.Neg())
}
