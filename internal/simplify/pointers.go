package simplify

import (
	"slices"

	"github.com/gopt/gopt/internal/analysis/annotation"
	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irutil"
)

// nullDepth bounds how many instructions back [Simplifier.IsNonNull] looks, and maxInputs the phis that it enters.
const nullDepth, maxInputs = 4, 3

func (s *Simplifier) comparedWithNull(compare *ir.Inst) ir.Value {
	first := variableFirst(compare)
	pointer, pred := compare.Args[first], predicateFrom(compare, first)
	if _, isNull := compare.Args[1-first].(*ir.ConstZero); isNull && isEquality(pred) && s.IsNonNull(pointer) {
		return ir.Bool(pred == ir.NE)
	}
	return nil
}

// comparedOffsets tells whether two pointers that are some bytes from one base are equal, as in a short array.
func (s *Simplifier) comparedOffsets(compare *ir.Inst) ir.Value {
	t := compare.Args[0].Type()
	if !t.IsPointer() || !isEquality(compare.Pred) {
		return nil
	}
	x, xOffset := withoutByteOffsets(compare.Args[0])
	y, yOffset := withoutByteOffsets(compare.Args[1])
	if x != y || xOffset != yOffset && !s.evaluator.HasIndexBits(t, 32) {
		return nil
	}
	return ir.Bool((xOffset == yOffset) == (compare.Pred == ir.EQ))
}

// withoutByteOffsets returns an offset so small that the difference of two can't wrap in 32 bits.
func withoutByteOffsets(pointer ir.Value) (base ir.Value, offset int64) {
	const maxStep = 1 << 29 / maxLookBack
	for range maxLookBack {
		gep := ir.DefBy(pointer, ir.OpGetElementPtr)
		if gep == nil || gep.Elem != ir.I8 || len(gep.Args) != 2 {
			break
		}
		step, isConstant := irutil.IntValue(gep.Args[1])
		if !isConstant || step < -maxStep || step > maxStep {
			break
		}
		pointer, offset = gep.Args[0], offset+step
	}
	return pointer, offset
}

// IsNonNull reports whether v is a pointer that is not null, unless it is poison.
func (s *Simplifier) IsNonNull(v ir.Value) bool {
	return v.Type().IsPointer() && s.isNonNull(v, nullDepth)
}

func (s *Simplifier) isNonNull(v ir.Value, depth int) bool {
	mayBeNull := func(input ir.Value) bool { return depth == 0 || !s.isNonNull(input, depth-1) }
	switch v := v.(type) {
	case ir.Constant:
		return s.evaluator.IsNonNull(v)
	case *ir.Param:
		return v.Attrs.Is(ir.NonNull) || s.isDereferenceable(v)
	case *ir.Inst:
		switch v.Op {
		case ir.OpAlloca:
			return !s.evaluator.NullIsValid(v.Typ.AddrSpace())
		case ir.OpGetElementPtr:
			return (v.Flags.Has(ir.NUW) || v.Flags.Has(ir.InBounds) && !s.evaluator.NullIsValid(v.Typ.AddrSpace())) &&
				!mayBeNull(v.Args[0])
		case ir.OpBitCast:
			return v.Args[0].Type().IsPointer() && !mayBeNull(v.Args[0])
		case ir.OpSelect:
			return !slices.ContainsFunc(v.Args[1:], mayBeNull)
		case ir.OpPhi:
			depth = min(depth, 1)
			return len(v.Args) <= maxInputs && !slices.ContainsFunc(v.Args, mayBeNull)
		case ir.OpLoad:
			return v.Attachments.Get("nonnull") != nil
		case ir.OpCall, ir.OpInvoke:
			return v.ResultIs(ir.NonNull) || s.isDereferenceable(v)
		}
	}
	return false
}

func (s *Simplifier) isDereferenceable(v ir.Value) bool {
	return annotation.Of(v).Bytes("dereferenceable") > 0 && !s.evaluator.NullIsValid(v.Type().AddrSpace())
}
