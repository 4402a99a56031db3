package propagate

import (
	"github.com/gopt/gopt/internal/analysis/essa"
	"github.com/gopt/gopt/internal/analysis/intfact"
	"github.com/gopt/gopt/ir"
)

// Reaches reports whether b can run. The questions about instructions are only for those in such blocks.
func (r *Result) Reaches(b *ir.Block) bool { return r.reached[b.ID] }

// Takes reports whether control can go from b to its successor number i.
func (r *Result) Takes(b *ir.Block, i int) bool { return r.isFeasible(b.Terminator(), i) }

// Constant returns the value of inst, or nil if it varies.
func (r *Result) Constant(inst *ir.Inst) ir.Constant {
	ref := r.Def(inst.ID)
	if ref == essa.None {
		return nil
	}
	return r.constantOf(inst.Typ, r.states[ref])
}

// IsEvaluated reports whether inst was computed from constant operands, and so has no effect beside its result.
func (r *Result) IsEvaluated(inst *ir.Inst) bool { return r.progress[r.Def(inst.ID)].evaluated }

// OperandConstant returns the value that operand i has at inst, or nil if it varies.
func (r *Result) OperandConstant(inst *ir.Inst, i int) ir.Constant { return r.operand(inst, i).value }

// OperandFact returns what is known at inst about operand i, whose type must be tracked.
func (r *Result) OperandFact(inst *ir.Inst, i int) intfact.Fact {
	return r.fact(inst.Args[i].Type(), r.operand(inst, i))
}

// Order returns the ways in which two integer or pointer operands of inst can be related.
func (r *Result) Order(inst *ir.Inst, a, b int) intfact.Order {
	order := r.relation(inst, a, b)
	if inst.Op == ir.OpICmp && a == 0 {
		order &^= r.progress[r.Def(inst.ID)].ruledOut
	}
	if IsTracked(inst.Args[a].Type()) {
		order &= intfact.Possible(r.OperandFact(inst, a), r.OperandFact(inst, b))
	}
	return order
}

// Conditions returns the ways in which the conditions above inst let its operand i be related to another value.
func (r *Result) Conditions(inst *ir.Inst, i int, other ir.Value) intfact.Order {
	return r.conditionsOn(r.Arg(inst, i), other)
}

// IsNonNull reports whether operand i is a pointer that can't be null at inst.
func (r *Result) IsNonNull(inst *ir.Inst, i int) bool { return r.isNonNull(r.operand(inst, i)) }
