// Package loopform puts loops into the forms that loop passes need:
//
//   - a preheader: the only way into the loop, which leads nowhere else;
//   - one latch: a single edge back to the header;
//   - dedicated exits: only the loop's blocks lead to the blocks that it leaves for;
//   - closed SSA form, on request: only phis in those blocks use the loop's values outside it.
//
// Every change of an edge discards the editor's dominators and loops, so a pass that asked for them after each loop
// would be quadratic. The questions here need neither, and [Rewrite] visits many loops for each time that they are found.
package loopform

import (
	"slices"

	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irutil"
)

// MayHaveLoops is a test that needs no analysis: every cycle has an edge that doesn't lead to a higher ID.
func MayHaveLoops(e *irutil.Editor) bool {
	for b := range e.Blocks() {
		for _, succ := range b.Succs() {
			if succ.ID <= b.ID {
				return true
			}
		}
	}
	return false
}

// MaxLevels is how many of the loops around a block are worked on, from the inside. Each of them reads the block.
const MaxLevels = 32

// IsTallerThan reports whether a loop and those in it make a nest of more than some levels.
func IsTallerThan(l *irutil.Loop, levels int) bool {
	return len(l.Blocks) > levels &&
		(levels == 0 || slices.ContainsFunc(l.Children, func(inner *irutil.Loop) bool { return IsTallerThan(inner, levels-1) }))
}

// Preheader returns the block whose plain branch is the only way into a loop, or nil.
func Preheader(e *irutil.Editor, l *irutil.Loop) (preheader *ir.Block) {
	if e.NumPreds(l.Header) != len(l.Latches)+1 {
		return nil
	}
	for edge := range e.EdgesTo(l.Header) {
		if !l.Contains(edge.From) && IsJump(edge.From.Terminator()) {
			return edge.From
		}
	}
	return nil
}

// IsJump reports whether a terminator is a plain branch.
func IsJump(terminator *ir.Inst) bool { return terminator.Op == ir.OpBr && len(terminator.Blocks) == 1 }

// Latch returns the source of a loop's only back edge, or nil.
func Latch(l *irutil.Loop) *ir.Block {
	if len(l.Latches) != 1 {
		return nil
	}
	return l.Latches[0]
}

// ExitBlocks returns each block that a loop leaves for once, by ID.
func ExitBlocks(l *irutil.Loop) (exits []*ir.Block) {
	for _, b := range l.Blocks {
		for _, succ := range b.Succs() {
			if !l.Contains(succ) {
				exits = append(exits, succ)
			}
		}
	}
	slices.SortFunc(exits, func(a, b *ir.Block) int { return int(a.ID - b.ID) })
	return slices.Compact(exits)
}

// IsDedicated reports whether only a loop's blocks lead to one of its exit blocks.
func IsDedicated(e *irutil.Editor, l *irutil.Loop, exit *ir.Block) bool {
	for edge := range e.EdgesTo(exit) {
		if !l.Contains(edge.From) {
			return false
		}
	}
	return true
}

// IsSimple reports whether a loop has a preheader, one latch and dedicated exits.
func IsSimple(e *irutil.Editor, l *irutil.Loop) bool {
	return Latch(l) != nil && Preheader(e, l) != nil &&
		!slices.ContainsFunc(ExitBlocks(l), func(exit *ir.Block) bool { return !IsDedicated(e, l, exit) })
}
