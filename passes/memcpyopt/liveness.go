package memcpyopt

import (
	"cmp"
	"slices"

	"github.com/gopt/gopt/internal/base/reuse"
	"github.com/gopt/gopt/internal/transform"
	"github.com/gopt/gopt/ir"
)

type blockState struct{ liveIn, liveOut, kills side }

// sortEvents puts the events in the order of the text, one for each instruction.
func (o *optimizer) sortEvents() {
	slices.SortFunc(o.events, func(a, b event) int {
		switch {
		case a.inst.Parent != b.inst.Parent || a.inst == b.inst:
			return cmp.Compare(a.inst.Parent.ID, b.inst.Parent.ID)
		case o.Precedes(a.inst, b.inst):
			return -1
		}
		return 1
	})
	merged := o.events[:0]
	for _, e := range o.events {
		if last := len(merged) - 1; last >= 0 && merged[last].inst == e.inst {
			m := &merged[last]
			m.reads, m.writes, m.kills = m.reads|e.reads, m.writes|e.writes, m.kills|e.kills
		} else {
			merged = append(merged, e)
		}
	}
	o.events = merged
}

// interferes reports whether one side may be written while the other holds something that is still to be read. It is the
// test by which a register allocator removes a move.
func (o *optimizer) interferes() bool {
	if o.budget -= len(o.Func().Blocks); o.budget < 0 {
		return true
	}
	o.findLiveBlocks()
	var live side
	var b *ir.Block
	for _, e := range slices.Backward(o.events) {
		if e.inst.Parent != b {
			b = e.inst.Parent
			live = o.blocks[b.ID].liveOut
		}
		if needed := live | e.reads | e.writes; e.writes != 0 && (e.writes == guest|host || needed&^e.writes != 0) {
			return true
		}
		live = live&^e.kills | e.reads
	}
	return false
}

func (o *optimizer) findLiveBlocks() {
	o.blocks = reuse.Zeroed(o.blocks, len(o.Func().Blocks))
	work := make([]*ir.Block, 0, 32)
	for _, e := range o.events {
		state := &o.blocks[e.inst.Parent.ID]
		if exposed := e.reads &^ state.kills &^ state.liveIn; exposed != 0 {
			state.liveIn |= exposed
			work = append(work, e.inst.Parent)
		}
		state.kills |= e.kills
	}
	for len(work) > 0 {
		b := transform.Pop(&work)
		for _, pred := range o.Preds(b) {
			state := &o.blocks[pred.ID]
			state.liveOut |= o.blocks[b.ID].liveIn
			if through := state.liveOut &^ state.kills &^ state.liveIn; through != 0 {
				state.liveIn |= through
				work = append(work, pred)
			}
		}
	}
}
