package eval

import (
	"slices"

	"github.com/gopt/gopt/internal/num/apint"
	"github.com/gopt/gopt/internal/num/softfloat"
	"github.com/gopt/gopt/ir"
)

func vectorIntrinsics() []intrinsic {
	return []intrinsic{
		{ir.IntrReduceAdd, reduceInts(apint.Int.Add), anyEnvironment},
		{ir.IntrReduceMul, reduceInts(apint.Int.Mul), anyEnvironment},
		{ir.IntrReduceAnd, reduceInts(apint.Int.And), anyEnvironment},
		{ir.IntrReduceOr, reduceInts(apint.Int.Or), anyEnvironment},
		{ir.IntrReduceXor, reduceInts(apint.Int.Xor), anyEnvironment},
		{ir.IntrReduceSMax, reduceInts(apint.SMax), anyEnvironment},
		{ir.IntrReduceSMin, reduceInts(apint.SMin), anyEnvironment},
		{ir.IntrReduceUMax, reduceInts(apint.UMax), anyEnvironment},
		{ir.IntrReduceUMin, reduceInts(apint.UMin), anyEnvironment},
		{ir.IntrReduceFAdd, reduce(rounded(operator(ir.OpFAdd))), defaultEnvironment},
		{ir.IntrReduceFMul, reduce(rounded(operator(ir.OpFMul))), defaultEnvironment},
		{ir.IntrReduceFMax, reduce(extremum(softfloat.Greater, skipsQuietNaN)), defaultEnvironment},
		{ir.IntrReduceFMin, reduce(extremum(softfloat.Less, skipsQuietNaN)), defaultEnvironment},
		{ir.IntrReduceFMaximum, reduce(extremum(softfloat.Greater, givesNaN)), defaultEnvironment},
		{ir.IntrReduceFMinimum, reduce(extremum(softfloat.Less, givesNaN)), defaultEnvironment},
		{ir.IntrVectorExtract, foldSubvectorExtract, anyEnvironment},
		{ir.IntrVectorInsert, foldSubvectorInsert, anyEnvironment},
		{ir.IntrVectorReverse, foldReverse, anyEnvironment},
		{ir.IntrMaskedLoad, foldMaskedLoad, anyEnvironment},
		{ir.IntrGetActiveLaneMask, foldActiveLaneMask, anyEnvironment},
		{ir.IntrVectorInterleave2, foldInterleave, anyEnvironment},
		{ir.IntrVectorInterleave3, foldInterleave, anyEnvironment},
		{ir.IntrVectorInterleave4, foldInterleave, anyEnvironment},
		{ir.IntrVectorInterleave5, foldInterleave, anyEnvironment},
		{ir.IntrVectorInterleave6, foldInterleave, anyEnvironment},
		{ir.IntrVectorInterleave7, foldInterleave, anyEnvironment},
		{ir.IntrVectorInterleave8, foldInterleave, anyEnvironment},
		{ir.IntrVectorDeinterleave2, deinterleave(2), anyEnvironment},
		{ir.IntrVectorDeinterleave3, deinterleave(3), anyEnvironment},
		{ir.IntrVectorDeinterleave4, deinterleave(4), anyEnvironment},
		{ir.IntrVectorDeinterleave5, deinterleave(5), anyEnvironment},
		{ir.IntrVectorDeinterleave6, deinterleave(6), anyEnvironment},
		{ir.IntrVectorDeinterleave7, deinterleave(7), anyEnvironment},
		{ir.IntrVectorDeinterleave8, deinterleave(8), anyEnvironment},
	}
}

func reduceInts(op func(x, y apint.Int) apint.Int) folder {
	return reduce(onInts(func(_ *ir.Type, x []apint.Int) ir.Constant { return IntConstant(op(x[0], x[1])) }, nil))
}

// reduce combines the start value, if there is one, and the lanes from first to last.
func reduce(combine folder) folder {
	return func(c call, t *ir.Type, args []ir.Constant) ir.Constant {
		start, vector := args[:len(args)-1], args[len(args)-1]
		lanes := c.lanes(vector)
		if lanes == nil {
			return c.reduceSplat(combine, start, ir.UniformValue(vector))
		}
		operands := slices.Concat(start, lanes)
		result := operands[0]
		for _, operand := range operands[1:] {
			if result = combine(c, t, []ir.Constant{result, operand}); result == nil {
				return nil
			}
		}
		return result
	}
}

// reduceSplat reduces any number of equal lanes, if after the first of them one more changes nothing.
func (c call) reduceSplat(combine folder, start []ir.Constant, lane ir.Constant) ir.Constant {
	if lane == nil {
		return nil
	}
	result := lane
	if len(start) > 0 {
		if result = combine(c, lane.Type(), []ir.Constant{start[0], lane}); result == nil {
			return nil
		}
	}
	if next := combine(c, lane.Type(), []ir.Constant{result, lane}); next == nil || !ir.Identical(next, result) {
		return nil
	}
	return result
}

