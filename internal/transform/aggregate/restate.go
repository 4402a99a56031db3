package aggregate

import (
	"slices"

	"github.com/gopt/gopt/ir"
)

// maxChain bounds the insertvalues that an extractvalue looks through.
const maxChain = 256

// restate turns a phi, a select, a freeze or a volatile access into plain loads and stores.
func (l *function) restate(inst *ir.Inst) {
	b, t := l.before(inst), movedType(inst)
	switch {
	case inst.Op == ir.OpPhi:
		l.restatePhi(inst)
	case inst.Op == ir.OpSelect:
		x, y := l.temporary(b, t), l.temporary(b, t)
		l.put(b, inst.Args[1], x)
		l.put(b, inst.Args[2], y)
		x.pointer = b.Select(b.Freeze(inst.Args[0]), x.pointer, y.pointer) // a poison address would be undefined behaviour
		l.e.Replace(inst, l.get(b, x, true))
	case inst.Op == ir.OpFreeze:
		slot := l.temporary(b, t)
		l.put(b, inst.Args[0], slot)
		l.eachMember(inst, slot, slot, func(b ir.Builder, to, from address) { to.store(b, b.Freeze(from.load(b))) })
		l.e.Replace(inst, l.get(l.before(inst), slot, true))
	case inst.Op == ir.OpLoad && inst.Flags.Has(ir.Volatile):
		slot := l.temporary(b, t)
		l.eachMember(inst, slot, l.addressOf(inst), func(b ir.Builder, to, from address) {
			to.store(b, from.load(b).WithFlags(ir.Volatile))
		})
		l.e.Replace(inst, l.get(l.before(inst), slot, true))
	case inst.Op == ir.OpStore && inst.Flags.Has(ir.Volatile):
		slot := l.temporary(b, t)
		l.put(b, inst.Args[0], slot)
		l.eachMember(inst, l.addressOf(inst), slot, func(b ir.Builder, to, from address) {
			to.store(b, from.load(b)).WithFlags(ir.Volatile)
		})
		l.e.Erase(inst)
	}
}

// restatePhi has each predecessor store its input. The load is not stable: the next input may arrive while the old
// value is still needed, as when two phis swap.
func (l *function) restatePhi(phi *ir.Inst) {
	b := l.e.Builder(ir.AfterPhis(phi.Parent))
	slot, isDone := l.newSlot(b, phi.Typ), map[*ir.Block]bool{}
	load := l.get(b, slot, false) // first, since the block may be its own predecessor
	for i, pred := range phi.Blocks {
		if !isDone[pred] {
			isDone[pred] = true
			l.put(l.before(pred.Terminator()), phi.Args[i], slot)
		}
	}
	l.e.Replace(phi, load)
}

// extract replaces an extractvalue with the member that was inserted, a constant, or a load of the member alone.
func (l *function) extract(inst *ir.Inst) {
	whole, path := inst.Args[0], inst.Args[1:]
	for steps := 0; ir.DefBy(whole, ir.OpInsertValue) != nil; steps++ {
		insert := whole.(*ir.Inst)
		other := insert.Args[2:]
		shared := min(len(path), len(other))
		overlaps := slices.EqualFunc(path[:shared], other[:shared], ir.Identical)
		switch {
		case overlaps && len(path) == len(other) && !l.isLarge(inst.Typ):
			l.e.Replace(inst, insert.Args[1])
			return
		case overlaps:
			whole = l.spill(insert)
		case steps == maxChain:
			whole = l.spill(inst.Args[0].(*ir.Inst)) // so that the next search is short
		default:
			whole = insert.Args[0]
		}
	}
	if c, isConstant := whole.(ir.Constant); isConstant {
		if member := memberAt(c, path); member != nil {
			l.e.Replace(inst, member)
			return
		}
		b := l.before(inst)
		slot := l.temporary(b, c.Type())
		l.put(b, c, slot)
		whole = l.get(b, slot, true)
	}
	load := whole.(*ir.Inst)
	b := l.before(load) // memory may change after it
	if l.stable[load] {
		b = l.before(inst)
	}
	part := l.member(b, l.addressOf(load), path...).load(b).WithName(inst.Name)
	l.lowered[part], l.stable[part] = l.lowered[inst], l.stable[load]
	l.e.Replace(inst, part)
}

// memberAt returns nil if the path leads into a constant expression.
func memberAt(c ir.Constant, path []ir.Value) ir.Constant {
	for _, index := range path {
		i, _ := index.(*ir.ConstInt).Uint64()
		if c = ir.Member(c, i); c == nil {
			return nil
		}
	}
	return c
}

// spill gives an insertvalue a slot, and returns the load from there that its users now have.
func (l *function) spill(insert *ir.Inst) *ir.Inst {
	b := l.e.Builder(ir.After(insert))
	slot := l.temporary(b, insert.Typ)
	load := l.get(b, slot, true)
	l.e.ReplaceAllUses(insert, load)
	l.put(l.before(load), insert, slot)
	return load
}

// endChain leaves an insertvalue with one user, which is a store or the next link.
func (l *function) endChain(insert *ir.Inst) {
	if uses := l.e.NumUses(insert); uses == 0 {
		l.e.Erase(insert)
	} else if uses > 1 {
		l.spill(insert)
	}
}

// unchain turns the store of a chain of insertvalues into a store of its base, and one for each link.
func (l *function) unchain(store *ir.Inst) {
	var links []*ir.Inst
	base := store.Args[0]
	for ir.DefBy(base, ir.OpInsertValue) != nil {
		links = append(links, base.(*ir.Inst))
		base = base.(*ir.Inst).Args[0]
	}
	if links == nil {
		return
	}
	b, to := l.before(store), l.addressOf(store)
	l.put(b, base, to)
	var parts []*ir.Inst
	for _, link := range slices.Backward(links) {
		parts = append(parts, l.put(b, link.Args[1], l.member(b, to, link.Args[2:]...)))
	}
	l.e.Erase(store)
	for _, link := range links {
		l.e.Erase(link)
	}
	for _, part := range parts {
		if l.lowered[part] {
			l.unchain(part)
		}
	}
}
