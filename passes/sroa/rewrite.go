package sroa

import (
	"slices"
	"strconv"

	"github.com/gopt/gopt/internal/transform"
	"github.com/gopt/gopt/internal/transform/coerce"
	"github.com/gopt/gopt/internal/transform/promote"
	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irutil"
)

// rewriter makes the instructions that stand for one access.
type rewriter struct {
	coerce.Builder
	s    *splitter
	o    *object
	inst *ir.Inst
}

func (s *splitter) rewriterAt(inst *ir.Inst, o *object, layout *irutil.Layout) rewriter {
	b := coerce.At(s.Editor, layout, ir.Before(inst))
	b.Made = s.onMade
	return rewriter{b, s, o, inst}
}

// rewrite moves the accesses of the planned objects to the slots of their pieces.
func (s *splitter) rewrite() {
	s.eachObject((*splitter).makeSlots)
	s.eachObject((*splitter).describePieces)
	s.eachObject((*splitter).rewriteUsers)
	s.eachObject(func(s *splitter, o *object) {
		for _, pointer := range slices.Backward(o.pointers) {
			s.Erase(pointer)
		}
	})
}

func (s *splitter) makeSlots(o *object) {
	if s.ctx.Wants(split) {
		s.ctx.Remarkf(split, o.alloca, "split %s into %d: each access is at a constant offset",
			promote.Name(s.Editor, o.alloca), len(o.pieces))
	}
	for i := range o.pieces {
		p := &o.pieces[i]
		if p.needsValue() && p.facts != 0 {
			p.value = s.newSlot(o, p, p.t)
		}
		if p.needsBytes() {
			p.bytes = s.newSlot(o, p, p.bytesType(o.layout))
		}
	}
}

// maxHoisted bounds the bytes that a piece may add to the frame of a path that didn't allocate it.
const maxHoisted = 1024

func (s *splitter) newSlot(o *object, p *piece, t *ir.Type) *ir.Inst {
	slot := s.NewInst(ir.OpAlloca, s.ctx.Module.Dialect.PointerTo(t, o.alloca.Typ.AddrSpace()))
	if slot.Elem, slot.Name = t, o.alloca.Name; slot.Name != "" && len(o.pieces) > 1 {
		slot.Name += ".at" + strconv.FormatUint(p.start, 10)
	}
	at := ir.Before(o.alloca)
	if t.IsAggregate() {
		natural, _ := o.layout.ABIAlign(o.alloca.Elem)
		slot.Align = transform.AlignAt(max(o.alloca.Align, ir.AlignOf(natural)), p.start)
		if entry := s.Func().Blocks[0]; at.Block != entry && p.size() <= maxHoisted {
			at = ir.AtStart(entry)
		}
	} else {
		s.slots = append(s.slots, slot)
	}
	s.Insert(slot, at)
	s.allocas = append(s.allocas, slot)
	return slot
}

func (s *splitter) rewriteUsers(o *object) {
	keepsLifetime := o.hasWholeLifetime()
	for _, u := range o.users {
		inst := u.Inst
		if inst.Parent == nil { // a copy whose other end came first
			continue
		}
		r := s.rewriterAt(inst, o, o.layout)
		switch in := inst.Intrinsic(); {
		case inst.Op == ir.OpLoad:
			v := r.load(inst.Typ, u.offset)
			if inst.Typ.IsAggregate() {
				s.noteExtractions(inst)
			}
			s.ReplaceAllUses(inst, v)
		case inst.Op == ir.OpStore && o.isLargeZero(inst.Args[0]):
			size, _ := o.layout.StoreSize(inst.Args[0].Type())
			r.fill(u.offset, size)
		case inst.Op == ir.OpStore:
			r.store(inst.Args[0], u.offset)
		case in.IsMemset():
			length, _ := unsignedValue(inst.Args[2])
			r.fill(u.offset, length)
		case in.IsMemTransfer():
			r.copy()
		case in.IsLifetime() && keepsLifetime:
			r.markLifetime()
		case in == ir.IntrAssume:
			promote.DropAssumption(s.Editor, u.Use)
			continue
		}
		transform.Erase(s.Editor, inst)
	}
}

// hasWholeLifetime reports whether each lifetime marker is about all of the object. If not, they all go.
func (o *object) hasWholeLifetime() bool {
	return !slices.ContainsFunc(o.users, func(u user) bool {
		if !u.Inst.Intrinsic().IsLifetime() {
			return false
		}
		size, isConstant := unsignedValue(u.Inst.Args[0])
		return u.offset != 0 || isConstant && (size < o.size || o.layout == standIn && size>>63 == 0)
	})
}

