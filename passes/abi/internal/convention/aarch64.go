package convention

import (
	"slices"
	"strings"

	"github.com/gopt/gopt/internal/base/triple"
	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irutil"
)

// aarch64 is AAPCS64, little-endian, or Apple's or Microsoft's variant of it.
type aarch64 struct {
	shapes
	isApple, isAndroid, isWindows bool
}

func aarch64For(m *ir.Module, t triple.Triple) Convention {
	if t.IsWindows() && !isMSVCOrMinGW(t) || strings.HasPrefix(m.Triple, "arm64ec") || t.Has("gnu_ilp32", "macho") ||
		!slices.Contains([]string{"", "aapcs", "darwinpcs"}, targetABI(m)) {
		return nil
	}
	return aarch64{isApple: t.IsApple(), isAndroid: t.Has("android", "ohos"), isWindows: t.IsWindows()}
}

func (c aarch64) Classify(layout *irutil.Layout, s Signature) (Passing, []Passing) {
	c.layout = layout
	return c.result(s.Result.Type), classifyEach(s.Args, func(t *ir.Type) Passing { return c.arg(t, s.Variadic) })
}

func (c aarch64) result(t *ir.Type) Passing {
	base, _ := c.homogeneous(t, 4, c.isBase)
	switch size := c.size(t); {
	case c.isFixedVector(t) && size > 16:
		return Passing{Kind: Indirect, Align: 16}
	case !t.IsAggregate():
		return c.scalar(t)
	case size == 0:
		return Passing{Kind: Ignored}
	case base != nil:
		return c.asItIs(t)
	case size > 16:
		return c.indirect(t).alignedAtMost(16)
	case size <= 8:
		return coerced(intOfSize(size))
	}
	return coerced(c.words(t, ir.I64))
}

func (c aarch64) arg(t *ir.Type, inVariadic bool) Passing {
	base, count := c.homogeneous(t, 4, c.isBase)
	if c.isWindows && inVariadic { // even its named arguments use no float registers
		base = nil
	}
	switch size := c.size(t); {
	case c.isFixedVector(t):
		return c.vector(t)
	case !t.IsAggregate():
		return c.scalar(t)
	case size == 0:
		return Passing{Kind: Ignored}
	case base != nil && (c.isApple || c.isWindows):
		return coerced(ir.ArrayOf(count, c.widened(base)))
	case base != nil:
		return coerced(ir.ArrayOf(count, c.widened(base)), alignStack(min(max(c.align(t), 8), 16)))
	case size > 16:
		return c.indirect(t).alignedAtMost(16)
	case c.holdsOnlyPointers(t):
		return coerced(c.words(t, c.firstLeaf(t)))
	}
	return coerced(c.words(t, ir.I64))
}

func (c aarch64) scalar(t *ir.Type) Passing {
	if c.isApple {
		return direct(t)
	}
	return Passing{}
}

func (c aarch64) vector(t *ir.Type) Passing {
	switch size := c.size(t); {
	case isPowerOfTwo(t.Len()) && (size == 8 || size == 16 && t.Len() > 1):
		return Passing{}
	case size <= 2 && c.isAndroid:
		return coerced(ir.I16)
	case size > 16:
		return Passing{Kind: Indirect, Align: 16}
	}
	return coerced(c.wordVector(t))
}

// words returns the one or two registers that hold t. An i128 asks for an even pair.
func (c aarch64) words(t, word *ir.Type) *ir.Type {
	switch {
	case c.size(t) <= 8:
		return word
	case c.align(t) >= 16:
		return ir.I128
	}
	return ir.ArrayOf(2, word)
}

func (c aarch64) isBase(t *ir.Type) bool { return t.IsFloat() || c.isShortVector(t) }

func (c aarch64) holdsOnlyPointers(t *ir.Type) bool {
	switch t.Kind() {
	case ir.ArrayKind:
		return c.holdsOnlyPointers(t.Elem())
	case ir.StructKind:
		return !c.isEmpty(t) &&
			!slices.ContainsFunc(fieldsOf(t), func(f *ir.Type) bool { return !c.holdsOnlyPointers(f) })
	}
	return t.IsPointer() && t.AddrSpace() == 0
}
