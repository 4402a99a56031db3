package gvn

import (
	"slices"

	"github.com/gopt/gopt/internal/analysis/alias"
	"github.com/gopt/gopt/internal/symbol/libc"
	"github.com/gopt/gopt/internal/transform/coerce"
	"github.com/gopt/gopt/ir"
)

// source is where a load's value can be had: a value as it is, or some bytes of what a store, load or memset has.
type source struct {
	value  ir.Value
	inst   *ir.Inst
	offset int64
}

// outcome is what a scan of a block finds.
type outcome uint8

const (
	untouched outcome = iota
	available
	unavailable
)

func touchesMemory(inst *ir.Inst) bool {
	if inst.Call != nil {
		return inst.DebugOp() == ir.OpInvalid
	}
	return inst.Op.IsMemoryOp() || inst.Op == ir.OpVAArg || inst.Op == ir.OpCatchPad || inst.Op == ir.OpCatchRet
}

// indexed chains a block's memory instructions, so that scans skip the others.
func (w *walk) indexed(b *ir.Block) *blockInfo {
	info := &w.blocks[b.ID]
	if !info.isIndexed {
		info.isIndexed, info.lastAccess = true, nil
		for inst := range b.All() {
			if touchesMemory(inst) {
				w.value(inst.ID).earlierAccess, info.lastAccess = info.lastAccess, inst
			}
		}
	}
	return info
}

// present returns the first instruction in a chain that hasn't been erased, and makes the link skip to it.
func (w *walk) present(link **ir.Inst) *ir.Inst {
	for *link != nil && (*link).Parent == nil && !w.values[(*link).ID].isRemembered {
		*link = w.values[(*link).ID].earlierAccess
	}
	return *link
}

func (w *walk) accessBefore(inst *ir.Inst) *ir.Inst {
	return w.present(&w.values[inst.ID].earlierAccess)
}

// scan looks for the value at a location, from an instruction back to the start of its block.
func (w *walk) scan(inst *ir.Inst, l *alias.Location) (source, outcome) {
	s := &w.search
	for ; inst != nil; inst = w.accessBefore(inst) {
		if s.steps--; s.steps < 0 {
			return source{}, unavailable
		}
		if found, ok := w.sourceAt(inst, l); ok {
			return found, available
		}
		if inst == l.Base {
			return source{}, unavailable
		}
		if (inst.Op != ir.OpLoad || inst.Atomic != nil) && w.query.MayWrite(inst, l, s.when) {
			if s.clobber == nil {
				s.clobber = inst
			}
			return source{}, unavailable
		}
	}
	return source{}, untouched
}

// offsetIn returns where a location starts in some bytes at a pointer, if it lies within them.
func (w *walk) offsetIn(pointer ir.Value, size int64, l *alias.Location) (int64, bool) {
	offset, ok := w.query.Distance(pointer, &l.Address)
	return offset, ok && offset >= 0 && l.Size > 0 && offset+l.Size <= size
}

func (w *walk) sourceAt(inst *ir.Inst, l *alias.Location) (source, bool) {
	t := w.search.load.Typ
	switch inst.Op {
	case ir.OpLoad, ir.OpStore:
		pointer, from := inst.Access()
		offset, ok := w.query.Distance(pointer, &l.Address)
		if !ok || offset < 0 || !alias.IsSimple(inst) {
			return source{}, false
		}
		if inst.Parent == nil {
			v := w.successorOf(inst)
			return source{value: v}, v != nil && from == t && offset == 0 && !promisesMore(inst, w.search.load)
		}
		if from != t || offset != 0 {
			ok = offset < w.query.SizeOf(from) && coerce.CanExtract(w.ctx.Layout, from, uint64(offset), t) &&
				(inst.Op == ir.OpStore || readsAlike(from, t))
		}
		return source{inst: inst, offset: offset}, ok
	case ir.OpAlloca:
		if inst == l.Base {
			return uninitialised(t)
		}
	case ir.OpCall, ir.OpInvoke:
		return w.sourceAtCall(inst, l)
	}
	return source{}, false
}

