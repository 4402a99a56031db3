package propagate

import (
	"slices"

	"github.com/gopt/gopt/internal/analysis/defined"
	"github.com/gopt/gopt/internal/analysis/essa"
	"github.com/gopt/gopt/internal/analysis/intfact"
	"github.com/gopt/gopt/ir"
)

// refinement adds what a condition says to what was known before. It never makes a pointer or a float constant,
// since equal is not identical for those.
func (r *Result) refinement(n *essa.Node) state {
	s, t := r.states[n.Prev], n.Value.Type()
	switch {
	case s.level != varying:
		return s
	case t.IsPointer():
		_, withNull := n.Bound().(*ir.ConstZero)
		s.nonNull = s.nonNull || withNull && (n.Pred == ir.NE || n.Pred == ir.UGT)
	case IsTracked(t):
		before := r.fact(t, s)
		if after := r.constrain(n, before); after != before && !after.IsEmpty() {
			return r.fromFact(t, after)
		}
	case r.TracksFloat(t):
		if after := r.constrainFloat(n, r.float(t, s)); !after.IsEmpty() {
			return r.fromFloat(after)
		}
	}
	return s
}

func (r *Result) constrain(n *essa.Node, fact intfact.Fact) intfact.Fact {
	switch n.Kind {
	case essa.Truth:
		return intfact.Meet(fact, intfact.Bool(n.Holds))
	case essa.Compare:
		return intfact.Related(r.orderAt(n), fact, r.OperandFact(n.Inst, int(1-n.Index)))
	case essa.Cases:
		return r.onSwitchEdge(n, fact)
	}
	inst := n.Inst
	if !IsTracked(inst.Typ) {
		return fact
	}
	result := r.fact(inst.Typ, r.states[n.Other])
	if inst.Op.IsCast() {
		return intfact.CastOperand(inst.Op, inst.Flags, result, fact)
	}
	return intfact.Operand(inst.Op, inst.Flags, int(n.Index), result, fact, r.OperandFact(inst, int(1-n.Index)))
}

// orderAt returns the ways in which the value of a Compare node can be related to its bound.
func (r *Result) orderAt(test *essa.Node) intfact.Order {
	order, ruledOut := intfact.OrderOf(test.Pred), r.progress[r.Def(test.Inst.ID)].ruledOut
	if test.Inst.Flags.Has(ir.SameSign) {
		order &= intfact.SameSign
	}
	if test.Index == 1 {
		ruledOut = ruledOut.Swapped()
	}
	return order &^ ruledOut
}

func (r *Result) onSwitchEdge(n *essa.Node, fact intfact.Fact) intfact.Fact {
	cases := intfact.Empty(fact.Width())
	for i := range r.Successors(&r.Nodes[n.Other]) {
		if i == 0 {
			return onDefaultEdge(n.Inst, fact)
		}
		cases = intfact.Join(cases, intfact.Meet(fact, ConstantFact(n.Inst.Args[i].(ir.Constant))))
	}
	return cases
}

// onDefaultEdge trims the cases that lead elsewhere off both ends. It takes them to be roughly in order.
func onDefaultEdge(inst *ir.Inst, fact intfact.Fact) intfact.Fact {
	trim := func(i int) {
		if inst.Blocks[i] != inst.Blocks[0] {
			fact = fact.Without(inst.Args[i].(*ir.ConstInt))
		}
	}
	for i := 1; i < len(inst.Args); i++ {
		trim(i)
		trim(len(inst.Args) - i)
	}
	return fact
}

// relation returns how two operands of inst are ordered by the conditions above it.
func (r *Result) relation(inst *ir.Inst, a, b int) intfact.Order {
	x, y := inst.Args[a], inst.Args[b]
	if x == y && (r.options.Fold && !r.narrowing || defined.OrPoison(x)) {
		return intfact.OrderOf(ir.EQ)
	}
	return r.conditionsOn(r.Arg(inst, a), y) & r.conditionsOn(r.Arg(inst, b), x).Swapped()
}

func (r *Result) conditionsOn(ref essa.Ref, other ir.Value) intfact.Order {
	order := intfact.AnyOrder
	for test := range r.Comparisons(ref) {
		if ir.Identical(test.Bound(), other) {
			order &= r.orderAt(test)
		}
	}
	return order
}

func (r *Result) visitEdge(n *essa.Node) {
	for i := range r.Successors(n) {
		if r.isFeasible(n.Inst, i) {
			inputs, block := r.Target(n)
			r.reach(inputs)
			r.reach(block)
			return
		}
	}
}

// isFeasible reports whether a terminator can go to its successor number i. On undef or poison, any is feasible.
func (r *Result) isFeasible(inst *ir.Inst, i int) bool {
	if len(inst.Args) == 0 || inst.Call != nil {
		return true
	}
	s := r.operand(inst, 0)
	if s.level < constant || s == unknown {
		return true
	}
	switch inst.Op {
	case ir.OpBr:
		condition := r.fact(ir.I1, s)
		return condition.IsFull() || condition.IsZero() == (i == 1)
	case ir.OpSwitch:
		return r.isFeasibleCase(inst, s, i)
	case ir.OpIndirectBr:
		address, isKnown := s.value.(*ir.ConstBlockAddress)
		return !isKnown || address.Block == inst.Blocks[i]
	}
	return true
}

func (r *Result) isFeasibleCase(inst *ir.Inst, s state, i int) bool {
	if c, ok := s.value.(*ir.ConstInt); ok {
		matches := func(v ir.Value) bool { return ir.Identical(v, c) }
		return i == 0 && !slices.ContainsFunc(inst.Args[1:], matches) || i > 0 && matches(inst.Args[i])
	}
	if s.detail == 0 {
		return true
	}
	fact := *r.facts.at(s.detail - 1)
	if i > 0 {
		return fact.Contains(inst.Args[i].(*ir.ConstInt))
	}
	var covered uint64
	for _, c := range inst.Args[1:] {
		if fact.Contains(c.(*ir.ConstInt)) {
			covered++
		}
	}
	return covered < fact.Count()
}
