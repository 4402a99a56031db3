package pointsto

import (
	"github.com/gopt/gopt/internal/analysis/extent"
	"github.com/gopt/gopt/internal/analysis/intfact"
	"github.com/gopt/gopt/internal/analysis/propagate"
	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irutil"
)

// move is a getelementptr instruction or expression. With neither, it goes anywhere in the object.
type move struct {
	inst *ir.Inst
	expr *ir.ConstExpr
}

func (b *builder) addMove(from, to ref, m move) {
	if from == nothing || from == outside {
		b.addOutside(to) // some front ends write an integer's conversion as an offset from null
		return
	}
	b.moves = append(b.moves, m)
	b.addRule(from, rule{kind: movesTo, other: to, detail: int32(len(b.moves) - 1)})
}

func (b *builder) move(from, to ref, m *move) {
	if b.variables[from].isOutside {
		b.addOutside(to)
	}
	for _, t := range b.variables[from].targets {
		if !t.object.hasEscaped {
			t = b.moved(t, m)
		}
		b.addTarget(to, t)
	}
}

func (b *builder) moved(t target, m *move) target {
	var gep *ir.Operation
	var distance Offsets
	switch {
	case m.inst != nil:
		gep, distance = &m.inst.Operation, distanceBy(b, &m.inst.Operation, m.inst.Args[1:])
	case m.expr != nil:
		gep, distance = &m.expr.Operation, distanceBy(b, &m.expr.Operation, m.expr.Args[1:])
	default:
		return target{object: t.object, offsets: anywhere}
	}
	if t.offsets = t.offsets.plus(distance); t.isInBounds && gep.Flags.Has(ir.InBounds) {
		t.offsets = t.offsets.upTo(t.object.size)
	} else {
		t.offsets = t.offsets.wrapped(max(extent.LeastIndexBits(b.layout, gep.Typ), 2))
		t.isInBounds = t.object.size < unbounded && t.offsets.isWithin(0, t.object.size)
	}
	return t
}

// distanceBy returns the sum of a getelementptr's steps, before it wraps around. A variable index may be any number.
func distanceBy[V ir.Value](b *builder, gep *ir.Operation, indices []V) Offsets {
	sum := exactly(0)
	for i, step := range irutil.Steps(b.layout, gep.Elem, indices) {
		lo, hi, stride := int64(-unbounded), int64(unbounded), sizeOrFar(step.Bytes, step.IsKnown)
		if step.IsField {
			lo, hi = 1, 1
		} else if propagate.IsTracked(indices[i].Type()) {
			fact := intfact.Full(indices[i].Type().Scalar().Bits())
			if c, ok := ir.Value(indices[i]).(ir.Constant); ok {
				fact = propagate.ConstantFact(c)
			}
			if least, most, ok := fact.Int64Bounds(); ok {
				lo, hi = min(max(least, -unbounded), unbounded), min(max(most, -unbounded), unbounded)
			}
		}
		if gep.Flags.Has(ir.InBounds|ir.NUW) && hi >= 0 {
			lo = max(lo, 0)
		}
		if stride == unbounded && (lo != 0 || hi != 0) {
			return anywhere
		}
		sum = sum.plus(multiples(stride, lo, hi))
	}
	return sum
}
