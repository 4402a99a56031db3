package irutil

import (
	"cmp"
	"iter"
	"slices"

	"github.com/gopt/gopt/ir"
)

// Edge is the way from a block to its successor number Index. Two edges may join the same blocks, and a phi then has an
// input for each, with one value:
//
//	a: switch i8 %x, label %b [ i8 0, label %c     the edges {a, 0}, {a, 1} and {a, 2}
//	                            i8 1, label %b ]
//	b: phi i8 [ %v, %a ], [ %v, %a ]
type Edge struct {
	From  *ir.Block
	Index int
}

// To returns the block that the edge enters.
func (edge Edge) To() *ir.Block { return edge.From.Succs()[edge.Index] }

// EdgesTo yields the edges that enter a block. The loop's body may edit, as for [Editor.Users].
func (e *Editor) EdgesTo(b *ir.Block) iter.Seq[Edge] {
	return func(yield func(Edge) bool) {
		for at := e.skipGone(&e.blocks[b.ID].edges.first); at != 0; at = e.skipGone(&e.links[at].next) {
			if use := e.useAt(at); !yield(Edge{use.Inst.Parent, use.Index}) {
				return
			}
		}
	}
}

// Preds returns the source of each edge that enters a block. Later edits don't change the slice, nor may the caller.
func (e *Editor) Preds(b *ir.Block) []*ir.Block {
	info := &e.blocks[b.ID]
	if info.preds == nil {
		info.preds = e.blockSlab.Make(int(info.edges.count))[:0]
		for edge := range e.EdgesTo(b) {
			info.preds = append(info.preds, edge.From)
		}
	}
	return info.preds
}

// NumPreds returns how many edges enter a block.
func (e *Editor) NumPreds(b *ir.Block) int { return int(e.blocks[b.ID].edges.count) }

// SolePred returns the source of the only edge that enters a block, or nil if there are none or several.
func (e *Editor) SolePred(b *ir.Block) *ir.Block {
	if edges := &e.blocks[b.ID].edges; edges.count == 1 {
		return e.useAt(e.skipGone(&edges.first)).Inst.Parent
	}
	return nil
}

// retarget leaves the phis as they are.
func (e *Editor) retarget(edge Edge, to *ir.Block) {
	terminator := edge.From.Terminator()
	e.unlinkEdge(terminator, edge.Index)
	e.blocks[edge.To().ID].preds, e.blocks[to.ID].preds = nil, nil
	terminator.Blocks[edge.Index] = to
	*e.linkOf(terminator, len(terminator.Args)+edge.Index) = e.push(&e.blocks[to.ID].edges, terminator, edge.Index)
	e.f.InvalidateCFG()
	e.changes++
}

// RedirectEdge makes an edge enter another block. Each phi there gets the value that it would have by way of the old
// target or, if that is no predecessor, the one that it has for the edge's source.
func (e *Editor) RedirectEdge(edge Edge, to *ir.Block) {
	old := edge.To()
	e.RedirectEdgeWith(edge, to, func(phi *ir.Inst) ir.Value {
		v := e.Incoming(phi, old)
		if passed := ir.DefBy(v, ir.OpPhi); passed != nil && passed.Parent == old {
			return e.Incoming(passed, edge.From)
		}
		return cmp.Or(v, e.Incoming(phi, edge.From))
	})
}

// RedirectEdgeWith is [Editor.RedirectEdge] with a function that gives each phi of the new target its input.
func (e *Editor) RedirectEdgeWith(edge Edge, to *ir.Block, input func(phi *ir.Inst) ir.Value) {
	old := edge.To()
	if old == to {
		return
	}
	for _, phi := range to.Phis() {
		v := input(phi)
		if v == nil {
			panic("irutil: no value for " + phi.Ref() + " on the new edge from " + edge.From.Ref())
		}
		e.AddIncoming(phi, v, edge.From)
	}
	e.retarget(edge, to)
	for _, phi := range old.Phis() {
		e.removeInput(phi, edge.From)
	}
}

// CanSplit reports whether a block can be put on an edge. None can before a pad, or after a jump to an address.
func (edge Edge) CanSplit() bool {
	switch edge.From.Terminator().Op {
	case ir.OpBr, ir.OpSwitch:
		return true
	case ir.OpInvoke:
		return edge.Index == 0
	}
	return false
}

// SplitEdge puts a new block on an edge, and returns it.
func (e *Editor) SplitEdge(edge Edge) *ir.Block {
	b := e.SplitEdges(edge.To(), ".edge", edge)
	e.MoveBlock(b, edge.From)
	return b
}

