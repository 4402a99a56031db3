// Package unswitch takes branches on invariant conditions out of loops.
//
// A trivial branch leaves the loop before the first iteration has had any effect, so it may as well be taken before the
// loop. For any other the loop is copied, once for each outcome. The loop may never have reached that branch, so the
// choice between the copies is made on the frozen condition.
package unswitch

import (
	"github.com/gopt/gopt/internal/transform"
	"github.com/gopt/gopt/internal/transform/loopform"
	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irutil"
	"github.com/gopt/gopt/passes/pass"
)

// Pass is simple-loop-unswitch.
var Pass = pass.Pass{
	Name:    "simple-loop-unswitch",
	Summary: "take branches on invariant conditions out of loops",
	Params: []pass.Param{
		{Name: "trivial", Summary: "move branches that leave the loop at once (the default)"},
		{Name: "no-trivial", Summary: "leave those"},
		{Name: "nontrivial", Summary: "copy small loops for other branches"},
		{Name: "no-nontrivial", Summary: "copy no loop (the default)"},
	},
	New: func(params []string) (pass.Runner, error) {
		o := options{pass.Switch(params, "trivial", true), pass.Switch(params, "nontrivial", false)}
		return pass.Runner{Edit: o.run}, nil
	},
}

var (
	movedExit = &pass.Event{Name: "MovedExit", Counts: "exits moved before their loops"}
	copied    = &pass.Event{Name: "Copied", Counts: "loops copied for a condition"}
	notCopied = &pass.Event{Name: "NotCopied", Counts: "invariant branches left in loops", Missed: true}
)

type options struct{ movesExits, copiesLoops bool }

// unswitcher works on one function.
type unswitcher struct {
	options
	ctx    *pass.Context
	e      *irutil.Editor
	growth int
}

func (o options) run(ctx *pass.Context, e *irutil.Editor) error {
	u := unswitcher{options: o, ctx: ctx, e: e}
	if loopform.Rewrite(e, u.visit); u.growth > 0 {
		transform.RemoveUnreachable(e)
	}
	return nil
}

func (u *unswitcher) visit(l *irutil.Loop, _ *irutil.DomTree) bool {
	if loopform.Preheader(u.e, l) == nil {
		return false
	}
	hasMoved := u.movesExits && u.moveExits(l)
	return u.copiesLoops && u.copyLoop(l) || hasMoved
}

// invariantCondition returns what a conditional branch tests, if that is no constant and the same in every iteration.
func invariantCondition(l *irutil.Loop, branch *ir.Inst) ir.Value {
	if branch.Op != ir.OpBr || len(branch.Args) == 0 || branch.Blocks[0] == branch.Blocks[1] {
		return nil
	}
	if condition := branch.Args[0]; ir.LocalID(condition) >= 0 && !l.Defines(condition) {
		return condition
	}
	return nil
}

// choose makes a preheader branch on a condition, with the weights of the branch that tested it in the loop.
func (u *unswitcher) choose(preheader *ir.Block, condition ir.Value, like *ir.Inst, targets [2]*ir.Block) {
	choice := u.e.NewInst(ir.OpBr, ir.Void, condition)
	choice.Blocks, choice.Attachments = targets[:], like.Attachments.Without("llvm.loop").Without("make.implicit")
	u.e.SetTerminator(preheader, choice)
}