func (r *rewriter) markLifetime() {
	in := r.inst.Intrinsic()
	for i := range r.o.pieces {
		p := &r.o.pieces[i]
		for _, slot := range [...]*ir.Inst{p.value, p.bytes} {
			switch {
			case slot == nil:
			case slot.Elem.IsAggregate():
				r.markSlot(slot, p.size())
			case in == ir.IntrLifetimeStart && r.inst.Parent.ID != 0: // so that no phi carries it round a loop
				r.set(slot, ir.Undef(slot.Elem))
			}
		}
	}
}

func (r *rewriter) markSlot(slot *ir.Inst, size uint64) {
	callee, args := r.inst.CalledFunc(), []ir.Value{slot}
	params := callee.ValueType.Params()
	t := params[len(params)-1]
	if t.AddrSpace() != slot.Typ.AddrSpace() {
		return
	}
	if args[0] = r.Cast(slot, t); len(params) == 2 {
		args = []ir.Value{ir.NewInt(params[0], int64(size)), args[0]}
	}
	r.Put(r.s.Func().NewCall(callee, args...))
}

// load returns what a load of type t would read.
func (r *rewriter) load(t *ir.Type, offset uint64) ir.Value {
	if t.IsAggregate() {
		v := ir.Value(ir.Poison(t))
		if t.Len() == 0 {
			return ir.Zero(t)
		}
		for i := range t.Len() {
			start, _ := r.o.layout.MemberOffset(t, i)
			v = r.Emit(ir.OpInsertValue, t, v, r.load(t.Member(i), offset+start), ir.NewInt(ir.I32, int64(i)))
		}
		return v
	}
	size, _ := r.o.layout.StoreSize(t)
	a := access{kind: loads, start: offset, end: offset + size, t: t}
	pieces := r.o.piecesIn(a.start, a.end)
	if len(pieces) == 1 {
		return r.read(&pieces[0], a.start, t, r.o.isFine(a, &pieces[0]))
	}
	parts := make([]ir.Value, len(pieces))
	for i := range pieces {
		p := &pieces[i]
		start, end, isFine := max(a.start, p.start), min(a.end, p.end), r.o.isFine(a, p)
		part := p.t
		if end-start < p.size() || isFine && p.bytes != nil {
			part = ir.VectorOf(end-start, ir.I8)
		}
		parts[i] = r.read(p, start, part, isFine)
	}
	return r.Join(t, parts...)
}

// read returns a part of a piece.
func (r *rewriter) read(p *piece, start uint64, t *ir.Type, isFine bool) ir.Value {
	slot := p.value
	if p.bytes != nil && (isFine || slot == nil) {
		slot = p.bytes
	}
	switch {
	case slot == nil:
		return ir.Undef(t)
	case slot.Elem.IsAggregate():
		return r.loadFrom(addressOf(slot).plus(start-p.start), t)
	}
	return r.Extract(r.get(slot), start-p.start, t)
}

func (r *rewriter) store(v ir.Value, offset uint64) {
	t := v.Type()
	if t.IsAggregate() {
		for i := range t.Len() {
			start, _ := r.o.layout.MemberOffset(t, i)
			r.store(r.Member(v, i), offset+start)
		}
		return
	}
	size, _ := r.o.layout.StoreSize(t)
	pieces := r.o.piecesIn(offset, offset+size)
	for i := range pieces {
		p := &pieces[i]
		if p.value != nil {
			r.set(p.value, r.Extract(v, p.start-offset, p.t))
		}
		if p.bytes != nil && len(pieces) == 1 {
			r.set(p.bytes, v)
		} else if p.bytes != nil {
			r.set(p.bytes, r.Extract(v, p.start-offset, ir.VectorOf(p.size(), ir.I8)))
		}
	}
}

func (r *rewriter) get(slot *ir.Inst) ir.Value {
	load := r.s.NewInst(ir.OpLoad, slot.Elem, slot)
	r.Put(load)
	return load
}

// set writes a value of the slot's size.
func (r *rewriter) set(slot *ir.Inst, v ir.Value) {
	if slot.Elem.IsAggregate() {
		r.storeTo(addressOf(slot), v)
		return
	}
	store := r.s.NewInst(ir.OpStore, ir.Void, r.Cast(v, slot.Elem), slot)
	store.SetLoc(r.Loc)
	r.s.Insert(store, r.At)
}
