package typed

import (
	"slices"

	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irutil"
)

// forwardingReach is how many instructions InstCombine looks back over for the value of a load.
const forwardingReach = 6

// IsUnsimplified reports whether f shows that neither SROA nor InstCombine has run on it: it is optnone, or it has
// work left for both. Those two turn memcpy and casts into what looks like an ordinary access.
func IsUnsimplified(layout *irutil.Layout, f *ir.Function) bool {
	if f.FuncAttrs.Is(ir.OptNone) {
		return true
	}
	escapes := escapingLocals(f)
	canPromote, canCombine := false, false
	for _, b := range f.Blocks {
		for i, inst := range b.Insts {
			canCombine = canCombine || hasNarrowIndex(layout, inst)
			if inst.Op != ir.OpLoad {
				continue
			}
			if slot := ir.DefBy(inst.Args[0], ir.OpAlloca); slot != nil && !escapes[slot.ID] {
				canPromote = true
				canCombine = canCombine || isAvailable(slot, b.Insts[max(0, i-forwardingReach):i])
			}
		}
	}
	return canPromote && canCombine
}

// hasNarrowIndex finds a getelementptr whose first index InstCombine would widen, as it does clang's i32 0.
func hasNarrowIndex(layout *irutil.Layout, inst *ir.Inst) bool {
	if inst.Op != ir.OpGetElementPtr || len(inst.Args) < 2 {
		return false
	}
	bits, isCertain := layout.IndexBits(inst.Typ.AddrSpace())
	return isCertain && inst.Args[1].Type().Scalar().Bits() < bits
}

// escapingLocals marks the values that have a use other than a simple access to them or a lifetime marker.
func escapingLocals(f *ir.Function) []bool {
	escapes := make([]bool, f.NumIDs())
	for inst := range f.Insts() {
		if inst.Intrinsic().IsLifetime() {
			continue
		}
		used := inst.Args
		switch isSimple := inst.Atomic == nil && !inst.Flags.Has(ir.Volatile); {
		case inst.Op == ir.OpBitCast, inst.Op == ir.OpLoad && isSimple:
			used = nil
		case inst.Op == ir.OpStore && isSimple:
			used = used[:1]
		}
		for _, arg := range used {
			if id := ir.LocalID(arg); id >= 0 {
				escapes[id] = true
			}
		}
		// What uses a cast uses its operand, and a second cast is not followed.
		for _, arg := range inst.Args {
			if cast := ir.DefBy(arg, ir.OpBitCast); cast != nil && ir.LocalID(cast.Args[0]) >= 0 {
				escapes[ir.LocalID(cast.Args[0])] = true
			}
		}
	}
	return escapes
}

// isAvailable reports whether these instructions access slot, and then write to nothing but other locals.
func isAvailable(slot *ir.Inst, before []*ir.Inst) bool {
	for _, inst := range slices.Backward(before) {
		pointer, _ := inst.Access()
		if pointer == ir.Value(slot) {
			return true
		}
		writesElsewhere := inst.Op == ir.OpStore && ir.DefBy(pointer, ir.OpAlloca) == nil
		isOrdered := inst.Atomic != nil || inst.Flags.Has(ir.Volatile)
		if writesElsewhere || isOrdered || inst.Op.IsCall() || inst.Op == ir.OpVAArg {
			return false
		}
	}
	return false
}
