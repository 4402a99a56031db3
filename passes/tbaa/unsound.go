package tbaa

import (
	"strings"

	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/passes/pass"
	"github.com/gopt/gopt/passes/tbaa/internal/tree"
)

// unsoundRoot starts the name of the root under which gopt once tagged the stack too. LLVM can make those tags false.
const unsoundRoot = "gopt classes of "

// dropUnsound removes the tags under such a root, so that their functions can be tagged anew.
func dropUnsound(ctx *pass.Context) {
	known := unsoundNodes{}
	for _, f := range ctx.Module.Funcs {
		if ctx.Skips(f) {
			continue
		}
		for inst := range f.Insts() {
			if tag := inst.Attachments.Get(tree.AccessKind); tag != nil && known.has(tag) {
				inst.Attachments = inst.Attachments.Without(tree.AccessKind)
			}
		}
	}
}

type unsoundNodes map[*ir.MDNode]bool

// has climbs to the root. Operand 1 is both a tag's type and a type's parent.
func (known unsoundNodes) has(node *ir.MDNode) bool {
	var path []*ir.MDNode
	isUnsound, isKnown := known[node]
	for !isKnown {
		known[node], path = false, append(path, node) // a cycle ends here
		if parent, ok := node.Operand(1).(*ir.MDNode); ok {
			node = parent
			isUnsound, isKnown = known[node]
		} else {
			name, _ := node.Operand(0).(ir.MDString)
			isUnsound, isKnown = strings.HasPrefix(string(name), unsoundRoot), true
		}
	}
	for _, below := range path {
		known[below] = isUnsound
	}
	return isUnsound
}
