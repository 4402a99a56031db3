package gvn

import (
	"slices"

	"github.com/gopt/gopt/internal/analysis/alias"
	"github.com/gopt/gopt/internal/analysis/defined"
	"github.com/gopt/gopt/internal/transform"
	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irutil"
)

const (
	// maxAddedLoads is for a load whose value is carried round a loop. Any other may be moved, and not copied.
	maxAddedLoads = 3
	// maxLeadIn bounds the instructions of a block that are checked for passing control on.
	maxLeadIn = 200
)

// gap is an input that lacks the value.
type gap struct {
	*input
	isAnticipated bool
}

// plan is where loads would make the value available on all paths.
type plan struct {
	gaps     [maxAddedLoads]gap
	numGaps  int
	hasGains bool
	// loop is set if the load runs in each of its iterations, so that one more on a side path is worth saving it.
	loop *irutil.Loop
}

// addLoads loads the value on the paths that lack it, if those are few, and reports whether it did.
func (w *walk) addLoads() bool {
	s := &w.search
	if !w.crossesJoins || !s.nodes[0].isPartial || s.load.Typ == ir.X86AMX || s.load.Typ.IsAggregate() {
		return false
	}
	var p plan
	isSure := continuesUntil(s.load.Parent, s.load)
	limit := 1
	if s.tookBackEdge && !w.e.Func().FuncAttrs.Is(ir.OptSize|ir.MinSize) {
		if p.loop = w.loopOfEachIteration(s.load.Parent); p.loop != nil {
			limit = maxAddedLoads
		}
	}
	if !w.tryPlan(&p, isSure, limit) {
		if p.loop == nil {
			return false
		}
		if p = (plan{}); !w.tryPlan(&p, isSure, 1) {
			return false
		}
	}
	if !w.query.AllowsExtraLoads() {
		return false
	}
	for _, g := range p.gaps[:p.numGaps] {
		added := w.addLoad(g)
		g.node = int32(len(s.nodes))
		s.nodes = append(s.nodes, node{block: added.Parent, outcome: available, source: source{inst: added}})
	}
	return true
}

func (w *walk) tryPlan(p *plan, isAnticipated bool, limit int) bool {
	for i := range w.search.nodes {
		w.search.nodes[i].isOpen = false
	}
	return w.open(p, &w.search.nodes[0], isAnticipated) && p.hasGains && p.numGaps <= limit
}

// loopOfEachIteration returns the innermost loop around a block, if each of its iterations passes through the block.
func (w *walk) loopOfEachIteration(b *ir.Block) *irutil.Loop {
	if !w.hasLoops {
		w.hasLoops = true
		loops := w.e.Loops()
		for b := range w.e.Blocks() {
			w.blocks[b.ID].loop = loops.Of(b)
		}
	}
	loop := w.loopOf(b)
	if loop == nil || slices.ContainsFunc(loop.Latches, func(latch *ir.Block) bool { return !w.dominates(b, latch) }) {
		return nil
	}
	return loop
}

// loopOf answers for the graph as it was when the loops were found.
func (w *walk) loopOf(b *ir.Block) *irutil.Loop { return w.blocks[b.ID].loop }

// open plans for the value to be there at the start of a node's block.
func (w *walk) open(p *plan, n *node, isAnticipated bool) bool {
	s := &w.search
	n.isOpen = true
	for i := range s.inputsOf(n) {
		in := &s.inputsOf(n)[i]
		if in.node == neverTaken {
			continue
		}
		if in.node >= 0 {
			from := &s.nodes[in.node]
			if from.isFull || from.isOpen {
				p.hasGains = p.hasGains || from.isFull
				continue
			}
			if from.isPartial {
				isSure := isAnticipated && len(from.block.Succs()) == 1 && continuesUntil(from.block, nil)
				isInLoop := p.loop != nil && w.loopOf(from.block) == p.loop
				if isInLoop || isSure && w.e.NumPreds(n.block) == 1 {
					if !w.open(p, from, isSure) {
						return false
					}
					continue
				}
			}
		}
		if p.numGaps == maxAddedLoads || !w.canLoadOn(in, isAnticipated) {
			return false
		}
		p.gaps[p.numGaps] = gap{in, isAnticipated}
		p.numGaps++
	}
	return true
}

