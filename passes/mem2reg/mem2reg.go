// Package mem2reg turns the allocas in the entry block into SSA values. Package promote does the work, and says why it
// is sound.
package mem2reg

import (
	"github.com/gopt/gopt/internal/transform/promote"
	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irutil"
	"github.com/gopt/gopt/passes/pass"
)

// Pass is mem2reg.
var Pass = pass.Pass{
	Name:    "mem2reg",
	Summary: "turn local variables in memory into SSA values",
	New:     pass.Editing(run),
}

var (
	promoted    = &pass.Event{Name: "Promoted", Counts: "variables promoted"}
	notPromoted = &pass.Event{Name: "NotPromoted", Counts: "variables left in memory", Missed: true}
)

func run(ctx *pass.Context, e *irutil.Editor) error {
	allocas := make([]*ir.Inst, 0, 32)
	for inst := range e.Func().Blocks[0].All() {
		if inst.Op == ir.OpAlloca {
			allocas = append(allocas, inst)
		}
	}
	var observer promote.Observer
	if ctx.Wants(promoted) {
		observer.Promoted = func(alloca *ir.Inst) {
			ctx.Remarkf(promoted, alloca, "promoted %s: it is only loaded and stored", promote.Name(e, alloca))
		}
	}
	if ctx.Wants(notPromoted) {
		observer.Kept = func(alloca, user *ir.Inst) {
			ctx.Remarkf(notPromoted, alloca, "not promoted: %s %s", promote.Name(e, alloca), promote.Obstacle(alloca, user))
		}
		remarkOutsideEntry(ctx, e)
	}
	promote.Allocas(e, ctx.Layout, allocas, observer)
	return nil
}

func remarkOutsideEntry(ctx *pass.Context, e *irutil.Editor) {
	for inst := range e.Func().Insts() {
		if inst.Op == ir.OpAlloca && inst.Parent.ID != 0 {
			ctx.Remarkf(notPromoted, inst, "not promoted: %s is outside the entry block; sroa takes those too",
				promote.Name(e, inst))
		}
	}
}
