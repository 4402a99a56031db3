package sccp

import (
	"github.com/gopt/gopt/internal/analysis/intfact"
	"github.com/gopt/gopt/internal/analysis/propagate"
	"github.com/gopt/gopt/internal/eval"
	"github.com/gopt/gopt/internal/transform"
	"github.com/gopt/gopt/internal/transform/sparse"
	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/passes/pass"
)

var (
	madeUnsigned = &pass.Event{Name: "MadeUnsigned", Counts: "signed operations made unsigned"}
	flagged      = &pass.Event{Name: "Flagged", Counts: "instructions that gained a flag"}
	bypassed     = &pass.Event{Name: "Bypassed", Counts: "instructions that equal an operand"}
	narrowed     = &pass.Event{Name: "Narrowed", Counts: "divisions narrowed"}
	unchecked    = &pass.Event{Name: "Unchecked", Counts: "overflow checks removed"}
)

type refiner struct {
	sparse.Folder
	// rewrites wait until the solver's answers are no longer needed, since it knows nothing of new instructions.
	rewrites []rewrite
}

type rewrite struct {
	inst  *ir.Inst
	apply func(r *refiner, inst *ir.Inst, detail int)
	// detail is the operand for bypass, and the width for narrow.
	detail int
}

func (r *refiner) applyRewrites() {
	for _, w := range r.rewrites {
		if w.inst.Parent != nil {
			w.apply(r, w.inst, w.detail)
		}
	}
}

func (r *refiner) refine(inst *ir.Inst) {
	switch op := inst.Op; {
	case len(inst.Args) == 0 || !propagate.IsTracked(inst.Args[0].Type()):
	case op.IsIntBinary():
		r.binary(inst)
	case op == ir.OpSExt, op == ir.OpZExt, op == ir.OpTrunc:
		a := r.Known.OperandFact(inst, 0)
		if op == ir.OpSExt && a.IsNonNegative() {
			r.makeUnsigned(inst, ir.OpZExt)
		}
		r.addFlags(inst, intfact.ProvableCast(inst.Op, inst.Flags, a, inst.Typ.Scalar().Bits()))
	case op == ir.OpICmp && inst.Pred.IsSigned():
		if r.Known.OperandFact(inst, 0).IsNonNegative() && r.Known.OperandFact(inst, 1).IsNonNegative() {
			inst.Pred -= ir.SGT - ir.UGT
			r.makeUnsigned(inst, op)
			r.addFlags(inst, ir.SameSign)
		}
	case op == ir.OpCall:
		r.intrinsic(inst)
	}
}

func (r *refiner) binary(inst *ir.Inst) {
	if op := inst.Op; op == ir.OpOr || op == ir.OpXor || op == ir.OpLShr || inst.Flags.Has(ir.NUW|ir.NSW) {
		return
	}
	a, b := r.Known.OperandFact(inst, 0), r.Known.OperandFact(inst, 1)
	if a.IsEmpty() || b.IsEmpty() || a.IsFull() && b.IsFull() {
		return
	}
	switch op := inst.Op; {
	case !a.IsNonNegative():
	case op == ir.OpAShr:
		r.makeUnsigned(inst, ir.OpLShr)
	case op == ir.OpSDiv && b.IsNonNegative():
		r.makeUnsigned(inst, ir.OpUDiv)
	case op == ir.OpSRem && b.IsNonNegative():
		r.makeUnsigned(inst, ir.OpURem)
	}
	switch op := inst.Op; {
	case op == ir.OpAnd && a.KnownZero().Or(b.KnownOne()).Not().IsZero(),
		op == ir.OpURem && r.holds(inst, ir.ULT):
		r.rewrites = append(r.rewrites, rewrite{inst, (*refiner).bypass, 0})
	case op == ir.OpUDiv, op == ir.OpURem:
		// Division by a constant becomes a multiplication, which is no quicker when it is narrow.
		if width := narrowWidth(a, b); width < a.Width() && inst.Typ.IsInt() && !b.IsSingle() {
			r.rewrites = append(r.rewrites, rewrite{inst, (*refiner).narrow, width})
		}
	case op == ir.OpAdd, op == ir.OpSub, op == ir.OpMul, op == ir.OpShl:
		r.addFlags(inst, intfact.Provable(op, inst.Flags, a, b))
	}
}

