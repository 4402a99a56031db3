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
	env := environment{roundsAnyWay: true, keepsExceptions: true}
	for _, arg := range inst.CallArgs() {
		text, _ := arg.(ir.MDString)
		if rounding, ok := roundingNamed(text); ok {
			env.rounding, env.roundsAnyWay = rounding, false
		}
		if text == "fpexcept.ignore" || text == "fpexcept.maytrap" { // both allow an exception to be lost
			env.keepsExceptions = false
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
	const prefix = "experimental.constrained."
	return []intrinsic{
		{prefix + "fadd", "F:FFmm", rounded(operator(ir.OpFAdd)), isConstrained},
		{prefix + "fsub", "F:FFmm", rounded(operator(ir.OpFSub)), isConstrained},
		{prefix + "fmul", "F:FFmm", rounded(operator(ir.OpFMul)), isConstrained},
		{prefix + "fdiv", "F:FFmm", rounded(operator(ir.OpFDiv)), isConstrained},
		{prefix + "frem", "F:FFmm", rounded(operator(ir.OpFRem)), isConstrained},
		{prefix + "fma", "F:FFFmm", rounded(fusedMultiplyAdd), isConstrained},
		{prefix + "fmuladd", "F:FFFmm", rounded(fusedMultiplyAdd), isConstrained},
		{prefix + "sqrt", "F:Fmm", rounded(squareRoot), isConstrained},
		{prefix + "rint", "F:Fmm", rounded(integralRaisingInexact), isConstrained},
		{prefix + "nearbyint", "F:Fmm", rounded(nearbyIntegral), isConstrained},
		{prefix + "ceil", "F:Fm", rounded(integral(softfloat.Upward)), isConstrained},
		{prefix + "floor", "F:Fm", rounded(integral(softfloat.Downward)), isConstrained},
		{prefix + "trunc", "F:Fm", rounded(integral(softfloat.TowardZero)), isConstrained},
		{prefix + "round", "F:Fm", rounded(integral(softfloat.NearestAway)), isConstrained},
		{prefix + "roundeven", "F:Fm", rounded(integral(softfloat.NearestEven)), isConstrained},
		{prefix + "fcmp", "B:FFmm", constrainedCompare(softfloat.Float.IsSignaling), isConstrained},
		{prefix + "fcmps", "B:FFmm", constrainedCompare(softfloat.Float.IsNaN), isConstrained},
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
