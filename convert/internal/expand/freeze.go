package expand

import (
	"slices"

	"github.com/gopt/gopt/internal/analysis/defined"
	"github.com/gopt/gopt/ir"
)

// frozen returns v as a value that all its uses agree on. Without that, smax(undef, 5) as a compare and a select could
// be less than 5.
func (w *writer) frozen(v ir.Value) ir.Value {
	if search := (undefSearch{}); search.finds(v) {
		return w.Freeze(v)
	}
	return v
}

// frozenPair returns the first two arguments, frozen.
func (w *writer) frozenPair() (x, y ir.Value) { return w.frozen(w.args[0]), w.frozen(w.args[1]) }

// undefSearch looks for an undef that a value may be computed from. It goes further than package defined, through
// phis and floats too, because a release without freeze pays for each with a stack slot.
type undefSearch struct{ seen []*ir.Inst }

// maxSearched keeps a search short.
const maxSearched = 64

func (s *undefSearch) finds(v ir.Value) bool {
	if defined.OrPoison(v) {
		return false
	}
	inst, isInst := v.(*ir.Inst)
	switch {
	case !isInst:
		return true
	case slices.Contains(s.seen, inst):
		return false
	case len(s.seen) == maxSearched:
		return true
	}
	s.seen = append(s.seen, inst)
	switch op := inst.Op; {
	case op.IsBinary(), op.IsCast(), op == ir.OpFNeg, op == ir.OpICmp, op == ir.OpFCmp, op == ir.OpSelect,
		op == ir.OpPhi, op == ir.OpGetElementPtr, op == ir.OpExtractElement, op == ir.OpInsertElement,
		op == ir.OpShuffleVector, op == ir.OpExtractValue:
		return slices.ContainsFunc(inst.Args, s.finds)
	case isArithmetic(inst.Intrinsic()):
		return slices.ContainsFunc(inst.CallArgs(), s.finds)
	}
	return true
}

// isArithmetic reports whether an intrinsic is among the common ones that make no undef.
func isArithmetic(in ir.Intrinsic) bool {
	return integerExpansion(in) != nil || overflowExpansion(in) != nil || in == ir.IntrFAbs || in == ir.IntrFMulAdd
}
