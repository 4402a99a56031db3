package transform

import (
	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irutil"
)

// HoistStaticAllocas keeps the static allocas from an instruction on in the entry block, which is about to be split
// there.
func HoistStaticAllocas(e *irutil.Editor, first *ir.Inst) {
	for inst := first; inst != nil; {
		next := inst.Next()
		if irutil.IsStaticAlloca(inst) {
			e.Move(inst, ir.AtStart(inst.Parent))
		}
		inst = next
	}
}

// ReturnsTwice reports whether control may come back to a call along an edge that the CFG lacks, as it does to setjmp.
func ReturnsTwice(call *ir.Inst) bool {
	return call.CallIs(ir.ReturnsTwice) || call.Intrinsic() == ir.IntrEHSjLjSetjmp
}
