package simplifycfg

import (
	"slices"

	"github.com/gopt/gopt/internal/analysis/defined"
	"github.com/gopt/gopt/internal/eval"
	"github.com/gopt/gopt/internal/transform"
	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irutil"
	"github.com/gopt/gopt/passes/pass"
)

var (
	foldedBranch  = &pass.Event{Name: "FoldedBranch", Counts: "branches with one possible target"}
	mergedBlock   = &pass.Event{Name: "MergedBlock", Counts: "blocks merged into their predecessor"}
	bypassedBlock = &pass.Event{Name: "BypassedBlock", Counts: "empty blocks removed"}
	mergedReturn  = &pass.Event{Name: "MergedReturn", Counts: "returns merged"}
)

// foldTerminator simplifies a branch whose operand is constant or doesn't matter.
func (s *simplifier) foldTerminator(last *ir.Inst) bool {
	operand := last.Args[0]
	if def, ok := operand.(*ir.Inst); ok && eval.MayFold(def) {
		if c, ok := s.ctx.Fold(def).(*ir.ConstInt); ok {
			s.e.Replace(def, c)
			operand = c
		}
	}
	if ir.IsUndef(operand) || ir.IsPoison(operand) || len(last.Blocks) == 0 {
		s.ctx.Remarkf(cutOff, last, "branching on undef or poison is undefined")
		transform.MakeUnreachable(s.e, last)
		return true
	}
	taken := transform.EdgeFor(last, operand)
	if taken < 0 && slices.ContainsFunc(last.Blocks, func(to *ir.Block) bool { return to != last.Blocks[0] }) {
		return false
	}
	s.ctx.Remarkf(foldedBranch, last, "the branch has only one possible target")
	transform.JumpTo(s.e, last, last.Blocks[max(taken, 0)])
	return true
}

// merge appends a block to its only predecessor, which jumps to it. A header waits for the next sweep: its one edge may
// be that of a loop that has become unreachable.
func (s *simplifier) merge(b *ir.Block) bool {
	if s.e.NumPreds(b) != 1 || b.AddressTaken || s.ranks.IsHeader(b) {
		return false
	}
	s.ctx.Remarkf(mergedBlock, b.First(), "merged a block into its only predecessor")
	return s.e.MergeIntoPred(b)
}

// maxPhiWork bounds the phi inputs that bypassing one block may add or search.
const maxPhiWork = 2048

// bypass leads the edges that enter an empty block to its successor.
func (s *simplifier) bypass(b *ir.Block) bool {
	jump := b.Terminator()
	to := jump.Blocks[0]
	if last := codeBefore(jump); last != nil && last.Op != ir.OpPhi || b.ID == 0 || b.AddressTaken {
		return false
	}
	// A preheader or a latch that gathers several edges is what loop passes would put back.
	if s.ranks.IsHeader(b) || s.ranks.IsHeader(to) && s.e.NumPreds(b) > 1 || !s.feedsOnlyPhisOf(b, to) {
		return false
	}
	for edge := range s.e.EdgesTo(b) {
		if edge.From.Terminator().Op == ir.OpCallBr || !s.mayTakeEdgesOf(edge.From, b) {
			return false
		}
	}
	if !s.phisAllowBypass(b, to) {
		return false
	}
	s.ctx.Remarkf(bypassedBlock, jump, "removed a block that only jumps on")
	for edge := range s.e.EdgesTo(b) {
		s.inheritLoopID(edge.From.Terminator(), jump)
		s.e.RedirectEdge(edge, to)
	}
	s.forgetVariables(b, to)
	s.e.EraseBlocks(b)
	return true
}

func (s *simplifier) feedsOnlyPhisOf(b, to *ir.Block) bool {
	for phi := b.First(); phi.Op == ir.OpPhi; phi = phi.Next() {
		for use := range s.e.Users(phi) {
			if user := use.Inst; user.Op != ir.OpPhi || user.Parent != to || user.Blocks[use.Index] != b {
				return false
			}
		}
	}
	return true
}

// phisAllowBypass reports whether each block that leads to a successor both directly and through b brings it one value.
func (s *simplifier) phisAllowBypass(b, to *ir.Block) bool {
	work := 0
	for phi := to.First(); phi.Op == ir.OpPhi; phi = phi.Next() {
		if work += s.e.NumPreds(b) + len(phi.Args)/4; work > maxPhiWork {
			return false
		}
		passed := phi.Incoming(b)
		for edge := range s.e.EdgesTo(b) {
			v := incomingVia(passed, b, edge.From)
			if direct := phi.Incoming(edge.From); direct != nil && !ir.Identical(direct, v) || defined.MayTrap(v) {
				return false
			}
		}
	}
	return true
}

// incomingVia returns what v is in b when that is entered from pred.
func incomingVia(v ir.Value, b, pred *ir.Block) ir.Value {
	if phi := ir.DefBy(v, ir.OpPhi); phi != nil && phi.Parent == b {
		return phi.Incoming(pred)
	}
	return v
}

