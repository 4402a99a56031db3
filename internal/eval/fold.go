package eval

import "github.com/gopt/gopt/ir"

// Fold is [Evaluator.Inst] with the operands that inst has. It returns nil unless they are all constant.
func (e Evaluator) Fold(inst *ir.Inst) ir.Constant {
	for _, arg := range inst.Args {
		if ir.LocalID(arg) >= 0 {
			return nil
		}
	}
	if !MayFold(inst) || inst.Typ == ir.X86AMX { // no call may take a constant of that type
		return nil
	}
	args := make([]ir.Constant, len(inst.Args))
	for i, arg := range inst.Args {
		args[i], _ = arg.(ir.Constant) // metadata stays nil
	}
	return e.Inst(inst, args)
}
