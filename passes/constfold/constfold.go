// Package constfold replaces what can be computed at compile time with its result.
//
// It is sound because every step is a refinement. A value is replaced by a constant or another value only if it
// equals that, or is poison or undef, whenever it is computed. An edge is removed only if no run without undefined
// behaviour takes it. An instruction is removed only if nothing uses it and running it has no effect.
package constfold

import (
	"slices"

	"github.com/gopt/gopt/internal/eval"
	"github.com/gopt/gopt/internal/simplify"
	"github.com/gopt/gopt/internal/transform"
	"github.com/gopt/gopt/internal/transform/sparse"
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
	noLibm := slices.Contains(params, "no-libm")
	evaluatorOf := func(ctx *pass.Context) eval.Evaluator {
		evaluator := eval.New(ctx.Module, ctx.Layout)
		evaluator.NoLibm = noLibm
		return evaluator
	}
	return pass.Runner{
		Edit: func(ctx *pass.Context, e *irutil.Editor) error {
			f := folder{Folder: sparse.Folder{Context: ctx, Editor: e}, evaluator: evaluatorOf(ctx).In(e.Func())}
			f.run()
			return nil
		},
		Finish: func(ctx *pass.Context) error {
			evaluator := evaluatorOf(ctx)
			for _, v := range ctx.Module.Vars {
				if v.Init != nil {
					v.Init = evaluator.Simplify(v.Init)
				}
			}
			return nil
		},
	}, nil
}

// folder folds one function: first what the analysis finds, and then what follows from identities.
type folder struct {
	sparse.Folder
	evaluator       eval.Evaluator
	simplifier      simplify.Simplifier
	work            []*ir.Inst // whose operands have changed in a way that the analysis didn't see
	hasFoldedBranch bool
}

func (f *folder) run() {
	f.simplifier = simplify.New(f.evaluator, f.Func())
	blocks := f.Start(f.evaluator)
	for _, b := range blocks {
		for inst := range b.All() {
			f.visit(inst)
		}
	}
	if f.Known.HasLoops {
		f.removeTrivialPhis(blocks) // what comes round a back edge is known only now
	}
	for len(f.work) > 0 {
		if inst := transform.Pop(&f.work); inst.Parent != nil {
			f.revisit(inst)
		}
	}
	if f.hasFoldedBranch && transform.RemoveUnreachable(f.Editor) {
		f.removeTrivialPhis(blocks)
	}
	f.Known.Release()
	transform.RemoveDead(f.Editor, f.remarkOnRemoval())
	if f.Wants(notFolded) {
		remarkOnRefusals(f.Context, f.Func(), f.evaluator)
	}
}

func (f *folder) visit(inst *ir.Inst) {
	if f.FoldResult(inst) {
		return
	}
	f.foldOperands(inst)
	f.simplify(inst)
}

func (f *folder) foldOperands(inst *ir.Inst) {
	for i, arg := range inst.Args {
		switch arg := arg.(type) {
		case *ir.Inst, *ir.Param:
			f.FoldOperand(inst, i)
		case *ir.ConstExpr, *ir.ConstAggregate:
			if simpler := f.evaluator.Simplify(arg.(ir.Constant)); simpler != arg {
				f.SetArg(inst, i, simpler)
				f.work = append(f.work, inst)
			}
		}
	}
}

// simplify replaces inst if an identity applies.
func (f *folder) simplify(inst *ir.Inst) {
	if inst.Typ == ir.Void || inst.Typ == ir.X86AMX {
		return
	}
	if v := f.identity(inst); v != nil && v != inst {
		f.noteIdentity(inst, v)
		f.Replace(inst, v)
	}
}

func (f *folder) removeTrivialPhis(blocks []*ir.Block) {
	var phis []*ir.Inst
	for _, b := range slices.Backward(blocks) { // inner loops first
		phis = append(phis, b.Phis()...)
	}
	transform.RemoveTrivialPhis(f.Editor, phis, f.noteIdentity)
}

// noteIdentity tells of a replacement that is about to be made, and queues what it may let fold.
func (f *folder) noteIdentity(inst *ir.Inst, with ir.Value) {
	if f.Wants(simplified) {
		f.Remarkf(simplified, inst, "replaced %s with %s: an identity of %v", inst.Ref(), irtext.FormatValue(with), inst.Op)
	}
	if _, isConstant := with.(ir.Constant); isConstant || inst.Op == ir.OpPhi {
		f.queueUsers(inst)
	}
}

func (f *folder) queueUsers(inst *ir.Inst) {
	for use := range f.Users(inst) {
		f.work = append(f.work, use.Inst)
	}
}

func (f *folder) revisit(inst *ir.Inst) {
	if inst.Op.IsTerminator() {
		f.foldBranch(inst)
		return
	}
	c := f.evaluator.Fold(inst)
	if c == nil {
		f.simplify(inst)
		return
	}
	f.RemarkOnFold(inst, c, "its operands are constant")
	f.queueUsers(inst)
	f.Replace(inst, c)
}
