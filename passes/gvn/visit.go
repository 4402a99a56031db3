package gvn

import (
	"slices"

	"github.com/gopt/gopt/internal/analysis/alias"
	"github.com/gopt/gopt/internal/transform"
	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irtext"
	"github.com/gopt/gopt/passes/pass"
)

func (w *walk) visit(inst *ir.Inst) {
	switch {
	case inst.Op == ir.OpPhi:
		w.visitPhi(inst)
		return
	case inst.DebugOp() != ir.OpInvalid:
		return
	case inst.Typ != ir.Void && transform.IsDead(w.e, inst):
		transform.EraseIfDead(w.e, inst)
		return
	}
	w.useConstants(inst)
	if w.simplify(inst) {
		return
	}
	switch {
	case inst.Op.IsComputation():
		w.number(inst, 0)
	case inst.Op == ir.OpLoad && alias.IsSimple(inst):
		w.forward(inst)
	case inst.Call != nil:
		w.visitCall(inst)
	case inst.Effects().Writes():
		w.noteWrite()
	}
}

func (w *walk) simplify(inst *ir.Inst) bool {
	if inst.Typ == ir.Void || inst.Op.IsTerminator() || inst.Flags.Has(ir.MustTail) {
		return false
	}
	v := w.simplifier.Inst(inst)
	if v == nil && inst.Op == ir.OpICmp {
		v = w.implied(inst)
	}
	if v != nil {
		w.replace(inst, v, simplified)
	}
	return v != nil
}

func (w *walk) visitCall(call *ir.Inst) {
	if call.Intrinsic() == ir.IntrAssume {
		w.learn(call.Args[0], true, call.Parent, 0)
		return
	}
	effects := alias.Effects(call)
	switch {
	case effects.Writes():
		w.noteWrite()
	case call.Op != ir.OpCall, call.Typ == ir.Void, call.Typ == ir.Token, len(call.Call.Bundles) > 0,
		call.Flags.Has(ir.MustTail), call.ResultIs(ir.NoAlias),
		call.CallIs(ir.Convergent | ir.StrictFP | ir.NoMerge | ir.ReturnsTwice):
	case call.Args[0].Type() == ir.MetadataType: // it names state, such as the register of llvm.read_register
	case effects.Reads():
		w.number(call, w.memory)
	default:
		w.number(call, 0)
	}
}

func (w *walk) visitPhi(phi *ir.Inst) {
	if w.e.NumUses(phi) == 0 {
		transform.EraseIfDead(w.e, phi)
		return
	}
	v := transform.SoleInput(w.e, phi)
	if v == nil && phi.Typ == ir.I1 && w.useConstantInputs(phi) {
		v = transform.SoleInput(w.e, phi)
	}
	if v != nil {
		w.replace(phi, v, simplified)
		return
	}
	w.number(phi, -1-phi.Parent.ID)
	if slices.ContainsFunc(phi.Blocks, func(from *ir.Block) bool { return w.blocks[from.ID].memory == 0 }) {
		w.loopPhis = append(w.loopPhis, phi)
	}
}

// number replaces an instruction by an equal one that dominates it, or else enters it in the table.
func (w *walk) number(inst *ir.Inst, context int32) {
	entry := w.table.find(inst, context)
	kept := entry.inst
	if kept == inst || !w.dominates(kept.Parent, inst.Parent) {
		entry.inst = inst // the walk has left the other's subtree for good
		return
	}
	flags := kept.Flags
	if transform.Intersect(w.e, kept, inst); kept.Flags != flags {
		w.query.Forget()
	}
	w.replace(inst, kept, repeated)
}

func (w *walk) replace(inst *ir.Inst, with ir.Value, event *pass.Event) {
	if w.ctx.Wants(event) {
		w.ctx.Remarkf(event, inst, "replaced %s by %s", inst.Ref(), irtext.FormatValue(with))
	}
	w.e.Replace(inst, with)
	w.value(inst.ID).replacement = with
	transform.EraseDeadAmong(w.e, inst.Args...)
}
