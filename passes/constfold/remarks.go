package constfold

import (
	"github.com/gopt/gopt/internal/eval"
	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/passes/pass"
)

var (
	simplified = &pass.Event{Name: "Simplified", Counts: "instructions replaced by an identity"}
	removed    = &pass.Event{Name: "Removed", Counts: "unused instructions removed"}
	notFolded  = &pass.Event{Name: "NotFolded", Counts: "folds refused", Missed: true}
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

func (f *folder) remarkOnRemoval() func(*ir.Inst) {
	if !f.Wants(removed) {
		return nil
	}
	return func(inst *ir.Inst) { f.Remarkf(removed, inst, "removed %s: nothing needs it", inst.Ref()) }
}
