package aggregate

import (
	"slices"

	"github.com/gopt/gopt/internal/analysis/alias"
	"github.com/gopt/gopt/internal/transform"
	"github.com/gopt/gopt/ir"
)

// maxDistance bounds the instructions between a load and a store that copies straight from the load's memory.
const maxDistance = 128

// transfer is the copy that takes the place of a load or store.
type transfer struct {
	to, from address
	overlap  alias.Result
}

// snapshot is a slot that is busy from a load until its last use, which is in the same block.
type snapshot struct {
	address
	lastUse *ir.Inst
}

// planner decides on all copies before any is made, while the alias query still sees the loads and stores.
type planner struct {
	*function
	query     *alias.Query
	transfers map[*ir.Inst]transfer
	snapshots map[*ir.Type][]snapshot // the oldest first
}

// makeCopies replaces the stores of constants and of loads, which are all that is left.
func (l *function) makeCopies() {
	p := planner{l, alias.New(l.e, l.Layout), map[*ir.Inst]transfer{}, map[*ir.Type][]snapshot{}}
	p.query.KeepAnswers() // planning only adds slots
	insts := l.inOrder()
	for _, inst := range insts {
		if inst.Op == ir.OpLoad && l.e.NumUses(inst) > 0 {
			p.plan(inst)
		}
	}
	p.query.Release()
	for _, inst := range slices.Backward(insts) {
		if inst.Op == ir.OpStore {
			l.Remarkf(copied, inst, "a store of %d scalars now works on memory", l.shapeOf(movedType(inst)).members)
		}
		if t, isCopy := p.transfers[inst]; isCopy {
			l.copy(inst, t)
		} else if inst.Op == ir.OpStore {
			l.storeConstant(inst, inst.Args[0].(ir.Constant), l.addressOf(inst))
		}
		l.e.Erase(inst)
	}
}

func (p *planner) plan(load *ir.Inst) {
	from := p.addressOf(load)
	if !p.stable[load] && !p.isOwnedParam(from.pointer) {
		last := p.lastUse(load)
		if last != nil && p.planDirect(load, last) {
			return
		}
		slot := p.snapshotFor(load, last)
		p.transfers[load], from = transfer{slot, from, alias.No}, slot
	}
	for use := range p.e.Users(load) {
		p.transfers[use.Inst] = transfer{p.addressOf(use.Inst), from, alias.No}
	}
}

// isOwnedParam reports whether only the one use of a pointer can reach its memory.
func (p *planner) isOwnedParam(pointer ir.Value) bool {
	param, isParam := pointer.(*ir.Param)
	return isParam && param.Attrs.Is(ir.ByVal) && p.e.NumUses(param) == 1 && !p.hasHiddenEdges
}

// lastUse returns nil if a load is used outside its block.
func (p *planner) lastUse(load *ir.Inst) *ir.Inst {
	last := load
	for use := range p.e.Users(load) {
		if use.Inst.Parent != load.Parent {
			return nil
		}
		if p.e.Precedes(last, use.Inst) {
			last = use.Inst
		}
	}
	return last
}

// planDirect has the stores of a load copy from its memory, and reports whether they can.
func (p *planner) planDirect(load, last *ir.Inst) bool {
	from := p.addressOf(load)
	source, distance := p.query.At(from.pointer, p.query.SizeOf(from.t)), 0
	for inst := load.Next(); inst != last; inst = inst.Next() {
		if inst.DebugOp() != ir.OpInvalid {
			continue
		}
		distance++
		if distance > maxDistance || inst.Call != nil && p.hasHiddenEdges || p.query.MayWrite(inst, &source, alias.SameIteration) {
			return false
		}
	}
	for use := range p.e.Users(load) {
		to := p.addressOf(use.Inst)
		target, overlap := p.query.At(to.pointer, source.Size), alias.Must
		if to.pointer != from.pointer {
			overlap = p.query.Alias(&target, &source, alias.SameIteration)
		}
		if !p.mayCall && overlap != alias.No && overlap != alias.Must { // a loop can't stand in for memmove
			return false
		}
		p.transfers[use.Inst] = transfer{to, from, overlap}
	}
	return true
}

