package licm

import (
	"slices"

	"github.com/gopt/gopt/internal/analysis/alias"
	"github.com/gopt/gopt/internal/transform"
	"github.com/gopt/gopt/ir"
)

// delayedStore returns a store, in no block, with the address, alignment and tags for storing the cell in the exits. It
// returns nil if the loop's stores must stay.
func (m *mover) delayedStore(c *cell, first *ir.Inst) *ir.Inst {
	exits, object := m.exitBlocks(), alias.Underlying(c.pointer)
	why := "it may not run, and another thread may use its memory or that may not be writable"
	switch {
	case len(exits) == 0 || len(exits) > maxExits || !all(exits, m.takesCode):
		why = "the loop's exits can't take it"
	case m.mayUnwind && !m.q.DiesOnUnwind(object, m.loop.Header.Terminator()):
		why = "an exception may leave the loop, and its memory be read after that"
	default:
		if at := slices.IndexFunc(c.members, m.precedesExits); at >= 0 {
			return storeLike(c.members[at].Args[1], c.members[at].Align, c.commonTag())
		}
		if m.canAddStore(c, object) {
			return storeLike(c.pointer, c.align, nil)
		}
	}
	m.storeStays(first, why, nil)
	return nil
}

func storeLike(pointer ir.Value, align ir.Align, tags ir.Attachments) *ir.Inst {
	return &ir.Inst{Operation: ir.Operation{Op: ir.OpStore, Align: align}, Args: []ir.Value{nil, pointer}, Attachments: tags}
}

// precedesExits reports whether s is a store that has run whenever the loop is left along an edge.
func (m *mover) precedesExits(s step) bool {
	return s.Op == ir.OpStore &&
		(s.isSure || all(m.exits, func(exit *ir.Block) bool { return m.e.Dom().Dominates(s.Parent, exit) }))
}

// canAddStore reports whether the cell may be stored back although the loop may not have stored to it. The members' tags
// then say nothing, and the type must keep every bit.
func (m *mover) canAddStore(c *cell, object ir.Value) bool {
	bits, _ := m.ctx.Layout.SizeBits(c.typ)
	if !c.canLoad || !c.location.IsOneValue || int64(bits) != 8*c.location.Size ||
		!alias.IsWritable(object) || !m.q.IsPrivateAt(object, m.loop.Header.Terminator()) {
		return false
	}
	if alloca := ir.DefBy(object, ir.OpAlloca); alloca != nil && !m.isAlive(alloca) {
		return false
	}
	// A parameter's writable is only about the bytes that its attributes count.
	if _, isParam := object.(*ir.Param); isParam && !m.q.IsDereferenceable(c.pointer, c.location.Size, 1, nil) {
		return false
	}
	writer, reader := m.conflicts(c, []alias.Tags{{}})
	return writer == nil && reader == nil
}

// isAlive reports whether an alloca's lifetime has started, and not ended, on every path to the loop. Otherwise its slot
// may be another's.
func (m *mover) isAlive(alloca *ir.Inst) bool {
	markers := m.lifetimeMarkers()
	if !m.spend(len(markers)) {
		return false
	}
	last := map[*ir.Block]ir.Intrinsic{}
	for _, marker := range markers {
		switch object := ir.DefBy(alias.Underlying(marker.Args[len(marker.Args)-2]), ir.OpAlloca); object {
		case nil:
			return false
		case alloca:
			last[marker.Parent] = marker.Intrinsic()
		}
	}
	if len(last) == 0 {
		return true
	}
	isSeen := map[*ir.Block]bool{}
	for work := []*ir.Block{m.preheader}; len(work) > 0; {
		b := transform.Pop(&work)
		if isSeen[b] || last[b] == ir.IntrLifetimeStart {
			continue
		}
		if last[b] == ir.IntrLifetimeEnd || b == alloca.Parent || !m.spend(1) {
			return false
		}
		isSeen[b], work = true, append(work, m.e.Preds(b)...)
	}
	return true
}

func (m *mover) lifetimeMarkers() []*ir.Inst {
	if !m.hasLifetimes {
		m.hasLifetimes = true
		for inst := range m.e.Func().Insts() {
			if inst.Intrinsic().IsLifetime() {
				m.lifetimes = append(m.lifetimes, inst)
			}
		}
	}
	return m.lifetimes
}
