package floatfact

import (
	"github.com/gopt/gopt/internal/num/softfloat"
	"github.com/gopt/gopt/ir"
)

// Satisfying returns a, given that `a pred b` holds.
func Satisfying(pred ir.Predicate, a, b Fact) Fact {
	allowed := Empty(a.format)
	if pred&ir.FloatUNO != 0 {
		if b.nan {
			return a
		}
		allowed.nan = true
	}
	if pred&ir.FloatOEQ != 0 {
		allowed = Join(allowed, b.WithoutNaN().WithEitherZero())
	}
	if pred&ir.FloatOLT != 0 {
		allowed = Join(allowed, below(b))
	}
	if pred&ir.FloatOGT != 0 {
		allowed = Join(allowed, Neg(below(Neg(b))))
	}
	return Meet(a, allowed)
}

// Subnormals returns the values of a that a comparison may take for zero, where subnormals are flushed.
func Subnormals(a Fact) Fact {
	return Meet(a, OfClasses(a.format, softfloat.ClassNegSubnormal|softfloat.ClassPosSubnormal))
}

// below returns the numbers that are less than some value of b.
func below(b Fact) Fact {
	less := Full(b.format).WithoutNaN()
	up, down := &less.sides[positive], &less.sides[negative]
	up.inf = false
	switch top := b.sides[positive]; {
	case top.inf:
	case top.finite:
		up.hi = top.hi
	case b.MayBeZero():
		*up, down.zero = side{}, false
	case b.sides[negative].finite:
		*up, down.zero, down.lo = side{}, false, b.sides[negative].lo
	default:
		return Empty(b.format)
	}
	return less
}
