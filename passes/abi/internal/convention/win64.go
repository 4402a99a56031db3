package convention

import (
	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irutil"
)

// win64 is Microsoft's convention for x86-64: what is not exactly one register's worth goes through a pointer.
type win64 struct {
	shapes
	isWindows bool // elsewhere clang leaves long double to the back end
}

func (c win64) Classify(layout *irutil.Layout, s Signature) (Passing, []Passing) {
	c.layout = layout
	args := classifyEach(s.Args, c.value)
	if t := s.Result.Type; t == ir.I128 || t == ir.FP128 {
		return coerced(ir.VectorOf(2, ir.I64)), args
	}
	return c.value(s.Result.Type), args
}

func (c win64) value(t *ir.Type) Passing {
	switch size := c.size(t); {
	case t.IsAggregate() && size <= 8 && isPowerOfTwo(size):
		return coerced(intOfSize(size))
	case t.IsAggregate(), t == ir.I128, t == ir.FP128, t == ir.X86FP80 && c.isWindows:
		return c.indirect(t)
	}
	return direct(t)
}
