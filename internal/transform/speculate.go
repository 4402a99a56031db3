package transform

import (
	"slices"

	"github.com/gopt/gopt/feature"
	"github.com/gopt/gopt/internal/analysis/defined"
	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irutil"
)

// IsSpeculatable reports whether inst may run where it would not have: it touches no memory, and no operands make it
// undefined behaviour. Call [DropGuardedFacts] on moving it.
func IsSpeculatable(inst *ir.Inst) bool {
	if slices.ContainsFunc(inst.Args, defined.MayTrap) {
		return false
	}
	switch op := inst.Op; {
	case op.IsDivision():
		divisor, ok := ir.UniformValue(inst.Args[1]).(*ir.ConstInt)
		if !ok || divisor.IsZero() {
			return false
		}
		signed, fits := divisor.Int64()
		return op == ir.OpUDiv || op == ir.OpURem || !fits || signed != -1
	case op == ir.OpCall:
		effects := inst.Effects()
		return inst.Intrinsic().IsSpeculatable() && effects.Memory == ir.NoMemory && effects.IsRemovable() &&
			!inst.CallIs(ir.Convergent|ir.StrictFP)
	}
	return inst.Op.IsComputation()
}

// DropGuardedFacts removes the attributes and metadata that may have held only where inst was, and whose breach is
// undefined behaviour. Flags stay: they make only poison, which the old uses never saw.
func DropGuardedFacts(inst *ir.Inst) {
	keepsPoison := inst.Parent.Parent.Module.Dialect.Has(feature.PoisonMetadata)
	inst.Attachments = KeepAttachments(inst.Attachments, func(a ir.Attachment) bool {
		return a.Kind == "dbg" || a.Kind == "fpmath" ||
			keepsPoison && (a.Kind == "range" || a.Kind == "nonnull" || a.Kind == "align")
	})
	if inst.Call == nil {
		return
	}
	site := *inst.Call
	site.ResultAttrs, site.ArgAttrs = site.ResultAttrs.Without(undefinedIfBroken...), slices.Clone(site.ArgAttrs)
	for i, attrs := range site.ArgAttrs {
		site.ArgAttrs[i] = attrs.Without(undefinedIfBroken...)
	}
	inst.Call = &site
}

var undefinedIfBroken = []string{"noundef", "dereferenceable", "dereferenceable_or_null"}

// Hoist moves an instruction to another block. It loses its line, or a debugger would step into code that doesn't run.
func Hoist(e *irutil.Editor, inst *ir.Inst, to ir.Point) {
	e.Move(inst, to)
	if inst.Loc() != nil {
		inst.SetLoc(lineZero(inst))
	}
}

// lineZero returns the location of an instruction that belongs to no line. Only a call needs one.
func lineZero(inst *ir.Inst) *ir.MDNode {
	if scope := inst.Parent.Parent.Attachments.Get("dbg"); scope != nil && inst.Call != nil {
		return ir.NewLocation(ir.Location{Scope: scope})
	}
	return nil
}
