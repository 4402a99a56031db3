package convention

import (
	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irutil"
)

// generic is what clang does for a target without rules of its own: every aggregate, even an empty one, goes through
// memory. PNaCl has the same rules.
type generic struct {
	widestInt int    // in bits, of those that are passed as they are
	longAlign uint64 // of long long in C, which may be more than the data layout gives i64
}

func (g generic) Classify(layout *irutil.Layout, sig Signature) (Passing, []Passing) {
	s := shapes{layout}
	return g.classify(s, sig.Result.Type, Indirect),
		classifyEach(sig.Args, func(t *ir.Type) Passing { return g.classify(s, t, ByVal) })
}

func (g generic) classify(s shapes, t *ir.Type, inMemory Kind) Passing {
	if t.IsAggregate() || isIntOver(t, g.widestInt) {
		return Passing{Kind: inMemory, Align: g.layOut(s, t).align}
	}
	return direct(t)
}

func (g generic) layOut(s shapes, t *ir.Type) cLayout {
	return s.inCWith(t, func(leaf *ir.Type) uint64 {
		switch {
		case s.isFixedVector(leaf):
			return s.size(leaf)
		case isIntOver(leaf, 32):
			return max(g.longAlign, s.align(leaf))
		}
		return s.align(leaf)
	})
}

func isIntOver(t *ir.Type, bits int) bool { return t.IsInt() && t.Bits() > bits }
