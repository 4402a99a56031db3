package looprotate

import (
	"slices"

	"github.com/gopt/gopt/internal/transform"
	"github.com/gopt/gopt/internal/transform/loopform"
	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irutil"
)

// foldLatch brings a test to the bottom without a copy, if only an increment follows it: that then runs before the test.
//
//	while (*p) p++;   =>   do { q = p++; } while (*q);
//
// A header's test is the better one to have there, so a later one is taken only if the latch is empty or the header stays.
func (r *rotator) foldLatch(l *irutil.Loop, latch *ir.Block, canRotate bool) bool {
	e, jump, pred := r.e, latch.Terminator(), r.e.SolePred(latch)
	if pred == nil || latch.AddressTaken || !loopform.IsJump(jump) {
		return false
	}
	test := pred.Terminator()
	if test.Op != ir.OpBr || !isExitTest(l, test) ||
		slices.ContainsFunc(l.Children, func(inner *irutil.Loop) bool { return inner.Contains(pred) }) {
		return false
	}
	increments := 1
	if canRotate && pred != l.Header {
		increments = 0
	}
	for inst := range latch.All() {
		switch {
		case inst == jump || inst.DebugOp() != ir.OpInvalid:
		case increments == 0 || !isIncrement(inst):
			return false
		default:
			increments--
		}
	}
	if r.ctx.Wants(rotated) {
		r.ctx.Remarkf(rotated, test, "rotated loop %s: its latch now runs before the test", l.Header.Ref())
	}
	for inst := range latch.All() {
		if inst != jump && inst.DebugOp() == ir.OpInvalid {
			transform.Hoist(e, inst, ir.Before(test))
		}
	}
	transform.ForgetVariables(e, latch, ir.AfterPhis(l.Header))
	e.RedirectEdge(irutil.Edge{From: pred, Index: inward(l, test)}, l.Header)
	moveLoopID(jump, test)
	e.EraseBlocks(latch)
	return true
}

func isIncrement(inst *ir.Inst) bool {
	switch inst.Op {
	case ir.OpAdd, ir.OpSub, ir.OpAnd, ir.OpOr, ir.OpXor, ir.OpShl, ir.OpLShr, ir.OpAShr, ir.OpGetElementPtr:
		return transform.IsSpeculatable(inst) &&
			!slices.ContainsFunc(inst.Args[1:], func(v ir.Value) bool { return ir.LocalID(v) >= 0 })
	}
	return false
}

func moveLoopID(from, to *ir.Inst) {
	to.Attachments = to.Attachments.Without("llvm.loop")
	if id := transform.LoopID(from); id != nil {
		from.Attachments, to.Attachments = from.Attachments.Without("llvm.loop"), to.Attachments.With("llvm.loop", id)
	}
}
