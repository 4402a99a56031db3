package irutil

import "github.com/gopt/gopt/ir"

// IntValue returns the signed value of a scalar integer constant. It reports false for any other value, and for one
// that needs more than 64 bits.
func IntValue(v ir.Value) (int64, bool) {
	if c, ok := v.(*ir.ConstInt); ok {
		return c.Int64()
	}
	return 0, false
}

// IsStaticAlloca reports whether inst is an alloca that is a fixed part of its function's frame. That lasts for the
// whole call, whatever llvm.stackrestore does.
func IsStaticAlloca(inst *ir.Inst) bool {
	if inst.Op != ir.OpAlloca || inst.Parent == nil || inst.Flags.Has(ir.InAlloca) {
		return false
	}
	if len(inst.Args) > 0 {
		if _, isFixed := inst.Args[0].(*ir.ConstInt); !isFixed {
			return false
		}
	}
	return inst.Parent == inst.Parent.Parent.Blocks[0]
}
