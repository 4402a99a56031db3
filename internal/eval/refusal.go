package eval

import (
	"slices"

	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irutil"
)

// Refusal says for people why [Evaluator.Inst] has no result for these operands, or returns "" if that is obvious.
func (e Evaluator) Refusal(inst *ir.Inst, args []ir.Constant) (reason string) {
	if e.layout.IsUnknown() && e.Inst(inst, args) == nil && e.withSomeLayout().Inst(inst, args) != nil {
		return byUnknownLayout
	}
	if inst.Op == ir.OpLoad {
		return e.loadRefusal(inst, args[0])
	}
	if !MayFold(inst) {
		return ""
	}
	e.refusal = &reason
	if e.Inst(inst, args) != nil {
		return ""
	}
	isFloat := func(v ir.Value) bool { return v.Type().Scalar().IsFloat() }
	switch {
	case reason != "":
	case e.isStrict() && slices.ContainsFunc(inst.Args, isFloat):
		return "the function is strictfp"
	case slices.ContainsFunc(inst.Args, func(v ir.Value) bool { return v.Type().Scalar() == ir.PPCFP128 }):
		return "ppc_fp128 folds only where the result is exact"
	case inst.Op == ir.OpICmp && inst.Args[0].Type().Scalar().IsPointer():
		return "the addresses are known only after linking"
	}
	return reason
}

// ExpressionRefusal is [Evaluator.Refusal] for a constant expression that stays although it stands for a number.
func (e Evaluator) ExpressionRefusal(expr *ir.ConstExpr) string {
	if e.layout.IsUnknown() && isNumber(e.withSomeLayout().Simplify(expr)) {
		return byUnknownLayout
	}
	return ""
}

// withSomeLayout returns an evaluator that shows what would fold if the layout were known.
func (e Evaluator) withSomeLayout() Evaluator {
	e.layout, _ = irutil.ParseLayout("")
	return e
}

// refuse is the result of a fold that is possible, but would be wrong.
func (e Evaluator) refuse(reason string) ir.Constant {
	if e.refusal != nil && *e.refusal == "" {
		*e.refusal = reason
	}
	return nil
}

const (
	byDenormalMode  = "the result depends on the denormal mode"
	byUnknownLayout = "the result depends on the target: give -mtriple or -data-layout"
	byNoLibm        = "no-libm is set"
)

func (e Evaluator) loadRefusal(load *ir.Inst, pointer ir.Constant) string {
	for steps := 0; pointer != nil && steps <= maxSteps; steps++ {
		if v, ok := pointer.(*ir.Variable); ok {
			switch {
			case !v.IsConstant || v.Init == nil:
				return ""
			case !isSimpleLoad(load):
				return "the load is volatile or atomic"
			case !e.hasConstantInit(v):
				return "the initializer of " + v.Ref() + " may be replaced"
			}
			return "the bytes of " + v.Ref() + " are not known: they are an address, or LLVM releases lay them out differently"
		}
		pointer = e.stepBack(pointer, aliases)
	}
	return ""
}
