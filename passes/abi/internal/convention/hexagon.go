package convention

import (
	"math/bits"

	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irutil"
)

// hexagon passes aggregates of up to 8 bytes as integers, in six registers or aligned pairs of them.
type hexagon struct {
	hvxSize uint64 // of a vector register, or 0
}

// hvxSize returns the bytes in one of Hexagon's vector registers, or 0 if it has none.
func (p processor) hvxSize() uint64 {
	switch {
	case p.has(false, "hvx-length64b", "hvx hvx-length64b"):
		return 64
	case p.has(false, "hvx-length128b", "hvx hvx-length128b"):
		return 128
	}
	return 0
}

func (h hexagon) Classify(layout *irutil.Layout, sig Signature) (Passing, []Passing) {
	s, free := shapes{layout}, hexagonRegisters(6)
	args := make([]Passing, len(sig.Args))
	for i, arg := range sig.Args {
		if !arg.isLoweredPointer() { // clang doesn't count the register of an sret pointer either
			args[i] = h.argument(s, arg.Type, &free)
		}
	}
	return h.result(s, sig.Result.Type), args
}

func (h hexagon) result(s shapes, t *ir.Type) Passing {
	switch size := s.size(t); {
	case s.isFixedVector(t) && (size == h.hvxSize || size == 2*h.hvxSize):
		return Passing{Attrs: inReg}
	case size > 8 && (t.IsAggregate() || s.isFixedVector(t) || t.IsInt()):
		return s.indirect(t)
	case !t.IsAggregate():
		return direct(t)
	case size == 0:
		return Passing{Kind: Ignored}
	}
	return h.asInteger(s.size(t))
}

func (h hexagon) argument(s shapes, t *ir.Type, free *hexagonRegisters) Passing {
	size := s.size(t)
	switch {
	case s.isEmpty(t):
		return Passing{Kind: Ignored}
	case size > 8 && (t.IsAggregate() || t.IsInt()):
		return s.byVal(t, 1)
	}
	isInRegisters := size <= 8 && free.take(size)
	switch {
	case !t.IsAggregate():
		return direct(t)
	case isInRegisters || size <= s.align(t): // on the stack, an integer must not be aligned more than the struct
		return h.asInteger(size)
	}
	return s.byVal(t, 1)
}

func (hexagon) asInteger(size uint64) Passing { return coerced(intOfSize(1 << bits.Len64(size-1))) }

// hexagonRegisters counts those that are free.
type hexagonRegisters int

// take reports whether a value of up to 8 bytes finds room. A pair starts at an even register, and skips an odd one
// for good.
func (r *hexagonRegisters) take(size uint64) bool {
	needed := hexagonRegisters(1)
	if size > 4 {
		needed, *r = 2, *r&^1
	}
	if *r < needed {
		return false
	}
	*r -= needed
	return true
}
