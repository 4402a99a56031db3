package convention

import (
	"math"

	"github.com/gopt/gopt/internal/base/triple"
	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irutil"
)

// systemZ is the s390x supplement to the ELF ABI.
type systemZ struct {
	hasVectors bool // the vector ABI of z13 and later
	hasNoExt   bool // the dialect can say that a narrow integer needs no extension
}

// systemZFor refuses z/OS and soft float.
func systemZFor(m *ir.Module, t triple.Triple, features Features) Convention {
	if !t.Has("linux") || usesSoftFloat(m) {
		return nil
	}
	return systemZ{hasVectors: features.vectorSize > 0, hasNoExt: m.Dialect.Release() >= 20}
}

func (z systemZ) Classify(layout *irutil.Layout, sig Signature) (Passing, []Passing) {
	s := shapes{layout}
	result := z.argument(s, sig.Result.Type)
	if sig.Result.Type.IsAggregate() {
		result = z.indirect(s, sig.Result.Type)
	}
	return result, classifyEach(sig.Args, func(t *ir.Type) Passing { return z.argument(s, t) })
}

func (z systemZ) argument(s shapes, t *ir.Type) Passing {
	// Arrays and empty members count here, unlike on other targets.
	sole := t
	for sole.Kind() == ir.StructKind && sole.Len() == 1 {
		sole = sole.Member(0)
	}
	size := s.size(t)
	inVectorRegister := z.hasVectors && sole.IsVector() && size <= 16
	switch {
	case t.IsScalable(), !t.IsAggregate() && !t.IsVector() && size <= 8, t.IsVector() && inVectorRegister:
		return direct(t)
	case inVectorRegister, sole.IsFloat() && size <= 8:
		return coerced(sole)
	case t.IsVector(), t.IsComplex(), size != 1 && size != 2 && size != 4 && size != 8:
		return z.indirect(s, t)
	case size < 8 && z.hasNoExt:
		return coerced(intOfSize(size), ir.Attr{Name: "noext"})
	}
	return coerced(intOfSize(size))
}

func (z systemZ) indirect(s shapes, t *ir.Type) Passing {
	return Passing{Kind: Indirect, Align: s.inC(t, z.vectorAlignLimit()).align}
}

func (z systemZ) vectorAlignLimit() uint64 {
	if z.hasVectors {
		return 8
	}
	return math.MaxUint64
}
