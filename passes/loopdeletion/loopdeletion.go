// Package loopdeletion removes loops that do nothing, are never entered, or never repeat.
//
// A loop without effects may go only if it ends: because an exit is counted, or because running for ever would be
// undefined behaviour. The values that it leaves must be known without it.
package loopdeletion

import (
	"slices"

	"github.com/gopt/gopt/internal/analysis/induction"
	"github.com/gopt/gopt/internal/transform"
	"github.com/gopt/gopt/internal/transform/loopform"
	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irutil"
	"github.com/gopt/gopt/passes/pass"
)

// Pass is loop-deletion.
var Pass = pass.Pass{
	Name:    "loop-deletion",
	Summary: "remove loops that do nothing, are never entered or never repeat",
	New:     pass.Editing(run),
}

var (
	deleted    = &pass.Event{Name: "Deleted", Counts: "loops deleted"}
	broken     = &pass.Event{Name: "NeverRepeats", Counts: "back edges removed"}
	notDeleted = &pass.Event{Name: "NotDeleted", Counts: "loops without effects kept", Missed: true}
)

type deleter struct {
	ctx *pass.Context
	e   *irutil.Editor
	// isIdle has the headers of the loops that stay, although they end and have no effect.
	isIdle         map[*ir.Block]bool
	hasUnreachable bool
}

func run(ctx *pass.Context, e *irutil.Editor) error {
	d := deleter{ctx: ctx, e: e}
	if loopform.Rewrite(e, d.visit); d.hasUnreachable {
		transform.RemoveUnreachable(e)
	}
	return nil
}

func (d *deleter) remark(event *pass.Event, l *induction.Loop, what string) {
	if d.ctx.Wants(event) {
		d.ctx.Remarkf(event, l.Latch.Terminator(), "the loop at %s %s", l.Header.Ref(), what)
	}
}

func (d *deleter) visit(loop *irutil.Loop, dom *irutil.DomTree) bool {
	l := induction.Analyze(d.e, d.ctx.Layout, dom, loop)
	return l != nil && (d.bypassIfNeverEntered(l) || d.deleteIfIdle(l) || d.breakIfNeverRepeats(l))
}

func (d *deleter) bypassIfNeverEntered(l *induction.Loop) bool {
	guard := d.e.SolePred(l.Preheader)
	if guard == nil {
		return false
	}
	branch := guard.Terminator()
	if taken := transform.TakenEdge(branch); taken < 0 || branch.Blocks[taken] == l.Preheader {
		return false
	}
	d.remark(deleted, l, "is never entered")
	transform.MakeUnreachable(d.e, l.Preheader.Terminator())
	d.hasUnreachable = true
	return true
}

func (d *deleter) breakIfNeverRepeats(l *induction.Loop) bool {
	branch := l.Latch.Terminator()
	back, taken := slices.Index(branch.Blocks, l.Header), transform.TakenEdge(branch)
	count, isBounded := l.MaxCount()
	if branch.Op != ir.OpBr || (!isBounded || count > 0) && (taken < 0 || taken == back) {
		return false
	}
	d.remark(broken, l, "never repeats")
	branch.Attachments = branch.Attachments.Without("llvm.loop")
	d.e.RemoveEdge(irutil.Edge{From: l.Latch, Index: back})
	loopform.Open(d.e, l.Header)
	return true
}

func (d *deleter) deleteIfIdle(l *induction.Loop) bool {
	if slices.ContainsFunc(l.Children, func(inner *irutil.Loop) bool { return !d.isIdle[inner.Header] }) || hasEffects(l) {
		return false
	}
	mustEnd := d.e.Func().FuncAttrs.Is(ir.MustProgress | ir.WillReturn)
	if !mustEnd && (!l.IsFinite() && loopform.Property(l.Loop, "llvm.loop.mustprogress") == nil || !l.IsReducible()) {
		d.remark(notDeleted, l, "may run for ever")
		return false
	}
	if exits := l.Exits(); len(exits) > 0 {
		if results, ok := d.results(l, exits); ok {
			d.remark(deleted, l, "has no effect")
			d.delete(l, exits[0], results)
			return true
		}
	}
	if d.isIdle == nil {
		d.isIdle = map[*ir.Block]bool{}
	}
	d.isIdle[l.Header] = true
	return false
}

func hasEffects(l *induction.Loop) bool {
	for _, b := range l.Blocks {
		for inst := range b.All() {
			switch in := inst.Intrinsic(); {
			case inst.Op == ir.OpBr, inst.Op == ir.OpSwitch, inst.DebugOp() != ir.OpInvalid:
			case in == ir.IntrAssume, in == ir.IntrNoAliasScopeDecl:
			case !inst.Effects().IsRemovable():
				return true
			}
		}
	}
	return false
}

// result is a value of the loop that is used after it.
type result struct {
	inst *ir.Inst
	induction.Recurrence
}

// results lists what the loop computes. It fails if that is more than counters, or if it matters which exit is taken.
func (d *deleter) results(l *induction.Loop, exits []irutil.Edge) (results []result, ok bool) {
	first := exits[0]
	for _, exit := range exits[1:] {
		if exit.To() != first.To() || slices.ContainsFunc(exit.To().Phis(), func(phi *ir.Inst) bool {
			return !ir.Identical(d.e.Incoming(phi, exit.From), d.e.Incoming(phi, first.From))
		}) {
			return nil, false
		}
	}
	isCounted := len(exits) == 1 && l.TestAt(first.From) != nil
	for _, b := range l.Blocks {
		for inst := range b.All() {
			if !d.isUsedAfter(l, inst) {
				continue
			}
			recurrence, ok := l.Recurrence(inst)
			if !ok || recurrence.Step != 0 && !isCounted {
				return nil, false
			}
			results = append(results, result{inst, recurrence})
		}
	}
	return results, true
}

func (d *deleter) isUsedAfter(l *induction.Loop, inst *ir.Inst) bool {
	for use := range d.e.Users(inst) {
		if !l.Contains(use.Inst.Parent) {
			return true
		}
	}
	return false
}

func (d *deleter) delete(l *induction.Loop, exit irutil.Edge, results []result) {
	e, entry := d.e, l.Preheader.Terminator()
	lasts := make([]ir.Value, len(results))
	for i, r := range results {
		lasts[i] = l.Expand(l.AtExit(r.Recurrence, l.TestAt(exit.From)), r.inst.Typ)
	}
	for _, b := range l.Blocks {
		for inst := range b.All() {
			if inst.DebugOp() == ir.OpDbgValue { // or the variable would go on showing its value from before the loop
				transform.OptimizeOut(e, inst)
				e.MoveBefore(inst, entry)
			}
		}
	}
	for i, r := range results {
		e.ReplaceAllUses(r.inst, lasts[i])
	}
	after := exit.To()
	e.RedirectEdgeWith(irutil.Edge{From: l.Preheader}, after, func(phi *ir.Inst) ir.Value {
		return e.Incoming(phi, exit.From)
	})
	e.EraseBlocks(l.Blocks...)
	loopform.Open(e, after)
}
