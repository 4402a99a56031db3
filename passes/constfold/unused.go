package constfold

import (
	"strings"

	"github.com/gopt/gopt/internal/eval"
	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irutil"
	"github.com/gopt/gopt/passes/pass"
)

// removeUnused removes the instructions that no effect depends on, cycles of phis included.
// Debug info is no such effect, so -g never changes what stays.
func removeUnused(ctx *pass.Context, f *ir.Function) {
	needed := make([]bool, f.NumIDs())
	var work []*ir.Inst
	for inst := range f.Insts() {
		if !hasEffect(inst) {
			continue
		}
		needed[inst.ID] = true
		for work = append(work, inst); len(work) > 0; {
			user := work[len(work)-1]
			work = work[:len(work)-1]
			for _, arg := range user.Args {
				if def, ok := arg.(*ir.Inst); ok && !needed[def.ID] {
					needed[def.ID] = true
					work = append(work, def)
				}
			}
		}
	}
	editor, records := irutil.NewEditor(f), work[:0]
	for inst := range f.Insts() {
		if !needed[inst.ID] {
			if ctx.Wants(removed) {
				ctx.Remarkf(removed, inst, "removed %s: nothing needs it", inst.Ref())
			}
			editor.Remove(inst)
		} else if inst.Typ == ir.Void && inst.DebugOp() == ir.OpDbgValue {
			records = append(records, inst)
		}
	}
	for _, record := range records {
		salvage(record, editor)
	}
	editor.Apply()
}

// hasEffect reports whether inst must stay even if nothing uses its result.
func hasEffect(inst *ir.Inst) bool {
	switch {
	case inst.Typ == ir.Void, inst.Typ == ir.Token, inst.Op.IsTerminator(), inst.Op.IsPad(), inst.Op == ir.OpVAArg:
		return true
	case inst.Op == ir.OpCall:
		if len(inst.Call.Bundles) > 0 || inst.Flags.Has(ir.MustTail) {
			return true
		}
		return !eval.IsPureIntrinsic(inst) &&
			(!inst.HasFuncAttr("willreturn") || !inst.HasFuncAttr("nounwind") || !onlyReads(inst))
	}
	return inst.Atomic != nil || inst.Flags&(ir.Volatile|ir.InAlloca) != 0
}

func onlyReads(call *ir.Inst) bool {
	if asm, ok := call.Callee().(*ir.InlineAsm); ok && asm.SideEffect {
		return false
	}
	if callee := call.CalledFunc(); callee != nil && strings.HasPrefix(callee.Name, "llvm.") &&
		!strings.HasPrefix(callee.Name, "llvm.masked.") {
		// An argument can make an intrinsic's read volatile, which its attributes don't show.
		memory, _ := call.FuncAttr("memory")
		return memory.Value == "none" || call.HasFuncAttr("readnone")
	}
	if memory, ok := call.FuncAttr("memory"); ok {
		return !strings.Contains(memory.Value, "write")
	}
	return call.HasFuncAttr("readnone") || call.HasFuncAttr("readonly")
}
