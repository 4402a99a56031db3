package instcombine

import (
	"github.com/gopt/gopt/internal/transform"
	"github.com/gopt/gopt/ir"
)

func (c *combiner) branch(br *ir.Inst) bool {
	if len(br.Args) == 0 {
		return false
	}
	not := ir.DefBy(br.Args[0], ir.OpXor)
	if not == nil || !ir.Identical(not.Args[1], ir.True) {
		return false
	}
	return c.update("branch-on-not", func() {
		br.Args, br.Blocks = []ir.Value{not.Args[0]}, []*ir.Block{br.Blocks[1], br.Blocks[0]}
		if weights := transform.BranchWeights(br); len(weights) == 2 {
			transform.SetBranchWeights(br, weights[1], weights[0])
		}
	})
}

// switchOperand moves the addition of a constant, or an extension, from a switch's operand to its cases.
func (c *combiner) switchOperand(inst *ir.Inst) bool {
	def, ok := inst.Args[0].(*ir.Inst)
	if !ok {
		return false
	}
	isShifted := false
	if def.Op == ir.OpAdd {
		_, isShifted = def.Args[1].(*ir.ConstInt)
	}
	if !isShifted && (def.Op != ir.OpZExt && def.Op != ir.OpSExt || !suitsPhi(def.Args[0].Type())) {
		return false
	}
	args := append(make([]ir.Value, 0, len(inst.Args)), def.Args[0])
	for _, label := range inst.Args[1:] {
		if isShifted {
			label = c.simplifier.Operation(ir.Operation{Op: ir.OpSub, Typ: def.Typ}, label, def.Args[1])
		} else {
			label = c.narrowed(def.Op, label, def.Args[0].Type())
		}
		if _, isNumber := label.(*ir.ConstInt); !isNumber {
			return false
		}
		args = append(args, label)
	}
	return c.update("switch-operand", func() { inst.Args = args })
}
