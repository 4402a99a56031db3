package licm

import (
	"slices"

	"github.com/gopt/gopt/internal/transform"
	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irutil"
)

// maxExits bounds the copies that sinking makes of an instruction or a store.
const maxExits = 16

// sink computes in the exit blocks what only the code after the loop uses. It meets users before their operands.
func (m *mover) sink() {
	for _, s := range slices.Backward(m.own) {
		switch {
		case !m.holds(s.Inst) || !s.Op.IsComputation():
		case m.e.NumUses(s.Inst) == 0:
			transform.Erase(m.e, s.Inst)
		case m.canSink(s.Inst):
			m.moveDown(s.Inst)
		}
	}
}

func (m *mover) canSink(inst *ir.Inst) bool {
	for use := range m.e.Users(inst) {
		if m.loop.Contains(use.Inst.Parent) {
			return false
		}
	}
	for use := range m.e.Users(inst) {
		if m.exitFor(use, inst) == nil {
			return false
		}
	}
	return true
}

// exitFor returns the exit that lies on every path from inst to a use, or nil. There its operands still have the values
// that it last saw, since they dominate it.
func (m *mover) exitFor(use irutil.Use, inst *ir.Inst) *ir.Block {
	b, dom := use.Point().Block, m.e.Dom()
	if m.loop.Contains(b) { // a phi in an exit
		if b = use.Inst.Parent; !m.spend(len(use.Inst.Args)) || !all(use.Inst.Args, func(v ir.Value) bool { return v == inst }) {
			return nil
		}
	}
	if len(m.exitBlocks()) <= maxExits {
		for _, exit := range m.exits {
			if dom.Dominates(exit, b) && dom.Dominates(inst.Parent, exit) && m.takesCode(exit) {
				return exit
			}
		}
	}
	return nil
}

func (m *mover) moveDown(inst *ir.Inst) {
	if m.ctx.Wants(sunk) {
		m.ctx.Remarkf(sunk, inst, "sank %s %s: it is used only after loop %s", inst.Op, inst.Ref(), m.loop.Header.Ref())
	}
	e, dom := m.e, m.e.Dom()
	for _, exit := range m.exits {
		if !dom.Dominates(inst.Parent, exit) || !m.takesCode(exit) {
			continue
		}
		var clone *ir.Inst
		for use := range e.Users(inst) {
			isPassedOn := use.Inst.Parent == exit && use.Inst.Op == ir.OpPhi
			if !isPassedOn && !dom.Dominates(exit, use.Point().Block) {
				continue
			}
			if clone == nil {
				clone = irutil.NewMapper().Clone(e, inst)
				clone.SetLoc(nil)
				e.Insert(clone, ir.AfterPhis(exit))
			}
			if isPassedOn {
				e.Replace(use.Inst, clone)
			} else {
				e.SetArg(use.Inst, use.Index, clone)
			}
		}
		for use := range e.DebugUsers(inst) {
			if clone != nil && dom.Dominates(exit, use.Inst.Parent) {
				e.SetMention(use, inst, clone)
			}
		}
	}
	transform.Erase(e, inst)
}
