package jumpthreading

import (
	"slices"

	"github.com/gopt/gopt/internal/transform"
	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irutil"
)

func (t *threader) thread(b *ir.Block) bool {
	if t.ranks.IsHeader(b) || t.e.NumPreds(b) > maxPreds {
		return false
	}
	t.edges, t.targets = t.edges[:0], t.targets[:0]
	var promising []path
	for edge := range t.e.EdgesTo(b) {
		p := path{block: b, pred: edge.From}
		to := t.destination(&p)
		t.edges, t.targets = append(t.edges, edge), append(t.targets, to)
		if to == nil && (p.metPhi || p.metSelect != nil || p.metCompare) {
			promising = append(promising, p)
		}
	}
	if len(t.edges) > 0 && t.targets[0] != nil &&
		!slices.ContainsFunc(t.targets, func(to *ir.Block) bool { return to != t.targets[0] }) {
		t.jump(b.Terminator(), t.targets[0])
		return true
	}
	if t.threadDecided(b) {
		return true
	}
	for _, p := range promising {
		if t.unfoldSelect(p) || t.threadPair(p) || t.copyBranch(p) {
			return true
		}
	}
	return false
}

// threadDecided threads the edges with a known target, with one copy for each target. If that would leave the block no
// edge, the last ones keep it.
func (t *threader) threadDecided(b *ir.Block) (changed bool) {
	last := b.Terminator()
	for i, to := range t.targets {
		if to == nil {
			continue
		}
		var group []irutil.Edge
		for j, edge := range t.edges[i:] {
			if t.targets[i+j] == to {
				if t.targets[i+j] = nil; edge.CanSplit() {
					group = append(group, edge)
				}
			}
		}
		if len(group) == 0 || len(group) == t.e.NumPreds(b) {
			continue
		}
		cost, obstacle := t.costOf(b)
		if t.ranks.IsBackEdge(b, to) {
			obstacle = "the loop would get another backward edge"
		}
		if obstacle != "" {
			if t.isFirst && t.ctx.Wants(refused) {
				t.ctx.Remarkf(refused, last, "not threaded from %s to %s: %s", group[0].From.Ref(), to.Ref(), obstacle)
			}
			continue
		}
		if t.ctx.Wants(threaded) {
			t.ctx.Remarkf(threaded, last, "threaded the jump from %s to %s", group[0].From.Ref(), to.Ref())
		}
		t.growth -= cost + 1
		if copied := t.copyBlock(b, group, to); transform.CanBypass(t.e, &t.ranks, copied) {
			transform.Bypass(t.e, &t.ranks, copied)
		}
		changed = true
	}
	return changed
}

const maxPairPreds = 8

// threadPair threads an edge through two blocks, where a phi in the first decides the branch of the second.
func (t *threader) threadPair(p path) bool {
	first := p.pred
	if !p.metPhi || t.e.NumPreds(first) < 2 || t.e.NumPreds(first) > maxPairPreds || !t.mayCopyBranch(first) {
		return false
	}
	cost, obstacle := t.costOf(first)
	if more, other := t.costOf(p.block); obstacle != "" || other != "" || cost+more > maxCost {
		return false
	}
	for edge := range t.e.EdgesTo(first) {
		to := t.destination(&path{block: p.block, pred: first, before: edge.From})
		if to != nil && edge.CanSplit() && !t.ranks.IsBackEdge(p.block, to) {
			t.ctx.Remarkf(duplicated, first.Terminator(), "copied the block: its phi decides the next branch")
			t.growth -= cost + 1
			t.copyBlock(first, edgesBetween(edge.From, first), nil)
			return true
		}
	}
	return false
}

func edgesBetween(from, to *ir.Block) (edges []irutil.Edge) {
	for i, succ := range from.Succs() {
		if succ == to {
			edges = append(edges, irutil.Edge{From: from, Index: i})
		}
	}
	return edges
}

// mayCopyBranch reports whether a block may be copied with all of its edges.
func (t *threader) mayCopyBranch(b *ir.Block) bool {
	return b.Terminator().Op == ir.OpBr && !t.ranks.IsHeader(b) && !t.ranks.IsLatch(b)
}

// copyBranch gives a predecessor its own copy of a branch on a phi, to branch on its comparison rather than pass it on.
func (t *threader) copyBranch(p path) bool {
	b := p.block
	if !p.metCompare || t.e.NumPreds(b) < 2 || transform.JumpTarget(p.pred) != b || !t.mayCopyBranch(b) {
		return false
	}
	cost, obstacle := t.costOf(b)
	if obstacle != "" {
		return false
	}
	t.ctx.Remarkf(duplicated, b.Terminator(), "copied the branch to the comparison that it tests")
	t.growth -= cost + 1
	t.copyBlock(b, []irutil.Edge{{From: p.pred}}, nil)
	return true
}
