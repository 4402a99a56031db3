package eval

import (
	"github.com/gopt/gopt/feature"
	"github.com/gopt/gopt/ir"
)

// position returns the value of an index, or the largest one if it doesn't fit.
func position(index ir.Constant) (uint64, bool) {
	c, ok := index.(*ir.ConstInt)
	if !ok {
		return 0, false
	}
	if i, fits := c.Uint64(); fits {
		return i, true
	}
	return 1<<64 - 1, true
}

// isBadLane reports whether an index is, or as undef can be, beyond a vector of type t.
func isBadLane(t *ir.Type, index ir.Constant) bool {
	if isUndef(index) { // a narrow one can't get there
		return index.Type().Bits() >= 64 || !t.IsScalable() && t.Len() < 1<<index.Type().Bits()
	}
	i, known := position(index)
	return isPoison(index) || known && i >= t.Len() && !t.IsScalable()
}

func extractElement(vector, index ir.Constant) ir.Constant {
	t := vector.Type()
	if isBadLane(t, index) {
		return ir.Poison(t.Elem())
	}
	if i, known := position(index); known || isUndef(index) {
		if lane := ir.Member(vector, i); lane != nil {
			return lane
		}
	}
	return splatLane(vector) // an index beyond it would give poison
}

func (e Evaluator) insertElement(vector, lane, index ir.Constant) ir.Constant {
	t := vector.Type()
	if isBadLane(t, index) {
		return ir.Poison(t)
	}
	if old := splatLane(vector); old != nil && sameValue(old, lane) {
		return vector
	}
	at, known := position(index)
	switch {
	case !known && !isUndef(index):
		return nil
	case t.IsScalable() && at == 0 && isUndefOrPoison(vector) && (isPoison(vector) || e.isWellDefined(lane)):
		return e.splat(t, lane) // the first half of a splat: the other lanes may be anything
	}
	return e.withMember(vector, at, lane)
}

func (e Evaluator) withMember(c ir.Constant, at uint64, member ir.Constant) ir.Constant {
	return e.generate(c.Type(), func(i uint64) ir.Constant {
		if i == at {
			return member
		}
		return ir.Member(c, i)
	})
}

func (e Evaluator) shuffle(t *ir.Type, a, b, mask ir.Constant) ir.Constant {
	return e.lanewise(t, []ir.Constant{mask}, func(lane *ir.Type, index []ir.Constant) ir.Constant {
		i, known := position(index[0])
		switch n := a.Type().Len(); {
		case isUndef(index[0]) && !e.module.Dialect.Has(feature.PoisonMasks):
			return ir.Undef(lane)
		case isUndefOrPoison(index[0]):
			return ir.Poison(lane)
		case !known:
			return nil
		case i == 0:
			return firstLane(a)
		case i < n:
			return ir.Member(a, i)
		default:
			return ir.Member(b, i-n)
		}
	})
}

func extractValue(c ir.Constant, path []ir.Constant) ir.Constant {
	for _, index := range path {
		i, _ := position(index)
		if c = ir.Member(c, i); c == nil {
			return nil
		}
	}
	return ifSmall(c)
}

func (e Evaluator) insertValue(c, member ir.Constant, path []ir.Constant) ir.Constant {
	if len(path) == 0 {
		return member
	}
	i, _ := position(path[0])
	old := ir.Member(c, i)
	if old == nil {
		return nil
	}
	changed := e.insertValue(old, member, path[1:])
	switch {
	case changed == nil || changed.Type().Kind() == ir.TokenKind:
		return nil
	case sameValue(changed, old):
		return c
	}
	return ifSmall(e.withMember(c, i, changed))
}
