package expand

import "github.com/gopt/gopt/ir"

func reductionExpansion(in ir.Intrinsic) expansion {
	switch in {
	case ir.IntrReduceAdd:
		return reduceBy(ir.OpAdd)
	case ir.IntrReduceMul:
		return func(w *writer) ir.Value { // NVPTX can't multiply i1
			return reduceBy(choose(width(w.call) == 1, ir.OpAnd, ir.OpMul))(w)
		}
	case ir.IntrReduceAnd:
		return reduceBy(ir.OpAnd)
	case ir.IntrReduceOr:
		return reduceBy(ir.OpOr)
	case ir.IntrReduceXor:
		return reduceBy(ir.OpXor)
	case ir.IntrReduceSMax, ir.IntrReduceSMin, ir.IntrReduceUMax, ir.IntrReduceUMin:
		return func(w *writer) ir.Value { return w.extremeLane(preference(w.in), w.args[0]) }
	case ir.IntrReduceFMax, ir.IntrReduceFMin, ir.IntrReduceFMaximum, ir.IntrReduceFMinimum:
		return func(w *writer) ir.Value { return w.reduce(w.frozen(w.args[0]), w.floatExtreme) }
	case ir.IntrReduceFAdd, ir.IntrReduceFMul:
		return reduceFloats
	case ir.IntrPartialReduceAdd:
		return partialSum
	case ir.IntrCttzElts:
		return countZeroLanes
	}
	return nil
}

// reduce combines the halves of a vector until one lane is left.
func (w *writer) reduce(v ir.Value, combine func(x, y ir.Value) ir.Value) ir.Value {
	count := lanes(v)
	if count == 1 {
		return w.lane(v, 0)
	}
	var result ir.Value
	if half := count / 2; half == 1 {
		result = combine(w.lane(v, 0), w.lane(v, 1))
	} else {
		result = w.reduce(combine(w.slice(v, 0, half), w.slice(v, half, half)), combine)
	}
	if count%2 == 1 {
		return combine(result, w.lane(v, count-1))
	}
	return result
}

func reduceBy(op ir.Opcode) expansion {
	return func(w *writer) ir.Value {
		return w.reduce(w.args[0], func(x, y ir.Value) ir.Value { return w.Binary(op, x, y) })
	}
}

func (w *writer) extremeLane(pred ir.Predicate, v ir.Value) ir.Value {
	return w.reduce(w.frozen(v), func(x, y ir.Value) ir.Value { return w.extreme(pred, x, y) })
}

// reduceFloats goes lane by lane, unless it may reassociate.
func reduceFloats(w *writer) ir.Value {
	op := choose(w.in == ir.IntrReduceFAdd, ir.OpFAdd, ir.OpFMul)
	combine := func(x, y ir.Value) ir.Value { return w.withCallFlags(w.Binary(op, x, y)) }
	result, v := w.args[0], w.args[1]
	if w.call.Flags.Has(ir.Reassoc) {
		return combine(result, w.reduce(v, combine))
	}
	for i := range lanes(v) {
		result = combine(result, w.lane(v, i))
	}
	return result
}

// partialSum may add any lane to any. It adds whole slices.
func partialSum(w *writer) ir.Value {
	sum, v := w.args[0], w.args[1]
	if lanes(v)%lanes(sum) != 0 || !sum.Type().Elem().IsInt() {
		return w.fail(sum.Type())
	}
	for at := 0; at < lanes(v); at += lanes(sum) {
		sum = w.Add(sum, w.slice(v, at, lanes(sum)))
	}
	return sum
}

// countZeroLanes finds the least index of a lane that is not zero.
func countZeroLanes(w *writer) ir.Value {
	v := w.args[0]
	if !v.Type().Elem().IsInt() {
		return w.fail(w.call.Typ)
	}
	indexes := steps(ir.I32, lanes(v))
	first := w.extremeLane(ir.ULT, w.Select(w.compare(ir.NE, v, 0), indexes, like(indexes, lanes(v))))
	return w.resize(first, width(w.call), false)
}
