package loopidiom

import (
	"github.com/gopt/gopt/internal/analysis/alias"
	"github.com/gopt/gopt/internal/analysis/defined"
	"github.com/gopt/gopt/internal/analysis/induction"
	"github.com/gopt/gopt/ir"
)

// write is a store, memset or memcpy that every iteration makes at the next place in an array.
type write struct {
	inst   *ir.Inst
	size   int64
	to     induction.Recurrence
	target alias.Location
	// It repeats the byte fill, or else copies what reader reads, which is a load or inst itself.
	fill   ir.Value
	reader *ir.Inst
	from   induction.Recurrence
	source alias.Location
}

func (r *recogniser) writeOf(inst *ir.Inst) (w write, ok bool) {
	if !r.Dominates(inst.Parent, r.Latch) {
		return w, false
	}
	var to, from ir.Value
	w.inst = inst
	switch in := inst.Intrinsic(); {
	case inst.Op == ir.OpStore && isPlain(inst) && r.isWholeBytes(inst.Args[0].Type()):
		to, w.target = inst.Args[1], r.query.LocationOf(inst)
		if load := ir.DefBy(inst.Args[0], ir.OpLoad); load != nil && r.Defines(load) && isPlain(load) && r.e.NumUses(load) == 1 {
			from, w.reader, w.source = load.Args[0], load, r.query.LocationOf(load)
		} else {
			w.fill = r.repeatedByte(inst.Args[0])
		}
	case in == ir.IntrMemset, in == ir.IntrMemcpy:
		size := alias.ConstantSize(inst.Args[2])
		if to, w.target = inst.Args[0], r.query.At(inst.Args[0], size); in == ir.IntrMemset {
			w.fill = r.repeatedByte(inst.Args[1])
		} else {
			from, w.reader, w.source = inst.Args[1], inst, r.query.At(inst.Args[1], size)
		}
	}
	if w.size = w.target.Size; w.fill == nil && w.reader == nil || w.size <= 0 {
		return w, false
	}
	if w.to, ok = r.address(to); ok && from != nil {
		w.from, ok = r.address(from)
		ok = ok && w.from.Step == w.to.Step
	}
	return w, ok
}

func isPlain(access *ir.Inst) bool {
	return alias.IsSimple(access) && access.Attachments.Get("nontemporal") == nil
}

func (r *recogniser) address(pointer ir.Value) (induction.Recurrence, bool) {
	recurrence, ok := r.Recurrence(pointer)
	return recurrence, ok && pointer.Type().AddrSpace() == 0
}

// isWholeBytes reports whether a value in memory is just its bytes, with no bit to spare.
func (r *recogniser) isWholeBytes(t *ir.Type) bool {
	bits, isCertain := r.ctx.Layout.SizeBits(t)
	lane := t.Scalar()
	return isCertain && bits%8 == 0 && !t.IsScalable() &&
		(lane.IsInt() || lane.IsFloat() || lane.IsPointer() && lane.AddrSpace() == 0)
}

// repeatedByte returns the invariant i8 that every byte of v is, or nil.
func (r *recogniser) repeatedByte(v ir.Value) ir.Value {
	if v.Type() == ir.I8 && !r.Defines(v) && !defined.MayTrap(v) {
		return v
	}
	var pattern uint64
	width := v.Type().Scalar().Bits()
	switch c := ir.UniformValue(v).(type) {
	case *ir.ConstZero:
		return ir.NewInt(ir.I8, 0)
	case *ir.ConstInt:
		pattern, _ = c.Uint64()
	case *ir.ConstFloat:
		_, pattern = c.Bits()
	default:
		return nil
	}
	const ones = 0x0101010101010101
	if width > 64 || width%8 != 0 || pattern != pattern&0xff*ones>>(64-width) {
		return nil
	}
	return ir.NewInt(ir.I8, int64(pattern&0xff))
}
