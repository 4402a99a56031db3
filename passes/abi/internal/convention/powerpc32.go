package convention

import (
	"github.com/gopt/gopt/internal/base/triple"
	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irutil"
)

// powerPC32 is the System V convention of 32-bit PowerPC. The back end passes a byval argument as a copy's address.
type powerPC32 struct {
	shapes
	returnsInRegisters bool // a struct of up to 8 bytes, as the ABI says and Linux doesn't do
}

func powerPC32For(t triple.Triple) Convention {
	if t.IsApple() || t.Has("aix") || !t.Has("linux", "freebsd", "netbsd", "openbsd", "eabi", "elf") {
		return nil
	}
	return powerPC32{returnsInRegisters: !t.Has("linux")}
}

func (c powerPC32) Classify(layout *irutil.Layout, s Signature) (Passing, []Passing) {
	c.layout = layout
	return c.result(s.Result.Type), classifyEach(s.Args, c.arg)
}

func (c powerPC32) result(t *ir.Type) Passing {
	switch size := c.size(t); {
	case !t.IsAggregate() && !isWiderThanI64(t):
		return direct(t)
	case !c.returnsInRegisters || size > 8:
		return c.indirect(t)
	case size == 0:
		return Passing{Kind: Ignored}
	default:
		return coerced(intOfSize(size))
	}
}

func (c powerPC32) arg(t *ir.Type) Passing {
	if t.IsAggregate() || isWiderThanI64(t) {
		return c.byVal(t, 1)
	}
	return direct(t)
}
