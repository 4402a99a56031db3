package eval

import (
	"slices"
	"strings"

	"github.com/gopt/gopt/internal/num/libm"
	"github.com/gopt/gopt/internal/num/softfloat"
	"github.com/gopt/gopt/internal/symbol/libc"
	"github.com/gopt/gopt/ir"
)

// libFunc is a function of C's math library, as a symbol names it.
type libFunc struct {
	name   string // of the form for double
	suffix string // f, l or nothing
	finite bool   // glibc's __name_finite, which promises nothing about infinities and NaNs
}

func libArity(name string) int { return max(libm.Arity(name), basicArity(name)) }

func parseLibFunc(symbol string) (f libFunc, ok bool) {
	f.name = symbol
	if inner, reserved := strings.CutPrefix(symbol, "__"); reserved {
		if f.name, f.finite = strings.CutSuffix(inner, "_finite"); !f.finite {
			return f, false
		}
	}
	if libArity(f.name) == 0 && (strings.HasSuffix(f.name, "f") || strings.HasSuffix(f.name, "l")) {
		f.name, f.suffix = f.name[:len(f.name)-1], f.name[len(f.name)-1:]
	}
	return f, libArity(f.name) > 0 && (!f.finite || hasFiniteForm(f.name))
}

func hasFiniteForm(name string) bool {
	switch name {
	case "acos", "acosh", "asin", "atan2", "atanh", "cosh", "exp", "exp2", "exp10", "fmod", "hypot",
		"log", "log2", "log10", "pow", "remainder", "sinh", "sqrt":
		return true
	}
	return false
}

// calledLibFunc returns the library function whose name inst calls. Most calls fail the first, cheap, test.
func calledLibFunc(inst *ir.Inst) (libFunc, bool) {
	if inst.Op != ir.OpCall || len(inst.Args) < 2 || !inst.Args[0].Type().IsFloat() {
		return libFunc{}, false
	}
	callee := inst.CalledFunc()
	if callee == nil || !callee.IsDeclaration() {
		return libFunc{}, false
	}
	return parseLibFunc(callee.Name)
}

func mayFoldLibCall(inst *ir.Inst) bool {
	_, ok := calledLibFunc(inst)
	return ok
}

// libCall returns the result of a call to the math library that does nothing else, or nil.
func (e Evaluator) libCall(inst *ir.Inst, args []ir.Constant) ir.Constant {
	f, ok := calledLibFunc(inst)
	switch {
	case !ok:
		return nil
	case e.NoLibm:
		return e.refuse(byNoLibm)
	case !e.isBuiltin(inst, f):
		return e.refuse("nobuiltin, strictfp or the calling convention sets it apart from the library function")
	case !libTargetOf(e.module.Triple).declares(f, inst.Elem):
		return e.refuse("the target's math library has no such function with this signature")
	}
	xs, ok := libArguments(args[:len(args)-1])
	switch {
	case !ok:
		return nil
	case !e.seesAsWritten(0, xs...):
		return e.refuse(byDenormalMode)
	case f.name == "ilogb":
		if exp, ok := softfloat.Ilogb(xs[0]); ok {
			return ir.NewInt(inst.Typ, int64(exp))
		}
		return nil
	}
	result, status, ok := libResult(f.name, xs, args)
	switch {
	case !ok:
		return nil
	case !e.seesAsWritten(status, result):
		return e.refuse(byDenormalMode)
	case maySetErrno(f.name, xs, result, status) && !ignoresErrno(inst):
		return e.refuse("may set errno")
	case status&softfloat.Invalid != 0:
		return e.refuse("libraries differ in the NaN that they return")
	case f.finite && (!result.IsFinite() || slices.ContainsFunc(xs, isNotFinite)):
		return e.refuse("the function is only for finite values")
	}
	return FloatConstant(result)
}

func isNotFinite(x softfloat.Float) bool { return !x.IsFinite() }

// libArguments returns the values of the floating-point arguments.
func libArguments(args []ir.Constant) (xs []softfloat.Float, ok bool) {
	for _, arg := range args {
		if x, ok := Float(arg); ok {
			xs = append(xs, x)
		} else if _, ok := arg.(*ir.ConstInt); !ok {
			return nil, false
		}
	}
	return xs, true
}

func libResult(name string, xs []softfloat.Float, args []ir.Constant) (softfloat.Float, softfloat.Status, bool) {
	switch {
	case libm.Arity(name) > 0:
		return libm.Eval(name, xs...)
	case name == "ldexp":
		exp, _ := args[1].(*ir.ConstInt).Int64()
		result, status := softfloat.Scale(xs[0], int(exp), softfloat.NearestEven)
		return result, status, true
	}
	result, status := basicLibResult(name, xs)
	return result, status, true
}

// isBuiltin reports whether the call and its caller let the name stand for the C function, in the default
// floating-point environment.
func (e Evaluator) isBuiltin(inst *ir.Inst, f libFunc) bool {
	return libc.IsBuiltin(inst, e.fn, f.name+f.suffix) && !inst.CallIs(ir.StrictFP) && !e.isStrict()
}

// seesAsWritten reports whether no denormal mode can change xs. A library may work on the bits of a number or
// with the processor's arithmetic, so nobody can say whether it flushes one.
func (e Evaluator) seesAsWritten(status softfloat.Status, xs ...softfloat.Float) bool {
	tiny := status&softfloat.Underflow != 0 || slices.ContainsFunc(xs, softfloat.Float.IsSubnormal)
	return !tiny || e.KeepsDenormals(floatTypes[xs[0].Format])
}

// maySetErrno reports whether C lets a library report a domain, pole or range error.
func maySetErrno(name string, xs []softfloat.Float, result softfloat.Float, status softfloat.Status) bool {
	switch {
	case status&^softfloat.Inexact != 0:
		return true
	case name == "atan2" && xs[0].IsZero() && xs[1].IsZero():
		return true
	case name == "pow" && xs[0].IsZero() && xs[1].IsInf() && xs[1].Signbit():
		return true
	}
	// A library that approximates can't tell that a subnormal result is exact.
	return result.IsSubnormal() && libm.Arity(name) > 0
}

// ignoresErrno reports whether the call is said to write no memory, as under -fno-math-errno.
func ignoresErrno(inst *ir.Inst) bool { return !inst.Effects().Writes() }

// transcendental returns the value of an intrinsic such as llvm.sin, which never sets errno.
func (e Evaluator) transcendental(name string, args []softfloat.Float) (softfloat.Float, bool) {
	if e.NoLibm {
		e.refuse(byNoLibm)
		return softfloat.Float{}, false
	}
	result, status, ok := libm.Eval(name, args...)
	return result, ok && e.seesAsWritten(0, args...) && e.seesAsWritten(status, result)
}
