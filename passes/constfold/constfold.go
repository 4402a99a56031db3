// Package constfold replaces what can be computed at compile time with its result.
//
// It is sound because every step is a refinement. A value is replaced by a constant or another value only if it
// equals that, or is poison or undef, whenever it is computed. An edge is removed only if no run without undefined
// behaviour takes it. An instruction is removed only if nothing uses it and running it has no effect.
package constfold

import (
	"slices"

	"github.com/gopt/gopt/internal/analysis/propagate"
	"github.com/gopt/gopt/internal/eval"
	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irtext"
	"github.com/gopt/gopt/irutil"
	"github.com/gopt/gopt/passes/pass"
)

// Pass is constfold.
var Pass = pass.Pass{
	Name:    "constfold",
	Summary: "fold constants, constant branches and what they leave unused",
	Params:  []pass.Param{{Name: "no-libm", Summary: "leave math library calls and transcendental intrinsics alone"}},
	New:     newRunner,
}

func newRunner(params []string) (pass.Runner, error) {
	var evaluator eval.Evaluator
	return pass.Runner{
		Globals: func(ctx *pass.Context) error {
			evaluator = eval.New(ctx.Module, ctx.Layout)
			evaluator.NoLibm = slices.Contains(params, "no-libm")
			for _, v := range ctx.Module.Vars {
				if v.Init != nil {
					v.Init = evaluator.Simplify(v.Init)
				}
			}
			return nil
		},
		Function: func(ctx *pass.Context, f *ir.Function) error {
			foldFunction(ctx, f, evaluator.In(f))
			return nil
		},
	}, nil
}

// maxRounds bounds how often an identity may hand the analysis a constant that it had not found. One round is usual.
const maxRounds = 4

func foldFunction(ctx *pass.Context, f *ir.Function, evaluator eval.Evaluator) {
	for range maxRounds {
		known := propagate.Solve(f, propagate.Options{Evaluator: evaluator, Fold: true})
		round := folder{Context: ctx, fn: f, evaluator: evaluator, known: known, editor: irutil.NewEditor(f)}
		round.run()
		known.Release()
		if !round.foundMore {
			break
		}
	}
	removeUnused(ctx, f)
	if ctx.Wants(notFolded) {
		remarkOnRefusals(ctx, f, evaluator)
	}
}

// folder applies one round of analysis to a function.
type folder struct {
	*pass.Context
	fn        *ir.Function
	evaluator eval.Evaluator
	known     *propagate.Result
	editor    *irutil.Editor
	foundMore bool
}

func (f *folder) run() {
	f.pruneEdges()
	blocks := f.known.Dom.Preorder() // definitions before their uses
	for _, b := range blocks {
		for _, inst := range b.Insts {
			f.visit(inst)
		}
	}
	if f.known.HasLoops {
		// What comes round a back edge is known only now, and that of an inner loop first.
		for _, b := range slices.Backward(blocks) {
			for _, phi := range b.Phis() {
				if !f.editor.Removed(phi) && phi.Typ != ir.X86AMX && f.simplify(phi) {
					f.foundMore = true
				}
			}
		}
	}
	f.editor.Apply()
}

func (f *folder) visit(inst *ir.Inst) {
	if inst.Typ == ir.X86AMX { // no call may take a constant of this type
		return
	}
	if c := f.known.Constant(inst); c != nil {
		if f.Wants(folded) {
			f.remarkOnFold(inst, c)
		}
		f.editor.Replace(inst, c)
		if f.known.IsEvaluated(inst) || !hasEffect(inst) {
			f.editor.Remove(inst)
			return
		}
	}
	f.foldOperands(inst)
	if inst.Typ != ir.Void {
		f.simplify(inst)
	}
}

func (f *folder) foldOperands(inst *ir.Inst) {
	for i, arg := range inst.Args {
		switch arg := arg.(type) {
		case *ir.Inst, *ir.Param:
			if inst.Call != nil && i == len(inst.Args)-1 {
				continue // the editor has to see a call become direct
			}
			inst.Args[i] = f.editor.Resolve(arg)
			// A constant in a phi would cost a copy where the variable needs none.
			if inst.Op != ir.OpPhi && arg.Type().IsInt() {
				if c := f.known.OperandConstant(inst, i); c != nil {
					inst.Args[i] = c
				}
			}
		case *ir.ConstExpr, *ir.ConstAggregate:
			if simpler := f.evaluator.Simplify(arg.(ir.Constant)); simpler != arg {
				inst.Args[i], f.foundMore = simpler, true
			}
		}
	}
}

// simplify replaces inst if an identity applies, and reports whether one did.
func (f *folder) simplify(inst *ir.Inst) bool {
	v := f.identity(inst)
	if v == nil || v == inst {
		return false
	}
	if f.Wants(simplified) {
		f.Remarkf(simplified, inst, "replaced %s with %s: an identity of %v",
			inst.Ref(), irtext.FormatValue(v), inst.Op)
	}
	f.editor.Replace(inst, v)
	f.editor.Remove(inst)
	if _, isConstant := v.(ir.Constant); isConstant {
		f.foundMore = true
	}
	return true
}
