package expand

import (
	"cmp"
	"slices"

	"github.com/gopt/gopt/ir"
)

// funclet returns the pad whose handler the call is in, or nil. A call to a function must name it, unlike one to an
// intrinsic. Any path back to the entry finds the same.
func (w *writer) funclet() ir.Value {
	if target := targetOf(w.call); w.Func().Personality == nil || !target.IsWindows() && !target.IsArch("wasm") {
		return nil
	}
	cfg := w.editor.CFG()
	byOrder := func(x, y *ir.Block) int { return cmp.Compare(uint(cfg.Index(x)), uint(cfg.Index(y))) } // unreachable last
	for b := w.call.Parent; cfg.Index(b) > 0; {
		first := b.First()
		for first.Op == ir.OpPhi {
			first = first.Next()
		}
		if first.Op == ir.OpCatchPad || first.Op == ir.OpCleanupPad {
			return first
		}
		b = slices.MinFunc(cfg.Preds(b), byOrder)
		if exit := b.Terminator(); exit.Op == ir.OpCatchRet { // it returns to the parent of its catchswitch
			catchSwitch := exit.Args[0].(*ir.Inst).Args[0].(*ir.Inst)
			if parent, ok := catchSwitch.Args[0].(*ir.Inst); ok {
				return parent
			}
			return nil
		}
	}
	return nil
}
