package irutil

import (
	"slices"

	"github.com/gopt/gopt/internal/base/reuse"
	"github.com/gopt/gopt/ir"
)

// CFG is a function's control-flow graph. The slices that it returns are its own: don't change them.
// Once a block or an edge of the function has changed, its methods panic.
type CFG struct {
	stamp stamp
	preds groups[*ir.Block]
	order []*ir.Block
	// visits is the depth-first search in preorder, from index 1, so that 0 can stand for no block.
	visits []visit
	places []place // by block ID
}

// stamp tells whether a function's control flow is still what an analysis saw. The zero value always says so.
type stamp struct {
	f       *ir.Function
	version uint32
	blocks  int
}

func (s *stamp) isStale() bool {
	return s.f != nil && (s.f.CFGVersion() != s.version || len(s.f.Blocks) != s.blocks)
}

func (s *stamp) check() {
	if s.isStale() {
		panic("irutil: the control flow has changed since this analysis was made")
	}
}

type visit struct {
	block    *ir.Block
	parent   int32
	nextSucc int32
}

type place struct {
	visit int32 // the index in visits, or 0 if unreachable
	index int32 // the index in order, plus one
}

// NewCFG returns the graph of a function whose blocks all end in a terminator.
func NewCFG(f *ir.Function) *CFG {
	g := new(CFG)
	g.Build(f)
	return g
}

// Preds returns the source of each edge that enters b, reachable or not, in the order of the function's blocks.
func (g *CFG) Preds(b *ir.Block) []*ir.Block {
	g.stamp.check()
	return g.preds.of(b.ID)
}

// Order returns the reachable blocks in reverse postorder, in which every block follows its dominators.
func (g *CFG) Order() []*ir.Block {
	g.stamp.check()
	return g.order
}

// Index returns the place of b in [CFG.Order], or -1 if b is unreachable.
func (g *CFG) Index(b *ir.Block) int {
	g.stamp.check()
	return int(g.places[b.ID].index) - 1
}

// Reachable reports whether a path leads from the entry to b.
func (g *CFG) Reachable(b *ir.Block) bool {
	g.stamp.check()
	return g.places[b.ID].visit != 0
}

// Build makes g the graph of f, in the memory that g already has.
func (g *CFG) Build(f *ir.Function) {
	n := len(f.Blocks)
	g.stamp = stamp{f, f.CFGVersion(), n}
	g.preds.reset(n)
	for _, b := range f.Blocks {
		for _, succ := range b.Succs() {
			g.preds.count(succ.ID)
		}
	}
	g.preds.allocate()
	for _, b := range f.Blocks {
		for _, succ := range b.Succs() {
			g.preds.add(succ.ID, b)
		}
	}
	g.places = reuse.Zeroed(g.places, n)
	g.order = slices.Grow(g.order[:0], n)
	g.visits = append(slices.Grow(g.visits[:0], n+1), visit{})
	if n > 0 {
		g.search(f.Blocks[0])
	}
}

// search needs no stack: the parents of the current visit are the path back to the entry.
func (g *CFG) search(entry *ir.Block) {
	for at := g.enter(entry, 0); at != 0; {
		current := &g.visits[at]
		succs := current.block.Succs()
		if int(current.nextSucc) == len(succs) {
			g.order = append(g.order, current.block)
			at = current.parent
			continue
		}
		// Taking the last successor first puts a loop's body before its exit in the reversed order.
		succ := succs[len(succs)-1-int(current.nextSucc)]
		current.nextSucc++
		if !g.Reachable(succ) {
			at = g.enter(succ, at)
		}
	}
	slices.Reverse(g.order)
	for i, b := range g.order {
		g.places[b.ID].index = int32(i) + 1
	}
}

func (g *CFG) enter(b *ir.Block, parent int32) int32 {
	at := int32(len(g.visits))
	g.visits = append(g.visits, visit{block: b, parent: parent})
	g.places[b.ID].visit = at
	return at
}
