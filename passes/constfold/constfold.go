// Package constfold replaces what can be computed at compile time with its result.
//
// It is sound because every step is a refinement. A value is replaced by a constant only if it equals that
// constant, or is poison or undef, whenever it is computed. An edge is removed only if no run without undefined
// behaviour takes it. An instruction is removed only if nothing uses it and running it has no effect.
package constfold

import (
	"github.com/gopt/gopt/internal/eval"
	"github.com/gopt/gopt/internal/propagate"
	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irutil"
	"github.com/gopt/gopt/passes/pass"
)

// Pass is constfold.
var Pass = pass.Pass{
	Name:    "constfold",
	Summary: "fold constants, constant branches and what they leave unused",
	New: func([]string) (pass.Runner, error) {
		return pass.Runner{Function: run}, nil
	},
}

func run(ctx *pass.Context, f *ir.Function) error {
	known := propagate.Solve(f, eval.New(ctx.Module, ctx.Layout).In(f))
	editor := irutil.NewEditor(f)
	for inst := range f.Insts() {
		if c := known.Constant(inst); c != nil {
			editor.Replace(inst, c)
			editor.Remove(inst)
		}
	}
	pruneEdges(f, known, editor)
	editor.Apply()
	removeUnused(f)
	return nil
}
