package abi

import (
	"slices"

	"github.com/gopt/gopt/internal/transform/aggregate"
	"github.com/gopt/gopt/ir"
)

// leaf is a scalar or a vector in a value.
type leaf struct {
	part
	path []int // the indices of extractvalue; none if the leaf is the value itself
}

// memberOf returns a field or an element of a part.
func (l *lowerer) memberOf(p part, i uint64) part {
	offset, _ := l.layout.MemberOffset(p.Type, i)
	return part{Type: p.Type.Member(i), Offset: p.Offset + offset}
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

// maxNarrowMembers bounds the code for one value.
const maxNarrowMembers = 4096

// isNarrow reports whether t is an integer, such as i1, that doesn't fill its bytes. LLVM leaves the spare bits open
// when it stores one, but C reads a _Bool's whole byte. So each is stored and loaded on its own, as [wholeBytes].
func isNarrow(t *ir.Type) bool { return t.IsInt() && t.Bits()%8 != 0 }

func wholeBytes(narrow part) part {
	return part{Type: ir.IntType((narrow.Type.Bits() + 7) &^ 7), Offset: narrow.Offset}
}

// countNarrow remembers its answers, because types share their members.
func (l *lowerer) countNarrow(t *ir.Type) uint64 {
	count, isKnown := l.narrowCounts[t]
	switch {
	case isKnown:
	case isNarrow(t):
		count = 1
	case t.Kind() == ir.ArrayKind:
		count = t.Len() * l.countNarrow(t.Elem())
	case t.Kind() == ir.StructKind:
		for _, field := range t.Fields() {
			count += l.countNarrow(field)
		}
	}
	l.narrowCounts[t] = count
	return count
}

// narrowLeaves lists the narrow integers in a part, to which path leads from the whole value.
func (l *lowerer) narrowLeaves(p part, path ...int) (members []leaf) {
	if isNarrow(p.Type) {
		return []leaf{{p, path}}
	}
	if l.countNarrow(p.Type) == 0 {
		return nil
	}
	for i := range p.Type.Len() {
		members = append(members, l.narrowLeaves(l.memberOf(p, i), append(slices.Clip(path), int(i))...)...)
	}
	return members
}
