package intrinsics

import (
	"slices"

	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irutil"
)

func coroutineRule(name string) rule {
	switch name {
	case "end", "end.async":
		return endCoroutine
	case "is_in_ramp":
		return isInRamp
	case "await.suspend.void", "await.suspend.bool", "await.suspend.handle":
		return awaitSuspend
	}
	return nil
}

// endCoroutine adds or drops the token of results, and the result that says "this is not the ramp function".
func endCoroutine(r *rewriter) bool {
	lists := [][]ir.Value{r.args}
	if none := ir.Zero(ir.Token); r.name == "llvm.coro.end" && len(r.args) == 2 {
		lists = append(lists, append(slices.Clone(r.args), none))
	} else if r.name == "llvm.coro.end" && ir.Identical(r.args[2], none) {
		lists = append(lists, r.args[:2])
	}
	return slices.ContainsFunc(lists, func(args []ir.Value) bool {
		if r.become(r.name, args...) {
			return true
		}
		result, finish := ir.I1, func(v ir.Value) ir.Value { return v }
		if r.call.Typ != ir.Void {
			inRamp := r.declare("llvm.coro.is_in_ramp", ir.I1, nil)
			if inRamp == nil {
				return false
			}
			result, finish = ir.Void, func(ir.Value) ir.Value { return r.Xor(r.Call(inRamp), ir.Bool(true)) }
		}
		f := r.declare(r.name, result, args)
		if f == nil {
			return false
		}
		end := r.Call(f, args...)
		r.editor.Update(end, func() { // in a funclet it has a bundle, by which it ends that
			bundled := r.call.Args[len(r.args) : len(r.call.Args)-1]
			end.Args, end.Call.Bundles = slices.Concat(args, bundled, []ir.Value{f}), r.call.Call.Bundles
		})
		return r.replace(finish(end))
	})
}

// isInRamp takes the answer from the coro.end before it, where front ends put it.
func isInRamp(r *rewriter) bool {
	for inst := r.call.Prev(); inst != nil; inst = inst.Prev() {
		if inst.CallsIntrinsic("llvm.coro.end") && inst.Typ == ir.I1 {
			return r.replace(r.Xor(inst, ir.Bool(true)))
		}
	}
	return false
}

// awaitSuspend calls the wrapper that the intrinsic names. That isn't inlined: its locals must stay out of the frame,
// which another thread may destroy while it runs.
func awaitSuspend(r *rewriter) bool {
	wrapper, ok := r.args[2].(*ir.Function)
	if !ok || wrapper.ValueType.IsVariadic() || !slices.Equal(wrapper.ValueType.Params(), r.call.Elem.Params()[:2]) {
		return false
	}
	result := wrapper.ValueType.Result()
	var resume *ir.Function
	if r.name == "llvm.coro.await.suspend.handle" {
		if resume = r.declare("llvm.coro.resume", ir.Void, []ir.Value{ir.Undef(result)}); resume == nil {
			return false
		}
	} else if result != r.call.Typ {
		return false
	}
	r.redirect(wrapper, wrapper.ValueType, r.args[:2])
	r.call.Typ, r.call.Call.CallingConv = result, wrapper.CallingConv
	r.call.Call.FuncAttrs = r.call.Call.FuncAttrs.With(ir.Attr{Name: "noinline"})
	if resume != nil {
		if r.call.Op == ir.OpCall {
			r.At = ir.After(r.call)
		} else {
			r.At = ir.AtStart(r.editor.SplitEdge(irutil.Edge{From: r.call.Parent, Index: 0}))
		}
		r.Call(resume, r.call)
	}
	return true
}
