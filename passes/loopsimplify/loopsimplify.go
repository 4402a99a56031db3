// Package loopsimplify offers the forms of package loopform as passes. They add only empty blocks and phis that pass
// values on. gopt's own loop passes need neither to run before them.
package loopsimplify

import (
	"github.com/gopt/gopt/internal/transform/loopform"
	"github.com/gopt/gopt/irutil"
	"github.com/gopt/gopt/passes/pass"
)

// Pass is loop-simplify.
var Pass = pass.Pass{
	Name:    "loop-simplify",
	Summary: "give loops a preheader, one latch and exit blocks of their own",
	New:     pass.Editing(simplify),
}

// LCSSA is lcssa.
var LCSSA = pass.Pass{
	Name:    "lcssa",
	Summary: "pass the values that leave a loop through phis in its exit blocks",
	New:     pass.Editing(closeLoops),
}

var (
	notSimplified = &pass.Event{Name: "NotSimplified", Counts: "loops not simplified", Missed: true}
	notClosed     = &pass.Event{Name: "NotClosed", Counts: "loops not closed", Missed: true}
)

func simplify(ctx *pass.Context, e *irutil.Editor) error {
	for _, l := range loopform.Simplify(e) {
		if ctx.Wants(notSimplified) && !loopform.IsSimple(e, l) {
			ctx.Remarkf(notSimplified, l.Header.Terminator(), "loop %s not simplified: an edge can't be split", l.Header.Ref())
		}
	}
	return nil
}

func closeLoops(ctx *pass.Context, e *irutil.Editor) error {
	if !loopform.MayHaveLoops(e) {
		return nil
	}
	for _, l := range e.Loops().All() {
		if loopform.IsTallerThan(l, loopform.MaxLevels) {
			ctx.Remarkf(notClosed, l.Header.Terminator(), "loop %s not closed: the nest in it is too deep", l.Header.Ref())
		} else if !loopform.Close(e, l) {
			ctx.Remarkf(notClosed, l.Header.Terminator(), "loop %s not closed: a token or an alloca leaves it", l.Header.Ref())
		}
	}
	return nil
}
