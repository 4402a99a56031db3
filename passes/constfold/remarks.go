package constfold

import (
	"github.com/gopt/gopt/internal/eval"
	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irtext"
	"github.com/gopt/gopt/passes/pass"
)

var (
	folded       = &pass.Event{Name: "Folded", Counts: "instructions folded to a constant"}
	simplified   = &pass.Event{Name: "Simplified", Counts: "instructions replaced by an identity"}
	foldedBranch = &pass.Event{Name: "FoldedBranch", Counts: "branches that lost an edge"}
	removed      = &pass.Event{Name: "Removed", Counts: "unused instructions removed"}
	notFolded    = &pass.Event{Name: "NotFolded", Counts: "folds refused", Missed: true}
)

// remarkOnRefusals explains the instructions that stay although their operands are constant.
func remarkOnRefusals(ctx *pass.Context, f *ir.Function, evaluator eval.Evaluator) {
	for inst := range f.Insts() {
		var args []ir.Constant
		for _, arg := range inst.Args {
			if c, ok := arg.(ir.Constant); ok || arg.Type() == ir.MetadataType {
				args = append(args, c)
			}
			if expr, ok := arg.(*ir.ConstExpr); ok {
				if reason := evaluator.ExpressionRefusal(expr); reason != "" {
					ctx.Remarkf(notFolded, inst, "not folded: %s", reason)
				}
			}
		}
		if len(args) > 0 && len(args) == len(inst.Args) {
			if reason := evaluator.Refusal(inst, args); reason != "" {
				ctx.Remarkf(notFolded, inst, "not folded: %s", reason)
			}
		}
	}
}

// remarkOnFolds must see the instructions before their operands are replaced.
func (f *folder) remarkOnFolds(blocks []*ir.Block) {
	if !f.Wants(folded) {
		return
	}
	for _, b := range blocks {
		for inst := range b.All() {
			if c := f.constant(inst); c != nil {
				f.remarkOnFold(inst, c, f.known.Describe(inst))
			}
		}
	}
}

func (f *folder) remarkOnFold(inst *ir.Inst, result ir.Constant, reason string) {
	if f.Wants(folded) {
		f.Remarkf(folded, inst, "folded %s to %s: %s", inst.Ref(), irtext.FormatValue(result), reason)
	}
}

func (f *folder) remarkOnBranch(terminator *ir.Inst, lost int) {
	if edges := len(terminator.Blocks); lost > 0 && f.Wants(foldedBranch) {
		f.Remarkf(foldedBranch, terminator, "kept %d of %d edges: %s", edges-lost, edges, f.known.Describe(terminator))
	}
}

func (f *folder) remarkOnRemoval() func(*ir.Inst) {
	if !f.Wants(removed) {
		return nil
	}
	return func(inst *ir.Inst) { f.Remarkf(removed, inst, "removed %s: nothing needs it", inst.Ref()) }
}
