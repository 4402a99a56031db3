package propagate

import (
	"slices"

	"github.com/gopt/gopt/internal/analysis/defined"
	"github.com/gopt/gopt/internal/analysis/essa"
	"github.com/gopt/gopt/internal/analysis/floatfact"
	"github.com/gopt/gopt/internal/analysis/intfact"
	"github.com/gopt/gopt/internal/analysis/known"
	"github.com/gopt/gopt/internal/eval"
	"github.com/gopt/gopt/ir"
)

// evaluate computes a node's state from those of the nodes that it depends on.
func (r *Result) evaluate(ref essa.Ref, n *essa.Node) state {
	switch {
	case n.Kind == essa.Input:
		return r.stateOf(n.Prev, n.Value)
	case n.Kind != essa.Def:
		return r.refinement(n)
	case n.Inst == nil:
		return r.annotated(n.Value)
	}
	// Folding may choose a value for undef, which is right only if the result is kept. Narrowing may drop it.
	if r.options.Fold && !r.narrowing {
		c := r.fold(n.Inst)
		if r.progress[ref].evaluated = c != nil && r.staysConstant(ref, c); r.progress[ref].evaluated {
			return r.fromConstant(c)
		}
	}
	return r.instruction(n.Inst)
}

// staysConstant reports whether a node that is raised by c will be replaced. If not, c says nothing about it, since
// c may be only one of several legal results.
func (r *Result) staysConstant(ref essa.Ref, c ir.Constant) bool {
	old := r.states[ref]
	return old.level == unreached || r.constantOf(c.Type(), r.join(c.Type(), old, r.fromConstant(c))) != nil
}

// fold returns the value of an instruction whose operands are all constant, or nil.
func (r *Result) fold(inst *ir.Inst) ir.Constant {
	r.constants = r.constants[:0]
	for i, arg := range inst.Args {
		c := r.operand(inst, i).value
		if c == nil && arg.Type() != ir.MetadataType {
			return nil
		}
		r.constants = append(r.constants, c)
	}
	if !eval.MayFold(inst) {
		return nil
	}
	return r.options.Evaluator.Inst(inst, r.constants)
}

func (r *Result) instruction(inst *ir.Inst) state {
	if r.TracksFloat(inst.Typ) {
		return r.floatResult(inst)
	}
	switch inst.Op {
	case ir.OpLoad:
		if !slices.ContainsFunc(inst.Attachments, mayDescribeValue) {
			return unknown
		}
		return r.annotated(inst)
	case ir.OpCall, ir.OpInvoke:
		return r.call(inst)
	case ir.OpAlloca, ir.OpGetElementPtr, ir.OpBitCast:
		return state{level: varying, nonNull: inst.Typ.IsPointer() && r.makesNonNull(inst)}
	case ir.OpSelect:
		return r.selectResult(inst)
	case ir.OpFreeze:
		if defined.Fully(inst.Args[0]) {
			return r.operand(inst, 0)
		}
		return unknown
	case ir.OpExtractValue:
		return r.extractValue(inst)
	case ir.OpInsertValue:
		return r.insertValue(inst.Typ, r.operand(inst, 0), r.operand(inst, 1), inst.Args[2:])
	}
	switch {
	case r.options.Fold && r.takesPoison(inst):
		return r.fromConstant(ir.Poison(inst.Typ))
	case inst.Op == ir.OpICmp:
		return r.fromFact(inst.Typ, r.comparison(inst))
	case !IsTracked(inst.Typ) || len(inst.Args) == 0:
	case (inst.Op == ir.OpAdd || inst.Op == ir.OpXor || inst.Op == ir.OpTrunc) && inst.Flags == 0 && r.operand(inst, 0) == unknown:
	case IsTracked(inst.Args[0].Type()):
		return r.fromFact(inst.Typ, r.integer(inst))
	case !r.options.Fold:
		return r.fromFact(inst.Typ, r.converted(inst))
	}
	return unknown
}

// converted handles the instructions that make an integer from something else.
func (r *Result) converted(inst *ir.Inst) intfact.Fact {
	width, from := inst.Typ.Scalar().Bits(), inst.Args[0]
	switch op := inst.Op; {
	case (op == ir.OpFPToSI || op == ir.OpFPToUI) && r.TracksFloat(from.Type()):
		return floatfact.ToInt(r.OperandFloat(inst, 0), op == ir.OpFPToSI, width)
	case op == ir.OpPtrToInt, op == ir.OpPtrToAddr:
		return known.Address(from, width)
	}
	return intfact.Full(width)
}

func (r *Result) takesPoison(inst *ir.Inst) bool {
	if op := inst.Op; op.IsBinary() || op.IsCast() || op == ir.OpICmp || op == ir.OpFCmp {
		return r.operand(inst, 0).level == poison || r.operand(inst, len(inst.Args)-1).level == poison
	}
	return false
}

func (r *Result) makesNonNull(inst *ir.Inst) bool {
	switch {
	case inst.Op == ir.OpBitCast:
		return r.isNonNull(r.operand(inst, 0))
	case inst.Op == ir.OpGetElementPtr && (inst.Flags&(ir.InBounds|ir.NUW) == 0 || !r.isNonNull(r.operand(inst, 0))):
		return false
	}
	return !r.options.Evaluator.NullIsValid(inst.Typ.AddrSpace())
}

