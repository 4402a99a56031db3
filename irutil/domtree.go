package irutil

import (
	"slices"

	"github.com/gopt/gopt/internal/base/reuse"
	"github.com/gopt/gopt/ir"
)

// DomTree is the dominator tree of a function's reachable blocks. The slices that it returns are its own:
// don't change them. Once a block or an edge of the function has changed, its methods panic.
type DomTree struct {
	stamp    stamp
	nodes    []domNode // by block ID
	children groups[*ir.Block]
	preorder []*ir.Block
	solver   domSolver
	isLent   bool // a snapshot shares the tables, so the next Build needs new ones
}

type domNode struct {
	parent  *ir.Block
	depth   int32
	in, out int32
}

// NewDomTree returns the dominator tree of a graph.
func NewDomTree(g *CFG) *DomTree {
	d := new(DomTree)
	d.Build(g)
	return d
}

// Parent returns the immediate dominator of b, or nil if b is the entry or unreachable.
func (d *DomTree) Parent(b *ir.Block) *ir.Block {
	d.stamp.check()
	return d.nodes[b.ID].parent
}

// Children returns the blocks whose immediate dominator is b, in reverse postorder.
func (d *DomTree) Children(b *ir.Block) []*ir.Block {
	d.stamp.check()
	return d.children.of(b.ID)
}

// Depth returns how many blocks lie above b in the tree: 0 for the entry, and for an unreachable block.
func (d *DomTree) Depth(b *ir.Block) int {
	d.stamp.check()
	return int(d.nodes[b.ID].depth)
}

// Dominates reports, in constant time, whether every path from the entry to b passes through a.
// So a block dominates itself, and every block dominates an unreachable one.
func (d *DomTree) Dominates(a, b *ir.Block) bool {
	d.stamp.check()
	above, below := &d.nodes[a.ID], &d.nodes[b.ID]
	return above.in <= below.in && below.in < above.out || below.out == 0
}

// Preorder returns the reachable blocks, each followed at once by those that it dominates.
func (d *DomTree) Preorder() []*ir.Block {
	d.stamp.check()
	return d.preorder
}

// Interval returns bounds such that Preorder()[in:out] is b and the blocks below it. Both are 0 if b is unreachable.
func (d *DomTree) Interval(b *ir.Block) (in, out int32) {
	d.stamp.check()
	return d.nodes[b.ID].in, d.nodes[b.ID].out
}

// Build makes d the tree of g, in the memory that d already has.
func (d *DomTree) Build(g *CFG) {
	g.stamp.check()
	if d.isLent {
		*d = DomTree{solver: d.solver}
	}
	d.stamp = g.stamp
	solver := &d.solver
	d.nodes = reuse.Zeroed(d.nodes, len(g.places))
	d.children.reset(len(g.places))
	solver.solve(g)
	for at := 2; at < len(g.visits); at++ {
		parent := g.visits[solver.vertices[at].idom].block
		d.nodes[g.visits[at].block.ID].parent = parent
		d.children.count(parent.ID)
	}
	d.children.allocate()
	d.number(g.order)
}

// number fills in the children and the intervals. Until a block has its place, out is the size of its subtree.
func (d *DomTree) number(order []*ir.Block) {
	for _, b := range slices.Backward(order) {
		node := &d.nodes[b.ID]
		node.out++
		if node.parent != nil {
			d.nodes[node.parent.ID].out += node.out
		}
	}
	for _, b := range order {
		if parent := d.Parent(b); parent != nil {
			d.children.add(parent.ID, b)
		}
	}
	d.preorder = reuse.Zeroed(d.preorder, len(order))
	for _, b := range order {
		node := &d.nodes[b.ID]
		d.preorder[node.in] = b
		next := node.in + 1
		for _, child := range d.Children(b) {
			below := &d.nodes[child.ID]
			below.in, below.out, below.depth = next, next+below.out, node.depth+1
			next = below.out
		}
	}
}

// domSolver is Lengauer and Tarjan's algorithm with path compression, which takes O(m log n) on every graph.
// A vertex is named by its index in the CFG's visits, and 0 is none.
type domSolver struct {
	vertices []domVertex
	path     []int32
}

type domVertex struct {
	semi, idom int32
	ancestor   int32 // in the forest of the vertices handled so far
	best       int32 // the vertex with the least semi on the compressed path up to ancestor
	// The vertices that wait with this one as their semidominator form a linked list.
	firstWaiting, nextWaiting int32
}

func (s *domSolver) solve(g *CFG) {
	s.vertices = reuse.Zeroed(s.vertices, len(g.visits))
	vertices := s.vertices
	for at := range int32(len(vertices)) {
		vertices[at].semi, vertices[at].best = at, at
	}
	for at := int32(len(vertices)) - 1; at > 1; at-- {
		vertex, parent := &vertices[at], g.visits[at].parent
		for _, pred := range g.Preds(g.visits[at].block) {
			if from := g.places[pred.ID].visit; from != 0 {
				vertex.semi = min(vertex.semi, vertices[s.bestAbove(from)].semi)
			}
		}
		vertex.nextWaiting, vertices[vertex.semi].firstWaiting = vertices[vertex.semi].firstWaiting, at
		vertex.ancestor = parent
		s.settleWaiting(parent)
	}
	for at := 2; at < len(vertices); at++ {
		if vertex := &vertices[at]; vertex.idom != vertex.semi {
			vertex.idom = vertices[vertex.idom].idom
		}
	}
}

// settleWaiting gives each vertex that waits on semi its immediate dominator, or a vertex that has the same one.
func (s *domSolver) settleWaiting(semi int32) {
	vertices := s.vertices
	for at := vertices[semi].firstWaiting; at != 0; at = vertices[at].nextWaiting {
		vertices[at].idom = semi
		if best := s.bestAbove(at); vertices[best].semi < semi {
			vertices[at].idom = best
		}
	}
	vertices[semi].firstWaiting = 0
}

// bestAbove returns the vertex with the least semi on the forest's path from start up to, but without, its root.
func (s *domSolver) bestAbove(start int32) int32 {
	vertices := s.vertices
	s.path = s.path[:0]
	for at := start; vertices[vertices[at].ancestor].ancestor != 0; at = vertices[at].ancestor {
		s.path = append(s.path, at)
	}
	for _, at := range slices.Backward(s.path) {
		vertex := &vertices[at]
		above := &vertices[vertex.ancestor]
		if vertices[above.best].semi < vertices[vertex.best].semi {
			vertex.best = above.best
		}
		vertex.ancestor = above.ancestor
	}
	return vertices[start].best
}