// narrowWidth returns 32 or 64 if both operands fit. Processors divide no quicker below that.
func narrowWidth(a, b intfact.Fact) int {
	most, fits := a.UMax().Or(b.UMax()).Uint64()
	switch {
	case !fits:
		return a.Width()
	case most>>32 == 0:
		return 32
	}
	return 64
}

// holds reports whether the first two operands of inst always satisfy a predicate.
func (r *refiner) holds(inst *ir.Inst, pred ir.Predicate) bool {
	result, isKnown := r.Known.Order(inst, 0, 1).Decides(pred)
	return result && isKnown
}

func (r *refiner) intrinsic(call *ir.Inst) {
	id := eval.Intrinsic(call)
	if op, isSigned := id.CheckedOp(); op != ir.OpInvalid {
		if intfact.Overflow(op, isSigned, r.Known.OperandFact(call, 0), r.Known.OperandFact(call, 1)).IsZero() {
			r.rewrites = append(r.rewrites, rewrite{call, (*refiner).uncheck, 0})
		}
		return
	}
	pred, isExtremum := eval.Extremum(call)
	switch {
	case id == ir.IntrAbs && r.Known.OperandFact(call, 0).IsNonNegative(), isExtremum && r.holds(call, pred):
		r.rewrites = append(r.rewrites, rewrite{call, (*refiner).bypass, 0})
	case isExtremum && r.holds(call, pred.Swapped()):
		r.rewrites = append(r.rewrites, rewrite{call, (*refiner).bypass, 1})
	}
}

func (r *refiner) makeUnsigned(inst *ir.Inst, op ir.Opcode) {
	if r.Wants(madeUnsigned) {
		r.Remarkf(madeUnsigned, inst, "made %s unsigned: it sees no negative value", inst.Ref())
	}
	inst.Op = op
	r.MarkChanged()
}

func (r *refiner) addFlags(inst *ir.Inst, flags ir.Flags) {
	if flags &= r.Module.Dialect.ValueFlags(inst.Op) &^ inst.Flags; flags == 0 {
		return
	}
	if r.Wants(flagged) {
		r.Remarkf(flagged, inst, "added %v to %s", flags, inst.Ref())
	}
	inst.Flags |= flags
	r.MarkChanged()
}

func (r *refiner) bypass(inst *ir.Inst, operand int) {
	if r.Wants(bypassed) {
		r.Remarkf(bypassed, inst, "replaced %s with its operand, which it never changes", inst.Ref())
	}
	r.Replace(inst, inst.Args[operand])
}

func (r *refiner) narrow(division *ir.Inst, width int) {
	if r.Wants(narrowed) {
		r.Remarkf(narrowed, division, "narrowed %s to %d bits", division.Ref(), width)
	}
	b, t := r.Builder(ir.Before(division)), ir.IntType(width)
	small := b.Binary(division.Op, b.Trunc(division.Args[0], t), b.Trunc(division.Args[1], t)).WithFlags(division.Flags)
	r.Replace(division, b.ZExt(small, division.Typ).WithName(division.Name))
}

// uncheck gives the users of a with.overflow's value the plain operation. Those of its flag are folded already.
func (r *refiner) uncheck(call *ir.Inst, _ int) {
	op, isSigned := call.Intrinsic().CheckedOp()
	flag := ir.NUW
	if isSigned {
		flag = ir.NSW
	}
	var plain *ir.Inst
	for use := range r.Users(call) {
		if use.Inst.Op != ir.OpExtractValue || !use.Inst.Args[1].(*ir.ConstInt).IsZero() {
			continue
		}
		if plain == nil {
			r.Remarkf(unchecked, call, "removed the check of %s: it never overflows", call.Ref())
			plain = r.Builder(ir.Before(call)).Binary(op, call.Args[0], call.Args[1]).WithFlags(flag).WithName(use.Inst.Name)
		}
		r.Replace(use.Inst, plain)
	}
	transform.EraseIfDead(r.Editor, call)
}
