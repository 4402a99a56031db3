package extent

import (
	"math/bits"

	"github.com/gopt/gopt/internal/analysis/intfact"
	"github.com/gopt/gopt/internal/analysis/propagate"
	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irutil"
)

// Offset describes the bytes that a getelementptr adds.
type Offset struct {
	// IsBounded says that no step overflows as a signed number, and that the sum is from Lo to Hi.
	IsBounded   bool
	Lo, Hi      int64
	least, most int64 // of the sum so far, at any step
}

// OffsetOf returns the offset of a reachable getelementptr.
func OffsetOf(layout *irutil.Layout, gep *ir.Inst, known *propagate.Result) Offset {
	return offsetOf(layout, &gep.Operation, gep.Args[1:], func(i int) intfact.Fact {
		return known.OperandFact(gep, i+1)
	})
}

// constantOffset returns the offset of a getelementptr expression.
func constantOffset(layout *irutil.Layout, gep *ir.ConstExpr) Offset {
	return offsetOf(layout, &gep.Operation, gep.Args[1:], func(i int) intfact.Fact {
		return propagate.ConstantFact(gep.Args[i+1])
	})
}

func offsetOf[V ir.Value](layout *irutil.Layout, gep *ir.Operation, indices []V, factOf func(int) intfact.Fact) Offset {
	indexBits := LeastIndexBits(layout, gep.Typ)
	var o Offset
	for i, step := range irutil.Steps(layout, gep.Elem, indices) {
		if !step.IsKnown || !propagate.IsTracked(indices[i].Type()) {
			return Offset{}
		}
		lo, hi, ok := int64(1), int64(1), true
		if !step.IsField {
			lo, hi, ok = factOf(i).Int64Bounds()
		}
		bytes, ok := interval{int64(step.Bytes), int64(step.Bytes)}.times(interval{lo, hi}, ok, indexBits)
		o.Lo, o.Hi = o.Lo+bytes.lo, o.Hi+bytes.hi
		if !ok || !(interval{o.Lo, o.Hi}).fits(indexBits) {
			return Offset{}
		}
		o.least, o.most = min(o.least, o.Lo), max(o.most, o.Hi)
	}
	o.IsBounded = true
	return o
}

// HasPositiveSteps reports whether no size or field offset of a getelementptr turns negative in the index type.
func HasPositiveSteps(layout *irutil.Layout, gep *ir.Inst) bool {
	indexBits := LeastIndexBits(layout, gep.Typ)
	for _, step := range irutil.Steps(layout, gep.Elem, gep.Args[1:]) {
		if bits.Len64(step.Bytes) >= indexBits {
			return false
		}
	}
	return true
}

// LeastIndexBits returns the width of a pointer's offsets or, if the layout leaves that open, the least it can be.
func LeastIndexBits(layout *irutil.Layout, pointer *ir.Type) int {
	if indexBits, ok := layout.IndexBits(pointer.Scalar().AddrSpace()); ok {
		return indexBits
	}
	return 16 // the least that any target has
}

type interval struct{ lo, hi int64 }

// fits leaves two bits of an int64 spare, so that sums of intervals that fit can't overflow.
func (a interval) fits(width int) bool {
	limit := int64(1) << (min(width, 62) - 1)
	return a.lo >= -limit && a.hi < limit
}

// times returns the product of a, which is not negative, and b, and whether b is valid and all three fit.
func (a interval) times(b interval, isValid bool, width int) (interval, bool) {
	if !isValid || a.lo < 0 || !a.fits(width) || !b.fits(width) ||
		bits.Len64(uint64(a.hi))+bits.Len64(uint64(max(b.hi, -b.lo))) > 63 {
		return interval{}, false
	}
	product := interval{min(a.lo*b.lo, a.hi*b.lo), max(a.lo*b.hi, a.hi*b.hi)}
	return product, product.fits(width)
}