// integer handles the instructions that take integers and give one.
func (r *Result) integer(inst *ir.Inst) intfact.Fact {
	width := inst.Typ.Scalar().Bits()
	switch op := inst.Op; {
	case op == ir.OpSub:
		return intfact.SubOrdered(inst.Flags, r.OperandFact(inst, 0), r.OperandFact(inst, 1), r.relation(inst, 0, 1))
	case op == ir.OpMul && isSquare(inst):
		return intfact.Square(inst.Flags, r.OperandFact(inst, 0))
	case op.IsIntBinary():
		return r.memo.binary(op, inst.Flags, r.OperandFact(inst, 0), r.OperandFact(inst, 1))
	case op == ir.OpTrunc, op == ir.OpZExt, op == ir.OpSExt:
		return intfact.Cast(op, inst.Flags, r.OperandFact(inst, 0), width)
	case op == ir.OpExtractElement:
		return r.OperandFact(inst, 0)
	case op == ir.OpInsertElement:
		return intfact.Join(r.OperandFact(inst, 0), r.OperandFact(inst, 1))
	case op == ir.OpShuffleVector && defined.Fully(inst.Args[2]): // an undef in the mask gave undef until LLVM 17
		return intfact.Join(r.OperandFact(inst, 0), r.OperandFact(inst, 1))
	case op == ir.OpPhi: // only while narrowing
		fact := intfact.Empty(width)
		for i := range inst.Args {
			if input := r.Arg(inst, i); input != essa.None {
				fact = intfact.Join(fact, r.fact(inst.Typ, r.states[input]))
			}
		}
		return fact
	}
	return intfact.Full(width)
}

func (r *Result) comparison(inst *ir.Inst) intfact.Fact {
	order := r.Order(inst, 0, 1)
	if inst.Args[0].Type().IsPointer() {
		for i, arg := range inst.Args {
			if _, isNull := arg.(*ir.ConstZero); isNull && r.isNonNull(r.operand(inst, 1-i)) {
				order &= intfact.OrderOf(ir.NE)
			}
		}
	}
	if result, known := order.Decides(inst.Pred); known && order != 0 {
		return intfact.Bool(result)
	}
	return intfact.Full(1)
}

func (r *Result) selectResult(inst *ir.Inst) state {
	switch condition := r.OperandFact(inst, 0); {
	case condition.IsEmpty() && r.options.Fold && r.operand(inst, 0).level == poison:
		return r.fromConstant(ir.Poison(inst.Typ))
	case condition.IsEmpty():
	case condition.IsNonZero():
		return r.operand(inst, 1)
	case condition.IsZero():
		return r.operand(inst, 2)
	}
	a, b := r.arm(inst, 1), r.arm(inst, 2)
	if r.narrowing && (a.level == undef || b.level == undef) {
		return unknown
	}
	return r.join(inst.Typ, a, b)
}

// arm returns an operand of a select, given that it is chosen. That needs both its uses to see one value.
func (r *Result) arm(inst *ir.Inst, arm int) state {
	s, v := r.operand(inst, arm), inst.Args[arm]
	test, ok := inst.Args[0].(*ir.Inst)
	if !ok || test.Op != ir.OpICmp && test.Op != ir.OpFCmp || s.level != varying ||
		!IsTracked(v.Type()) && !r.TracksFloat(v.Type()) {
		return s
	}
	side := slices.Index(test.Args, v)
	if side < 0 || !defined.OrPoison(v) {
		return s
	}
	pred := test.Pred
	if side == 1 {
		pred = pred.Swapped()
	}
	if arm == 2 {
		pred = pred.Inverse()
	}
	// The bound is no operand of the select, so only a constant one is sure to be up to date.
	var bound state
	if c, isConstant := test.Args[1-side].(ir.Constant); isConstant {
		bound = r.fromConstant(c)
	} else if test.Args[1-side] == inst.Args[3-arm] {
		bound = r.operand(inst, 3-arm)
	} else {
		return s
	}
	t := v.Type()
	if test.Op == ir.OpFCmp {
		return r.fromFloat(r.compared(test, pred, r.float(t, s), r.float(t, bound)))
	}
	return r.fromFact(t, intfact.Satisfying(pred, r.fact(t, s), r.fact(t, bound)))
}

func (r *Result) call(inst *ir.Inst) state {
	// The result of such a call can't be replaced.
	if inst.Flags.Has(ir.MustTail) || len(inst.Call.Bundles) > 0 && r.options.Fold {
		return unknown
	}
	annotated := r.annotated(inst)
	if len(inst.CallArgs()) == 0 || !IsTracked(inst.Args[0].Type()) {
		return annotated
	}
	id := eval.Intrinsic(inst)
	if op, isSigned := id.CheckedOp(); op != ir.OpInvalid {
		return r.withOverflow(inst, op, isSigned)
	}
	if !id.IsKnown() || !IsTracked(inst.Typ) || inst.Call.FuncAttrs.Is(ir.NoBuiltin) {
		return annotated
	}
	args := make([]intfact.Fact, 0, 3)
	for i, arg := range inst.CallArgs() {
		if !IsTracked(arg.Type()) {
			return annotated
		}
		args = append(args, r.OperandFact(inst, i))
	}
	if fact, ok := intfact.Intrinsic(id, inst.Typ.Scalar().Bits(), args); ok {
		return r.fromFact(inst.Typ, intfact.Meet(fact, r.fact(inst.Typ, annotated)))
	}
	return annotated
}

func (r *Result) withOverflow(inst *ir.Inst, op ir.Opcode, isSigned bool) state {
	a, b := r.OperandFact(inst, 0), r.OperandFact(inst, 1)
	return r.fromMembers(inst.Typ, func(i uint64) state {
		if i == 0 {
			return r.fromFact(inst.Typ.Member(i), intfact.Binary(op, 0, a, b))
		}
		return r.fromFact(inst.Typ.Member(i), intfact.Overflow(op, isSigned, a, b))
	})
}
