package layout

import (
	"slices"
	"strings"

	"github.com/gopt/gopt/convert/internal/job"
	"github.com/gopt/gopt/feature"
	"github.com/gopt/gopt/internal/symbol/usage"
	"github.com/gopt/gopt/ir"
)

// checkWideArguments is for x86-64, where [feature.WholeI128Arguments] came with the alignment of i128. It refuses
// the calls that would pass one elsewhere, unless both ends are sure to be compiled together.
func checkWideArguments(j *job.Job) {
	moves := func(f *ir.Function) bool {
		return !strings.HasPrefix(f.Name, "llvm.") &&
			movesI128(f.ValueType.Params(), func(i int) *ir.AttrSet { return f.Params[i].Attrs })
	}
	refuse := func(pos ir.Pos) {
		j.Refusef(pos, "LLVM %d passes an i128 argument that doesn't fit in registers elsewhere than the module expects; "+
			"that changed in LLVM %d", j.Release, feature.WholeI128Arguments.Came)
	}
	if slices.ContainsFunc(j.Module.Funcs, moves) {
		uses := usage.Find(j.Module, func(g ir.Global) bool { return g.Sym().Linkage.IsLocal() })
		for _, f := range j.Module.Funcs {
			if moves(f) && (!f.Linkage.IsLocal() || !uses[f].AreAllCalls()) {
				refuse(f.Pos)
			}
		}
	}
	eachInst(j.Module, func(inst *ir.Inst) {
		if inst.Call == nil || inst.CalledFunc() != nil && !inst.Elem.IsVariadic() {
			return
		}
		if _, isAsm := inst.Callee().(*ir.InlineAsm); isAsm {
			return
		}
		var types []*ir.Type
		for _, arg := range inst.CallArgs() {
			types = append(types, arg.Type())
		}
		if movesI128(types, func(i int) *ir.AttrSet { return inst.Call.ArgAttrs[i] }) {
			refuse(job.Place(inst))
		}
	})
}

// movesI128 reports whether the old and the new rule may differ. The old one passes an i128 as two i64, so they agree
// if it finds two registers, or none and a stack that is aligned to 16 bytes.
func movesI128(types []*ir.Type, attrsOf func(int) *ir.AttrSet) bool {
	const integerRegisters, floatRegisters = 6, 8
	// Counted in registers, and beyond them in slots of 8 bytes.
	var integers, floats int
	isStackKnown, isCountKnown := true, true
	for i, t := range types {
		switch {
		case t.IsAggregate():
			if holdsWideInt(t) {
				return true
			}
			isCountKnown = false
		case attrsOf(i).Is(ir.ByVal) || t == ir.X86FP80:
			isStackKnown = false
		case t.IsInt() && t.Bits() > 64:
			slots := integers - integerRegisters + max(floats-floatRegisters, 0)
			words := (t.Bits() + 63) / 64
			fits := integers+words <= integerRegisters
			if !isCountKnown || !fits && (integers < integerRegisters || slots%2 != 0 || !isStackKnown) {
				return true
			}
			integers += words
		case t.IsInt() || t.IsPointer():
			integers++
		default:
			floats++
			isStackKnown = isStackKnown && (floats <= floatRegisters || t == ir.Float || t == ir.Double)
		}
	}
	return false
}

func holdsWideInt(t *ir.Type) bool {
	return t.IsInt() && t.Bits() > 64 || t.IsAggregate() && slices.ContainsFunc(members(t), holdsWideInt)
}
