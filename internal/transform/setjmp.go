package transform

import "github.com/gopt/gopt/ir"

// ReturnsTwice reports whether control may come back to a call along an edge that the CFG lacks, as it does to setjmp.
func ReturnsTwice(call *ir.Inst) bool {
	return call.CallIs(ir.ReturnsTwice) || call.Intrinsic() == ir.IntrEHSjLjSetjmp
}
