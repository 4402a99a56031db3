// Package looprotate turns a loop that tests at the top into a guard and a loop that tests at the bottom:
//
//	while (c) body   =>   if (c) do body while (c)
//
// The header is copied into the preheader, where it runs in place of the first iteration's. So every run executes the
// same instructions in the same order. The body is then sure to run once the loop is entered, which licm needs.
package looprotate

import (
	"slices"

	"github.com/gopt/gopt/internal/eval"
	"github.com/gopt/gopt/internal/simplify"
	"github.com/gopt/gopt/internal/transform/loopform"
	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irutil"
	"github.com/gopt/gopt/passes/pass"
)

// Pass is loop-rotate.
var Pass = pass.Pass{
	Name:    "loop-rotate",
	Summary: "move a loop's test to its bottom, behind a guard",
	Params: []pass.Param{
		{Name: "header-duplication", Summary: "copy small headers (the default)"},
		{Name: "no-header-duplication", Summary: "rotate only where that takes no copy"},
		{Name: "prepare-for-lto", Summary: "copy no header with a call that may yet be inlined"},
		{Name: "no-prepare-for-lto", Summary: "copy such headers too (the default)"},
	},
	New: func(params []string) (pass.Runner, error) {
		o := options{pass.Switch(params, "header-duplication", true), pass.Switch(params, "prepare-for-lto", false)}
		return pass.Runner{Edit: o.run}, nil
	},
}

var (
	rotated    = &pass.Event{Name: "Rotated", Counts: "loops rotated"}
	notRotated = &pass.Event{Name: "NotRotated", Counts: "loops not rotated", Missed: true}
)

// The most instructions of a header that are copied, usually and in a function marked optsize.
const (
	maxHeader      = 16
	maxSmallHeader = 4
)

type options struct{ copiesHeaders, preparesForLTO bool }

// rotator works on one function.
type rotator struct {
	options
	ctx         *pass.Context
	e           *irutil.Editor
	simplifier  simplify.Simplifier
	endedScopes map[ir.Metadata]bool
}

func (o options) run(ctx *pass.Context, e *irutil.Editor) error {
	if !loopform.MayHaveLoops(e) {
		return nil
	}
	r := rotator{options: o, ctx: ctx, e: e, simplifier: simplify.New(eval.New(ctx.Module, ctx.Layout), e.Func())}
	// Rotating a loop leaves the blocks of those inside it as they are, so from the outside in they need no finding again.
	for _, l := range slices.Backward(loopform.Simplify(e)) {
		r.visit(l)
	}
	r.forgetEndedScopes()
	return nil
}

func (r *rotator) visit(l *irutil.Loop) {
	latch := loopform.Latch(l)
	if latch == nil || latch == l.Header || isExitTest(l, latch.Terminator()) || loopform.IsTallerThan(l, loopform.MaxLevels) {
		return
	}
	test := l.Header.Terminator()
	obstacle := r.obstacle(l)
	if r.foldLatch(l, latch, obstacle == "") {
		return
	}
	if obstacle != "" {
		if r.ctx.Wants(notRotated) {
			r.ctx.Remarkf(notRotated, test, "loop %s not rotated: %s", l.Header.Ref(), obstacle)
		}
		return
	}
	if r.ctx.Wants(rotated) {
		r.ctx.Remarkf(rotated, test, "rotated loop %s: its test is now at the bottom", l.Header.Ref())
	}
	r.rotate(l, latch)
}

func isExitTest(l *irutil.Loop, terminator *ir.Inst) bool {
	return (terminator.Op == ir.OpBr || terminator.Op == ir.OpSwitch) &&
		slices.ContainsFunc(terminator.Blocks, func(b *ir.Block) bool { return !l.Contains(b) })
}

// inward returns which edge of a conditional branch that leaves the loop stays in it.
func inward(l *irutil.Loop, test *ir.Inst) int {
	if l.Contains(test.Blocks[0]) {
		return 0
	}
	return 1
}

// obstacle says why the header can't be copied, or returns "".
func (r *rotator) obstacle(l *irutil.Loop) string {
	test := l.Header.Terminator()
	if test.Op != ir.OpBr || !isExitTest(l, test) {
		return "its header doesn't end in a branch that leaves it"
	}
	if loopform.Preheader(r.e, l) == nil || r.e.NumPreds(test.Blocks[inward(l, test)]) > 1 {
		return "an edge can't be split"
	}
	budget, attrs := maxHeader, r.e.Func().FuncAttrs
	switch {
	case !r.copiesHeaders || attrs.Is(ir.MinSize):
		return "no header is to be copied"
	case attrs.Is(ir.OptSize):
		budget = maxSmallHeader
	}
	for inst := range l.Header.All() {
		switch {
		case inst.DebugOp() != ir.OpInvalid:
			continue
		case !loopform.CanCopy(inst) || !loopform.CanPassPhi(inst):
			return "its header has an instruction that can't be copied"
		case r.preparesForLTO && inst.CalledFunc() != nil && inst.Intrinsic() == ir.NotIntrinsic:
			return "its header has a call that may yet be inlined"
		}
		if budget -= loopform.Size(inst); budget < 0 {
			return "its header is too large"
		}
	}
	return ""
}
