// Package expand replaces calls to intrinsics with what LLVM 7 has: instructions, older intrinsics and C functions.
//
// Each expansion refines its call. It makes no new poison, and freezes an operand that it uses twice unless that is
// never undef. The operands of a helper that takes values are frozen by its caller.
package expand

import (
	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irutil"
)

// expansion writes what a call computes, and returns the result.
type expansion func(*writer) ir.Value

func expansionOf(in ir.Intrinsic) expansion {
	for _, family := range [...]func(ir.Intrinsic) expansion{
		integerExpansion, overflowExpansion, fixedPointExpansion, floatExpansion, encodingExpansion, libmExpansion,
		reductionExpansion, laneExpansion, memoryExpansion,
	} {
		if write := family(in); write != nil {
			return write
		}
	}
	return nil
}

// Call replaces a call to an intrinsic, for the release of the module's dialect. If it can't, as on scalable vectors,
// it leaves the function as it is and returns false. What it writes needs no further expansion, but may hold freeze.
// Several functions of a module may be expanded at once.
func Call(e *irutil.Editor, call *ir.Inst) bool {
	write := expansionOf(call.Intrinsic())
	if write == nil || call.Op != ir.OpCall || isScalable(call) {
		return false
	}
	before := call.Prev()
	w := &writer{Builder: e.Builder(ir.Before(call)), editor: e, call: call, in: call.Intrinsic(), args: call.CallArgs()}
	result := write(w)
	for inst := call.Prev(); inst != before; {
		previous := inst.Prev()
		switch {
		case inst == result && !w.hasFailed:
			inst.Name = call.Name
		case w.hasFailed, e.NumUses(inst) == 0 && inst.Op != ir.OpStore:
			e.Erase(inst)
		}
		inst = previous
	}
	if !w.hasFailed {
		e.Replace(call, result)
	}
	return !w.hasFailed
}

func isScalable(call *ir.Inst) bool {
	for _, arg := range call.CallArgs() {
		if arg.Type().IsScalable() {
			return true
		}
	}
	return call.Typ.IsScalable()
}
