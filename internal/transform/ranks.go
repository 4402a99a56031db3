package transform

import (
	"slices"

	"github.com/gopt/gopt/internal/base/reuse"
	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irutil"
)

// Ranks remembers which edges ran backward in reverse postorder, as some edge of every cycle does, irreducible or not.
// It goes on answering while a pass shortens and clones paths, which makes no forward edge a backward one.
type Ranks struct {
	blocks []rank // by ID
}

type rank struct {
	index    int32
	isHeader bool
}

// Build ranks the blocks of a function that has no unreachable ones.
func (r *Ranks) Build(e *irutil.Editor) {
	r.blocks = reuse.Zeroed(r.blocks, len(e.Func().Blocks))
	for i, b := range e.CFG().Order() {
		r.blocks[b.ID].index = int32(i) + 1
		for _, succ := range b.Succs() {
			if to := &r.blocks[succ.ID]; to.index != 0 {
				to.isHeader = true
			}
		}
	}
}

// Add ranks a new block like an old one. Each new block must be added.
func (r *Ranks) Add(b, like *ir.Block) {
	r.blocks = append(r.blocks, make([]rank, max(0, int(b.ID)+1-len(r.blocks)))...)
	r.blocks[b.ID].index = r.blocks[like.ID].index
}

// IsHeader reports whether a backward edge entered b.
func (r *Ranks) IsHeader(b *ir.Block) bool { return r.blocks[b.ID].isHeader }

// IsBackEdge reports whether an edge may close a cycle.
func (r *Ranks) IsBackEdge(from, to *ir.Block) bool {
	return r.IsHeader(to) && r.blocks[to.ID].index <= r.blocks[from.ID].index
}

// IsLatch reports whether an edge that leaves b may close a cycle.
func (r *Ranks) IsLatch(b *ir.Block) bool {
	return slices.ContainsFunc(b.Succs(), func(to *ir.Block) bool { return r.IsBackEdge(b, to) })
}
