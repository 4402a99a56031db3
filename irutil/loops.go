package irutil

import (
	"slices"

	"github.com/gopt/gopt/ir"
)

// Loops is the nest of a function's natural loops: the cycles whose header dominates all their blocks.
type Loops struct {
	stamp       stamp
	all         []*Loop
	innermost   []*Loop // by block ID
	irreducible bool
}

// Loop is a natural loop. It describes the graph as it was when the loops were found, and may be read after an edit.
type Loop struct {
	Header   *ir.Block
	Parent   *Loop // nil for an outermost loop
	Children []*Loop
	Depth    int // 1 for an outermost loop
	// Blocks starts with the header, and has those of inner loops too. Back edges aside, each follows its predecessors.
	Blocks []*ir.Block
	// Latches has the source of each edge back to the header.
	Latches []*ir.Block

	places      []int32 // by block ID: where a block is in the list that all Blocks are parts of, plus one
	first, size int32
	outermost   *Loop // found so far
}

// inNoLoop is the place of a reachable block that no loop holds. That of an unreachable one is 0.
const inNoLoop = -1

// NewLoops finds the loops of a graph, in time that is nearly linear.
func NewLoops(g *CFG, dom *DomTree) *Loops {
	loops := &Loops{stamp: g.stamp}
	for _, header := range slices.Backward(g.Order()) { // inner loops first
		var latches []*ir.Block
		for _, pred := range g.Preds(header) {
			switch {
			case g.Index(pred) < g.Index(header):
			case dom.Dominates(header, pred):
				latches = append(latches, pred)
			default:
				loops.irreducible = true
			}
		}
		if latches != nil {
			loops.discover(g, &Loop{Header: header, Latches: latches})
		}
	}
	if loops.all != nil {
		loops.listBlocks(g)
	}
	return loops
}

// discover walks back from the latches to the header, and over each inner loop in one step.
func (loops *Loops) discover(g *CFG, l *Loop) {
	if loops.innermost == nil {
		loops.innermost = make([]*Loop, len(g.places))
	}
	loops.all, loops.innermost[l.Header.ID], l.outermost, l.size = append(loops.all, l), l, l, 1
	for work := append(make([]*ir.Block, 0, 32), l.Latches...); len(work) > 0; {
		b := work[len(work)-1]
		work = work[:len(work)-1]
		switch inner := loops.innermost[b.ID].root(); {
		case inner == l || !g.Reachable(b):
			continue
		case inner == nil:
			loops.innermost[b.ID] = l
			l.size++
		default:
			inner.Parent, inner.outermost, b = l, l, inner.Header
			l.size += inner.size
		}
		work = append(work, g.Preds(b)...)
	}
}

func (l *Loop) root() *Loop {
	for l != nil && l.outermost != l {
		l, l.outermost = l.outermost, l.outermost.outermost
	}
	return l
}

// listBlocks gives each loop a run of one list, within its parent's, so that a deep nest takes no more room.
func (loops *Loops) listBlocks(g *CFG) {
	list, places := make([]*ir.Block, len(g.Order())), make([]int32, len(g.places))
	function := &Loop{Blocks: list[:0]}
	for _, b := range g.Order() {
		l := loops.innermost[b.ID]
		if l == nil {
			places[b.ID] = inNoLoop
			continue
		}
		if l.Header == b {
			parent := l.Parent
			if parent == nil {
				parent = function
			}
			l.first, l.Depth, l.places = parent.first+int32(len(parent.Blocks)), parent.Depth+1, places
			l.Blocks = list[l.first : l.first : l.first+l.size]
			parent.Blocks, parent.Children = parent.Blocks[:len(parent.Blocks)+int(l.size)], append(parent.Children, l)
		}
		l.Blocks = append(l.Blocks, b)
		places[b.ID] = l.first + int32(len(l.Blocks))
	}
}

// All returns every loop, each before the one around it.
func (loops *Loops) All() []*Loop {
	loops.stamp.check()
	return loops.all
}

// Of returns the innermost loop that holds a block, or nil.
func (loops *Loops) Of(b *ir.Block) *Loop {
	if loops.stamp.check(); int(b.ID) >= len(loops.innermost) {
		return nil
	}
	return loops.innermost[b.ID]
}

// Snapshot returns loops that go on answering for the graph as it is now, until the next Sync. A newer block is in none.
func (loops *Loops) Snapshot() *Loops {
	loops.stamp.check()
	return &Loops{all: loops.all, innermost: loops.innermost, irreducible: loops.irreducible}
}

// IsIrreducible reports whether the function has a cycle with several entries, which is no natural loop.
func (loops *Loops) IsIrreducible() bool {
	loops.stamp.check()
	return loops.irreducible
}

// Contains reports whether a block is among the loop's Blocks. It needs the IDs that the blocks had, so no Sync since.
func (l *Loop) Contains(b *ir.Block) bool {
	if int(b.ID) >= len(l.places) {
		return false
	}
	at := l.places[b.ID] - 1 - l.first
	return 0 <= at && at < l.size
}

// WasUnreachable reports whether no path led to a block, anywhere in the function, when the loop was found.
func (l *Loop) WasUnreachable(b *ir.Block) bool {
	return int(b.ID) < len(l.places) && l.places[b.ID] == 0
}

// Defines reports whether v is an instruction in the loop. Any other value is invariant.
func (l *Loop) Defines(v ir.Value) bool {
	inst, ok := v.(*ir.Inst)
	return ok && l.Contains(inst.Parent)
}

// Exits returns the edges that leave the loop.
func (l *Loop) Exits() (exits []Edge) {
	for _, b := range l.Blocks {
		for i, succ := range b.Succs() {
			if !l.Contains(succ) {
				exits = append(exits, Edge{b, i})
			}
		}
	}
	return exits
}
