// Package strip removes debug info, and the names that no other module and no assembly code can refer to. Neither has
// a meaning for the program.
package strip

import (
	"github.com/gopt/gopt/internal/symbol/linkage"
	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irutil"
	"github.com/gopt/gopt/passes/pass"
)

// Pass is strip.
var Pass = pass.Pass{
	Name:     "strip",
	Summary:  "remove debug info, and the names of values, blocks and private globals",
	Required: true, // an optnone function's debug info can't stay without the module's
	New:      func([]string) (pass.Runner, error) { return pass.Runner{Module: run}, nil },
}

func run(ctx *pass.Context) error {
	m := ctx.Module
	irutil.StripDebugInfo(m)
	boundary, used := linkage.BoundaryOf(m), map[ir.Constant]bool{}
	for _, v := range m.Vars {
		if v.Linkage == ir.Appending { // such as llvm.used, whose members may be named from anywhere
			markParts(v.Init, used)
		}
	}
	for g := range m.Globals() {
		if s := g.Sym(); boundary.Hides(s) && s.Comdat == nil && !used[g] {
			m.Rename(g, "")
		}
	}
	for _, f := range m.Funcs {
		stripLocals(f)
	}
	return nil
}

func markParts(c ir.Constant, marked map[ir.Constant]bool) {
	marked[c] = true
	for _, part := range ir.Parts(c) {
		markParts(part, marked)
	}
}

func stripLocals(f *ir.Function) {
	for _, param := range f.Params {
		param.Name = ""
	}
	for _, b := range f.Blocks {
		b.Name = ""
		for inst := range b.All() {
			inst.Name = ""
		}
	}
}
