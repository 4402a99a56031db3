package convention

import (
	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irutil"
)

// wasm is the Basic C ABI of WebAssembly's tool conventions.
type wasm struct{}

// wasmFor refuses the experimental ABI that returns several values.
func wasmFor(m *ir.Module) Convention {
	if abi := targetABI(m); abi != "" && abi != "mvp" {
		return nil
	}
	return wasm{}
}

func (wasm) Classify(layout *irutil.Layout, sig Signature) (Passing, []Passing) {
	s := shapes{layout}
	classify := func(t *ir.Type) Passing {
		switch {
		case !t.IsAggregate() && !isWiderThanI128(t):
			return direct(t)
		case s.isEmpty(t):
			return Passing{Kind: Ignored}
		}
		if element := s.singleElement(t); element != nil {
			return coerced(element)
		}
		return s.byVal(t, 1)
	}
	result := classify(sig.Result.Type)
	if result.Kind == ByVal {
		result.Kind = Indirect
	}
	return result, classifyEach(sig.Args, classify)
}

// isWiderThanI128 reports whether t is a _BitInt that goes through memory.
func isWiderThanI128(t *ir.Type) bool { return t.IsInt() && t.Bits() > 128 }