// sharedSplat returns the vector of type t that has the one value in all lanes of all vectors, or nil.
func (c call) sharedSplat(t *ir.Type, vectors ...ir.Constant) ir.Constant {
	lane := ir.UniformValue(vectors[0])
	for _, vector := range vectors {
		if other := ir.UniformValue(vector); other == nil || !ir.Identical(lane, other) {
			return nil
		}
	}
	return c.lanewise(t, []ir.Constant{lane}, func(*ir.Type, []ir.Constant) ir.Constant { return lane })
}

// laneRange returns the lanes that a subvector of type t takes at a constant index, or nil if it doesn't fit.
func laneRange(lanes []ir.Constant, t *ir.Type, index ir.Constant) []ir.Constant {
	at, known := Int(index)
	if !known || t.IsScalable() || at.Low64() > uint64(len(lanes)) || t.Len() > uint64(len(lanes))-at.Low64() {
		return nil
	}
	return lanes[at.Low64():][:t.Len()]
}

func foldSubvectorExtract(c call, t *ir.Type, args []ir.Constant) ir.Constant {
	if part := laneRange(c.lanes(args[0]), t, args[1]); part != nil {
		return c.aggregate(t, slices.Clone(part))
	}
	return c.sharedSplat(t, args[0])
}

func foldSubvectorInsert(c call, t *ir.Type, args []ir.Constant) ir.Constant {
	lanes, inserted := slices.Clone(c.lanes(args[0])), c.lanes(args[1])
	if part := laneRange(lanes, args[1].Type(), args[2]); part != nil && inserted != nil {
		copy(part, inserted)
		return c.aggregate(t, lanes)
	}
	return c.sharedSplat(t, args[0], args[1])
}

func foldReverse(c call, t *ir.Type, args []ir.Constant) ir.Constant {
	lanes := slices.Clone(c.lanes(args[0]))
	if lanes == nil {
		return c.sharedSplat(t, args[0])
	}
	slices.Reverse(lanes)
	return c.aggregate(t, lanes)
}

func dividesInto(whole, part *ir.Type, factor int) bool {
	return whole.IsScalable() == part.IsScalable() && whole.Len() == part.Len()*uint64(factor)
}

func foldInterleave(c call, t *ir.Type, args []ir.Constant) ir.Constant {
	if !dividesInto(t, args[0].Type(), len(args)) {
		return nil
	}
	lanes := c.blankLanes(t)
	for i, arg := range args {
		part := c.lanes(arg)
		if part == nil || lanes == nil {
			return c.sharedSplat(t, args...)
		}
		for j, lane := range part {
			lanes[j*len(args)+i] = lane
		}
	}
	return c.aggregate(t, lanes)
}

// blankLanes returns lanes to fill in for a vector of type t, or nil if it is scalable or too long.
func (c call) blankLanes(t *ir.Type) []ir.Constant { return slices.Clone(c.lanes(ir.Poison(t))) }

func deinterleave(factor int) folder {
	parts := make([]folder, factor)
	for first := range parts {
		parts[first] = func(c call, t *ir.Type, args []ir.Constant) ir.Constant {
			if !dividesInto(args[0].Type(), t, factor) {
				return nil
			}
			lanes := c.lanes(args[0])
			if lanes == nil {
				return c.sharedSplat(t, args[0])
			}
			part := make([]ir.Constant, t.Len())
			for i := range part {
				part[i] = lanes[i*factor+first]
			}
			return c.aggregate(t, part)
		}
	}
	return fields(parts...)
}

func foldMaskedLoad(c call, t *ir.Type, args []ir.Constant) ir.Constant {
	mask, otherwise := args[len(args)-2], args[len(args)-1]
	loaded := c.load(t, args[0])
	// A whole load that is out of bounds says nothing about the lanes that are in bounds.
	known := loaded != nil && !isPoison(loaded) && !isUndef(loaded)
	if !known {
		loaded = otherwise
	}
	return c.lanewise(t, []ir.Constant{mask, loaded, otherwise}, func(_ *ir.Type, lane []ir.Constant) ir.Constant {
		switch enabled, knowMask := intOrZero(lane[0]); {
		case isPoison(lane[0]) || knowMask && enabled.IsZero():
			return lane[2]
		case knowMask && known:
			return lane[1]
		}
		return nil
	})
}

func foldActiveLaneMask(c call, t *ir.Type, args []ir.Constant) ir.Constant {
	base, knowBase := Int(args[0])
	limit, knowLimit := Int(args[1])
	if !knowBase || !knowLimit || !t.IsVector() {
		return nil
	}
	return c.leadingLanes(t, limit.USubSat(base))
}

// leadingLanes returns the mask of type t in which the first count lanes are true.
func (c call) leadingLanes(t *ir.Type, count apint.Int) ir.Constant {
	if count.IsZero() {
		return ir.Zero(t)
	}
	lanes := c.blankLanes(t)
	if lanes == nil {
		return nil
	}
	n, fits := count.Uint64()
	for i := range lanes {
		lanes[i] = ir.Bool(!fits || uint64(i) < n)
	}
	return c.aggregate(t, lanes)
}
