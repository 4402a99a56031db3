package propagate

import (
	"github.com/gopt/gopt/internal/analysis/defined"
	"github.com/gopt/gopt/internal/analysis/essa"
	"github.com/gopt/gopt/internal/analysis/floatfact"
	"github.com/gopt/gopt/internal/analysis/intfact"
	"github.com/gopt/gopt/internal/eval"
	"github.com/gopt/gopt/ir"
)

type level uint8

const (
	unreached level = iota
	poison
	undef
	constant
	varying
)

// state is what is known about a node, or about a member of one.
type state struct {
	value ir.Constant // at the levels poison, undef and constant
	// detail, if not 0, is one more than the index of a varying number's fact or of an aggregate's first member.
	detail int32
	level  level
	// mayBeUndef says that the constant was merged with undef, so nothing is known once it meets another value.
	mayBeUndef bool
	nonNull    bool
}

var unknown = state{level: varying}

// IsTracked reports whether values of type t have an [intfact.Fact]. That of a vector covers every lane.
func IsTracked(t *ir.Type) bool {
	t = t.Scalar()
	return t.IsInt() && t.Bits() <= intfact.MaxWidth
}

func (r *Result) operand(inst *ir.Inst, i int) state { return r.stateOf(r.Arg(inst, i), inst.Args[i]) }

func (r *Result) stateOf(ref essa.Ref, v ir.Value) state {
	if ref != essa.None {
		return r.states[ref]
	}
	if c, ok := v.(ir.Constant); ok {
		return r.fromConstant(c)
	}
	return unknown
}

func (r *Result) fromConstant(c ir.Constant) state {
	switch c.(type) {
	case *ir.ConstPoison:
		return state{value: c, level: poison}
	case *ir.ConstUndef:
		if !r.options.Fold {
			return unknown
		}
		return state{value: c, level: undef}
	case *ir.ConstExpr, *ir.ConstAggregate:
		if defined.MayTrap(c) {
			return unknown
		}
	}
	return state{value: c, level: constant}
}

// MaxLanes bounds the vectors whose lanes are looked at or written out.
const MaxLanes = 1024

// fromFact turns an empty fact, of a value that is always poison, into unknown, so that a branch on it still has a
// feasible successor.
func (r *Result) fromFact(t *ir.Type, fact intfact.Fact) state {
	if fact.IsFull() || fact.IsEmpty() {
		return unknown
	}
	if r.options.Fold && fact.IsSingle() {
		single, _ := fact.Single()
		switch {
		case !t.IsVector():
			return state{value: eval.IntConstant(single), level: constant}
		case single.IsZero():
			return state{value: ir.Zero(t), level: constant}
		case t.Len() <= MaxLanes:
			return state{value: ir.NewSplat(t, eval.IntConstant(single)), level: constant}
		}
		return unknown
	}
	return state{level: varying, detail: r.facts.add(fact)}
}

// fact returns the fact of a state whose type is tracked.
func (r *Result) fact(t *ir.Type, s state) intfact.Fact {
	switch {
	case s.detail != 0:
		return *r.facts.at(s.detail - 1)
	case s.level == varying:
		return intfact.Full(t.Scalar().Bits())
	case s.level == unreached:
		return intfact.Empty(t.Scalar().Bits())
	}
	return ConstantFact(s.value)
}

// ConstantFact returns the fact of a constant whose type is tracked.
func ConstantFact(c ir.Constant) intfact.Fact {
	width := c.Type().Scalar().Bits()
	switch c := c.(type) {
	case *ir.ConstInt:
		return intfact.Of(c)
	case *ir.ConstPoison:
		return intfact.Empty(width)
	case *ir.ConstZero:
		return intfact.Unsigned(width, 0, 0)
	case *ir.ConstSplat:
		return ConstantFact(c.Lane)
	case *ir.ConstAggregate:
		if len(c.Members) <= MaxLanes {
			fact := intfact.Empty(width)
			for _, lane := range c.Members {
				fact = intfact.Join(fact, ConstantFact(lane))
			}
			return fact
		}
	}
	return intfact.Full(width)
}

func (r *Result) isNonNull(s state) bool {
	return s.nonNull || s.level == constant && r.options.Evaluator.IsNonNull(s.value)
}

func (r *Result) join(t *ir.Type, a, b state) state {
	if a.level < b.level {
		a, b = b, a
	}
	switch {
	case b.level <= poison, a.level == undef, a == unknown:
		return a
	case b.level == undef && a.level == constant && defined.Fully(a.value):
		a.mayBeUndef = true
		return a
	case a.level == constant && b.level == constant && ir.Identical(a.value, b.value):
		a.mayBeUndef = a.mayBeUndef || b.mayBeUndef
		return a
	case hasMembers(t):
		return r.fromMembers(t, func(i uint64) state { return r.join(t.Member(i), r.member(a, i), r.member(b, i)) })
	case b.level == undef, a.mayBeUndef, b.mayBeUndef:
		return unknown
	case IsTracked(t):
		return r.fromFact(t, intfact.Join(r.fact(t, a), r.fact(t, b)))
	case r.TracksFloat(t):
		return r.fromFloat(floatfact.Join(r.float(t, a), r.float(t, b)))
	case t.IsPointer():
		return state{level: varying, nonNull: r.isNonNull(a) && r.isNonNull(b)}
	}
	return unknown
}

func (r *Result) same(t *ir.Type, a, b state) bool {
	switch {
	case a == b:
		return true
	case a.level != b.level, a.mayBeUndef != b.mayBeUndef, a.nonNull != b.nonNull:
		return false
	case a.level != varying:
		return ir.Identical(a.value, b.value)
	case a.detail == 0 || b.detail == 0:
		return false
	case IsTracked(t):
		return *r.facts.at(a.detail - 1) == *r.facts.at(b.detail - 1)
	case r.TracksFloat(t):
		return *r.floats.at(a.detail - 1) == *r.floats.at(b.detail - 1)
	}
	for i := range t.Len() {
		if !r.same(t.Member(i), r.member(a, i), r.member(b, i)) {
			return false
		}
	}
	return true
}
