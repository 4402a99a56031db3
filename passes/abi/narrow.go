package abi

import (
	"slices"

	"github.com/gopt/gopt/ir"
)

// narrowMember is an integer, such as an i1, that doesn't fill its bytes. LLVM leaves the spare bits open when it
// stores one, but C reads a _Bool's whole byte. So each is stored and loaded on its own, as whole bytes.
type narrowMember struct {
	t     *ir.Type
	bytes part
	path  []int // the indices of extractvalue; none if the member is the value itself
}

// maxNarrowMembers bounds the code for one value.
const maxNarrowMembers = 4096

func isNarrow(t *ir.Type) bool { return t.IsInt() && t.Bits()%8 != 0 }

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

// narrowMembers lists those of a part, which has a path in the value that it belongs to.
func (l *lowerer) narrowMembers(p part, path ...int) (members []narrowMember) {
	if isNarrow(p.Type) {
		return []narrowMember{{p.Type, part{Type: ir.IntType((p.Type.Bits() + 7) &^ 7), Offset: p.Offset}, path}}
	}
	if l.countNarrow(p.Type) == 0 {
		return nil
	}
	for i := range p.Type.Len() {
		members = append(members, l.narrowMembers(l.memberOf(p, i), append(slices.Clip(path), int(i))...)...)
	}
	return members
}
