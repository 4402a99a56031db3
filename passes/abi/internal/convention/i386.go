package convention

import (
	"slices"

	"github.com/gopt/gopt/internal/base/triple"
	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irutil"
)

// i386 is the System V convention of 32-bit x86 as Linux has it: structs go on the stack and come back through memory.
type i386 struct{ shapes }

func i386For(m *ir.Module, t triple.Triple) Convention {
	if !t.Has("linux") || m.Flag("NumRegisterParameters") != 0 { // clang's -mregparm
		return nil
	}
	return i386{}
}

func (c i386) Classify(layout *irutil.Layout, s Signature) (Passing, []Passing) {
	c.layout = layout
	result := direct(s.Result.Type)
	if s.Result.Type.IsAggregate() {
		result = c.indirect(s.Result.Type)
	}
	return result, classifyEach(s.Args, c.arg)
}

func (c i386) arg(t *ir.Type) Passing {
	switch {
	case c.isFixedVector(t) && t.Elem().IsInt() && t.Len() > 1 && t.Len()*uint64(t.Elem().Bits()) == 64: // not for MMX
		return coerced(ir.I64)
	case !t.IsAggregate():
		return direct(t)
	case c.isEmpty(t):
		return Passing{Kind: Ignored}
	case c.isLikeArguments(t):
		return Passing{Kind: Expanded, Parts: slices.Collect(c.members(t))}
	}
	return Passing{Kind: ByVal, Align: 4}
}

// isLikeArguments reports whether a small struct's fields, as arguments, make the same bytes on the stack.
func (c i386) isLikeArguments(t *ir.Type) bool {
	if t.Kind() != ir.StructKind || c.size(t) > 16 {
		return false
	}
	var total uint64
	for _, field := range t.Fields() {
		size := c.size(field)
		if field.IsAggregate() || field.IsVector() || size != 4 && size != 8 {
			return false
		}
		total += size
	}
	return total == c.size(t)
}
