// Package inline replaces calls with the bodies of their callees: those that are worth it, or those that ask for it.
//
// A copy does what the call did, because the callee's definition is the one that runs or means the same, and because
// all that a frame implies is spelled out: copies of byval arguments, the lifetime of allocas, and where exceptions go.
// What the callee's attributes promised is restated or dropped. A call for which that can't be done stays.
package inline

import (
	"slices"

	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irutil"
	"github.com/gopt/gopt/passes/pass"
)

// Pass is inline.
var Pass = pass.Pass{
	Name:     "inline",
	Summary:  "inline the calls that are cheap once their arguments are folded in",
	BottomUp: true,
	Params: []pass.Param{
		{Name: "threshold", Takes: pass.Number, Summary: "the cost below which a call is inlined (225; an instruction costs 5)"},
		{Name: "address-taken", Summary: "inline only functions whose address is taken, as after passes that make calls direct"},
		{Name: "keep-unused", Summary: "leave the callees that become unused to a later globaldce"},
	},
	New: func(params []string) (pass.Runner, error) {
		w := &bottomUp{
			threshold: pass.NumberOf(params, "threshold", usualThreshold), onlyAddressTaken: slices.Contains(params, "address-taken"),
		}
		runner := pass.Runner{Globals: w.start, Edit: w.edit}
		if !slices.Contains(params, "keep-unused") {
			runner.End = w.end
		}
		return runner, nil
	},
}

var (
	inlined    = &pass.Event{Name: "Inlined", Counts: "calls inlined"}
	removed    = &pass.Event{Name: "Removed", Counts: "functions removed after inlining"}
	notInlined = &pass.Event{Name: "NotInlined", Counts: "calls not inlined", Missed: true}
)

// bottomUp is one run of [Pass].
type bottomUp struct {
	*run
	threshold        int
	onlyAddressTaken bool
}

func (w *bottomUp) start(ctx *pass.Context) error {
	w.run = newRun(ctx)
	if w.onlyAddressTaken {
		w.keepAddressTaken()
	} else {
		w.findNamedOnce()
	}
	return nil
}

func (w *bottomUp) edit(ctx *pass.Context, e *irutil.Editor) error {
	if len(w.functions) == 0 {
		return nil
	}
	attrs := w.inlineInto(e, policy{threshold: w.threshold, isReady: func(f *ir.Function) bool { return ctx.Finished[f] }})
	if attrs != e.Func().FuncAttrs {
		ctx.SetAttrs(e.Func(), attrs)
	}
	return nil
}

func (w *bottomUp) end(ctx *pass.Context) error {
	w.removeUnused(ctx, func(f *function) bool { return f.wasInlined.Load() })
	return nil
}
