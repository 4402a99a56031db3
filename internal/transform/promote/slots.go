package promote

import (
	"slices"

	"github.com/gopt/gopt/internal/base/reuse"
	"github.com/gopt/gopt/internal/transform"
	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irutil"
)

// slot is an alloca that may be promoted.
type slot struct {
	alloca    *ir.Inst
	holders   int // the stores of its address that keep it in memory
	variables []variable
}

// use is a use of a slot's address, or of a cast of it.
type use struct {
	irutil.Use
	role role
}

// scan numbers the instructions, and finds the calls that return twice. It waits for a slot that needs it.
func (p *promoter) scan() {
	if p.isScanned {
		return
	}
	p.isScanned = true
	p.places, p.reruns = reuse.Resized(p.places, p.Func().NumIDs()), reruns{}
	place := int32(0)
	for inst := range p.Func().Insts() {
		place++
		p.places[inst.ID] = place
		if inst.Call != nil && transform.ReturnsTwice(inst) {
			p.reruns.add(inst, place)
		}
	}
}

// role is what a use does with a slot.
type role uint8

const (
	escapes  role = iota // anything that keeps the slot in memory
	reads                // a load
	writes               // a store
	resets               // llvm.lifetime.start
	casts                // yields the same address
	mentions             // a call that has no purpose without the slot
	assumes              // an operand bundle of llvm.assume
)

func roleOf(u irutil.Use, held *ir.Type) role {
	inst := u.Inst
	switch inst.Op {
	case ir.OpLoad:
		// No other thread can reach the slot, so an atomic access orders nothing.
		if inst.Typ == held && !inst.Flags.Has(ir.Volatile) {
			return reads
		}
	case ir.OpStore:
		if u.Index == 1 && inst.Args[0].Type() == held && !inst.Flags.Has(ir.Volatile) {
			return writes
		}
	case ir.OpBitCast, ir.OpAddrSpaceCast, ir.OpGetElementPtr:
		if inst.Typ.IsPointer() && !slices.ContainsFunc(inst.Args[1:], mayBeNonZero) {
			return casts
		}
	case ir.OpCall:
		return callRole(u)
	}
	return escapes
}

func callRole(u irutil.Use) role {
	switch in := u.Inst.Intrinsic(); {
	case in == ir.IntrLifetimeStart:
		return resets
	case in == ir.IntrLifetimeEnd, in == ir.IntrFakeUse:
		return mentions
	case in == ir.IntrAssume && u.Index >= len(u.Inst.CallArgs()):
		return assumes
	}
	return escapes
}

func mayBeNonZero(index ir.Value) bool {
	c, ok := index.(*ir.ConstInt)
	return !ok || !c.IsZero()
}

// findUses lists the uses of a slot and of its casts, each cast before its own uses.
func (p *promoter) findUses(s *slot) []use {
	p.uses = p.uses[:0]
	for pointer, next := s.alloca, 0; ; next++ {
		for u := range p.Users(pointer) {
			p.uses = append(p.uses, use{u, roleOf(u, s.alloca.Elem)})
		}
		for next < len(p.uses) && p.uses[next].role != casts {
			next++
		}
		if next == len(p.uses) {
			return p.uses
		}
		pointer = p.uses[next].Inst
	}
}

// obstacle returns the first user that keeps a slot in memory, or nil.
func (p *promoter) obstacle(s *slot) *ir.Inst {
	for _, u := range p.findUses(s) {
		if u.role == escapes {
			return u.Inst
		}
	}
	return nil
}

// isPromotable checks the uses of a slot. If only stores of its address are in the way, removing the last of those
// brings the slot back.
func (p *promoter) isPromotable(s *slot) bool {
	isHolder := func(u use) bool { return u.Inst.Op == ir.OpStore && u.Index == 0 }
	uses := p.findUses(s)
	if slices.ContainsFunc(uses, func(u use) bool { return u.role == escapes && !isHolder(u) }) {
		return false
	}
	for _, u := range uses {
		if isHolder(u) {
			if p.heldBy == nil {
				p.heldBy = map[*ir.Inst]*slot{}
			}
			p.heldBy[u.Inst] = s
			s.holders++
		}
	}
	if s.holders > 0 {
		return false
	}
	p.scan()
	return len(p.reruns.lastCall) == 0 || !p.outlivesJump(s)
}

// gather sorts the uses of a slot into loads and definitions.
func (p *promoter) gather(s *slot) {
	p.loads, p.defs = p.loads[:0], p.defs[:0]
	if b := s.alloca.Parent; b.ID != 0 {
		p.defs = append(p.defs, access{point(p.places[s.alloca.ID]), b, s.alloca})
	}
	for _, u := range p.findUses(s) {
		switch u.role {
		case reads:
			p.loads = append(p.loads, access{point(p.places[u.Inst.ID]), u.Inst.Parent, u.Inst})
		case writes, resets:
			p.defs = append(p.defs, access{point(p.places[u.Inst.ID]), u.Inst.Parent, u.Inst})
		}
	}
	sortAccesses(p.loads)
	sortAccesses(p.defs)
}

// removeUses removes the slot that was gathered. Its loads go at the end of the round.
func (p *promoter) removeUses(s *slot) {
	for _, u := range p.uses {
		switch u.role {
		case assumes:
			DropAssumption(p.Editor, u.Use)
		case writes:
			p.describeStore(s, u.Inst)
			if held := p.heldBy[u.Inst]; held != nil {
				if held.holders--; held.holders == 0 {
					p.next = append(p.next, held)
				}
			}
			p.Erase(u.Inst)
		case resets, casts, mentions:
			if u.Inst.Parent != nil { // llvm.fake.use may name it twice
				p.Erase(u.Inst)
			}
		}
	}
	p.Erase(s.alloca)
}

// DropAssumption turns off the operand bundle of llvm.assume that holds a use.
func DropAssumption(e *irutil.Editor, u irutil.Use) {
	site := *u.Inst.Call
	site.Bundles = slices.Clone(site.Bundles)
	end := len(site.ArgAttrs)
	for i, bundle := range site.Bundles {
		if end += bundle.Len; u.Index < end {
			site.Bundles[i].Tag = "ignore"
			break
		}
	}
	u.Inst.Call = &site
	e.SetArg(u.Inst, u.Index, ir.Poison(u.Value().Type()))
}
