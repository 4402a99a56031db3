package instcombine

import (
	"slices"

	"github.com/gopt/gopt/internal/base/reuse"
	"github.com/gopt/gopt/ir"
)

// bookmark names the editor's count of changes at the end of the last run.
const bookmark = "instcombine"

// isFresh reports whether inst or an operand has changed since the last run, so that a rule may apply now.
func (c *combiner) isFresh(inst *ir.Inst, since int) bool {
	if c.IsTouched(inst, since) {
		return true
	}
	for _, arg := range inst.Args {
		if def, ok := arg.(*ir.Inst); ok && c.IsTouched(def, since) {
			return true
		}
	}
	return false
}

// queueAll queues the reachable instructions, so that definitions come up before their uses.
func (c *combiner) queueAll() {
	c.work, c.isQueued, c.places = c.work[:0], reuse.Zeroed(c.isQueued, c.Func().NumIDs()), c.places[:0]
	since := *c.Bookmark(bookmark)
	var order []*ir.Block
	for entry := range c.Blocks() {
		if order = []*ir.Block{entry}; len(entry.Succs()) > 0 {
			order = c.CFG().Order()
		}
		break
	}
	for i, b := range slices.Backward(order) {
		for int(b.ID) >= len(c.places) {
			c.places = append(c.places, 0)
		}
		c.places[b.ID] = int32(i + 1)
		for inst := range b.Backward() {
			if c.isFresh(inst, since) && inst.DebugOp() == ir.OpInvalid {
				c.work, c.isQueued[inst.ID] = append(c.work, inst), true
			}
		}
	}
}

func (c *combiner) placeOf(b *ir.Block) int32 {
	if int(b.ID) < len(c.places) {
		return c.places[b.ID]
	}
	return 0
}

func (c *combiner) queue(inst *ir.Inst) {
	for int(inst.ID) >= len(c.isQueued) {
		c.isQueued = append(c.isQueued, false)
	}
	if !c.isQueued[inst.ID] && inst.Parent != nil && c.placeOf(inst.Parent) > 0 {
		c.work, c.isQueued[inst.ID] = append(c.work, inst), true
	}
}

func (c *combiner) queueUsers(inst *ir.Inst) {
	for use := range c.Users(inst) {
		c.queue(use.Inst)
	}
}

// release queues what may change because v has lost a use: it may be dead, and rules may now take it apart.
func (c *combiner) release(v ir.Value) {
	if def, ok := v.(*ir.Inst); ok && c.NumUses(def) <= 1 {
		c.queueUsers(def)
		c.queue(def)
	}
}
