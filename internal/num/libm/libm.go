// Package libm provides C's elementary functions, correctly rounded to nearest even on every host.
//
// A function is evaluated in interval arithmetic, so its true value is sure to lie between two bounds. If
// these round differently, it is evaluated again with twice the precision (Ziv's strategy). That can't settle
// a value that is itself a number of the format or a tie between two. Such a value is always computed
// exactly, as an interval of one point.
package libm

import (
	"math/big"
	"slices"

	"github.com/gopt/gopt/internal/num/softfloat"
)

const (
	guardBits    = 32   // of the first attempt, beyond the format's precision
	maxPrecision = 2048 // at which Eval gives up
)

// function is a function of one argument or of two.
type function struct {
	unary  func(c *attempt, x interval) interval
	binary func(c *attempt, x, y interval) interval
	odd    bool // in the first argument, so it is only evaluated where that is positive
}

func lookup(name string) function {
	switch name {
	case "sin":
		return function{unary: sin, odd: true}
	case "cos":
		return function{unary: cos}
	case "tan":
		return function{unary: tan, odd: true}
	case "asin":
		return function{unary: asin, odd: true}
	case "acos":
		return function{unary: acos}
	case "atan":
		return function{unary: atan, odd: true}
	case "atan2":
		return function{binary: atan2, odd: true}
	case "sinh":
		return function{unary: sinh, odd: true}
	case "cosh":
		return function{unary: cosh}
	case "tanh":
		return function{unary: tanh, odd: true}
	case "asinh":
		return function{unary: asinh, odd: true}
	case "acosh":
		return function{unary: acosh}
	case "atanh":
		return function{unary: atanh, odd: true}
	case "exp":
		return function{unary: exp}
	case "exp2":
		return function{unary: exp2}
	case "exp10":
		return function{unary: exp10}
	case "expm1":
		return function{unary: expm1}
	case "log":
		return function{unary: log}
	case "log2":
		return function{unary: log2}
	case "log10":
		return function{unary: log10}
	case "log1p":
		return function{unary: log1p}
	case "pow":
		return function{binary: pow}
	case "cbrt":
		return function{unary: cbrt, odd: true}
	case "hypot":
		return function{binary: hypot}
	case "erf":
		return function{unary: erf, odd: true}
	}
	return function{}
}

// Arity returns how many arguments the function with this C name takes, or 0 if there is none here.
func Arity(name string) int {
	switch f := lookup(name); {
	case f.unary != nil:
		return 1
	case f.binary != nil:
		return 2
	}
	return 0
}

// Eval returns the named function of args, which have one format, with the special cases and exceptions of
// C's Annex F. Underflow is raised for an inexact result that is no larger than the smallest normal number.
// ok is false for an unknown name, a wrong number of arguments, or a result that is too hard to round.
func Eval(name string, args ...softfloat.Float) (result softfloat.Float, status softfloat.Status, ok bool) {
	if len(args) == 0 || len(args) != Arity(name) {
		return result, 0, false
	}
	if slices.ContainsFunc(args, softfloat.Float.IsNaN) {
		result, status = ofNaN(name, args)
		return result, status, true
	}
	f, x := lookup(name), args[0]
	negate := f.odd && x.Signbit()
	if negate {
		x = x.Neg()
	}
	for prec := uint(x.Precision() + guardBits); prec <= maxPrecision; prec *= 2 {
		c := &attempt{prec: prec}
		var v interval
		if f.unary != nil {
			v = f.unary(c, point(x.Big()))
		} else {
			v = f.binary(c, point(x.Big()), point(args[1].Big()))
		}
		if result, status, ok = c.round(x.Format, v); ok {
			if negate && !result.IsNaN() {
				result = result.Neg()
			}
			return result, status, true
		}
	}
	return softfloat.Float{}, 0, false
}

// ofNaN returns the first NaN among args, unless it is quiet and any number in its place gives one result.
func ofNaN(name string, args []softfloat.Float) (softfloat.Float, softfloat.Status) {
	nan := args[slices.IndexFunc(args, softfloat.Float.IsNaN)].Quiet()
	one, _ := softfloat.Round(nan.Format, integer(1).lo, softfloat.NearestEven)
	switch {
	case slices.ContainsFunc(args, softfloat.Float.IsSignaling):
		return nan, softfloat.Invalid
	case name == "pow" && (args[0] == one || args[1].IsZero()):
		return one, 0
	case name == "hypot" && slices.ContainsFunc(args, softfloat.Float.IsInf):
		return softfloat.Inf(nan.Format, false), 0
	}
	return nan, 0
}

// attempt is one evaluation of a function.
type attempt struct {
	prec      uint             // of the bounds
	raised    softfloat.Status // Invalid or DivByZero
	undecided bool             // the precision was too low to bound the value at all
}

// invalid is the result outside a function's domain.
func (c *attempt) invalid() interval {
	c.raised = softfloat.Invalid
	return integer(0)
}

// pole is the result where a function of finite arguments is exactly +∞.
func (c *attempt) pole() interval {
	c.raised = softfloat.DivByZero
	return infinity()
}

// round returns the number that everything in v rounds to, if there is one.
func (c *attempt) round(f softfloat.Format, v interval) (softfloat.Float, softfloat.Status, bool) {
	if c.raised == softfloat.Invalid {
		return softfloat.NaN(f), c.raised, true
	}
	exact := v.isPoint()
	if !exact {
		// The value is no tie, even if a bound is: a tiny atan2(y, x) is just below y/x.
		v = interval{c.nudge(v.lo, 1), c.nudge(v.hi, -1)}
	}
	result, status := softfloat.Round(f, v.lo, softfloat.NearestEven)
	other, _ := softfloat.Round(f, v.hi, softfloat.NearestEven)
	if !exact {
		status |= softfloat.Inexact
	}
	if status != 0 && softfloat.Compare(result.Abs(), softfloat.SmallestNormal(f, false)) != softfloat.Greater {
		status |= softfloat.Underflow
	}
	return result, status | c.raised, !c.undecided && (exact || result == other)
}

// nudge moves a bound up or down by so little that it passes no tie.
func (c *attempt) nudge(bound *big.Float, direction int64) *big.Float {
	if bound.Sign() == 0 {
		return bound
	}
	prec := max(c.prec, bound.Prec()) + 2
	step := integer(direction).scale(bound.MantExp(nil) - int(prec))
	return new(big.Float).SetPrec(prec+1).Add(bound, step.lo)
}
