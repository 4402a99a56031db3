package gvn

import (
	"github.com/gopt/gopt/internal/analysis/alias"
	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irtext"
	"github.com/gopt/gopt/irutil"
)

// search is the graph of the blocks that lead to one load, as far back as its value is unchanged.
type search struct {
	load     *ir.Inst
	location alias.Location
	when     alias.When
	steps    int // that are left
	// nodes[0] is the load's block up to the load. The others are whole blocks, each at most once.
	nodes     []node
	inputs    []input
	addresses []alias.Address

	sources      int
	tookBackEdge bool
	clobber      *ir.Inst // the first that was met
	phis         []*ir.Inst
}

type node struct {
	block   *ir.Block
	address int32 // in the block
	outcome
	source     source
	first, end int32 // its inputs, if the block leaves the location untouched

	isFull, isPartial bool // the value is there on all paths, and on some
	isOpen            bool // it will be there on all, once loads are added
	isNeeded          bool
	// definition is the node, from 1, whose source or phi gives the value at the end of this one.
	definition int32
	value      ir.Value
}

// input is an edge into a node's block.
type input struct {
	edge          irutil.Edge
	node, address int32
}

// The nodes of inputs that have none.
const (
	neverTaken = -1 - iota
	unknown
)

func (s *search) inputsOf(n *node) []input { return s.inputs[n.first:n.end] }

// forward replaces a load if its value is known, or can be made so cheaply.
func (w *walk) forward(load *ir.Inst) {
	s := &w.search
	s.load, s.location, s.when = load, w.query.LocationOf(load), alias.SameIteration
	w.explore()
	if s.tookBackEdge && s.sources > 0 && s.location.HasScopes() {
		s.when = alias.Translated
		w.explore()
	}
	switch {
	case s.nodes[0].outcome == available:
		w.replace(load, w.valueOf(s.nodes[0].source), forwarded)
	case s.sources > 0 && s.isFullyAvailable():
		w.join(forwarded)
	case s.sources > 0 && w.addLoads():
		w.join(moved)
	case s.clobber != nil && w.ctx.Wants(clobbered):
		w.ctx.Remarkf(clobbered, load, "kept %s: its memory may be written by %s", load.Ref(), describe(s.clobber))
	}
}

func describe(inst *ir.Inst) string {
	if callee := inst.CalledFunc(); callee != nil {
		return "a call to " + callee.Ref()
	}
	if inst.Call != nil {
		return "a call"
	}
	return irtext.FormatInst(inst)
}

func (w *walk) explore() {
	s := &w.search
	s.steps, s.sources, s.tookBackEdge, s.clobber = w.steps, 0, false, nil
	s.nodes, s.inputs = append(s.nodes[:0], node{block: s.load.Parent}), s.inputs[:0]
	s.addresses = append(s.addresses[:0], s.location.Address)
	w.indexed(s.load.Parent)
	l, address := s.location, int32(0)
	for i := 0; i < len(s.nodes); i++ { //nolint:intrange // the list grows
		n, last := &s.nodes[i], w.accessBefore(s.load)
		if i > 0 {
			last = w.present(&w.indexed(n.block).lastAccess)
		}
		if n.address != address {
			l.Address, address = s.addresses[n.address], n.address
		}
		switch n.source, n.outcome = w.scan(last, &l); n.outcome {
		case available:
			s.sources++
		case untouched:
			w.addInputs(i)
		}
	}
}

// addInputs carries the search on into the predecessors of a node's block.
func (w *walk) addInputs(i int) {
	s := &w.search
	b, address, count := s.nodes[i].block, s.nodes[i].address, w.e.NumPreds(s.nodes[i].block)
	hasPhi, isComputedHere := definitionsIn(b, &s.addresses[address])
	if count == 0 || count > s.steps || count > 1 && !w.crossesJoins || isComputedHere {
		s.nodes[i].outcome = unavailable
		return
	}
	s.steps -= count
	first := int32(len(s.inputs))
	for edge := range w.e.EdgesTo(b) {
		in := input{edge, neverTaken, address}
		if w.isReachable(edge.From) {
			if hasPhi {
				in.address = w.translate(address, edge)
			}
			in.node = w.nodeFor(edge.From, in.address)
			s.tookBackEdge = s.tookBackEdge || w.blocks[edge.From.ID].in >= w.blocks[b.ID].in
		}
		s.inputs = append(s.inputs, in)
	}
	s.nodes[i].first, s.nodes[i].end = first, int32(len(s.inputs))
}

// definitionsIn reports whether phis of a block, and other instructions in it, are among the parts of an address.
func definitionsIn(b *ir.Block, a *alias.Address) (hasPhi, hasOther bool) {
	note := func(v ir.Value) {
		if def, ok := v.(*ir.Inst); ok && def.Parent == b {
			hasPhi, hasOther = hasPhi || def.Op == ir.OpPhi, hasOther || def.Op != ir.OpPhi
		}
	}
	note(a.Base)
	for _, term := range a.Terms() {
		note(term.Index)
	}
	return hasPhi, hasOther
}

// translate returns an address as it is on an edge into the block of its phis, or unknown.
func (w *walk) translate(address int32, edge irutil.Edge) int32 {
	s := &w.search
	a, ok := w.query.Substitute(&s.addresses[address], func(v ir.Value) ir.Value {
		if phi := ir.DefBy(v, ir.OpPhi); phi != nil && phi.Parent == edge.To() {
			return phi.Incoming(edge.From)
		}
		return v
	})
	if !ok || ir.IsUndef(a.Base) {
		return unknown
	}
	s.addresses = append(s.addresses, a)
	return int32(len(s.addresses) - 1)
}

func (w *walk) nodeFor(b *ir.Block, address int32) int32 {
	s, info := &w.search, &w.blocks[b.ID]
	if address == unknown {
		return unknown
	}
	if at := info.node; at == 0 || int(at) >= len(s.nodes) || s.nodes[at].block != b {
		info.node, s.nodes = int32(len(s.nodes)), append(s.nodes, node{block: b, address: address})
	} else if other := s.nodes[at].address; other != address {
		if distance, ok := s.addresses[other].Distance(&s.addresses[address]); !ok || distance != 0 {
			return unknown
		}
	}
	return info.node
}

// isFullyAvailable finds which nodes have the value on all paths and on some, and answers for the load.
func (s *search) isFullyAvailable() bool {
	for i := range s.nodes {
		n := &s.nodes[i]
		n.isFull, n.isPartial = n.outcome != unavailable, n.outcome == available
	}
	for changed := true; changed; {
		changed = false
		for i := len(s.nodes) - 1; i >= 0; i-- {
			n := &s.nodes[i]
			isFull, isPartial := n.isFull, n.isPartial
			for _, in := range s.inputsOf(n) {
				isFull = isFull && (in.node == neverTaken || in.node >= 0 && s.nodes[in.node].isFull)
				isPartial = isPartial || in.node >= 0 && s.nodes[in.node].isPartial
			}
			changed = changed || isFull != n.isFull || isPartial != n.isPartial
			n.isFull, n.isPartial = isFull, isPartial
		}
	}
	return s.nodes[0].isFull
}
