// Package dce removes the instructions, and the branches, that no effect depends on.
//
// It is sound because an instruction goes only if running it has no effect and nothing that stays uses it. A branch goes
// only if all its ways lead, in a finite number of steps without effects, to the same block. So a loop stays, since it
// may run for ever.
package dce

import (
	"github.com/gopt/gopt/internal/transform"
	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irutil"
	"github.com/gopt/gopt/passes/pass"
)

// Pass is dce.
var Pass = pass.Pass{Name: "dce", Summary: "remove unused instructions", New: pass.Editing(removeUnused)}

// Aggressive is adce.
var Aggressive = pass.Pass{
	Name:    "adce",
	Summary: "remove the instructions and branches that no effect depends on",
	New:     pass.Editing(removeNeedless),
}

var (
	removed       = &pass.Event{Name: "Removed", Counts: "unused instructions removed"}
	removedBranch = &pass.Event{Name: "RemovedBranch", Counts: "branches that decided nothing"}
)

func removeUnused(ctx *pass.Context, e *irutil.Editor) error {
	for inst := range e.Func().Insts() {
		if transform.IsDead(e, inst) {
			sweep(ctx, e)
			break
		}
	}
	return nil
}

func sweep(ctx *pass.Context, e *irutil.Editor) {
	var tell func(*ir.Inst)
	if ctx.Wants(removed) {
		tell = func(inst *ir.Inst) { ctx.Remarkf(removed, inst, "removed %s: nothing needs it", inst.Ref()) }
	}
	transform.RemoveDead(e, tell)
}
