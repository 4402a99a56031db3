package abi

import (
	"slices"

	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irutil"
	"github.com/gopt/gopt/passes/abi/internal/convention"
)

func (r *rewriter) call(old *ir.Inst, change *lowering) {
	if r.Wants(lowered) && change.movesValues() {
		r.Remarkf(lowered, old, "lowered %v to %v, as the target's C convention asks", old.Elem, change.funcType)
	}
	r.b = r.editor.Builder(ir.Before(old))
	args := r.arguments(old, change)
	site := *old.Call
	site.ResultAttrs, site.ArgAttrs = change.next.Result.Attrs, nil
	site.FuncAttrs = change.funcAttrs(site.FuncAttrs, r.Module.Dialect)
	for i := range args {
		site.ArgAttrs = append(site.ArgAttrs, change.argAttrs(i))
	}
	bundles := old.Args[len(old.CallArgs()) : len(old.Args)-1]
	args = slices.Concat(args, bundles, []ir.Value{r.b.PointerCast(old.Callee(), change.funcType)})

	call := old
	if !change.result.isDirect() {
		call = r.retypedCall(old, change.funcType.Result())
	}
	r.editor.Update(call, func() { call.Elem, call.Args, call.Call = change.funcType, args, &site })
	if change.gainsPointer() {
		call.Attachments = call.Attachments.Without("tbaa") // it would speak for the new memory too
	}
	if change.result.isInMemory() || slices.ContainsFunc(change.args, value.isInMemory) {
		call.Flags &^= ir.Tail // the callee gets memory of the caller's
	}
	if change.result.isInMemory() {
		r.replace(old, old.Name, r.join(change.result, call.Args))
	} else if call != old {
		r.replace(old, old.Name, r.unpackResult(change.result, call))
	}
	if r.lent != nil && call == old {
		r.b.At = r.after(old)
	}
	for _, slot := range r.lent {
		r.markLifetime(ir.IntrLifetimeEnd, slot)
	}
	r.lent = nil
}

// retypedCall inserts a call, still without operands, that stands for old with another result. It leaves the builder
// where that result can be used, which after an invoke is a new block.
func (r *rewriter) retypedCall(old *ir.Inst, result *ir.Type) *ir.Inst {
	if old.Op == ir.OpInvoke {
		r.b.At = r.after(old)
	}
	call := r.editor.NewInst(old.Op, result)
	call.Pos, call.Blocks, call.Flags = old.Pos, slices.Clone(old.Blocks), old.Flags&^ir.FastMath
	call.Attachments = slices.DeleteFunc(slices.Clone(old.Attachments), describesResult)
	r.editor.Insert(call, ir.Before(old))
	return call
}

func describesResult(a ir.Attachment) bool {
	return a.Kind == "range" || a.Kind == "fpmath" || a.Kind == "noundef"
}

// after returns the place that control reaches only when a call has returned.
func (r *rewriter) after(call *ir.Inst) ir.Point {
	if call.Op != ir.OpInvoke {
		return ir.After(call)
	}
	normal := r.editor.SplitEdge(irutil.Edge{From: call.Parent})
	normal.Name = "" // numbered, like all else that abi adds to a body
	return ir.AfterPhis(normal)
}

func (r *rewriter) arguments(call *ir.Inst, change *lowering) (args []ir.Value) {
	if change.result.isInMemory() {
		args = append(args, r.lendSlot(change.result).pointer)
	}
	for i, arg := range change.args {
		if arg.Padding != nil {
			args = append(args, ir.Poison(arg.Padding))
		}
		switch x := call.Args[i]; arg.Kind {
		case convention.Direct:
			args = append(args, x)
		case convention.ByVal, convention.Indirect:
			slot := r.lendSlot(arg)
			r.store(x, slot, 0)
			args = append(args, slot.pointer)
		case convention.Coerced, convention.Expanded:
			args = append(args, r.split(arg, x)...)
		}
	}
	return args
}

// lendSlot returns memory for one call. In a coroutine it gets a lifetime, or LLVM would move it to the frame, which
// may be freed by then.
func (r *rewriter) lendSlot(v value) address {
	slot := r.copySlot(v)
	if attrs := r.b.Func().FuncAttrs; attrs.Has("presplitcoroutine") || attrs.Has(`"coroutine.presplit"`) {
		r.markLifetime(ir.IntrLifetimeStart, slot.pointer)
		r.lent = append(r.lent, slot.pointer)
	}
	return slot
}

func (r *rewriter) markLifetime(in ir.Intrinsic, slot ir.Value) {
	pointer := r.b.PointerCast(slot, ir.I8)
	if marker := r.b.Intrinsic(in, pointer.Type()); len(marker.Params) == 1 {
		r.b.Call(marker, pointer)
	} else {
		r.b.Call(marker, ir.NewInt(ir.I64, -1), pointer) // the whole slot
	}
}
