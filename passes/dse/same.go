package dse

import (
	"github.com/gopt/gopt/internal/analysis/alias"
	"github.com/gopt/gopt/internal/symbol/libc"
	"github.com/gopt/gopt/ir"
)

// maxEarlierInsts bounds the search for what a write's bytes held before.
const maxEarlierInsts = 64

// changesNothing reports whether a write's bytes are there already. It looks back until a block has several predecessors.
func (d *eliminator) changesNothing(w *write) bool {
	if w.inst.Op == ir.OpStore && ir.IsPoison(w.inst.Args[0]) {
		return true
	}
	if w.Size < 0 || !d.mayRepeat(w) {
		return false
	}
	// C lets a store change the type of allocated memory, so stores with different tags may overlap.
	bytes := alias.Location{Address: w.Address, Size: w.Size}
	b, inst := w.inst.Parent, w.inst.Prev()
	for steps := 0; steps < maxEarlierInsts; {
		if inst == nil {
			if w.isRedefinedIn(b) {
				return false
			}
			if b = d.e.SolePred(b); b == nil || b == w.inst.Parent {
				return false
			}
			inst = b.Terminator()
		}
		if inst.DebugOp() == ir.OpInvalid {
			if steps++; d.leavesSameBytes(inst, w) {
				return true
			}
			if d.query.MayWrite(inst, &bytes, alias.SameIteration) {
				return false
			}
		}
		inst = inst.Prev()
	}
	return false
}

// mayRepeat rules out the writes of a value that nothing else has put in memory or found there.
func (d *eliminator) mayRepeat(w *write) bool {
	if w.inst.Op != ir.OpStore {
		return writesZeros(w.inst)
	}
	v := w.inst.Args[0]
	return d.e.NumUses(v) != 1 || ir.DefBy(v, ir.OpLoad) != nil
}

func writesZeros(write *ir.Inst) bool {
	v := write.Args[0]
	if write.Op != ir.OpStore {
		if v = write.Args[1]; !write.Intrinsic().IsMemset() {
			return false
		}
	}
	switch c := v.(type) {
	case *ir.ConstInt:
		return c.IsZero() && c.Type().Bits()%8 == 0
	case *ir.ConstFloat:
		hi, lo := c.Bits()
		return hi|lo == 0
	case *ir.ConstZero:
		return c.Type().IsPointer() && c.Type().AddrSpace() == 0
	}
	return false
}

func (d *eliminator) leavesSameBytes(earlier *ir.Inst, w *write) bool {
	var pointer ir.Value
	switch {
	case earlier == w.Base && earlier.Call != nil:
		return writesZeros(w.inst) && libc.Allocator(earlier).Zeroes
	case earlier.Op == ir.OpLoad && alias.IsSimple(earlier) && w.inst.Op == ir.OpStore && w.inst.Args[0] == earlier:
		pointer = earlier.Args[0]
	case isPlainWrite(earlier):
		pointer = destination(earlier)
	default:
		return false
	}
	// A store also sets the type of its bytes, on which the order of later loads relies.
	offset, ok := d.query.Distance(pointer, &w.Address)
	if tag := earlier.Attachments.Get("tbaa"); !ok || tag != nil && tag != w.inst.Attachments.Get("tbaa") {
		return false
	}
	switch {
	case earlier.Op == ir.OpLoad:
		return offset == 0
	case offset == 0 && earlier.Op == ir.OpStore && w.inst.Op == ir.OpStore && ir.Identical(earlier.Args[0], w.inst.Args[0]):
		return true
	}
	return offset >= 0 && offset+w.Size <= d.sizeOf(earlier) && writesZeros(earlier) && writesZeros(w.inst)
}
