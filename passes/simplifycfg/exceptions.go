package simplifycfg

import (
	"slices"

	"github.com/gopt/gopt/internal/transform"
	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irutil"
	"github.com/gopt/gopt/passes/pass"
)

var (
	madeCall  = &pass.Event{Name: "InvokeToCall", Counts: "invokes turned into calls"}
	mergedPad = &pass.Event{Name: "MergedLandingPad", Counts: "landing pads merged"}
)

func (s *simplifier) simplifyInvoke(invoke *ir.Inst) bool {
	b := invoke.Parent
	if invoke.CallIs(ir.NoReturn) && !transform.IsDeadEnd(invoke.Blocks[0]) {
		s.ctx.Remarkf(cutOff, invoke, "removed the code after a call that doesn't return")
		end := s.newBlock("noreturn", b)
		s.e.Builder(ir.AtEnd(end)).Unreachable()
		if s.e.NumUses(invoke) > 0 {
			s.e.ReplaceAllUses(invoke, irutil.Placeholder(invoke.Typ))
		}
		s.e.RedirectEdge(irutil.Edge{From: b}, end)
	}
	if invoke.Effects().MayUnwind || s.catchesFaults() {
		return false
	}
	s.ctx.Remarkf(madeCall, invoke, "the invoke is now a call: it can't unwind")
	s.makeCall(invoke)
	return true
}

func (s *simplifier) makeCall(invoke *ir.Inst) {
	id := transform.LoopID(invoke)
	invoke.Attachments = invoke.Attachments.Without("llvm.loop")
	s.e.RemoveEdge(irutil.Edge{From: invoke.Parent, Index: 1})
	if jump := invoke.Next(); id != nil {
		jump.Attachments = jump.Attachments.With("llvm.loop", id)
	}
}

// catchesFaults reports whether the function's handlers also get hardware exceptions, which nounwind doesn't rule out.
func (s *simplifier) catchesFaults() bool {
	if s.ctx.Module.Flag("eh-asynch") != 0 {
		return true
	}
	personality := s.f.Personality
	if cast, ok := personality.(*ir.ConstExpr); ok {
		personality = cast.Args[0]
	}
	if f, ok := personality.(*ir.Function); ok {
		switch f.Name {
		case "__C_specific_handler", "_except_handler3", "_except_handler4":
			return true
		}
	}
	return false
}

// removeLandingPad turns the invokes that unwind to a block into calls, and leaves the block unreachable.
func (s *simplifier) removeLandingPad(b *ir.Block, reason string) {
	for edge := range s.e.EdgesTo(b) {
		invoke := edge.From.Terminator()
		s.ctx.Remarkf(madeCall, invoke, "the invoke is now a call: %s", reason)
		s.makeCall(invoke)
	}
}

// The bounds on the blocks and instructions between a landing pad and its resume.
const maxCleanupBlocks, maxCleanupInsts = 6, 32

// removeEmptyCleanup removes a landing pad whose way to resume does nothing that outlasts the frame.
func (s *simplifier) removeEmptyCleanup(b *ir.Block) bool {
	pad := b.First()
	if len(pad.Args) > 0 {
		return false
	}
	path, budget := append(make(blockPath, 0, maxCleanupBlocks), b), maxCleanupInsts
	for inst := transform.CodeFrom(pad.Next()); budget > 0; budget-- {
		switch {
		case inst.Op == ir.OpResume && path.isException(inst.Args[0], pad):
			s.removeLandingPad(b, "its cleanup does nothing")
			return true
		case inst.Op == ir.OpBr && len(inst.Blocks) == 1 && len(path) < maxCleanupBlocks && !s.ranks.IsHeader(inst.Blocks[0]):
			path = append(path, inst.Blocks[0])
			inst = transform.CodeFrom(inst.Blocks[0].First())
		case inst.Op == ir.OpPhi, inst.Op.IsComputation(), inst.Intrinsic() == ir.IntrLifetimeEnd:
			inst = transform.CodeFrom(inst.Next())
		default:
			return false
		}
	}
	return false
}

// isException reports whether v is what a pad caught. Front ends take that apart, and put it together again to resume.
func (p blockPath) isException(v ir.Value, pad *ir.Inst) bool {
	for field := len(pad.Typ.Fields()) - 1; p.resolve(v) != pad; field-- {
		insert := ir.DefBy(p.resolve(v), ir.OpInsertValue)
		if insert == nil || insert.Typ != pad.Typ || len(insert.Args) != 3 {
			return false
		}
		extract := ir.DefBy(p.resolve(insert.Args[1]), ir.OpExtractValue)
		if extract == nil || len(extract.Args) != 2 || p.resolve(extract.Args[0]) != pad ||
			!ir.Identical(extract.Args[1], insert.Args[2]) || !ir.Identical(extract.Args[1], ir.NewInt(ir.I32, int64(field))) {
			return false
		}
		if v = insert.Args[0]; field == 0 {
			break
		}
	}
	return true
}

// maxPadTwins bounds the predecessors of a landing pad's successor that are compared with it.
const maxPadTwins = 8

// mergeLandingPad leads the invokes of a pad that only takes its exception apart to another pad that does the same.
func (s *simplifier) mergeLandingPad(b *ir.Block) bool {
	join := transform.JumpTarget(b)
	if join == nil || b.AddressTaken || s.ranks.IsHeader(b) || s.ranks.IsHeader(join) {
		return false
	}
	tried := 0
	for edge := range s.e.EdgesTo(join) {
		if tried++; tried > maxPadTwins {
			break
		}
		if twin := edge.From; twin != b && transform.JumpTarget(twin) == join && !s.ranks.IsHeader(twin) && s.samePads(b, twin, join) {
			s.ctx.Remarkf(mergedPad, b.First(), "merged the landing pad with one that does the same")
			transform.MergeLocations(twin.First(), b.First())
			for unwind := range s.e.EdgesTo(b) {
				s.e.RedirectEdge(unwind, twin)
			}
			transform.ForgetVariables(s.e, twin, ir.AfterPhis(join))
			transform.ForgetVariables(s.e, b, ir.AfterPhis(join))
			s.e.EraseBlocks(b)
			return true
		}
	}
	return false
}

func (s *simplifier) samePads(a, b, join *ir.Block) bool {
	padA, padB := a.First(), b.First()
	if !transform.SameOperation(padA, padB) || !slices.EqualFunc(padA.Args, padB.Args, ir.Identical) ||
		!onlyExtracts(padA) || !onlyExtracts(padB) {
		return false
	}
	for phi := join.First(); phi.Op == ir.OpPhi; phi = phi.Next() {
		x, y := s.e.Incoming(phi, a), s.e.Incoming(phi, b)
		if partX, partY := ir.DefBy(x, ir.OpExtractValue), ir.DefBy(y, ir.OpExtractValue); partX != nil && partY != nil &&
			partX.Parent == a && partY.Parent == b && slices.EqualFunc(partX.Args[1:], partY.Args[1:], ir.Identical) {
			continue
		}
		if !ir.Identical(x, y) && (x != padA || y != padB) {
			return false
		}
	}
	return true
}

func onlyExtracts(pad *ir.Inst) bool {
	inst := transform.CodeFrom(pad.Next())
	for inst.Op == ir.OpExtractValue && inst.Args[0] == pad {
		inst = transform.CodeFrom(inst.Next())
	}
	return inst.Op == ir.OpBr
}
