package pointsto

import (
	"slices"

	"github.com/gopt/gopt/internal/extent"
	"github.com/gopt/gopt/internal/intfact"
	"github.com/gopt/gopt/internal/propagate"
	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irutil"
)

// move is a getelementptr instruction or expression. With neither, it goes anywhere in the object.
type move struct {
	fn   *function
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
		gep, distance = &m.inst.Operation, b.distanceOf(m.fn, m.inst)
	case m.expr != nil:
		gep = &m.expr.Operation
		distance = distanceBy(b, gep, m.expr.Args[1:], nil)
	default:
		return target{object: t.object, offsets: anywhere}
	}
	if t.offsets = t.offsets.plus(distance); t.isInBounds && gep.Flags.Has(ir.InBounds) {
		t.offsets = t.offsets.upTo(t.object.size)
	} else {
		t.offsets = t.offsets.wrapped(max(extent.LeastIndexBits(b.layout, gep.Typ), 2))
		t.isInBounds = t.object.size < far && t.offsets.isWithin(0, t.object.size)
	}
	return t
}

func isVariable(v ir.Value) bool { return ir.LocalID(v) >= 0 }

// distanceOf analyses a function's integers only once an index matters, which in most functions none does.
func (b *builder) distanceOf(fn *function, gep *ir.Inst) Offsets {
	if !slices.ContainsFunc(gep.Args[1:], isVariable) {
		return distanceBy(b, &gep.Operation, gep.Args[1:], nil)
	}
	if fn.distances == nil {
		fn.distances = map[*ir.Inst]Offsets{}
		known := propagate.Solve(fn.Function, propagate.Options{Evaluator: b.evaluator.In(fn.Function)})
		defer known.Release()
		for inst := range fn.Insts() {
			if inst.Op == ir.OpGetElementPtr && slices.ContainsFunc(inst.Args[1:], isVariable) {
				factOf := func(i int) intfact.Fact { return known.OperandFact(inst, i+1) }
				if !known.Reaches(inst.Parent) {
					factOf = nil
				}
				fn.distances[inst] = distanceBy(b, &inst.Operation, inst.Args[1:], factOf)
			}
		}
	}
	return fn.distances[gep]
}

// distanceBy returns the sum of a getelementptr's steps, before it wraps around. factOf may be nil.
func distanceBy[V ir.Value](b *builder, gep *ir.Operation, indices []V, factOf func(int) intfact.Fact) Offsets {
	sum := exactly(0)
	for i, step := range irutil.Steps(b.layout, gep.Elem, indices) {
		lo, hi, stride := int64(-far), int64(far), sizeOrFar(step.Bytes, step.IsKnown)
		if step.IsField {
			lo, hi = 1, 1
		} else if propagate.IsTracked(indices[i].Type()) {
			fact := intfact.Full(indices[i].Type().Scalar().Bits())
			if c, ok := ir.Value(indices[i]).(ir.Constant); ok {
				fact = propagate.ConstantFact(c)
			} else if factOf != nil {
				fact = factOf(i)
			}
			if least, most, ok := fact.Int64Bounds(); ok {
				lo, hi = min(max(least, -far), far), min(max(most, -far), far)
			}
		}
		if gep.Flags.Has(ir.InBounds|ir.NUW) && hi >= 0 {
			lo = max(lo, 0)
		}
		if stride == far && (lo != 0 || hi != 0) {
			return anywhere
		}
		sum = sum.plus(multiples(stride, lo, hi))
	}
	return sum
}
