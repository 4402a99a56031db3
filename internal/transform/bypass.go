package transform

import (
	"github.com/gopt/gopt/internal/analysis/defined"
	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irutil"
)

// maxPhiWork bounds the phi inputs that bypassing one block may add or search.
const maxPhiWork = 2048

// maxSearchWork is what finding an input costs at most, since the editor indexes a wide phi.
const maxSearchWork = 64

// maxEdges bounds the edges that bypassing one block moves. Along a chain of empty blocks they would add up.
const maxEdges = 256

// CanMerge reports whether a block can be appended to its only predecessor. A header must wait for new ranks: its one edge
// may be that of a loop that has become unreachable.
func CanMerge(e *irutil.Editor, ranks *Ranks, b *ir.Block) bool {
	pred := e.SolePred(b)
	return pred != nil && JumpTarget(pred) == b && !b.AddressTaken && !ranks.IsHeader(b)
}

// CanBypass reports whether a block only jumps on, and can go.
func CanBypass(e *irutil.Editor, ranks *Ranks, b *ir.Block) bool {
	to := JumpTarget(b)
	if to == nil || b.ID == 0 || b.AddressTaken || e.NumPreds(b) > maxEdges {
		return false
	}
	if last := CodeBefore(b.Terminator()); last != nil && last.Op != ir.OpPhi {
		return false
	}
	// A preheader or a latch that gathers several edges is what loop passes would put back.
	if ranks.IsHeader(b) || ranks.IsHeader(to) && e.NumPreds(b) > 1 || !feedsOnlyPhisOf(e, b, to) {
		return false
	}
	for edge := range e.EdgesTo(b) {
		if edge.From.Terminator().Op == ir.OpCallBr || !ranks.MayTakeEdgesOf(edge.From, b) {
			return false
		}
	}
	return phisAllowBypass(e, b, to)
}

// Bypass leads the edges that enter a block to its successor, and erases it. Ask [CanBypass] first.
func Bypass(e *irutil.Editor, ranks *Ranks, b *ir.Block) {
	jump, to := b.Terminator(), JumpTarget(b)
	for edge := range e.EdgesTo(b) {
		ranks.InheritLoopID(edge.From.Terminator(), jump)
		e.RedirectEdge(edge, to)
	}
	ForgetVariables(e, b, ir.AfterPhis(to))
	e.EraseBlocks(b)
}

func feedsOnlyPhisOf(e *irutil.Editor, b, to *ir.Block) bool {
	for phi := b.First(); phi.Op == ir.OpPhi; phi = phi.Next() {
		for use := range e.Users(phi) {
			if user := use.Inst; user.Op != ir.OpPhi || user.Parent != to || user.Blocks[use.Index] != b {
				return false
			}
		}
	}
	return true
}

// phisAllowBypass reports whether each block that leads to a successor both directly and through b brings it one value.
func phisAllowBypass(e *irutil.Editor, b, to *ir.Block) bool {
	work := 0
	for phi := to.First(); phi.Op == ir.OpPhi; phi = phi.Next() {
		if work += e.NumPreds(b) + min(len(phi.Args)/4, maxSearchWork); work > maxPhiWork {
			return false
		}
		passed := e.Incoming(phi, b)
		for edge := range e.EdgesTo(b) {
			v := IncomingVia(passed, b, edge.From)
			if direct := e.Incoming(phi, edge.From); direct != nil && !ir.Identical(direct, v) || defined.MayTrap(v) {
				return false
			}
		}
	}
	return true
}

// IncomingVia returns what v is in b when that is entered from pred.
func IncomingVia(v ir.Value, b, pred *ir.Block) ir.Value {
	if phi := ir.DefBy(v, ir.OpPhi); phi != nil && phi.Parent == b {
		return phi.Incoming(pred)
	}
	return v
}

// MayTakeEdgesOf reports whether pred's terminator may get the edges that leave b. It has room for one !llvm.loop, which
// would then speak for two loops.
func (r *Ranks) MayTakeEdgesOf(pred, b *ir.Block) bool {
	return !r.IsLatch(b) || !r.IsLatch(pred) || LoopID(pred.Terminator()) == LoopID(b.Terminator())
}

// LoopID returns the !llvm.loop of a latch's terminator, or nil.
func LoopID(terminator *ir.Inst) *ir.MDNode { return terminator.Attachments.Get("llvm.loop") }

// InheritLoopID is for a terminator that takes over the edges of another, while that is still in its block.
func (r *Ranks) InheritLoopID(heir, old *ir.Inst) {
	if !r.IsLatch(old.Parent) {
		return
	}
	if heir.Attachments = heir.Attachments.Without("llvm.loop"); LoopID(old) != nil {
		heir.Attachments = heir.Attachments.With("llvm.loop", LoopID(old))
	}
}
