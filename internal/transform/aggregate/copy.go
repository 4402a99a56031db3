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

// planner decides on all copies before any is made, while the alias query still sees the loads and stores.
type planner struct {
	*function
	query     *alias.Query
	transfers map[*ir.Inst]transfer
	snapshots []span
}

// makeCopies replaces the stores of constants and of loads, which are all that is left.
func (l *function) makeCopies() {
	p := planner{function: l, query: alias.New(l.e, l.Layout), transfers: map[*ir.Inst]transfer{}}
	p.query.KeepAnswers() // planning only adds slots
	insts := l.inOrder()
	for _, inst := range insts {
		if inst.Op == ir.OpLoad && l.e.NumUses(inst) > 0 {
			p.plan(inst)
		}
	}
	p.query.Release()
	merged := l.shareSlots(p.snapshots)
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
	merged.Apply(l.e)
}

func (p *planner) plan(load *ir.Inst) {
	from := p.addressOf(load)
	if !p.stable[load] && !p.isOwnedParam(from.pointer) {
		uses := span{first: load, last: load}
		isInBlock := p.widen(&uses, load)
		if isInBlock && p.planDirect(load, uses.last) {
			return
		}
		slot := p.newSlot(p.before(load), load.Typ)
		if isInBlock {
			p.snapshots = append(p.snapshots, span{slot.pointer.(*ir.Inst), load, uses.last})
		}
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
		if !p.mayCallOn(to, from) && overlap != alias.No && overlap != alias.Must { // a loop can't stand in for memmove
			return false
		}
		p.transfers[use.Inst] = transfer{to, from, overlap}
	}
	return true
}

func (l *function) copy(at *ir.Inst, t transfer) {
	if t.overlap == alias.Must {
		return
	}
	if !l.mayCallOn(t.to, t.from) {
		l.eachMember(at, t.to, t.from, func(b ir.Builder, to, from address) { to.store(b, from.load(b)) })
		return
	}
	in := ir.IntrMemmove
	if t.overlap == alias.No {
		in = ir.IntrMemcpy
	}
	b, size := l.before(at), l.sizeOf(t.to)
	to, from := b.PointerCast(t.to.pointer, ir.I8), b.PointerCast(t.from.pointer, ir.I8)
	annotate(b.Call(b.Intrinsic(in, to.Type(), from.Type(), size.Type()), to, from, size, ir.False), t.to, t.from)
}

// annotate gives a new call the alignments of its first arguments, and the strictfp of its function.
func annotate(call *ir.Inst, args ...address) {
	for i, arg := range args {
		call.Call.ArgAttrs[i] = transform.AlignAttrs(arg.align)
	}
	if call.Parent.Parent.FuncAttrs.Is(ir.StrictFP) {
		call.Call.FuncAttrs = call.Call.FuncAttrs.With(ir.StrictFP.Attrs()...)
	}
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
