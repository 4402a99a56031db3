package irutil

import "github.com/gopt/gopt/ir"

// cached holds what is known of the control flow. Each part is built when it is first asked for.
type cached struct {
	cfg            *CFG
	dom            *DomTree
	loops          *Loops
	hasCFG, hasDom bool
}

func (a *cached) dropAnalyses() {
	if a.cfg == nil {
		a.cfg, a.dom = new(CFG), new(DomTree)
	}
	a.hasCFG, a.hasDom, a.loops = false, false, nil
}

// CFG returns the control-flow graph. It is cached until a block or an edge changes, and then refuses to answer.
func (e *Editor) CFG() *CFG {
	if e.hasCFG && e.cfg.stamp.isStale() {
		// The caller may still be ranging over these.
		e.cfg.order, e.dom.preorder = nil, nil
		e.dropAnalyses()
	}
	if !e.hasCFG {
		e.cfg.Build(e.f)
		e.hasCFG = true
	}
	return e.cfg
}

// Dom returns the dominator tree, which is cached like [Editor.CFG].
func (e *Editor) Dom() *DomTree {
	if cfg := e.CFG(); !e.hasDom {
		e.dom.Build(cfg)
		e.hasDom = true
	}
	return e.dom
}

// DomSnapshot returns a dominator tree that goes on answering for the graph as it is now, until the next Sync. It is for
// a pass whose edits keep what it asks true: removing an edge, for one, ends no block's dominance.
func (e *Editor) DomSnapshot() *DomTree {
	dom := e.Dom()
	dom.isLent = true
	return &DomTree{nodes: dom.nodes, children: dom.children, preorder: dom.preorder, isLent: true}
}

// Loops returns the natural loops, which are cached like [Editor.CFG].
func (e *Editor) Loops() *Loops {
	if dom := e.Dom(); e.loops == nil {
		e.loops = NewLoops(e.cfg, dom)
	}
	return e.loops
}

// Dominates reports whether a value is defined on every path to a point. For a phi's input, ask about the point before
// the terminator of its block.
func (e *Editor) Dominates(v ir.Value, at ir.Point) bool {
	def, isInst := v.(*ir.Inst)
	switch {
	case !isInst:
		return true
	case def.Op == ir.OpInvoke || def.Op == ir.OpCallBr: // the result exists only along the first edge
		return e.EdgeDominates(Edge{def.Parent, 0}, at.Block)
	case def.Parent == at.Block:
		return at.Before == nil || e.Precedes(def, at.Before)
	}
	return e.Dom().Dominates(def.Parent, at.Block)
}

// EdgeDominates reports whether every path from the entry to a block takes an edge.
func (e *Editor) EdgeDominates(edge Edge, b *ir.Block) bool {
	dom, to := e.Dom(), edge.To()
	if !dom.Dominates(to, b) {
		return false
	}
	for other := range e.EdgesTo(to) {
		if other != edge && !dom.Dominates(to, other.From) {
			return false
		}
	}
	return true
}
