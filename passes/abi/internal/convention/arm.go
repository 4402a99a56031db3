package convention

import (
	"slices"
	"strings"

	"github.com/gopt/gopt/internal/base/triple"
	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irutil"
)

// arm is AAPCS, little-endian: the base standard, or with hardFloat its VFP variant.
type arm struct {
	shapes
	hardFloat bool
	hasHalf   bool // vectors of half are native
}

// armFor knows only the triples that name the EABI, on systems where clang takes the float ABI from that name.
func armFor(m *ir.Module, t triple.Triple, features Features) map[string]Convention {
	if !t.IsArch("arm", "thumb") || strings.Contains(t.Arch, "eb") || !t.Has("eabi", "gnueabi", "musleabi") ||
		t.IsApple() || t.IsWindows() || t.Has("fuchsia", "openbsd") || t.Has("freebsd") && t.Has("eabihf", "musleabihf") ||
		!slices.Contains([]string{"", "aapcs", "aapcs-linux"}, targetABI(m)) {
		return nil
	}
	soft := arm{hasHalf: features.hasHalf}
	hard := arm{hasHalf: soft.hasHalf, hardFloat: true}
	conventions := map[string]Convention{"": soft, "arm_aapcscc": soft, "arm_aapcs_vfpcc": hard}
	if isHardFloat(t) && !features.softFloat {
		conventions[""] = hard
	}
	return conventions
}

func isHardFloat(t triple.Triple) bool { return t.Has("eabihf", "gnueabihf", "musleabihf") }

func (c arm) Classify(layout *irutil.Layout, s Signature) (Passing, []Passing) {
	c.layout, c.hardFloat = layout, c.hardFloat && !s.Variadic
	return c.result(s.Result.Type), classifyEach(s.Args, c.arg)
}

func (c arm) result(t *ir.Type) Passing {
	if passing, ok := c.inFloatRegisters(t); ok {
		passing.Attrs = nil // a result is never on the stack
		return passing
	}
	switch size := c.size(t); {
	case c.isFixedVector(t) && size > 16:
		return Passing{Kind: Indirect, Align: 8}
	case c.isForeignVector(t):
		return coerced(c.wordVector(t))
	case !t.IsAggregate():
		return direct(t)
	case size == 0:
		return Passing{Kind: Ignored}
	case size <= 2:
		return coerced(intOfSize(size))
	case size <= 4:
		return coerced(ir.I32)
	}
	return c.indirect(t).alignedAtMost(8)
}

func (c arm) arg(t *ir.Type) Passing {
	if passing, ok := c.inFloatRegisters(t); ok {
		return passing
	}
	size, word := c.size(t), min(max(c.align(t), 4), 8)
	isOddVector := c.isForeignVector(t) || c.isFixedVector(t) && (size <= 4 || !isPowerOfTwo(t.Len()))
	switch {
	case isOddVector && size > 16:
		return Passing{Kind: Indirect, Align: 8}
	case isOddVector:
		return coerced(c.wordVector(t))
	case !t.IsAggregate():
		return direct(t)
	case size == 0:
		return Passing{Kind: Ignored}
	case size > 64:
		return Passing{Kind: ByVal, Align: word}
	}
	return coerced(ir.ArrayOf(unitsIn(size, word), intOfSize(word)))
}

// inFloatRegisters passes a homogeneous aggregate.
func (c arm) inFloatRegisters(t *ir.Type) (Passing, bool) {
	base, count := c.homogeneous(t, 4, func(t *ir.Type) bool {
		return t == ir.Float || t == ir.Double || c.isShortVector(t)
	})
	if base == nil || !c.hardFloat {
		return Passing{}, false
	}
	for leaf := range c.leaves(t) {
		if leaf.Type.IsVector() && leaf.Type.Elem().IsFloat() && leaf.Type.Elem().Bits() == 16 && !c.hasHalf {
			return coerced(ir.ArrayOf(count, c.wordVector(base))), true
		}
	}
	if c.align(t) >= 8 && c.align(base) < 8 {
		return c.asItIs(t, alignStack(8)), true
	}
	return c.asItIs(t), true
}

// isForeignVector reports whether t is a vector whose lanes the back end would widen.
func (c arm) isForeignVector(t *ir.Type) bool {
	return c.isFixedVector(t) && t.Elem() == ir.Half && !c.hasHalf
}