// successorOf returns what stands for an instruction that was replaced, or nil if that has gone too.
func (w *walk) successorOf(inst *ir.Inst) ir.Value {
	for {
		v := w.value(inst.ID).replacement
		if inst, _ = v.(*ir.Inst); inst == nil || inst.Parent != nil {
			return v
		}
	}
}

// readsAlike reports whether loads of two types from one address are poison together, and carry the same provenance.
func readsAlike(a, b *ir.Type) bool {
	isNumber := func(t *ir.Type) bool { return t.IsInt() || t.IsFloat() }
	return a.IsPointer() && b.IsPointer() && a.AddrSpace() == b.AddrSpace() ||
		isNumber(a) && isNumber(b) && a.Bits() == b.Bits()
}

func uninitialised(t *ir.Type) (source, bool) {
	if t == ir.X86AMX || t.Kind() == ir.TargetKind {
		return source{}, false
	}
	return source{value: ir.Undef(t)}, true
}

func (w *walk) sourceAtCall(call *ir.Inst, l *alias.Location) (source, bool) {
	t := w.search.load.Typ
	switch in := call.Intrinsic(); {
	case call == l.Base:
		if known := libc.Allocator(call); known.Role == libc.Allocates && !known.Zeroes {
			return uninitialised(t)
		} else if known.Zeroes && coerce.CanSplat(w.ctx.Layout, ir.Zero(ir.I8), t) {
			return source{value: ir.Zero(t)}, true
		}
	case in == ir.IntrLifetimeStart:
		if w.query.MarkedAlloca(call) == l.Base {
			return uninitialised(t)
		}
	case in.IsMemset() || in.IsMemTransfer():
		offset, ok := w.offsetIn(call.Args[0], alias.ConstantSize(call.Args[2]), l)
		if !ok || call.Effects().IsVolatile {
			break
		}
		if in.IsMemset() {
			return source{inst: call}, coerce.CanSplat(w.ctx.Layout, call.Args[1], t)
		}
		return w.copiedSource(call, offset, l.Size)
	}
	return source{}, false
}

// copiedSource looks for the bytes that a memcpy read, in a constant or earlier in its block.
func (w *walk) copiedSource(transfer *ir.Inst, offset, size int64) (source, bool) {
	from := w.query.At(transfer.Args[1], size)
	from.Move(offset)
	if global, ok := from.Base.(*ir.Variable); ok && from.IsFixed() {
		if c := w.evaluator.LoadAt(w.search.load.Typ, global, from.Offset); c != nil {
			return source{value: c}, true
		}
	}
	found, result := w.scan(w.accessBefore(transfer), &from)
	return found, result == available && found.inst != w.search.load
}

// valueOf returns a source's value as the type of the load. Any conversion goes next to the source.
func (w *walk) valueOf(s source) ir.Value {
	if s.value != nil {
		return s.value
	}
	load, v, at := w.search.load, ir.Value(s.inst), ir.After(s.inst)
	switch s.inst.Op {
	case ir.OpLoad:
		dropUnsharedPromises(s.inst, load)
	case ir.OpStore:
		v = s.inst.Args[0]
	default:
		b := coerce.At(w.e, w.ctx.Layout, ir.Before(s.inst))
		return b.Splat(s.inst.Args[1], load.Typ)
	}
	if v.Type() == load.Typ {
		return v
	}
	b := coerce.At(w.e, w.ctx.Layout, at)
	b.Loc = s.inst.Loc()
	return b.Extract(v, uint64(s.offset), load.Typ)
}

// dropUnsharedPromises takes from a load that will stand for another the metadata that could make only it poison.
func dropUnsharedPromises(kept, other *ir.Inst) {
	if kept.Attachments.Get("noundef") != nil {
		return
	}
	for _, kind := range valuePromises {
		if node := kept.Attachments.Get(kind); node != nil && node != other.Attachments.Get(kind) {
			kept.Attachments = kept.Attachments.Without(kind)
		}
	}
}

func promisesMore(load, other *ir.Inst) bool {
	return slices.ContainsFunc(load.Attachments, func(a ir.Attachment) bool {
		return slices.Contains(valuePromises[:], a.Kind) && other.Attachments.Get(a.Kind) != a.Node
	})
}

var valuePromises = [...]string{"range", "nonnull", "align", "nofpclass"}
