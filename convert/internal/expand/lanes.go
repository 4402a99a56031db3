package expand

import (
	"math/bits"

	"github.com/gopt/gopt/ir"
)

func laneExpansion(in ir.Intrinsic) expansion {
	switch {
	case ir.IntrVectorInterleave2 <= in && in <= ir.IntrVectorInterleave8:
		return interleave
	case ir.IntrVectorDeinterleave2 <= in && in <= ir.IntrVectorDeinterleave8:
		return deinterleave
	}
	switch in {
	case ir.IntrVectorReverse:
		return reverse
	case ir.IntrVectorSplice, ir.IntrVectorSpliceLeft, ir.IntrVectorSpliceRight:
		return splice
	case ir.IntrVectorExtract:
		return extract
	case ir.IntrVectorInsert:
		return insert
	case ir.IntrStepVector:
		return stepVector
	case ir.IntrGetActiveLaneMask:
		return activeLaneMask
	case ir.IntrExtractLastActive:
		return lastActiveLane
	case ir.IntrVectorCompress:
		return compress
	}
	return nil
}

func lanes(v ir.Value) int { return int(v.Type().Len()) }

func index(i int) ir.Constant { return ir.NewInt(ir.I32, int64(i)) }

// steps returns <0, 1, 2, ...>.
func steps(elem *ir.Type, count int) ir.Constant {
	return vector(elem, count, func(i int) ir.Constant { return ir.NewInt(elem, int64(i)) })
}

func (w *writer) lane(v ir.Value, i int) ir.Value { return w.ExtractElement(v, index(i)) }

// shuffle makes a vector whose lane i is lane from(i) of x followed by y.
func (w *writer) shuffle(x, y ir.Value, count int, from func(i int) int) ir.Value {
	return w.ShuffleVector(x, y, vector(ir.I32, count, func(i int) ir.Constant { return index(from(i)) }))
}

// pick is shuffle for one vector.
func (w *writer) pick(v ir.Value, count int, from func(i int) int) ir.Value {
	return w.shuffle(v, ir.Undef(v.Type()), count, from)
}

func (w *writer) slice(v ir.Value, at, count int) ir.Value {
	return w.pick(v, count, func(i int) int { return at + i })
}

// scatter puts lane i of part in lane at+i*stride of whole.
func (w *writer) scatter(whole, part ir.Value, at, stride int) ir.Value {
	count := lanes(whole)
	padded := w.pick(part, count, func(i int) int { return i % lanes(part) })
	return w.shuffle(whole, padded, count, func(i int) int {
		from := (i - at) / stride
		return choose(i >= at && (i-at)%stride == 0 && from < lanes(part), count+from, i)
	})
}

func reverse(w *writer) ir.Value {
	count := lanes(w.call)
	return w.pick(w.args[0], count, func(i int) int { return count - 1 - i })
}

func splice(w *writer) ir.Value {
	count := lanes(w.call)
	at := w.immediate(2, choose(w.in == ir.IntrVectorSplice, -count, 0), count)
	if w.in == ir.IntrVectorSpliceRight {
		at = count - at
	} else if at < 0 {
		at += count
	}
	return w.shuffle(w.args[0], w.args[1], count, func(i int) int { return at + i })
}

func extract(w *writer) ir.Value {
	at := w.immediate(1, 0, lanes(w.args[0])-lanes(w.call))
	if w.hasFailed {
		return nil
	}
	return w.slice(w.args[0], at, lanes(w.call))
}

func insert(w *writer) ir.Value {
	at := w.immediate(2, 0, lanes(w.call)-lanes(w.args[1]))
	if w.hasFailed {
		return nil
	}
	return w.scatter(w.args[0], w.args[1], at, 1)
}

func interleave(w *writer) ir.Value {
	ways, count := len(w.args), lanes(w.args[0])
	if lanes(w.call) != ways*count {
		return w.fail(w.call.Typ)
	}
	// The lanes of the other parts get those of the first for now.
	result := w.shuffle(w.args[0], w.args[1], ways*count, func(i int) int { return i/ways + choose(i%ways == 1, count, 0) })
	for at := 2; at < ways; at++ {
		result = w.scatter(result, w.args[at], at, ways)
	}
	return result
}

func deinterleave(w *writer) ir.Value {
	parts := w.call.Typ.Fields()
	count := int(parts[0].Len())
	if lanes(w.args[0]) != len(parts)*count {
		return w.fail(w.call.Typ)
	}
	var result ir.Value = ir.Undef(w.call.Typ)
	for at := range parts {
		result = w.InsertValue(result, w.pick(w.args[0], count, func(i int) int { return at + i*len(parts) }), at)
	}
	return result
}

func stepVector(w *writer) ir.Value {
	if !w.call.Typ.Elem().IsInt() {
		return w.fail(w.call.Typ)
	}
	return steps(w.call.Typ.Elem(), lanes(w.call))
}

// activeLaneMask tests i < n - base, because base + i could wrap.
func activeLaneMask(w *writer) ir.Value {
	if !w.call.Typ.IsVector() {
		return w.fail(w.call.Typ)
	}
	base, n := w.frozenPair()
	count := lanes(w.call)
	left := w.resize(w.Sub(w.extreme(ir.UGT, n, base), base), max(width(n), bits.Len(uint(count))), false)
	indexes := steps(left.Type(), count)
	inFirstLane := w.InsertElement(ir.Undef(indexes.Type()), left, index(0))
	return w.ICmp(ir.ULT, indexes, w.pick(inFirstLane, count, func(int) int { return 0 }))
}

func lastActiveLane(w *writer) ir.Value {
	v, mask, result := w.args[0], w.args[1], w.args[2]
	for i := range lanes(v) {
		result = w.Select(w.lane(mask, i), w.lane(v, i), result)
	}
	return result
}

func compress(w *writer) ir.Value {
	v, mask, result := w.args[0], w.frozen(w.args[1]), w.args[2]
	var next ir.Value = index(0)
	for i := range lanes(v) {
		isKept := w.lane(mask, i)
		result = w.Select(isKept, w.InsertElement(result, w.lane(v, i), next), result)
		next = w.Add(next, w.ZExt(isKept, ir.I32))
	}
	return result
}
