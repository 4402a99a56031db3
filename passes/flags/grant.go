package flags

import (
	"slices"

	"github.com/gopt/gopt/internal/eval"
	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/passes/pass"
)

// grants lists the parameters that add a flag on the user's word.
var grants = []struct {
	pass.Param
	flags ir.Flags
}{
	{pass.Param{Name: "fast-math", Summary: "grant reassoc, contract, arcp and afn"}, permissions},
	{pass.Param{Name: "reassoc", Summary: "let floating-point operations be regrouped"}, ir.Reassoc},
	{pass.Param{Name: "contract", Summary: "let a product and a sum be fused"}, ir.Contract},
	{pass.Param{Name: "arcp", Summary: "let a division multiply by the reciprocal"}, ir.ARcp},
	{pass.Param{Name: "afn", Summary: "let math functions be approximated"}, ir.AFn},
	{pass.Param{Name: "nsz", Summary: "promise that the sign of a zero never matters"}, ir.NSZ},
	{pass.Param{Name: "nnan", Summary: "promise that no operation meets a NaN"}, ir.NNaN},
	{pass.Param{Name: "ninf", Summary: "promise that no operation meets an infinity"}, ir.NInf},
}

const permissions = ir.Reassoc | ir.Contract | ir.ARcp | ir.AFn

func grantParams() (params []pass.Param) {
	for _, g := range grants {
		params = append(params, g.Param)
	}
	return params
}

func grantedBy(params []string) (granted ir.Flags) {
	for _, g := range grants {
		if slices.Contains(params, g.Name) {
			granted |= g.flags
		}
	}
	return granted
}

var promisingAttrs = []struct {
	name string
	flag ir.Flags
}{
	{`"no-nans-fp-math"`, ir.NNaN},
	{`"no-infs-fp-math"`, ir.NInf},
	{`"no-signed-zeros-fp-math"`, ir.NSZ},
}

// grant adds the flags that the user grants, and those that f's attributes promise of its arithmetic.
func grant(ctx *pass.Context, f *ir.Function, granted ir.Flags) {
	var promised ir.Flags
	for _, promise := range promisingAttrs {
		if attr, _ := f.FuncAttrs.Get(promise.name); attr.Value == "true" {
			promised |= promise.flag
		}
	}
	if granted|promised == 0 || f.FuncAttrs.Is(ir.StrictFP) {
		return
	}
	p := newProver(ctx, f, nil)
	for inst := range f.Insts() {
		if !takesFastMath(inst) {
			continue
		}
		p.add(inst, granted, byRequest)
		if isArithmetic(inst) {
			p.add(inst, promised, byAttribute)
		}
	}
}

// takesFastMath reports whether inst is a floating-point operation in the default environment.
func takesFastMath(inst *ir.Inst) bool {
	if inst.Op == ir.OpCall && inst.Typ.Scalar().IsFloat() {
		_, isAssembly := inst.Callee().(*ir.InlineAsm)
		return !isAssembly && !inst.CallIs(ir.StrictFP)
	}
	return inst.Op == ir.OpFCmp ||
		inst.Op.ValueFlags() == ir.FastMath && inst.Op != ir.OpSIToFP && inst.Typ.Scalar().IsFloat()
}

// isArithmetic tells the floating-point operations that compute from those that may only pass a value on.
func isArithmetic(inst *ir.Inst) bool {
	if inst.Op == ir.OpCall {
		_, isKnown := traitsOfIntrinsic[eval.Intrinsic(inst)]
		return isKnown
	}
	return inst.Op != ir.OpPhi && inst.Op != ir.OpSelect
}
