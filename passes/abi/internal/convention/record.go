package convention

import (
	"slices"

	"github.com/gopt/gopt/ir"
)

// Some conventions hand the back end clang's own IR type for a C type, and the back end gives each scalar in it a
// place. So padding that clang spells out, and the member by which it spells a union, decide where values go.

// whole passes a value as one value of clang's type.
func (s shapes) whole(t *ir.Type) Passing {
	if !t.IsAggregate() {
		return Passing{}
	}
	return coerced(s.clangsType(t))
}

// flattened passes each field of clang's type as an argument.
func (s shapes) flattened(t *ir.Type) Passing {
	whole := s.whole(t)
	if t.Kind() != ir.StructKind {
		return whole
	}
	fields := slices.Collect(s.members(whole.Parts[0].Type))
	if len(fields) == 0 {
		return Passing{Kind: Ignored}
	}
	return Passing{Kind: Expanded, Parts: fields}
}

// KeepsAggregate reports whether clang's own signatures may hold t, under rules that leave aggregates to the back end.
func KeepsAggregate(c Convention, t *ir.Type) bool {
	switch c.(type) {
	case nvptx, amdgpu, avr:
		return true
	case arc, msp430: // words, or the halves of a _Complex
		return t.Kind() == ir.StructKind && t.Name() == ""
	}
	return false
}
