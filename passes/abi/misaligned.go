package abi

import (
	"slices"

	"github.com/gopt/gopt/internal/transform/aggregate"
	"github.com/gopt/gopt/ir"
)

// leaf is a scalar or a vector in a value.
type leaf struct {
	part
	path []int // the indices of extractvalue
}

// misalignedLeaves returns all the leaves of an aggregate that has a misaligned one, and else nil. They must be loaded
// one by one: LLVM 22's instcombine turns an extractvalue of a load into a load with the member's natural alignment.
// A value with too many is left to [aggregate.Lower].
func (l *lowerer) misalignedLeaves(whole address, p part) (leaves []leaf) {
	budget, isMisaligned := 16*aggregate.MaxMembers, false
	var collect func(p part, path []int)
	collect = func(p part, path []int) {
		if !p.Type.IsAggregate() {
			natural, _ := l.layout.ABIAlign(p.Type)
			isMisaligned = isMisaligned || whole.align < natural || p.Offset%natural != 0
			leaves = append(leaves, leaf{p, path})
			return
		}
		for i := uint64(0); i < p.Type.Len() && budget > 0; i++ {
			budget--
			collect(l.memberOf(p, i), append(slices.Clip(path), int(i)))
		}
	}
	if p.Type.IsAggregate() {
		collect(p, nil)
	}
	if !isMisaligned || budget == 0 || len(leaves) > aggregate.MaxMembers {
		return nil
	}
	return leaves
}

// memberOf returns a field or an element of a part.
func (l *lowerer) memberOf(p part, i uint64) part {
	member := part{Type: p.Type.Member(i)}
	if p.Type.Kind() == ir.StructKind {
		member.Offset, _ = l.layout.FieldOffset(p.Type, int(i))
	} else {
		size, _ := l.layout.AllocSize(member.Type)
		member.Offset = i * size
	}
	member.Offset += p.Offset
	return member
}