// mayTakeEdgesOf reports whether pred's terminator may get the edges that leave b. It has room for one !llvm.loop, which
// would then speak for two loops.
func (s *simplifier) mayTakeEdgesOf(pred, b *ir.Block) bool {
	return !s.ranks.IsLatch(b) || !s.ranks.IsLatch(pred) || loopID(pred.Terminator()) == loopID(b.Terminator())
}

func loopID(terminator *ir.Inst) *ir.MDNode { return terminator.Attachments.Get("llvm.loop") }

// inheritLoopID is for a terminator that takes over the edges of another, while that is still in its block.
func (s *simplifier) inheritLoopID(heir, old *ir.Inst) {
	if !s.ranks.IsLatch(old.Parent) {
		return
	}
	if heir.Attachments = heir.Attachments.Without("llvm.loop"); loopID(old) != nil {
		heir.Attachments = heir.Attachments.With("llvm.loop", loopID(old))
	}
}

// forgetVariables moves the debug info of a block that goes to where its paths join others. The variables that it set
// are unknown there, rather than stale, until the join says otherwise.
func (s *simplifier) forgetVariables(b, join *ir.Block) {
	for record := range b.All() {
		switch record.DebugOp() {
		case ir.OpInvalid:
		case ir.OpDbgLabel:
			s.e.Erase(record)
		case ir.OpDbgValue, ir.OpDbgAssign:
			if isSetAtStart(join, record) {
				s.e.Erase(record)
				continue
			}
			for _, v := range mentioned(record) {
				s.e.SetMention(irutil.Use{Inst: record, Index: transform.ValueArg}, v, ir.Poison(v.Type()))
			}
			fallthrough
		default:
			s.e.Move(record, ir.AfterPhis(join))
		}
	}
}

func mentioned(record *ir.Inst) []ir.Value {
	switch operand := record.Args[transform.ValueArg].(type) {
	case *ir.MDValue:
		return []ir.Value{operand.Value}
	case *ir.MDArgList:
		return operand.Values
	}
	return nil
}

// maxRecords bounds the search for a variable among those that a block starts by setting.
const maxRecords = 16

func isSetAtStart(b *ir.Block, record *ir.Inst) bool {
	frame := func(inst *ir.Inst) *ir.MDNode {
		location, _ := inst.Loc().Location()
		return location.InlinedAt
	}
	const variable, expression = transform.VariableArg, transform.ExpressionArg
	for other, n := ir.AfterPhis(b).Before, 0; n < maxRecords && other.DebugOp() != ir.OpInvalid; other, n = other.Next(), n+1 {
		if other.DebugOp() == ir.OpDbgValue && other.Args[variable] == record.Args[variable] && frame(other) == frame(record) {
			mine, _ := ir.DIExprOf(record.Args[expression])
			if theirs, ok := ir.DIExprOf(other.Args[expression]); ok && len(theirs) == 0 && len(mine) == 0 {
				return true
			}
		}
	}
	return false
}

// mergeReturns gives the function one ret, so that the ways to it can become selects.
func (s *simplifier) mergeReturns() {
	returns := make([]*ir.Inst, 0, 8)
	for b := range s.e.Blocks() {
		if last := b.Terminator(); last.Op == ir.OpRet && !isBoundToReturn(codeBefore(last)) {
			returns = append(returns, last)
		}
	}
	if len(returns) < 2 || s.f.FuncAttrs.Is(ir.PresplitCoroutine) {
		return
	}
	exit := s.e.NewBlock("common.ret", returns[len(returns)-1].Parent)
	merged := s.e.NewInst(ir.OpRet, ir.Void)
	if result := s.f.ValueType.Result(); result != ir.Void {
		phi := s.e.Builder(ir.AtEnd(exit)).Phi(result)
		for _, ret := range returns {
			s.e.AddIncoming(phi, ret.Args[0], ret.Parent)
		}
		merged.Args = []ir.Value{phi}
	}
	merged.SetLoc(returns[0].Loc())
	s.e.Insert(merged, ir.AtEnd(exit))
	for _, ret := range returns {
		s.ctx.Remarkf(mergedReturn, ret, "merged a return with the others")
		transform.MergeLocations(merged, ret)
		s.e.Update(ret, func() { ret.Op, ret.Args, ret.Blocks = ir.OpBr, nil, []*ir.Block{exit} })
	}
}

// isBoundToReturn reports whether a ret must follow inst, which may be nil.
func isBoundToReturn(inst *ir.Inst) bool {
	if inst != nil && inst.Op == ir.OpBitCast {
		inst, _ = inst.Args[0].(*ir.Inst)
	}
	return inst != nil && inst.Op == ir.OpCall && (inst.Flags.Has(ir.MustTail) || inst.Intrinsic() == ir.IntrDeoptimize)
}
