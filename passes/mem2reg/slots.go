package mem2reg

import (
	"iter"
	"slices"

	"github.com/gopt/gopt/internal/base/reuse"
	"github.com/gopt/gopt/ir"
)

// slot is an alloca in the entry block.
type slot struct {
	alloca  *ir.Inst
	number  int32 // the index among the slots, plus one
	checked int32 // the last use that is known to allow promotion
}

// node is what the pass knows of an instruction.
type node struct {
	place      int32 // in the text of the function, from 1
	head, tail int32 // the uses of a pointer
	// The numbers of the slots that a cast points to, and whose address a store writes.
	castOf, holds int32
}

// use is a link in a list of uses. Unlike irutil's, these lists can be joined when one pointer replaces
// another, and they include debug info. Link 0 ends a list.
type use struct {
	inst        *ir.Inst
	index, next int32
}

// scan numbers the instructions, and finds the slots and the uses of all local pointers.
func (p *promoter) scan() {
	p.nodes = reuse.Zeroed(p.nodes, p.fn.NumIDs())
	p.uses = append(p.uses[:0], use{})
	p.reruns = reruns{}
	place := int32(0)
	for _, b := range p.fn.Blocks {
		for _, inst := range b.Insts {
			place++
			p.nodes[inst.ID].place = place
			switch {
			case inst.Op == ir.OpAlloca && b.ID == 0:
				p.slots = append(p.slots, slot{alloca: inst, number: int32(len(p.slots) + 1)})
			case inst.Call != nil && returnsTwice(inst):
				p.reruns.add(inst, place)
			}
			p.noteUses(inst)
		}
	}
}

func (p *promoter) noteUses(user *ir.Inst) {
	for i, arg := range user.Args {
		if wrapped, ok := arg.(*ir.MDValue); ok {
			arg = wrapped.Value
		}
		if inst, ok := arg.(*ir.Inst); ok && inst.Typ.IsPointer() {
			link := int32(len(p.uses))
			p.uses = append(p.uses, use{inst: user, index: int32(i)})
			p.appendUses(inst, link, link)
		}
	}
}

// appendUses adds a chain of links to the list of a pointer, which for a cast of a slot is the slot's.
func (p *promoter) appendUses(pointer *ir.Inst, head, tail int32) {
	n := &p.nodes[pointer.ID]
	if n.castOf != 0 {
		n = &p.nodes[p.slots[n.castOf-1].alloca.ID]
	}
	if n.head == 0 {
		n.head = head
	} else {
		p.uses[n.tail].next = head
	}
	n.tail = tail
}

func (p *promoter) moveUses(from, to *ir.Inst) {
	if n := &p.nodes[from.ID]; n.head != 0 {
		p.appendUses(to, n.head, n.tail)
		n.head = 0
	}
}

// role is what a use does with a slot.
type role uint8

const (
	escapes   role = iota // anything that keeps the slot in memory
	reads                 // a load
	writes                // a store
	resets                // llvm.lifetime.start
	casts                 // yields the same address
	mentions              // a call that has no purpose without the slot
	assumes               // an operand bundle of llvm.assume
	describes             // debug info
)

func (u use) role(s *slot) role {
	inst := u.inst
	switch inst.Op {
	case ir.OpLoad:
		// No other thread can reach the slot, so an atomic access orders nothing.
		if inst.Typ == s.alloca.Elem && !inst.Flags.Has(ir.Volatile) {
			return reads
		}
	case ir.OpStore:
		if u.index == 1 && inst.Args[0].Type() == s.alloca.Elem && !inst.Flags.Has(ir.Volatile) {
			return writes
		}
	case ir.OpBitCast, ir.OpAddrSpaceCast, ir.OpGetElementPtr:
		if inst.Typ.IsPointer() && !slices.ContainsFunc(inst.Args[1:], mayBeNonZero) {
			return casts
		}
	default:
		return u.callRole()
	}
	return escapes
}

