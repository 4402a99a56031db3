package transform

import "github.com/gopt/gopt/ir"

// IsStaticAlloca reports whether an alloca is a fixed part of its function's frame.
func IsStaticAlloca(alloca *ir.Inst) bool {
	if len(alloca.Args) > 0 {
		if _, isFixed := alloca.Args[0].(*ir.ConstInt); !isFixed {
			return false
		}
	}
	return alloca.Parent == alloca.Parent.Parent.Blocks[0] && !alloca.Flags.Has(ir.InAlloca)
}
