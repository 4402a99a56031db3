package inline

import (
	"slices"

	"github.com/gopt/gopt/internal/base/parallel"
	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irutil"
	"github.com/gopt/gopt/passes/pass"
)

// AlwaysPass is always-inline. It is required, since a library may hold no copy of an alwaysinline function.
var AlwaysPass = pass.Pass{
	Name:     "always-inline",
	Summary:  "inline the calls and functions that are marked alwaysinline",
	Required: true,
	New:      func([]string) (pass.Runner, error) { return pass.Runner{Module: inlineAlways}, nil },
}

func isForced(call *ir.Inst, callee *ir.Function) bool {
	site := call.Call.FuncAttrs
	return site.Is(ir.AlwaysInline) || callee.FuncAttrs.Is(ir.AlwaysInline) && !site.Is(ir.NoInline)
}

// forcedCallees returns the definition that each alwaysinline call in f names.
func forcedCallees(f *ir.Function) (callees []*ir.Function) {
	for _, b := range f.Blocks {
		for _, inst := range b.Insts {
			if inst.Call == nil {
				continue
			}
			if callee, ok := inst.Callee().(*ir.Function); ok && !callee.IsDeclaration() && isForced(inst, callee) {
				callees = append(callees, callee)
			}
		}
	}
	return callees
}

// inlineAlways takes the callees one by one, each on demand, so that only a cycle of alwaysinline calls leaves one of them
// unready. Their other callers then go in parallel.
func inlineAlways(ctx *pass.Context) error {
	funcs := ctx.Module.Funcs
	callees := make([][]*ir.Function, len(funcs))
	_ = parallel.Each(len(funcs), func(i int) error {
		callees[i] = forcedCallees(funcs[i])
		return nil
	})
	var callers []*ir.Function
	wanted := slices.Concat(callees...)
	for i, f := range funcs {
		if callees[i] != nil {
			callers = append(callers, f)
		}
		if f.FuncAttrs.Is(ir.AlwaysInline) && !f.IsDeclaration() {
			wanted = append(wanted, f)
		}
	}
	if len(wanted) == 0 {
		return nil
	}

	r := newRun(ctx)
	expand := func(f *ir.Function, isReady func(*ir.Function) bool) *ir.AttrSet {
		e := irutil.NewEditor(f)
		defer e.Close()
		return r.inlineInto(e, policy{onlyForced: true, isReady: isReady})
	}
	isDone := map[*ir.Function]bool{} // false while it is being expanded
	var prepare func(*ir.Function) bool
	prepare = func(f *ir.Function) bool {
		if _, isKnown := isDone[f]; !isKnown {
			if isDone[f] = false; forcedCallees(f) != nil {
				f.FuncAttrs = expand(f, prepare)
			}
			isDone[f] = true
		}
		return isDone[f]
	}
	for _, f := range wanted {
		prepare(f)
	}
	callers = slices.DeleteFunc(callers, func(f *ir.Function) bool { return isDone[f] })
	attrs := make([]*ir.AttrSet, len(callers)) // kept until no thread reads the old ones
	unpin := ir.Pin(callers)
	_ = parallel.Each(len(callers), func(i int) error {
		attrs[i] = expand(callers[i], func(f *ir.Function) bool { return isDone[f] })
		return nil
	})
	unpin()
	for i, f := range callers {
		f.FuncAttrs = attrs[i]
	}
	r.removeUnused(ctx, func(f *function) bool { return f.wasInlined.Load() || f.FuncAttrs.Is(ir.AlwaysInline) })
	return nil
}