// SplitEdges leads some of the edges that enter a block through a new one, and returns that. It gets a phi wherever they
// bring different values, and the block's name with a suffix. With a loop's entries, it is the preheader.
func (e *Editor) SplitEdges(to *ir.Block, suffix string, edges ...Edge) *ir.Block {
	b := e.NewBlock(derivedName(to, suffix), e.blocks[to.ID].prev)
	for _, edge := range edges {
		e.retarget(edge, b)
	}
	for _, phi := range to.Phis() {
		moved := e.takeInputs(phi, edges)
		v := moved.Args[0]
		if slices.ContainsFunc(moved.Args, func(other ir.Value) bool { return !ir.Identical(other, v) }) {
			moved.Name, v = phi.Name, moved
			e.Insert(moved, ir.AtEnd(b))
		}
		e.AddIncoming(phi, v, b)
	}
	e.jump(b, to, edges[0].From.Terminator().Loc())
	return b
}

// takeInputs moves the inputs for some edges to a new phi, which is in no block.
func (e *Editor) takeInputs(phi *ir.Inst, edges []Edge) *ir.Inst {
	moved := e.NewInst(ir.OpPhi, phi.Typ)
	if len(phi.Args) > maxSearchedInputs+len(edges) {
		for _, edge := range edges {
			moved.Args, moved.Blocks = append(moved.Args, e.removeInput(phi, edge.From)), append(moved.Blocks, edge.From)
		}
		return moved
	}
	for _, edge := range edges {
		e.blocks[edge.From.ID].tally++
	}
	e.removeInputs(phi, func(i int) bool {
		info := &e.blocks[phi.Blocks[i].ID]
		if info.tally == 0 {
			return false
		}
		info.tally--
		moved.Args, moved.Blocks = append(moved.Args, phi.Args[i]), append(moved.Blocks, phi.Blocks[i])
		return true
	})
	return moved
}

// RemoveEdge is [Editor.RemoveEdges] for one.
func (e *Editor) RemoveEdge(edge Edge) { e.RemoveEdges(edge) }

// RemoveEdges removes edges that are never taken, and their phi inputs. Each must leave a br, a switch or an indirectbr,
// or be the unwind edge of an invoke, which becomes a call. A terminator with one edge left becomes a plain branch, and
// one with none unreachable. If a switch loses its default, its first case takes over. edges is reordered.
func (e *Editor) RemoveEdges(edges ...Edge) {
	slices.SortFunc(edges, func(a, b Edge) int { return cmp.Or(int(a.From.ID-b.From.ID), a.Index-b.Index) })
	targets := make([]*ir.Block, len(edges))
	for i, edge := range edges {
		targets[i] = edge.To()
	}
	for len(edges) > 0 {
		n := 1
		for n < len(edges) && edges[n].From == edges[0].From {
			n++
		}
		e.removeFrom(edges[0].From.Terminator(), edges[:n])
		e.prunePhis(edges[0].From, targets[:n])
		edges, targets = edges[n:], targets[n:]
	}
}

func (e *Editor) removeFrom(inst *ir.Inst, edges []Edge) {
	inst.Attachments = inst.Attachments.Without("prof")
	switch {
	case inst.Op == ir.OpInvoke && edges[0].Index == 1:
		normal := inst.Blocks[0]
		e.Update(inst, func() { inst.Op, inst.Blocks = ir.OpCall, nil })
		e.jump(inst.Parent, normal, inst.Loc())
	case inst.Op == ir.OpBr, inst.Op == ir.OpSwitch, inst.Op == ir.OpIndirectBr:
		e.Update(inst, func() { dropTargets(inst, edges) })
	default:
		panic("irutil: this edge of " + inst.Op.String() + " can't be removed")
	}
}

func dropTargets(inst *ir.Inst, edges []Edge) {
	kept := 0
	for i, to := range inst.Blocks {
		if len(edges) > 0 && edges[0].Index == i {
			edges = edges[1:]
			continue
		}
		if inst.Blocks[kept] = to; inst.Op == ir.OpSwitch && kept > 0 {
			inst.Args[kept] = inst.Args[i]
		}
		kept++
	}
	switch inst.Blocks = inst.Blocks[:kept]; {
	case kept == 0:
		inst.Op, inst.Args, inst.Attachments = ir.OpUnreachable, nil, inst.Attachments.Without("llvm.loop")
	case kept == 1:
		inst.Op, inst.Args = ir.OpBr, nil
	case inst.Op == ir.OpSwitch:
		inst.Args = inst.Args[:kept]
	}
	if kept < 2 {
		inst.Attachments = inst.Attachments.Without("make.implicit").Without("unpredictable")
	}
}

// SetTerminator ends a block with a new terminator in place of its old one, which nothing may use. Phis lose the inputs of
// edges that went. An edge that is new must have its inputs already, from [Editor.AddIncoming].
func (e *Editor) SetTerminator(b *ir.Block, terminator *ir.Inst) {
	old := b.Terminator()
	e.Erase(old)
	e.Insert(terminator, ir.AtEnd(b))
	e.prunePhis(b, old.Blocks)
}