// continuesUntil reports whether control is sure to pass from the start of a block to an instruction, or to the end.
func continuesUntil(b *ir.Block, end *ir.Inst) bool {
	count := 0
	for inst := range b.All() {
		switch {
		case inst == end:
			return true
		case inst.DebugOp() != ir.OpInvalid:
		case count == maxLeadIn || !alias.Effects(inst).AlwaysContinues():
			return false
		default:
			count++
		}
	}
	return true
}

func (w *walk) canLoadOn(in *input, isAnticipated bool) bool {
	s := &w.search
	if in.address == unknown || !w.canInsertOn(in.edge) {
		return false
	}
	a := &s.addresses[in.address]
	if terms := a.Terms(); defined.MayTrap(a.Base) ||
		len(terms) > 1 || len(terms) == 1 && (terms[0].Scale <= 0 || terms[0].Scale > 1<<20) {
		return false
	}
	// The load would follow the terminator, which may be a call that frees.
	branch := in.edge.From.Terminator()
	return isAnticipated ||
		branch.Call == nil && w.query.IsDereferenceableAt(a, s.location.Size, w.query.AlignOf(s.load), branch)
}

func (w *walk) canInsertOn(edge irutil.Edge) bool {
	branch := edge.From.Terminator()
	if transform.JumpTarget(edge.From) != nil {
		return true
	}
	// A block on a back edge would cost a jump in each iteration, and a switch may have several edges to one block.
	isBackEdge := w.blocks[edge.From.ID].in >= w.blocks[edge.To().ID].in
	return !isBackEdge && edge.CanSplit() && len(branch.Blocks) == 2 && branch.Blocks[0] != branch.Blocks[1]
}

func (w *walk) addLoad(g gap) *ir.Inst {
	s := &w.search
	if from := g.edge.From; transform.JumpTarget(from) == nil {
		old := g.edge
		split := irutil.Edge{From: w.e.SplitEdge(old)}
		for i := range s.inputs { // the load's block has two nodes if a loop brings another address to it
			if s.inputs[i].edge == old {
				s.inputs[i].edge = split
			}
		}
		pred := w.blocks[from.ID]
		*w.block(g.edge.From) = blockInfo{isReachable: true, in: pred.in, memory: pred.memory, loop: pred.loop}
	}
	home := g.edge.From
	b := w.e.Builder(ir.Before(home.Terminator()))
	b.Loc = nil
	pointer := s.load.Args[0]
	if def, ok := pointer.(*ir.Inst); g.address != 0 || ok && !w.isDefinedAbove(def, home) {
		pointer = w.buildPointer(b, &s.addresses[g.address])
	}
	load := b.Load(s.load.Typ, pointer)
	if load.Align = s.load.Align; s.load.Name != "" {
		load.Name = s.load.Name + ".pre"
	}
	for _, a := range s.load.Attachments {
		if g.isAnticipated && (a.Kind == "tbaa" || a.Kind == "noundef" || slices.Contains(valuePromises[:], a.Kind)) {
			load.Attachments = append(load.Attachments, a)
		}
	}
	w.blocks[home.ID].isIndexed = false
	return load
}

// isDefinedAbove reports whether the load's pointer, which was not translated, is available at the end of a block.
func (w *walk) isDefinedAbove(pointer *ir.Inst, b *ir.Block) bool {
	return !pointer.Op.IsTerminator() && w.dominates(pointer.Parent, b)
}

func (w *walk) buildPointer(b ir.Builder, a *alias.Address) ir.Value {
	pointer, t := a.Base, w.search.load.Typ
	bits, _ := w.ctx.Layout.IndexBits(pointer.Type().AddrSpace())
	for _, term := range a.Terms() {
		index, stride := term.Index, ir.ArrayOf(uint64(term.Scale), ir.I8)
		if term.IsUnsigned {
			index = b.ZExt(index, ir.IntType(bits))
		}
		pointer = b.GEP(stride, b.PointerCast(pointer, stride), index)
	}
	if a.Offset != 0 {
		pointer = b.ByteGEP(pointer, ir.NewInt(ir.IntType(bits), a.Offset))
	}
	return b.PointerCast(pointer, t)
}
