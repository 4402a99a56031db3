package convention

import (
	"slices"

	"github.com/gopt/gopt/internal/base/triple"
	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irutil"
)

// powerPC64 is the 64-bit ELF V2 ABI of OpenPOWER, in either byte order, or the big-endian V1 before it.
type powerPC64 struct {
	isV1 bool // has no homogeneous aggregates, and returns every struct through memory
}

// powerPC64For refuses AIX, soft float, and ELFv1 outside Linux.
func powerPC64For(m *ir.Module, t triple.Triple) Convention {
	abi := targetABI(m)
	if abi == "" && (t.Arch == "powerpc64le" || t.Has("musl", "openbsd")) {
		abi = "elfv2"
	}
	isV1 := (abi == "" || abi == "elfv1") && t.Arch == "powerpc64" && t.Has("linux") && !t.Has("musl")
	if abi != "elfv2" && !isV1 || t.Has("aix") || t.IsApple() || usesSoftFloat(m) {
		return nil
	}
	return powerPC64{isV1: isV1}
}

func (p powerPC64) Classify(layout *irutil.Layout, sig Signature) (Passing, []Passing) {
	s := shapes{layout}
	return p.result(s, sig.Result.Type), classifyEach(sig.Args, func(t *ir.Type) Passing { return p.argument(s, t) })
}

func (p powerPC64) result(s shapes, t *ir.Type) Passing {
	if !t.IsAggregate() || t.IsComplex() {
		return p.scalar(s, t)
	}
	if array := p.homogeneous(s, t); array != nil {
		return coerced(array)
	}
	switch size := s.size(t); {
	case p.isV1:
	case size == 0:
		return Passing{Kind: Ignored}
	case size <= 8:
		return coerced(intOfSize(size))
	case size <= 16:
		return Passing{Kind: Expanded, Parts: []Part{{ir.I64, 0}, {ir.I64, 8}}}
	}
	return s.indirect(t)
}

func (p powerPC64) argument(s shapes, t *ir.Type) Passing {
	switch {
	case isWiderThanI128(t):
		return s.byVal(t, 1)
	case !t.IsAggregate():
		return p.scalar(s, t)
	case t.IsComplex():
		return Passing{Kind: Expanded, Parts: slices.Collect(s.members(t))}
	}
	if one := s.singleElement(t); one != nil && (one.IsFloat() || one.IsVector() && s.size(one) == 16) {
		return coerced(one, inReg...)
	}
	if array := p.homogeneous(s, t); array != nil {
		return coerced(array)
	}
	slot := min(max(s.align(t), 8), 16)
	switch size := s.size(t); {
	case size == 0 || size > 64:
		return Passing{Kind: ByVal, Align: slot}
	case size <= 8:
		return coerced(intOfSize(size))
	default:
		return coerced(ir.ArrayOf(unitsIn(size, slot), intOfSize(slot)))
	}
}

// scalar leaves a vector as it is only if it fills a vector register.
func (powerPC64) scalar(s shapes, t *ir.Type) Passing {
	isVector := t.IsVector() && !t.IsScalable()
	switch {
	case isWiderThanI128(t), isVector && s.size(t) > 16:
		return s.indirect(t)
	case isVector && s.size(t) < 16:
		return coerced(intOfSize(s.size(t)))
	}
	return direct(t)
}

// homogeneous returns an aggregate that fits in 8 floating-point or vector registers as an array, or else nil.
func (p powerPC64) homogeneous(s shapes, t *ir.Type) *ir.Type {
	base, count := s.homogeneous(t, 8, func(leaf *ir.Type) bool {
		laneBits, _ := s.layout.SizeBits(leaf.Scalar())
		if leaf.IsVector() {
			return s.size(leaf) == 16 && laneBits == 8*s.size(leaf.Elem())
		}
		return leaf.IsFloat() && laneBits >= 32
	})
	switch {
	case p.isV1, base == nil, base == ir.PPCFP128 && count > 4: // each takes two registers
		return nil
	case base.IsVector(): // three lanes travel as four
		base = ir.VectorOf(16/s.size(base.Elem()), base.Elem())
	}
	return ir.ArrayOf(count, base)
}
