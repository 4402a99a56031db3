package intrinsics

import (
	"slices"

	"github.com/gopt/gopt/internal/analysis/alias"
	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irutil"
)

// wholeObject is the size that marks an object of any size.
const wholeObject = -1

// markLifetime adds or drops the size of a marker. One without a size names an alloca itself.
func markLifetime(r *rewriter) bool {
	slot := markedSlot(r.call)
	switch {
	case slot == nil:
		return drop(r)
	case len(r.args) == 1:
		return r.become(r.name, ir.NewInt(ir.I64, r.slotSize(slot)), slot)
	}
	return r.become(r.name, slot)
}

func markedPointer(marker *ir.Inst) ir.Value { return marker.Args[len(marker.CallArgs())-1] }

// markedSlot returns the alloca at whose start a marker points, or nil.
func markedSlot(marker *ir.Inst) *ir.Inst {
	pointer := markedPointer(marker)
	for range marker.Parent.Parent.NumIDs() { // in unreachable code, casts may form a cycle
		inst, ok := pointer.(*ir.Inst)
		switch {
		case ok && inst.Op == ir.OpAlloca:
			return inst
		case !ok || !keepsAddress(inst):
			return nil
		}
		pointer = inst.Args[0]
	}
	return nil
}

func keepsAddress(inst *ir.Inst) bool {
	isOffset := func(index ir.Value) bool { n, ok := literal(index); return !ok || n != 0 }
	return inst.Op == ir.OpBitCast || inst.Op == ir.OpAddrSpaceCast ||
		inst.Op == ir.OpGetElementPtr && !slices.ContainsFunc(inst.Args[1:], isOffset)
}

// slotSize returns the size of an alloca, or [wholeObject].
func (c *converter) slotSize(slot *ir.Inst) int64 {
	count, isKnown := int64(1), c.layout() != nil
	if isKnown && len(slot.Args) > 0 {
		count, isKnown = literal(slot.Args[0])
	}
	if isKnown && count == int64(int32(count)) && count > 0 {
		if size, isCertain := c.layout().AllocSize(slot.Elem); isCertain && size < 1<<32 {
			return int64(size) * count
		}
	}
	return wholeObject
}

// dropStrayMarkers drops, for a release whose markers cover a whole alloca, those that don't. Their partners go too:
// an object whose start is gone and whose end is left would stay dead. With no markers it is always alive.
func (c *converter) dropStrayMarkers() {
	if !c.hasMisfit(func(f *ir.Function) bool { return f.Intrinsic().IsLifetime() && len(f.Params) == 2 }) {
		return
	}
	c.EachDefinition(func(f *ir.Function) {
		var markers []*ir.Inst
		spoiled, mayBeAny := map[ir.Value]bool{}, false
		for inst := range f.Insts() {
			if !inst.Intrinsic().IsLifetime() {
				continue
			}
			if markers = append(markers, inst); !c.coversSlot(inst) {
				object := alias.Underlying(markedPointer(inst))
				source, isLocal := object.(*ir.Inst)
				spoiled[object], mayBeAny = true, mayBeAny || isLocal && source.Op != ir.OpAlloca
			}
		}
		if len(spoiled) == 0 {
			return
		}
		e := irutil.NewEditor(f)
		defer e.Close()
		for _, marker := range markers {
			if mayBeAny || spoiled[alias.Underlying(markedPointer(marker))] {
				e.Erase(marker)
			}
		}
	})
}

func (c *converter) coversSlot(marker *ir.Inst) bool {
	slot := markedSlot(marker)
	if slot == nil || len(marker.CallArgs()) == 1 {
		return slot != nil
	}
	size, _ := literal(marker.Args[0])
	whole := c.slotSize(slot)
	return size == wholeObject || whole != wholeObject && size >= whole
}
