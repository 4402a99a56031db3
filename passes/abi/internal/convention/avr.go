package convention

import (
	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irutil"
)

// avr passes every aggregate by its members, and returns small ones in registers.
type avr struct {
	argumentSize, resultSize uint64 // the bytes that registers hold
}

// avrFor has fewer registers for the reduced core, avrtiny.
func avrFor(features Features) Convention {
	if features.isTiny {
		return avr{argumentSize: 6, resultSize: 4}
	}
	return avr{argumentSize: 18, resultSize: 8}
}

func (p processor) isAVRTiny() bool {
	const cpus names = "avrtiny attiny4 attiny5 attiny9 attiny10 attiny20 attiny40 attiny102 attiny104"
	return p.has(cpus.include(p.cpu), "avrtiny tinyencoding", "tinyencoding")
}

func (a avr) Classify(layout *irutil.Layout, sig Signature) (Passing, []Passing) {
	s, free := shapes{layout}, a.argumentSize
	result := a.result(s, sig.Result.Type)
	switch {
	case sig.Variadic:
		free = 0
	case result.Kind == Indirect:
		free -= 2
	}
	return result, classifyEach(sig.Args, func(t *ir.Type) Passing {
		size := s.size(t)
		isExtended := t.IsInt() && size == 1 && free > 0
		free -= min(free, 2*unitsIn(size, 2))
		switch {
		case t.IsAggregate():
			return s.flattened(t)
		case isExtended:
			return direct(t)
		}
		return Passing{IsUnextended: true}
	})
}

func (a avr) result(s shapes, t *ir.Type) Passing {
	switch size := s.size(t); {
	case size > a.resultSize:
		return s.indirect(t)
	case t.IsAggregate():
		return s.whole(t)
	default:
		return Passing{IsUnextended: size == 1}
	}
}
