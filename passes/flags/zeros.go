package flags

import (
	"slices"

	"github.com/gopt/gopt/internal/analysis/annotation"
	"github.com/gopt/gopt/internal/analysis/propagate"
	"github.com/gopt/gopt/internal/eval"
	"github.com/gopt/gopt/internal/num/softfloat"
	"github.com/gopt/gopt/ir"
)

// proveSignedZeros adds nsz where nothing can tell the sign of a zero. It is a backward analysis like demanded bits:
// it starts from the uses that can tell, and demands the sign of every operation that passes one on to them.
func (f *floatProver) proveSignedZeros() {
	isDemanded, passesOn := make([]bool, f.fn.NumIDs()), make([]bool, f.fn.NumIDs())
	for _, inst := range f.operations {
		passesOn[inst.ID] = f.onlyPassesSignsOn(inst)
	}
	var work []*ir.Inst
	demand := func(v ir.Value) {
		// A result that is never zero has no such sign to show.
		if inst, ok := v.(*ir.Inst); ok && passesOn[inst.ID] && !isDemanded[inst.ID] && f.known.Float(inst).MayBeZero() {
			isDemanded[inst.ID], work = true, append(work, inst)
		}
	}
	for _, inst := range f.operations {
		for _, use := range f.uses.Of(inst) {
			if !passesOn[use.Inst.ID] && !ignoresSign(use.Inst, use.Index) {
				demand(inst)
			}
		}
	}
	for len(work) > 0 {
		inst := work[len(work)-1]
		work = work[:len(work)-1]
		for i, arg := range inst.Args {
			if !inst.Flags.Has(ir.NSZ) && !ignoresSign(inst, i) {
				demand(arg)
			}
		}
	}
	for _, inst := range f.operations {
		if passesOn[inst.ID] && !isDemanded[inst.ID] && len(f.uses.Of(inst)) > 0 {
			f.add(inst, ir.NSZ, byUndemandedSign)
		}
	}
}

// onlyPassesSignsOn reports whether the sign of a zero operand can change nothing but the sign of a zero result.
func (f *floatProver) onlyPassesSignsOn(inst *ir.Inst) bool {
	t, _ := traitsOf(inst)
	if rulesOutOneZero(inst) {
		return false
	}
	if inst.Op == ir.OpFDiv && f.known.AsComputed(inst, inst.Typ, f.known.OperandFloat(inst, 1)).MayBeZero() {
		return false
	}
	// With nsz, the other permissions allow rewrites that they don't allow alone.
	return t&keepsZeroSign != 0 && (!propagate.IsInexact(inst) || inst.Flags.Has(ir.NSZ))
}

// rulesOutOneZero reports whether inst is a call at which a nofpclass makes poison of one zero and not the other.
func rulesOutOneZero(inst *ir.Inst) bool {
	tellsApart := func(attrs *ir.AttrSet) bool {
		classes := annotation.NoFloatClasses(attrs)
		return (classes&softfloat.ClassPosZero == 0) != (classes&softfloat.ClassNegZero == 0)
	}
	return inst.Call != nil &&
		(tellsApart(inst.Call.ResultAttrs) || slices.ContainsFunc(inst.Call.ArgAttrs, tellsApart))
}

func ignoresSign(user *ir.Inst, operand int) bool {
	switch user.Op {
	case ir.OpFCmp, ir.OpFPToSI, ir.OpFPToUI:
		return true
	case ir.OpCall:
		switch eval.Intrinsic(user) {
		case ir.IntrFAbs, ir.IntrCopySign, ir.IntrFPToSISat, ir.IntrFPToUISat:
			return operand == 0 && !rulesOutOneZero(user)
		}
	}
	return false
}
