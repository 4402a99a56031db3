package convention

import (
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
	return c.result(s.Result.Type), classifyEach(s.Args, c.arg)
}

func (c i386) result(t *ir.Type) Passing {
	switch part, isComplex := complexOf(t); {
	case !t.IsAggregate():
		return direct(t)
	case part == ir.Half:
		return coerced(ir.VectorOf(2, part))
	case isComplex && c.size(t) <= 8:
		return coerced(intOfSize(c.size(t)))
	}
	return c.indirect(t)
}

func (c i386) arg(t *ir.Type) Passing {
	switch {
	case c.isFixedVector(t) && t.Elem().IsInt() && t.Len() > 1 && t.Len()*uint64(t.Elem().Bits()) == 64: // not for MMX
		return coerced(ir.I64)
	case !t.IsAggregate():
		return direct(t)
	case c.isEmpty(t):
		return Passing{Kind: Ignored}
	}
	if parts := c.asArguments(t); parts != nil {
		return Passing{Kind: Expanded, Parts: parts}
	}
	return Passing{Kind: ByVal, Align: 4}
}

// asArguments returns a small struct's fields if, as arguments, they make the same bytes on the stack.
func (c i386) asArguments(t *ir.Type) (parts []Part) {
	if t.Kind() != ir.StructKind || t.IsComplex() || c.size(t) > 16 {
		return nil
	}
	for field := range c.members(t) {
		if part, ok := complexOf(field.Type); ok {
			parts = append(parts, Part{part, field.Offset}, Part{part, field.Offset + c.size(part)})
		} else {
			parts = append(parts, field)
		}
	}
	var total uint64
	for _, part := range parts {
		size := c.size(part.Type)
		if part.Type.IsAggregate() || part.Type.IsVector() || size != 4 && size != 8 {
			return nil
		}
		total += size
	}
	if total != c.size(t) {
		return nil
	}
	return parts
}
