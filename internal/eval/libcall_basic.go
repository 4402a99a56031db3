package eval

import (
	"math/big"

	"github.com/gopt/gopt/internal/num/apint"
	"github.com/gopt/gopt/internal/num/softfloat"
)

// basicArity is [libm.Arity] for the library functions that IEEE 754's basic operations define.
func basicArity(name string) int {
	switch name {
	case "ceil", "floor", "trunc", "round", "roundeven", "rint", "nearbyint", "fabs", "sqrt", "logb", "ilogb":
		return 1
	case "fmod", "remainder", "fmin", "fmax", "fdim", "copysign", "nextafter", "ldexp":
		return 2
	case "fma":
		return 3
	}
	return 0
}

// basicLibResult evaluates those of them that take and return only floating-point numbers.
func basicLibResult(name string, xs []softfloat.Float) (softfloat.Float, softfloat.Status) {
	x := xs[0]
	switch name {
	case "ceil":
		return softfloat.RoundToIntegral(x, softfloat.Upward)
	case "floor":
		return softfloat.RoundToIntegral(x, softfloat.Downward)
	case "trunc":
		return softfloat.RoundToIntegral(x, softfloat.TowardZero)
	case "round":
		return softfloat.RoundToIntegral(x, softfloat.NearestAway)
	case "roundeven", "rint", "nearbyint":
		return softfloat.RoundToIntegral(x, softfloat.NearestEven)
	case "fabs":
		return x.Abs(), 0
	case "copysign":
		return x.CopySign(xs[1]), 0
	case "sqrt":
		return softfloat.Sqrt(x, softfloat.NearestEven)
	case "logb":
		return libLogb(x)
	case "fmod":
		return softfloat.Mod(x, xs[1])
	case "remainder":
		return softfloat.Remainder(x, xs[1])
	case "fmin":
		return libExtreme(x, xs[1], softfloat.Less)
	case "fmax":
		return libExtreme(x, xs[1], softfloat.Greater)
	case "fdim":
		if order := softfloat.Compare(x, xs[1]); order == softfloat.Less || order == softfloat.Equal {
			return softfloat.Zero(x.Format, false), 0
		}
		return softfloat.Sub(x, xs[1], softfloat.NearestEven)
	case "nextafter":
		return libNextAfter(x, xs[1])
	}
	return softfloat.FMA(x, xs[1], xs[2], softfloat.NearestEven)
}

func libLogb(x softfloat.Float) (softfloat.Float, softfloat.Status) {
	if exp, ok := softfloat.Ilogb(x); ok {
		return softfloat.FromInt(x.Format, apint.NewSigned(32, int64(exp)), true, softfloat.NearestEven)
	}
	if x.IsZero() {
		return softfloat.Inf(x.Format, true), softfloat.DivByZero
	}
	return softfloat.Mul(x, x, softfloat.NearestEven) // +∞, or the NaN
}

// libExtreme is fmin or fmax. It takes -0 as less than +0, as C recommends.
func libExtreme(x, y softfloat.Float, want softfloat.Ordering) (softfloat.Float, softfloat.Status) {
	switch order := softfloat.Compare(x, y); {
	case x.IsSignaling() || y.IsSignaling():
		return softfloat.Add(x, y, softfloat.NearestEven)
	case y.IsNaN() || order == want || order == softfloat.Equal && x.Signbit() == (want == softfloat.Less):
		return x, 0
	}
	return y, 0
}

func libNextAfter(x, toward softfloat.Float) (softfloat.Float, softfloat.Status) {
	order := softfloat.Compare(toward, x)
	switch {
	case order == softfloat.Unordered:
		return softfloat.Add(x, toward, softfloat.NearestEven)
	case order == softfloat.Equal:
		return toward, 0
	case x.IsInf():
		return softfloat.Largest(x.Format, x.Signbit()), 0
	}
	mode, bigMode := softfloat.Upward, big.ToPositiveInf
	if order == softfloat.Less {
		mode, bigMode = softfloat.Downward, big.ToNegativeInf
	}
	// Move by less than any spacing of the format, and round the same way.
	step := new(big.Float).SetInt64(int64(order))
	step.SetMantExp(step, x.MinExp()-x.Precision())
	moved := new(big.Float).SetPrec(uint(x.Precision())+1).SetMode(bigMode).Add(x.Big(), step)
	return softfloat.Round(x.Format, moved, mode)
}
