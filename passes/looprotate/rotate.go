package looprotate

import (
	"cmp"
	"slices"

	"github.com/gopt/gopt/internal/transform"
	"github.com/gopt/gopt/internal/transform/loopform"
	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irutil"
)

// rotate makes the preheader a copy of the header, and the header the end of the latch.
func (r *rotator) rotate(l *irutil.Loop, latch *ir.Block) {
	e, header, preheader := r.e, l.Header, loopform.Preheader(r.e, l)
	test := header.Terminator()
	in := inward(l, test)
	body, exit := test.Blocks[in], test.Blocks[1-in]
	for _, phi := range body.Phis() {
		e.Replace(phi, phi.Args[0])
	}
	for inst := range header.All() {
		if inst.Intrinsic() == ir.IntrNoAliasScopeDecl {
			r.endScopes(inst)
		}
	}
	loopform.CloseBlocks(e, l, l.Blocks[:1])
	first := r.copyHeader(l, preheader)

	guard := e.NewInst(ir.OpBr, ir.Void, first.Value(test.Args[0]))
	guard.Blocks, guard.Attachments = slices.Clone(test.Blocks), test.Attachments.Without("llvm.loop")
	isEntered := transform.TakenEdge(guard) == in
	if isEntered {
		guard.Args, guard.Blocks, guard.Attachments = nil, []*ir.Block{body}, preheader.Terminator().Attachments
	} else {
		for _, phi := range exit.Phis() {
			e.AddIncoming(phi, first.Value(e.Incoming(phi, header)), preheader)
		}
	}
	e.SetTerminator(preheader, guard)
	r.joinInBody(header, preheader, body, first)

	moveLoopID(latch.Terminator(), test)
	if !isEntered {
		e.SplitEdges(body, ".preheader", irutil.Edge{From: preheader, Index: in})
		r.dedicate(l, exit)
	}
	if !e.MergeIntoPred(header) {
		e.MoveBlock(header, latch)
	}
}

// copyHeader appends the header's first run to the preheader, and returns what its values are there.
func (r *rotator) copyHeader(l *irutil.Loop, preheader *ir.Block) *irutil.Mapper {
	e, first, at := r.e, irutil.NewMapper(), ir.Before(preheader.Terminator())
	for inst := range l.Header.All() {
		switch op := inst.DebugOp(); {
		case inst.Op == ir.OpPhi:
			first.Map(inst, inst.Incoming(preheader))
		case inst.Op.IsTerminator(), op == ir.OpDbgDeclare, op == ir.OpDbgLabel:
		case inst.Op.IsComputation() && !slices.ContainsFunc(inst.Args, l.Defines):
			e.Move(inst, at)
		default:
			clone := first.Clone(e, inst)
			if v := r.simplifier.Inst(clone); v != nil {
				first.Map(inst, v)
			} else {
				e.Insert(clone, at)
			}
		}
	}
	return first
}

// joinInBody gives the rest of the loop a phi for each value of the header, which now comes from either copy.
func (r *rotator) joinInBody(header, preheader, body *ir.Block, first *irutil.Mapper) {
	e, at := r.e, ir.AtStart(body)
	joined := irutil.NewMapper()
	for inst := range header.All() {
		var phi ir.Value
		for use := range e.Users(inst) {
			if use.Point().Block == header {
				continue
			}
			if phi == nil {
				join := e.NewInst(ir.OpPhi, inst.Typ, first.Value(inst), inst)
				join.Name, join.Blocks, phi = inst.Name, []*ir.Block{preheader, header}, join
				e.Insert(join, at)
				joined.Map(inst, join)
			}
			e.SetArg(use.Inst, use.Index, phi)
		}
		for use := range e.DebugUsers(inst) {
			if use.Inst.Parent != header {
				e.SetMention(use, inst, cmp.Or(phi, ir.Value(ir.Poison(inst.Typ))))
			}
		}
	}
	r.restateVariables(header, body, joined)
}

// restateVariables says at the top of the body which of its phis hold the variables that the header sets.
func (r *rotator) restateVariables(header, body *ir.Block, joined *irutil.Mapper) {
	var later map[ir.Value]bool
	for record := range header.Backward() {
		if op := record.DebugOp(); op != ir.OpDbgValue && op != ir.OpDbgAssign || later[record.Args[transform.VariableArg]] {
			continue
		}
		if later == nil {
			later = map[ir.Value]bool{}
		}
		later[record.Args[transform.VariableArg]] = true
		held, ok := record.Args[transform.ValueArg].(*ir.MDValue)
		if ok && record.DebugOp() == ir.OpDbgValue && joined.Value(held.Value) != held.Value {
			r.e.Insert(joined.Clone(r.e, record), ir.AfterPhis(body))
		}
	}
}

// dedicate parts the loop's edges to an exit from the guard's, which spares the next pass from finding the loops twice.
func (r *rotator) dedicate(l *irutil.Loop, exit *ir.Block) {
	var edges []irutil.Edge
	for edge := range r.e.EdgesTo(exit) {
		if l.Contains(edge.From) && edge.CanSplit() {
			edges = append(edges, edge)
		}
	}
	r.e.SplitEdges(exit, ".loopexit", edges...)
}
