package reduce

import (
	"iter"
	"slices"

	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irutil"
)

func zeroUses(e *irutil.Editor, v ir.Value) {
	if v.Type() != ir.Void {
		e.ReplaceAllUses(v, ir.Zero(v.Type()))
	}
}

// isRemovable reports whether an instruction's block can do without it.
func isRemovable(inst *ir.Inst) bool { return !inst.Op.IsTerminator() && !inst.Op.IsPad() }

// takeInstructions asks about them all before any goes, so that one removal doesn't shift the others' numbers.
func takeInstructions(f *ir.Function, isItem func(*ir.Inst) bool, take func() bool) (taken []*ir.Inst) {
	for inst := range f.Insts() {
		if isRemovable(inst) && isItem(inst) && take() {
			taken = append(taken, inst)
		}
	}
	return taken
}

func removeInstructions(e *irutil.Editor, take func() bool) {
	isItem := func(inst *ir.Inst) bool { return hasZero(inst.Typ) || e.NumUses(inst) == 0 }
	for _, inst := range takeInstructions(e.Func(), isItem, take) {
		zeroUses(e, inst)
		e.Erase(inst)
	}
}

// forwardOperands shortens chains: the users of %b = add %a, 1 get %a.
func forwardOperands(e *irutil.Editor, take func() bool) {
	operand := func(inst *ir.Inst) int {
		return slices.IndexFunc(inst.Args, func(v ir.Value) bool {
			isCallee := inst.Call != nil && v == inst.Callee()
			return v.Type() == inst.Typ && v != inst && !isCallee && !isLiteral(v) && e.Dominates(v, ir.Before(inst))
		})
	}
	isItem := func(inst *ir.Inst) bool { return e.NumUses(inst) > 0 && operand(inst) >= 0 }
	for _, inst := range takeInstructions(e.Func(), isItem, take) {
		if i := operand(inst); i >= 0 {
			e.Replace(inst, inst.Args[i])
		}
	}
}

// isLiteral reports whether v is a constant that names nothing and has no parts.
func isLiteral(v ir.Value) bool {
	switch v.(type) {
	case *ir.ConstInt, *ir.ConstFloat, *ir.ConstZero, *ir.ConstUndef, *ir.ConstPoison:
		return true
	}
	return false
}

func zeroOperands(e *irutil.Editor, take func() bool) {
	for inst := range e.Func().Insts() {
		for i, arg := range inst.Args {
			isCallee := inst.Call != nil && i == len(inst.Args)-1
			isDivisor := inst.Op.IsDivision() && i == 1
			_, isAddress := arg.(*ir.ConstBlockAddress)
			isTarget := isAddress && inst.Op == ir.OpCallBr // up to LLVM 14
			if hasZero(arg.Type()) && !isLiteral(arg) && !isCallee && !isDivisor && !isTarget && take() {
				e.SetArg(inst, i, ir.Zero(arg.Type()))
			}
		}
	}
}

func instructions(m *ir.Module) iter.Seq[*ir.Inst] {
	return func(yield func(*ir.Inst) bool) {
		for _, f := range m.Funcs {
			for inst := range f.Insts() {
				if !yield(inst) {
					return
				}
			}
		}
	}
}

func removeBundles(m *ir.Module, take func() bool) {
	for inst := range instructions(m) {
		if inst.Call == nil || len(inst.Call.Bundles) == 0 {
			continue
		}
		// Funclets need theirs, and so do intrinsics such as llvm.experimental.guard.
		isNeeded := hasBundle(inst, "funclet") || inst.Intrinsic() != ir.NotIntrinsic && inst.Intrinsic() != ir.IntrAssume
		if !isNeeded && take() {
			inst.Args, inst.Call.Bundles = append(inst.CallArgs(), inst.Callee()), nil
		}
	}
}

func removeFlags(m *ir.Module, take func() bool) {
	const optional = ir.ValueFlags | ir.Weak | ir.Volatile | ir.Tail | ir.MustTail | ir.NoTail
	for inst := range instructions(m) {
		for flag := ir.Flags(1); flag <= optional; flag <<= 1 {
			if inst.Flags&optional&flag != 0 && take() {
				inst.Flags &^= flag
			}
		}
	}
}
