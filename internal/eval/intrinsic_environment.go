package eval

import (
	"github.com/gopt/gopt/internal/num/softfloat"
	"github.com/gopt/gopt/ir"
)

// environment is what a floating-point operation runs in. The zero value is the default environment.
type environment struct {
	rounding        softfloat.Rounding
	roundsAnyWay    bool // the direction is known only at run time
	keepsExceptions bool
}

// environmentOf reads the metadata arguments of a constrained operation. It assumes the worst of what it can't read.
func environmentOf(inst *ir.Inst) environment {
	env := environment{roundsAnyWay: true, keepsExceptions: inst.KeepsFloatExceptions()}
	for _, arg := range inst.CallArgs() {
		text, _ := arg.(ir.MDString)
		if rounding, ok := roundingNamed(text); ok {
			env.rounding, env.roundsAnyWay = rounding, false
		}
	}
	return env
}

func roundingNamed(name ir.MDString) (softfloat.Rounding, bool) {
	switch name {
	case "round.tonearest":
		return softfloat.NearestEven, true
	case "round.tonearestaway":
		return softfloat.NearestAway, true
	case "round.towardzero":
		return softfloat.TowardZero, true
	case "round.upward":
		return softfloat.Upward, true
	case "round.downward":
		return softfloat.Downward, true
	}
	return 0, false
}

// arithmetic is an operation on floats of one format.
type arithmetic func(x []softfloat.Float, mode softfloat.Rounding) (softfloat.Float, softfloat.Status)

// compute returns the result of op, unless that depends on the run-time environment or changes it.
func (c call) compute(op arithmetic, x []softfloat.Float) ir.Constant {
	mode := c.rounding
	if c.roundsAnyWay {
		mode = softfloat.Upward
	}
	result, status := op(x, mode)
	if c.roundsAnyWay { // the results of the other directions lie between these two
		lowest, raised := op(x, softfloat.Downward)
		if status |= raised; lowest != result {
			return c.refuse("the result depends on the dynamic rounding mode")
		}
	}
	if c.keepsExceptions && (status != 0 || result.IsSubnormal() && !c.KeepsDenormals(floatTypes[result.Format])) {
		return c.refuse("it raises a floating-point exception")
	}
	return c.floatOutput(result)
}

func constrainedIntrinsics() []intrinsic {
	return []intrinsic{
		{ir.IntrConstrainedFAdd, rounded(operator(ir.OpFAdd)), anyEnvironment},
		{ir.IntrConstrainedFSub, rounded(operator(ir.OpFSub)), anyEnvironment},
		{ir.IntrConstrainedFMul, rounded(operator(ir.OpFMul)), anyEnvironment},
		{ir.IntrConstrainedFDiv, rounded(operator(ir.OpFDiv)), anyEnvironment},
		{ir.IntrConstrainedFRem, rounded(operator(ir.OpFRem)), anyEnvironment},
		{ir.IntrConstrainedFMA, rounded(fusedMultiplyAdd), anyEnvironment},
		{ir.IntrConstrainedFMulAdd, rounded(fusedMultiplyAdd), anyEnvironment},
		{ir.IntrConstrainedSqrt, rounded(squareRoot), anyEnvironment},
		{ir.IntrConstrainedRint, rounded(integralRaisingInexact), anyEnvironment},
		{ir.IntrConstrainedNearbyInt, rounded(nearbyIntegral), anyEnvironment},
		{ir.IntrConstrainedCeil, rounded(integral(softfloat.Upward)), anyEnvironment},
		{ir.IntrConstrainedFloor, rounded(integral(softfloat.Downward)), anyEnvironment},
		{ir.IntrConstrainedTrunc, rounded(integral(softfloat.TowardZero)), anyEnvironment},
		{ir.IntrConstrainedRound, rounded(integral(softfloat.NearestAway)), anyEnvironment},
		{ir.IntrConstrainedRoundEven, rounded(integral(softfloat.NearestEven)), anyEnvironment},
		{ir.IntrConstrainedFCmp, constrainedCompare(softfloat.Float.IsSignaling), anyEnvironment},
		{ir.IntrConstrainedFCmpS, constrainedCompare(softfloat.Float.IsNaN), anyEnvironment},
	}
}

func constrainedCompare(raisesInvalid func(softfloat.Float) bool) folder {
	return onFloats(func(c call, _ *ir.Type, x []softfloat.Float) ir.Constant {
		if c.keepsExceptions && (raisesInvalid(x[0]) || raisesInvalid(x[1])) {
			return c.refuse("it raises a floating-point exception")
		}
		name, _ := c.inst.Args[2].(ir.MDString)
		for pred := ir.FloatOEQ; pred < ir.FloatTrue; pred++ {
			if pred.String() == string(name) {
				return ir.Bool(pred&outcomes[softfloat.Compare(x[0], x[1])] != 0)
			}
		}
		return nil
	})
}
