package propagate

import (
	"github.com/gopt/gopt/ir"
)

// maxMembers bounds the members, at all depths together, of an aggregate that is followed member by member.
const maxMembers = 64

func hasMembers(t *ir.Type) bool {
	return t.IsAggregate() && t.Len() > 0 && subtractMembers(t, maxMembers) >= 0
}

// subtractMembers returns what is left of a budget after one for each member of t, and stops once that is negative.
func subtractMembers(t *ir.Type, budget int) int {
	for i := uint64(0); t.IsAggregate() && i < t.Len() && budget >= 0; i++ {
		budget = subtractMembers(t.Member(i), budget-1)
	}
	return budget
}

func (r *Result) member(s state, i uint64) state {
	switch {
	case s.detail != 0:
		return r.members[uint64(s.detail-1)+i]
	case s.value != nil:
		if c := ir.Member(s.value, i); c != nil {
			member := r.fromConstant(c)
			member.mayBeUndef = s.mayBeUndef && member.level == constant
			return member
		}
	}
	return unknown
}

func (r *Result) fromMembers(t *ir.Type, member func(i uint64) state) state {
	first, isKnown := len(r.members), false
	r.members = append(r.members, make([]state, t.Len())...)
	for i := range t.Len() {
		s := member(i) // it may move r.members
		r.members[first+int(i)] = s
		isKnown = isKnown || s != unknown
	}
	if !isKnown {
		r.members = r.members[:first]
		return unknown
	}
	return state{level: varying, detail: int32(first + 1)}
}

func pathIndex(v ir.Value) uint64 {
	index, _ := v.(*ir.ConstInt).Uint64()
	return index
}

func (r *Result) extractValue(inst *ir.Inst) state {
	s := r.operand(inst, 0)
	for _, index := range inst.Args[1:] {
		s = r.member(s, pathIndex(index))
	}
	return s
}

func (r *Result) insertValue(t *ir.Type, into, member state, path []ir.Value) state {
	if len(path) == 0 {
		return member
	}
	if !hasMembers(t) {
		return unknown
	}
	return r.fromMembers(t, func(i uint64) state {
		if i != pathIndex(path[0]) {
			return r.member(into, i)
		}
		return r.insertValue(t.Member(i), r.member(into, i), member, path[1:])
	})
}

// constantOf returns the one value that a state allows, or nil.
func (r *Result) constantOf(t *ir.Type, s state) ir.Constant {
	if s.detail == 0 || !t.IsAggregate() {
		return s.value
	}
	var members []ir.Constant
	for i := range t.Len() {
		member := r.constantOf(t.Member(i), r.member(s, i))
		if member == nil {
			return nil
		}
		members = append(members, member)
	}
	return r.options.Evaluator.Aggregate(t, members)
}
