package promote

import (
	"math"
	"sort"

	"github.com/gopt/gopt/internal/base/reuse"
	"github.com/gopt/gopt/internal/transform"
	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irutil"
)

// frontier finds the iterated dominance frontier of some definitions: the blocks where they meet.
//
// All frontiers together can be quadratic in size, so they are not stored. The frontier of a block is the
// targets of those edges that leave from its subtree and lead no deeper than the block itself. With the edges
// in the preorder of their sources, that is a range of them, searched for small depths in a tree of minima.
type frontier struct {
	cfg  *irutil.CFG
	tree *irutil.DomTree // nil until a slot needs it

	blocks    []blockFacts // by block ID
	firstEdge []int32      // by place in preorder, and one more
	edges     []edge
	minima    []int32 // a heap-shaped tree whose leaves are the edges' reaches
	taken     []int   // the leaves that are out of the search for the current slot
	found     []*ir.Block
	path      []int32
	stamp     int32 // counts slots
}

type blockFacts struct {
	lastSource int32 // the place, plus one, of the latest edge to the block
	merged     int32 // the stamp of the last slot whose definitions meet here
}

type edge struct {
	target *ir.Block
	// reach is the least depth of a dominator of the source that finds target through this edge. Those that also
	// dominate an earlier edge to target find it there.
	reach int32
}

const noEdge = math.MaxInt32

// start returns the point before all of a block's instructions.
func (g *frontier) start(b *ir.Block) point {
	in, _ := g.tree.Interval(b)
	return point(in) << 32
}

// end returns the first point after those that a block dominates.
func (g *frontier) end(b *ir.Block) point {
	_, out := g.tree.Interval(b)
	return point(out) << 32
}

func (g *frontier) depth(b *ir.Block) int32 { return int32(g.tree.Depth(b)) }

func (g *frontier) build(e *irutil.Editor) {
	if g.tree != nil {
		return
	}
	g.cfg, g.tree = e.CFG(), e.Dom()
	g.blocks, g.stamp = reuse.Zeroed(g.blocks, len(e.Func().Blocks)), 0
	g.listEdges()
	leaves := len(g.edges)
	g.minima = reuse.Zeroed(g.minima, 2*leaves)
	for i, e := range g.edges {
		g.minima[leaves+i] = e.reach
	}
	for i := leaves - 1; i > 0; i-- {
		g.minima[i] = min(g.minima[2*i], g.minima[2*i+1])
	}
}

func (g *frontier) listEdges() {
	g.edges, g.firstEdge = g.edges[:0], g.firstEdge[:0]
	for i, b := range g.tree.Preorder() {
		depth := g.depth(b)
		g.path = append(g.path[:depth], int32(i)) // the places of b's dominators
		g.firstEdge = append(g.firstEdge, int32(len(g.edges)))
		for _, succ := range b.Succs() {
			if to := &g.blocks[succ.ID]; g.depth(succ) <= depth {
				shared := sort.Search(len(g.path), func(d int) bool { return g.path[d] >= to.lastSource })
				g.edges = append(g.edges, edge{succ, max(g.depth(succ), int32(shared))})
				to.lastSource = int32(i + 1)
			}
		}
	}
	g.firstEdge = append(g.firstEdge, int32(len(g.edges)))
}

// inTreeOrder drops the accesses that can't be reached, and sorts the rest by the dominator tree.
func (g *frontier) inTreeOrder(list []access) []access {
	kept := list[:0]
	for _, a := range list {
		if g.cfg.Reachable(a.block) {
			a.at |= g.start(a.block)
			kept = append(kept, a)
		}
	}
	sortAccesses(kept)
	return kept
}

// addMerges adds a definition for each block, deeper than scope, where definitions meet.
func (g *frontier) addMerges(defs []access, scope int32) []access {
	g.stamp++
	for i := 0; i < len(defs); i++ {
		b := defs[i].block
		if g.depth(b) <= scope || i > 0 && b == defs[i-1].block {
			continue
		}
		for _, merge := range g.takeFrontier(b) {
			if facts := &g.blocks[merge.ID]; facts.merged != g.stamp && g.depth(merge) > scope {
				facts.merged = g.stamp
				defs = append(defs, access{at: g.start(merge), block: merge})
			}
		}
	}
	for len(g.taken) > 0 {
		leaf := transform.Pop(&g.taken)
		g.setLeaf(leaf, g.edges[leaf-len(g.edges)].reach)
	}
	sortAccesses(defs)
	return defs
}

// takeFrontier returns the dominance frontier of b, less what came from edges that are already taken.
func (g *frontier) takeFrontier(b *ir.Block) []*ir.Block {
	g.found = g.found[:0]
	in, out := g.tree.Interval(b)
	lo, hi := len(g.edges)+int(g.firstEdge[in]), len(g.edges)+int(g.firstEdge[out])
	for ; lo < hi; lo, hi = (lo+1)/2, hi/2 {
		if lo%2 == 1 {
			g.takeBelow(lo, g.depth(b))
		}
		if hi%2 == 1 {
			g.takeBelow(hi-1, g.depth(b))
		}
	}
	return g.found
}

// takeBelow takes the edges under a node of the tree of minima that reach up to depth.
func (g *frontier) takeBelow(root int, depth int32) {
	for g.minima[root] <= depth {
		i := root
		for i < len(g.edges) {
			if i *= 2; g.minima[i] > depth {
				i++
			}
		}
		g.found, g.taken = append(g.found, g.edges[i-len(g.edges)].target), append(g.taken, i)
		g.setLeaf(i, noEdge)
	}
}

func (g *frontier) setLeaf(i int, reach int32) {
	for g.minima[i] = reach; i > 1; i /= 2 {
		g.minima[i/2] = min(g.minima[i], g.minima[i^1])
	}
}
