package propagate

import (
	"github.com/gopt/gopt/internal/analysis/defined"
	"github.com/gopt/gopt/internal/analysis/essa"
	"github.com/gopt/gopt/internal/analysis/floatfact"
	"github.com/gopt/gopt/internal/eval"
	"github.com/gopt/gopt/internal/num/softfloat"
	"github.com/gopt/gopt/ir"
)

// IsInexact reports whether inst may give a result that IEEE 754 wouldn't, other than by fusing.
func IsInexact(inst *ir.Inst) bool {
	return inst.Flags&(ir.Reassoc|ir.ARcp|ir.AFn) != 0 || inst.Attachments.Get("fpmath") != nil
}

// TracksFloat reports whether values of type t have a [floatfact.Fact]. Folding has no use for them.
func (r *Result) TracksFloat(t *ir.Type) bool {
	t = t.Scalar()
	return r.withFloats && t.IsFloat() && t != ir.PPCFP128
}

func formatOf(t *ir.Type) softfloat.Format {
	format, _ := eval.Format(t.Scalar())
	return format
}

func (r *Result) fromFloat(fact floatfact.Fact) state {
	if fact.IsFull() || fact.IsEmpty() {
		return unknown
	}
	return state{level: varying, detail: r.floats.add(fact)}
}

func (r *Result) float(t *ir.Type, s state) floatfact.Fact {
	switch {
	case s.detail != 0:
		return *r.floats.at(s.detail - 1)
	case s.level == varying:
		return floatfact.Full(formatOf(t))
	case s.level == unreached:
		return floatfact.Empty(formatOf(t))
	}
	return constantFloat(s.value)
}

func constantFloat(c ir.Constant) floatfact.Fact {
	format := formatOf(c.Type())
	switch c := c.(type) {
	case *ir.ConstFloat:
		if x, ok := eval.Float(c); ok {
			return floatfact.Of(x)
		}
	case *ir.ConstPoison:
		return floatfact.Empty(format)
	case *ir.ConstZero:
		return floatfact.Of(softfloat.Zero(format, false))
	case *ir.ConstSplat, *ir.ConstAggregate:
		if lanes := ir.Parts(c); len(lanes) <= MaxLanes {
			fact := floatfact.Empty(format)
			for _, lane := range lanes {
				fact = floatfact.Join(fact, constantFloat(lane))
			}
			return fact
		}
	}
	return floatfact.Full(format)
}

// OperandFloat returns what is known at inst about operand i, whose type must be tracked.
func (r *Result) OperandFloat(inst *ir.Inst, i int) floatfact.Fact {
	return r.float(inst.Args[i].Type(), r.operand(inst, i))
}

// Float returns what is known about the result of inst, whose type must be tracked.
func (r *Result) Float(inst *ir.Inst) floatfact.Fact {
	return r.float(inst.Typ, r.states[r.Def(inst.ID)])
}

// AsComputed returns what inst may take a value of type t for, be it an operand or the result.
func (r *Result) AsComputed(inst *ir.Inst, t *ir.Type, fact floatfact.Fact) floatfact.Fact {
	if !r.options.Evaluator.KeepsDenormals(t) {
		fact = fact.Flushed()
	}
	return underFlags(inst.Flags, fact)
}

func underFlags(flags ir.Flags, fact floatfact.Fact) floatfact.Fact {
	if flags.Has(ir.NSZ) {
		fact = fact.WithEitherZero()
	}
	if flags.Has(ir.NNaN) {
		fact = fact.WithoutNaN()
	}
	if flags.Has(ir.NInf) {
		fact = fact.WithoutInf()
	}
	return fact
}

func (r *Result) input(inst *ir.Inst, i int) floatfact.Fact {
	fact := r.OperandFloat(inst, i)
	if _, isConstant := inst.Args[i].(ir.Constant); !isConstant && mayFuse(inst) {
		fact = floatfact.Unrounded(fact)
	}
	return r.AsComputed(inst, inst.Args[i].Type(), fact)
}

// mayFuse reports whether inst may skip the rounding of an operand. Later passes can reveal any as a product.
func mayFuse(inst *ir.Inst) bool {
	return inst.Flags.Has(ir.Contract) && (inst.Op == ir.OpFAdd || inst.Op == ir.OpFSub)
}

// floatResult handles the instructions whose result is a tracked float, apart from phis.
func (r *Result) floatResult(inst *ir.Inst) state {
	fact := floatfact.Full(formatOf(inst.Typ))
	if !IsInexact(inst) {
		fact = r.AsComputed(inst, inst.Typ, r.ieeeResult(inst))
	}
	if inst.Op == ir.OpLoad || inst.Call != nil {
		fact = floatfact.Meet(fact, r.float(inst.Typ, r.annotated(inst)))
	}
	return r.fromFloat(underFlags(inst.Flags, fact))
}

