package inline

import (
	"slices"

	"github.com/gopt/gopt/ir"
)

// thresholds returns the cost that a callee must stay below if it keeps a branch, and if it doesn't.
func (in *inliner) thresholds(at site, s *summary) (branching, straight int) {
	call, t := at.call, in.threshold
	next := call.Parent
	if call.Op == ir.OpInvoke {
		next = call.Blocks[0]
	}
	switch {
	case next.Terminator().Op == ir.OpUnreachable:
		return 1, 1
	case in.attrs.Is(ir.MinSize):
		t = max(min(t, minSizeThreshold), 1)
		return t, t
	case in.isColdCall(at):
		t = max(min(t, coldThreshold), 1)
		return t, t
	case call.CallIs(ir.InlineHint | ir.Hot):
		t += hintBonus
	}
	if in.attrs.Is(ir.OptSize) {
		t = min(t, optSizeThreshold)
	}
	if s.hasVectors {
		t += t * 3 / 4
	}
	return max(t, 1), max(t+t/2, 1)
}

func (in *inliner) isColdCall(at site) bool {
	return at.followsThrow || at.call.CallIs(ir.Cold) || in.isCold(at.call.Parent)
}

// isCold reports whether the one way into a block is by an exception or an unlikely branch, a few blocks back.
func (in *inliner) isCold(b *ir.Block) bool {
	const maxBlocks = 4
	for range maxBlocks {
		if padOf(b) != nil {
			return true
		}
		from := in.e.SolePred(b)
		if from == nil {
			return false
		}
		branch := from.Terminator()
		if weights := branch.Attachments.Get("prof"); weights != nil && branch.Op == ir.OpBr && weights.NumOperands() > 2 {
			side := slices.Index(branch.Blocks, b)
			own, _ := weights.IntOperand(weights.NumOperands() - 2 + side)
			other, _ := weights.IntOperand(weights.NumOperands() - 1 - side)
			if uint64(uint32(own))*coldOdds < uint64(uint32(other)) {
				return true
			}
		}
		b = from
	}
	return false
}