// snapshotFor returns a slot for a load's value. Values that stay within a block share slots, to keep the frame small.
func (p *planner) snapshotFor(load, last *ir.Inst) address {
	if last == nil || p.hasHiddenEdges {
		return p.newSlot(p.before(load), load.Typ)
	}
	var slot address
	queue := p.snapshots[load.Typ]
	if len(queue) > 0 && (queue[0].lastUse.Parent != load.Parent || p.e.Precedes(queue[0].lastUse, load)) {
		slot, queue = queue[0].address, queue[1:]
	} else {
		slot = p.newSlot(p.before(load), load.Typ)
	}
	p.snapshots[load.Typ] = append(queue, snapshot{slot, last})
	return slot
}

func (l *function) copy(at *ir.Inst, t transfer) {
	if t.overlap == alias.Must {
		return
	}
	if !l.mayCall {
		l.eachMember(at, t.to, t.from, func(b ir.Builder, to, from address) { to.store(b, from.load(b)) })
		return
	}
	in := ir.IntrMemmove
	if t.overlap == alias.No {
		in = ir.IntrMemcpy
	}
	b, size := l.before(at), l.sizeOf(t.to)
	to, from := b.PointerCast(t.to.pointer, ir.I8), b.PointerCast(t.from.pointer, ir.I8)
	call := b.Call(b.Intrinsic(in, to.Type(), from.Type(), size.Type()), to, from, size, ir.False)
	call.Call.ArgAttrs[0], call.Call.ArgAttrs[1] = transform.AlignAttrs(t.to.align), transform.AlignAttrs(t.from.align)
}

// sizeOf returns the bytes at an address. Where the layout leaves them open, it is an expression for llc to work out.
func (m *module) sizeOf(a address) ir.Constant {
	integer := ir.I64
	if bits, isCertain := m.Layout.IndexBits(a.pointer.Type().AddrSpace()); isCertain {
		integer = ir.IntType(bits)
	}
	if bytes, isCertain := m.Layout.StoreSize(a.t); isCertain {
		return ir.NewInt(integer, int64(bytes))
	}
	pointer := m.Module.Dialect.PointerTo(a.t, 0)
	end := &ir.ConstExpr{
		Operation: ir.Operation{Op: ir.OpGetElementPtr, Typ: pointer, Elem: a.t},
		Args:      []ir.Constant{ir.Zero(pointer), ir.NewInt(ir.I32, 1)},
	}
	return &ir.ConstExpr{Operation: ir.Operation{Op: ir.OpPtrToInt, Typ: integer}, Args: []ir.Constant{end}}
}

// eachMember visits the scalars at two addresses of one type, just before an instruction, with a loop for each array.
func (l *function) eachMember(at *ir.Inst, to, from address, visit func(b ir.Builder, to, from address)) {
	descend := func(at *ir.Inst, index ir.Value) {
		b := l.before(at)
		target := l.member(b, to, index)
		source := target
		if from != to {
			source = l.member(b, from, index)
		}
		l.eachMember(at, target, source, visit)
	}
	switch t := to.t; {
	case !t.IsAggregate():
		visit(l.before(at), to, from)
	case l.shapeOf(t).members == 0:
	case t.Kind() == ir.ArrayKind:
		descend(l.loopBefore(at, t.Len()))
	default:
		for i := range t.Fields() {
			descend(at, ir.NewInt(ir.I32, int64(i)))
		}
	}
}

// loopBefore adds a loop that runs count times, at least once. Its body goes before the instruction that it returns.
func (l *function) loopBefore(at *ir.Inst, count uint64) (end *ir.Inst, index ir.Value) {
	entry := at.Parent
	exit := l.e.SplitAt(at)
	body := l.e.SplitAt(entry.Terminator())
	jump := body.Terminator()
	b := l.before(jump)
	b.Loc = at.Loc()
	phi := b.Phi(ir.I32)
	next := b.Add(phi, ir.NewInt(ir.I32, 1))
	goesOn := b.ICmp(ir.NE, next, ir.NewInt(ir.I32, int64(count)))
	l.e.Erase(jump)
	b.At = ir.AtEnd(body)
	b.CondBr(goesOn, body, exit)
	l.e.AddIncoming(phi, ir.NewInt(ir.I32, 0), entry)
	l.e.AddIncoming(phi, next, body)
	return next, phi
}
