package loopform

import (
	"slices"

	"github.com/gopt/gopt/internal/transform"
	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irutil"
)

// Simplify gives all loops a preheader, one latch and dedicated exits, and returns them, each before the one around it.
// A loop goes without whichever of these would need a block on an edge that can't be split, as before a landing pad: ask
// [IsSimple], or for the part that you need. No unreachable block leads into a loop afterwards.
func Simplify(e *irutil.Editor) []*irutil.Loop {
	if !MayHaveLoops(e) || len(e.Loops().All()) == 0 {
		return nil
	}
	if isEnteredFromNowhere(e) {
		transform.RemoveUnreachable(e)
	}
	s := simplifier{e, e.Loops().Snapshot()}
	var entries, backEdges []irutil.Edge
	for _, b := range e.CFG().Order() {
		if e.NumPreds(b) < 2 {
			continue
		}
		l := s.loops.Of(b)
		isHeader := l != nil && l.Header == b
		entries, backEdges = entries[:0], backEdges[:0]
		for edge := range e.EdgesTo(b) {
			if isHeader && l.Contains(edge.From) {
				backEdges = append(backEdges, edge)
			} else {
				entries = append(entries, edge)
			}
		}
		if entries = s.dedicate(b, entries); isHeader {
			s.addPreheader(b, entries)
			s.addLatch(b, backEdges)
		}
	}
	return e.Loops().All()
}

// isEnteredFromNowhere reports whether an unreachable block leads into a loop. A copy of the loop would have phi inputs
// for it, and no edge.
func isEnteredFromNowhere(e *irutil.Editor) bool {
	cfg, loops := e.CFG(), e.Loops()
	for b := range e.Blocks() {
		if !cfg.Reachable(b) && slices.ContainsFunc(b.Succs(), func(to *ir.Block) bool { return loops.Of(to) != nil }) {
			return true
		}
	}
	return false
}

// simplifier works on the edges into one block at a time. Those still start at old blocks, which loops knows.
type simplifier struct {
	e     *irutil.Editor
	loops *irutil.Loops
}

func canSplit(edges []irutil.Edge) bool {
	return !slices.ContainsFunc(edges, func(edge irutil.Edge) bool { return !edge.CanSplit() })
}

// leaves returns the header's ID of the innermost loop that an edge leaves, or -1.
func (s simplifier) leaves(edge irutil.Edge) int {
	if l := s.loops.Of(edge.From); l != nil && !l.Contains(edge.To()) {
		return int(l.Header.ID)
	}
	return -1
}

// dedicate gives those of some edges into a block that leave the same innermost loop an exit block of their own. That
// serves the outer loops that they leave too. It returns the edges that now stand for the given ones, in their memory.
func (s simplifier) dedicate(to *ir.Block, edges []irutil.Edge) []irutil.Edge {
	if !slices.ContainsFunc(edges, func(edge irutil.Edge) bool { return s.leaves(edge) >= 0 }) {
		return edges
	}
	slices.SortStableFunc(edges, func(a, b irutil.Edge) int { return s.leaves(a) - s.leaves(b) })
	result := edges[:0]
	for len(edges) > 0 {
		left, n := s.leaves(edges[0]), 1
		for n < len(edges) && s.leaves(edges[n]) == left {
			n++
		}
		if group := edges[:n]; left >= 0 && n < s.e.NumPreds(to) && canSplit(group) {
			result = append(result, irutil.Edge{From: s.e.SplitEdges(to, ".loopexit", group...)})
		} else {
			result = append(result, group...)
		}
		edges = edges[n:]
	}
	return result
}

func (s simplifier) addPreheader(header *ir.Block, entries []irutil.Edge) {
	if (len(entries) > 1 || !IsJump(entries[0].From.Terminator())) && canSplit(entries) {
		s.e.SplitEdges(header, ".preheader", entries...)
	}
}

// addLatch keeps the loop's metadata only if all back edges agree on it, since it may promise progress.
func (s simplifier) addLatch(header *ir.Block, backEdges []irutil.Edge) {
	if len(backEdges) == 1 && s.leaves(backEdges[0]) < 0 || !canSplit(backEdges) {
		return
	}
	id := s.takeLoopID(backEdges)
	last := backEdges[len(backEdges)-1].From
	backEdges = s.dedicate(header, backEdges)
	latch := backEdges[0].From
	if len(backEdges) > 1 {
		latch = s.e.SplitEdges(header, ".backedge", backEdges...)
	}
	s.e.MoveBlock(latch, last)
	if branch := latch.Terminator(); id != nil {
		branch.Attachments = branch.Attachments.With("llvm.loop", id)
	}
}

// takeLoopID removes !llvm.loop from the sources of back edges, and returns it if they all had the same. A branch that
// also closes an inner loop keeps it for that.
func (s simplifier) takeLoopID(backEdges []irutil.Edge) *ir.MDNode {
	id := transform.LoopID(backEdges[0].From.Terminator())
	for _, edge := range backEdges {
		if transform.LoopID(edge.From.Terminator()) != id {
			id = nil
		}
	}
	for _, edge := range backEdges {
		branch := edge.From.Terminator()
		if s.leaves(edge) >= 0 && slices.Contains(branch.Blocks, s.loops.Of(edge.From).Header) {
			id = nil
		} else {
			branch.Attachments = branch.Attachments.Without("llvm.loop")
		}
	}
	return id
}