func (u use) callRole() role {
	inst := u.inst
	switch _, wrapped := inst.Args[u.index].(*ir.MDValue); {
	case wrapped && inst.DebugOp() != ir.OpInvalid:
		return describes
	case inst.Op != ir.OpCall || inst.Typ != ir.Void:
		return escapes
	case inst.CallsIntrinsic("llvm.lifetime.start"):
		return resets
	case inst.CallsIntrinsic("llvm.lifetime.end"), inst.CallsIntrinsic("llvm.fake.use"):
		return mentions
	case inst.CallsIntrinsic("llvm.assume") && int(u.index) >= len(inst.CallArgs()):
		return assumes
	}
	return escapes
}

func mayBeNonZero(index ir.Value) bool {
	c, ok := index.(*ir.ConstInt)
	return !ok || !c.IsZero()
}

// isPromotable checks the uses of a slot, from where the last check stopped. If it stops at a store of the
// address, removing that store brings the slot back.
func (p *promoter) isPromotable(s *slot) bool {
	link := p.nodes[s.alloca.ID].head
	if s.checked != 0 {
		link = p.uses[s.checked].next
	}
	for ; link != 0; s.checked, link = link, p.uses[link].next {
		u := p.uses[link]
		if p.edit != nil && p.edit.Removed(u.inst) {
			continue
		}
		switch u.role(s) {
		case escapes:
			if u.inst.Op == ir.OpStore && u.index == 0 {
				p.nodes[u.inst.ID].holds = s.number
			}
			return false
		case casts:
			p.moveUses(u.inst, s.alloca)
			p.nodes[u.inst.ID].castOf = s.number
		}
	}
	return len(p.reruns.lastCall) == 0 || !p.outlivesJump(s)
}

// gather sorts the uses of a slot into loads, definitions and debug info.
func (p *promoter) gather(s *slot) {
	p.loads, p.defs, p.debug.markers = p.loads[:0], p.defs[:0], p.debug.markers[:0]
	for u := range p.usesOf(s) {
		at := point(p.nodes[u.inst.ID].place)
		switch u.role(s) {
		case reads:
			p.loads = append(p.loads, access{at, u.inst.Parent, u.inst})
		case writes, resets:
			p.defs = append(p.defs, access{at, u.inst.Parent, u.inst})
		case describes:
			p.debug.markers = append(p.debug.markers, u)
		}
	}
	sortAccesses(p.loads)
	sortAccesses(p.defs)
}

// removeUses removes a slot whose loads have been replaced.
func (p *promoter) removeUses(s *slot) {
	for u := range p.usesOf(s) {
		switch u.role(s) {
		case assumes:
			dropAssumption(u)
		case writes:
			p.describeStore(u.inst)
			if held := p.nodes[u.inst.ID].holds; held != 0 {
				p.next = append(p.next, &p.slots[held-1])
			}
			p.edit.Remove(u.inst)
		case resets, casts, mentions:
			p.edit.Remove(u.inst)
		}
	}
	p.edit.Remove(s.alloca)
}

// usesOf yields the uses of a slot and of its casts.
func (p *promoter) usesOf(s *slot) iter.Seq[use] {
	return func(yield func(use) bool) {
		for link := p.nodes[s.alloca.ID].head; link != 0; link = p.uses[link].next {
			if u := p.uses[link]; (p.edit == nil || !p.edit.Removed(u.inst)) && !yield(u) {
				return
			}
		}
	}
}

// dropAssumption turns off the operand bundle that holds a use.
func dropAssumption(u use) {
	site := *u.inst.Call
	site.Bundles = slices.Clone(site.Bundles)
	end := len(site.ArgAttrs)
	for i, bundle := range site.Bundles {
		if end += bundle.Len; int(u.index) < end {
			site.Bundles[i].Tag = "ignore"
			break
		}
	}
	u.inst.Call = &site
	u.inst.Args[u.index] = ir.Poison(u.inst.Args[u.index].Type())
}
