package loopform

import (
	"github.com/gopt/gopt/internal/transform"
	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irutil"
)

// Property returns the node of a loop's !llvm.loop that has a name such as llvm.loop.mustprogress, or nil.
func Property(l *irutil.Loop, name ir.MDString) *ir.MDNode {
	id := transform.LoopID(l.Latches[0].Terminator())
	for _, latch := range l.Latches[1:] {
		if transform.LoopID(latch.Terminator()) != id {
			return nil
		}
	}
	for field := range id.Fields() {
		if node, ok := field.Value.(*ir.MDNode); ok && node != id && node.Operand(0) == name {
			return node
		}
	}
	return nil
}
