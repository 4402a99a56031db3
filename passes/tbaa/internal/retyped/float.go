package retyped

import (
	"math"
	"slices"

	"github.com/gopt/gopt/ir"
)

// mayReassociate reports whether LLVM may regroup float arithmetic somewhere in m, so that x * 2 * 0.5 becomes x.
func mayReassociate(m *ir.Module) bool {
	for _, f := range m.Funcs {
		for inst := range f.Insts() {
			if inst.Flags&ir.FastMath&^ir.Contract != 0 {
				return true
			}
		}
	}
	return false
}

// rounds reports whether inst is float arithmetic with a constant that keeps it from being a copy or a negation.
func rounds(inst *ir.Inst) bool {
	switch inst.Op {
	case ir.OpFAdd, ir.OpFSub, ir.OpFMul, ir.OpFDiv:
		return slices.ContainsFunc(inst.Args, isNeverNeutral)
	}
	return false
}

// isNeverNeutral reports whether v is a float or a double other than ±0 and ±1.
func isNeverNeutral(v ir.Value) bool {
	c, ok := v.(*ir.ConstFloat)
	if !ok || c.Type() != ir.Float && c.Type() != ir.Double {
		return false
	}
	_, bits := c.Bits()
	x := math.Float64frombits(bits)
	if c.Type() == ir.Float {
		x = float64(math.Float32frombits(uint32(bits)))
	}
	return x != 0 && math.Abs(x) != 1
}
