package essa

import (
	"slices"

	"github.com/gopt/gopt/ir"
)

// maxAssumeDistance bounds how many instructions before an assumption learn from it.
const maxAssumeDistance = 16

// assumedArg says that an entry of args may be replaced by a refinement that a later llvm.assume makes.
type assumedArg struct {
	arg int32
	ref Ref
}

func isAssume(inst *ir.Inst) bool { return inst.Op == ir.OpCall && inst.Intrinsic() == ir.IntrAssume }

// noteAssumedArgs notes what an assumption says about the operands of the instructions that are sure to lead to it.
func (b *builder) noteAssumedArgs(before []*ir.Inst) {
	seen := 0
	for _, inst := range slices.Backward(before) {
		if inst.DebugOp() != ir.OpInvalid {
			continue
		}
		if seen++; seen > maxAssumeDistance || inst.Op == ir.OpPhi || !alwaysContinues(inst) {
			return
		}
		for i, arg := range inst.Args {
			if ref := b.lookup(arg); ref != b.Arg(inst, i) && inst.Call == nil {
				b.assumedArgs = append(b.assumedArgs, assumedArg{b.firstArg[inst.ID] + int32(i), ref})
			}
		}
	}
}

func alwaysContinues(inst *ir.Inst) bool {
	e := inst.Effects()
	return e.AlwaysContinues() && !e.IsVolatile && !e.Synchronizes
}

// ApplyLaterAssumptions gives operands the refinements of an llvm.assume that is sure to run after their instruction:
//
//	%y = add i32 %x, 1    ; may rely on %x < 10
//	call void @llvm.assume(i1 %x.is.below.10)
//
// Such an operand's node comes after its user's, so call this only when the analysis has ended. Don't fold with the
// result: that would prove the assumption from itself, and remove it.
func (g *Graph) ApplyLaterAssumptions() {
	for _, later := range g.assumedArgs {
		g.args[later.arg] = later.ref
	}
}
