package flow

import (
	"slices"

	"github.com/gopt/gopt/ir"
)

// maxForesight bounds how many instructions before an assumption learn from it.
const maxForesight = 16

// foreseenArg is a later node that holds for an entry of args.
type foreseenArg struct {
	arg int32
	ref Ref
}

func isAssume(inst *ir.Inst) bool { return inst.Op == ir.OpCall && inst.Intrinsic() == ir.IntrAssume }

// foresee notes what an assumption says about the operands of the instructions that are sure to lead to it.
func (b *builder) foresee(before []*ir.Inst) {
	seen := 0
	for _, inst := range slices.Backward(before) {
		if inst.DebugOp() != ir.OpInvalid {
			continue
		}
		if seen++; seen > maxForesight || inst.Op == ir.OpPhi || !isSureToFinish(inst) {
			return
		}
		for i, arg := range inst.Args {
			if ref := b.lookup(arg); ref != b.Arg(inst, i) && inst.Call == nil {
				b.foreseen = append(b.foreseen, foreseenArg{b.firstArg[inst.ID] + int32(i), ref})
			}
		}
	}
}

func isSureToFinish(inst *ir.Inst) bool {
	e := inst.Effects()
	return e.AlwaysContinues() && !e.IsVolatile && !e.Synchronizes
}

// Foresee lets operands learn from the assumptions that are sure to follow their instruction. Such an operand's node
// comes after its user's, so this is for when an analysis has ended. What it adds must not be used to fold: that would
// prove the assumption from itself, and remove it.
func (g *Graph) Foresee() {
	for _, later := range g.foreseen {
		g.args[later.arg] = later.ref
	}
}
