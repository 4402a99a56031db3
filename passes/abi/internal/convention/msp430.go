package convention

import (
	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irutil"
)

// msp430 is the generic convention, except that a _Complex travels as a pair.
type msp430 struct{}

func (msp430) Classify(layout *irutil.Layout, sig Signature) (Passing, []Passing) {
	s := shapes{layout}
	classify := func(t *ir.Type, inMemory Kind) Passing {
		if _, isComplex := complexOf(t); isComplex {
			return s.whole(t)
		}
		return generic{widestInt: 64}.classify(s, t, inMemory)
	}
	return classify(sig.Result.Type, Indirect),
		classifyEach(sig.Args, func(t *ir.Type) Passing { return classify(t, ByVal) })
}