func (r *Result) ieeeResult(inst *ir.Inst) floatfact.Fact {
	format := formatOf(inst.Typ)
	switch op := inst.Op; {
	case op == ir.OpFMul && isSquare(inst):
		return floatfact.Square(r.input(inst, 0))
	case op.IsBinary():
		return floatfact.Binary(op, r.input(inst, 0), r.input(inst, 1))
	case op == ir.OpFNeg:
		return floatfact.Neg(r.input(inst, 0))
	case (op == ir.OpFPExt || op == ir.OpFPTrunc) && r.TracksFloat(inst.Args[0].Type()):
		return floatfact.Convert(r.input(inst, 0), format)
	case (op == ir.OpSIToFP || op == ir.OpUIToFP) && IsTracked(inst.Args[0].Type()):
		return floatfact.FromInt(r.OperandFact(inst, 0), op == ir.OpSIToFP, format)
	case op == ir.OpSelect:
		return r.float(inst.Typ, r.selectResult(inst))
	case op == ir.OpExtractValue:
		return r.float(inst.Typ, r.extractValue(inst))
	case op == ir.OpExtractElement, op == ir.OpFreeze && defined.Fully(inst.Args[0]):
		return r.OperandFloat(inst, 0)
	case op == ir.OpInsertElement, op == ir.OpShuffleVector && defined.Fully(inst.Args[2]):
		return floatfact.Join(r.OperandFloat(inst, 0), r.OperandFloat(inst, 1))
	case op == ir.OpCall:
		return r.floatIntrinsic(inst)
	}
	return floatfact.Full(format)
}

func isSquare(inst *ir.Inst) bool {
	return inst.Args[0] == inst.Args[1] && defined.OrPoison(inst.Args[0])
}

func (r *Result) floatIntrinsic(call *ir.Inst) floatfact.Fact {
	anything, id := floatfact.Full(formatOf(call.Typ)), eval.Intrinsic(call)
	if !id.IsKnown() {
		return anything
	}
	args := make([]floatfact.Fact, 0, 3)
	for i, arg := range call.CallArgs() {
		if arg.Type() != call.Typ {
			return anything
		}
		args = append(args, r.input(call, i))
	}
	if (id == ir.IntrFMA || id == ir.IntrFMulAdd) && isSquare(call) {
		return floatfact.Binary(ir.OpFAdd, floatfact.Square(args[0]), args[2])
	}
	if fact, ok := floatfact.Intrinsic(id, args); ok {
		return fact
	}
	return anything
}

// constrainFloat is [Result.constrain] for floats.
func (r *Result) constrainFloat(n *essa.Node, fact floatfact.Fact) floatfact.Fact {
	switch {
	case n.Kind == essa.Compare:
		return r.compared(n.Inst, n.Pred, fact, r.OperandFloat(n.Inst, int(1-n.Index)))
	case eval.Intrinsic(n.Inst) == ir.IntrFAbs && !IsInexact(n.Inst):
		return floatfact.Meet(fact, floatfact.WithEitherSign(r.float(n.Inst.Typ, r.states[n.Other])))
	case eval.Intrinsic(n.Inst) == ir.IntrIsFPClass:
		mask, isKnown := eval.Int(n.Inst.Args[1])
		if holds := r.fact(ir.I1, r.states[n.Other]); isKnown && holds.IsSingle() {
			if holds.IsZero() {
				mask = mask.Not()
			}
			return floatfact.Meet(fact, floatfact.OfClasses(fact.Format(), softfloat.Class(mask.Low64())))
		}
	}
	return fact
}

// compared returns x, given that test found `x pred bound`.
func (r *Result) compared(test *ir.Inst, pred ir.Predicate, x, bound floatfact.Fact) floatfact.Fact {
	switch {
	case IsInexact(test):
		return x
	case test.Args[0] == test.Args[1] && pred&ir.FloatOEQ == 0 && defined.OrPoison(test.Args[0]):
		return floatfact.Satisfying(ir.FloatUNO, x, bound.WithoutNaN())
	case r.options.Evaluator.KeepsDenormals(test.Args[0].Type()):
		return floatfact.Satisfying(pred, x, bound)
	}
	return floatfact.Join(floatfact.Satisfying(pred, x, bound.Flushed()), floatfact.Subnormals(x))
}
