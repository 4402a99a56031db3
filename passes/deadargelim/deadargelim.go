// Package deadargelim stops computing the arguments that nothing uses. They become poison, which costs no
// instruction. Signatures stay as they are, so that debug info and lowered ABIs remain true.
//
// It is sound because the body that ignores an argument is the one that runs, and the attributes that forbid poison go.
package deadargelim

import (
	"slices"

	"github.com/gopt/gopt/internal/symbol/linkage"
	"github.com/gopt/gopt/internal/symbol/usage"
	"github.com/gopt/gopt/internal/transform"
	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irutil"
	"github.com/gopt/gopt/passes/pass"
)

// Pass is deadargelim.
var Pass = pass.Pass{
	Name:    "deadargelim",
	Summary: "pass poison for the arguments that an internal function ignores",
	New:     pass.OnModule(run),
}

var ignored = &pass.Event{Name: "Ignored", Counts: "parameters that now get poison"}

// hasMeaning marks the parameters that matter even if no instruction uses them.
const hasMeaning = ir.ByVal | ir.ByRef | ir.StructRet | ir.InAllocaArg | ir.Preallocated | ir.Returned | ir.Nest |
	ir.SwiftSelf | ir.SwiftErrorArg | ir.SwiftAsync

// forbidPoison are the attributes that poison would break with undefined behaviour.
var forbidPoison = []string{
	"noundef", "dereferenceable", "dereferenceable_or_null", "writable", "initializes", "dead_on_unwind", "dead_on_return",
}

// edits is what is to be done to one function.
type edits struct {
	params []*ir.Param
	args   []irutil.Use
}

func run(ctx *pass.Context) error {
	boundary := linkage.BoundaryOf(ctx.Module)
	index := usage.Find(ctx.Module, func(g ir.Global) bool {
		f, ok := g.(*ir.Function)
		return ok && f.Linkage.IsLocal() && boundary.RunsAsWritten(f) && !ctx.Skips(f) && !f.FuncAttrs.Has("allocsize") &&
			!f.FuncAttrs.Has("allockind")
	})
	plan := map[*ir.Function]edits{}
	for _, f := range ctx.Module.Funcs {
		if index[f] == nil || index[f].Operands == nil {
			continue
		}
		calls := index[f].Calls()
		for _, i := range unusedParams(f) {
			if dropArgument(ctx, calls, i, plan) {
				param, own := f.Params[i], plan[f]
				ctx.RemarkOn(ignored, f, "ignores "+param.Ref()+", so its calls pass poison")
				param.Attrs, own.params = param.Attrs.Without(forbidPoison...), append(own.params, param)
				plan[f] = own
			}
		}
	}
	transform.EditEach(ctx.Module, plan, apply)
	return nil
}

// unusedParams returns the places of the parameters that a function at most passes on to itself.
func unusedParams(f *ir.Function) (places []int) {
	isUsed := make([]bool, f.NumIDs())
	for inst := range f.Insts() {
		isRecursive := inst.Call != nil && inst.CalledFunc() == f
		for i, arg := range inst.Args {
			if param, ok := arg.(*ir.Param); ok && (!isRecursive || i >= len(f.Params) || f.Params[i] != param) {
				isUsed[param.ID] = true
			}
		}
	}
	for i, param := range f.Params {
		if t := param.Typ; !isUsed[param.ID] && !param.Attrs.Is(hasMeaning) && (t.IsInt() || t.IsFloat() || t.IsPointer()) {
			places = append(places, i)
		}
	}
	return places
}

// dropArgument plans for all calls to pass poison as argument i, and reports whether that changes any.
func dropArgument(ctx *pass.Context, calls []*ir.Inst, i int, plan map[*ir.Function]edits) (changes bool) {
	if slices.ContainsFunc(calls, func(call *ir.Inst) bool { return ctx.Skips(call.Parent.Parent) || call.ArgIs(i, hasMeaning) }) {
		return false
	}
	for _, call := range calls {
		if caller := call.Parent.Parent; !ir.IsPoison(call.Args[i]) {
			todo := plan[caller]
			todo.args = append(todo.args, irutil.Use{Inst: call, Index: i})
			plan[caller], changes = todo, true
		}
	}
	return changes
}

func apply(e *irutil.Editor, todo edits) {
	for _, use := range todo.args {
		site := *use.Inst.Call // clones may share it
		site.ArgAttrs = slices.Clone(site.ArgAttrs)
		site.ArgAttrs[use.Index] = site.ArgAttrs[use.Index].Without(forbidPoison...)
		use.Inst.Call = &site
		e.SetArg(use.Inst, use.Index, ir.Poison(use.Value().Type()))
	}
	for _, param := range todo.params {
		e.ReplaceAllUses(param, ir.Poison(param.Typ)) // in debug info
	}
	if todo.args != nil {
		transform.RemoveDead(e, nil)
	}
}
