package transform

import (
	"math/bits"
	"slices"

	"github.com/gopt/gopt/ir"
)

// BranchWeights returns how often a terminator takes each edge, or a select each operand. It is nil if that is unknown.
func BranchWeights(inst *ir.Inst) (weights []uint64) {
	node := inst.Attachments.Get("prof")
	if node == nil || node.NumOperands() == 0 || node.Operand(0) != ir.MDString("branch_weights") {
		return nil
	}
	for i := range node.NumOperands() {
		if weight, ok := node.IntOperand(i); ok {
			weights = append(weights, uint64(uint32(weight)))
		}
	}
	if inst.Op != ir.OpSelect && len(weights) != len(inst.Blocks) {
		return nil
	}
	return weights
}

// SetBranchWeights gives an instruction weights, scaled to 32 bits. If all are 0, it has none.
func SetBranchWeights(inst *ir.Inst, weights ...uint64) {
	inst.Attachments = inst.Attachments.Without("prof")
	if len(weights) == 0 || slices.Max(weights) == 0 {
		return
	}
	shift := max(bits.Len64(slices.Max(weights))-32, 0)
	operands := []ir.Metadata{ir.MDString("branch_weights")}
	for _, weight := range weights {
		operands = append(operands, &ir.MDValue{Value: ir.NewInt(ir.I32, int64(int32(weight>>shift)))})
	}
	inst.Attachments = inst.Attachments.With("prof", ir.NewTuple(operands...).Share())
}
