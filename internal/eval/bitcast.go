package eval

import (
	"github.com/gopt/gopt/internal/num/apint"
	"github.com/gopt/gopt/ir"
)

func (e Evaluator) bitcast(c ir.Constant, to *ir.Type) ir.Constant {
	from := c.Type()
	switch {
	case from == to:
		return c
	case !hasConstants(from):
		return nil
	case isUndefOrPoison(c) || isZero(c):
		return filled(to, []ir.Constant{c})
	}
	if inner := asExpr(c, ir.OpBitCast); inner != nil && hasConstants(inner.Args[0].Type()) {
		if direct := e.bitcast(inner.Args[0], to); direct != nil {
			return direct
		}
	}
	switch {
	case !from.IsVector() && !to.IsVector():
		return e.bitcastScalar(c, to)
	case from.Lanes() != to.Lanes():
		return e.regroup(c, to)
	case !to.IsVector():
		if lane := ir.Member(c, 0); lane != nil {
			return e.bitcast(lane, to)
		}
		return nil
	}
	return e.lanewise(to, []ir.Constant{c}, func(t *ir.Type, lane []ir.Constant) ir.Constant {
		return e.bitcast(lane[0], t)
	})
}

func (e Evaluator) bitcastScalar(c ir.Constant, to *ir.Type) ir.Constant {
	if cast := asExpr(c, ir.OpIntToPtr); cast != nil {
		return e.cast(ir.OpIntToPtr, cast.Args[0], to)
	}
	if !isNumber(c) {
		return castExpression(ir.OpBitCast, c, to)
	}
	if bits, ok := e.numberBits(c); ok {
		return e.numberFromBits(to, bits)
	}
	return nil
}

// isStoredAsInteger reports whether t lies in memory as an integer of its bits would. The halves of a ppc_fp128 don't
// follow the byte order.
func (e Evaluator) isStoredAsInteger(t *ir.Type) bool {
	bigEndian, certain := e.layout.BigEndian()
	return t != ir.PPCFP128 || certain && !bigEndian
}

// numberBits returns the bits of a scalar integer or floating-point constant.
func (e Evaluator) numberBits(c ir.Constant) (apint.Int, bool) {
	f, ok := c.(*ir.ConstFloat)
	if !ok {
		return Int(c)
	}
	hi, lo := f.Bits()
	if width := c.Type().Bits(); width > 64 {
		return apint.New(width, hi).Shl(64).Or(apint.New(width, lo)), e.isStoredAsInteger(c.Type())
	}
	return apint.New(c.Type().Bits(), lo), true
}

func (e Evaluator) numberFromBits(t *ir.Type, bits apint.Int) ir.Constant {
	switch {
	case t.IsInt():
		return IntConstant(bits)
	case !e.isStoredAsInteger(t):
		return nil
	case bits.Width() > 64:
		return ir.NewFloatBits(t, bits.LShr(64).Low64(), bits.Low64())
	}
	return ir.NewFloatBits(t, 0, bits.Low64())
}

// regroup is a bitcast that changes the number of lanes.
func (e Evaluator) regroup(c ir.Constant, to *ir.Type) ir.Constant {
	from := c.Type()
	if from.IsScalable() != to.IsScalable() || from.Scalar().IsPointer() {
		return nil
	}
	if lane := splatLane(c); lane != nil && from.IsVector() && to.IsVector() {
		if repeats := uint64(apint.GCD(int64(from.Len()), int64(to.Len()))); repeats > 1 || to.IsScalable() {
			if result := e.regroupSplat(lane, from.Len()/repeats, to, to.Len()/repeats); result != nil {
				return result
			}
		}
	}
	lanes := []ir.Constant{c}
	if from.IsVector() {
		lanes = e.lanes(c)
	}
	members := e.regroupLanes(lanes, to.Scalar(), to.Lanes())
	switch {
	case members == nil:
		return nil
	case to.IsVector():
		return e.aggregate(to, members)
	}
	return members[0]
}

// regroupSplat looks only at the shortest run of lanes that fills whole lanes of the result.
func (e Evaluator) regroupSplat(lane ir.Constant, fromCount uint64, to *ir.Type, toCount uint64) ir.Constant {
	run := list(ir.VectorOf(fromCount, lane.Type()), func(uint64) ir.Constant { return lane })
	members := e.regroupLanes(run, to.Elem(), toCount)
	if members == nil || !all(members, func(c ir.Constant) bool { return ir.Identical(c, members[0]) }) {
		return nil
	}
	return e.splat(to, members[0])
}

// regroupLanes returns count lanes of type t with the bits of lanes. Where one is only partly undef or poison,
// that part is zero.
func (e Evaluator) regroupLanes(lanes []ir.Constant, t *ir.Type, count uint64) []ir.Constant {
	bigEndian, certain := e.layout.BigEndian()
	if lanes == nil || !certain || count > maxLanes || count*uint64(t.Bits()) > maxIntWidth {
		return nil
	}
	fromWidth, toWidth := lanes[0].Type().Bits(), t.Bits()
	total := fromWidth * len(lanes)
	shift := func(i, width int) int {
		if bigEndian {
			return total - (i+1)*width
		}
		return i * width
	}
	bits := apint.Zero(total)
	for i, lane := range lanes {
		if x, ok := e.numberBits(lane); ok {
			bits = bits.Or(x.ZExtOrTrunc(total).Shl(shift(i, fromWidth)))
		} else if !isUndefOrPoison(lane) {
			return nil
		}
	}
	return list(ir.VectorOf(count, t), func(lane uint64) ir.Constant {
		i := int(lane)
		switch sources := lanes[i*toWidth/fromWidth : ((i+1)*toWidth-1)/fromWidth+1]; {
		case all(sources, isPoison):
			return ir.Poison(t)
		case all(sources, isUndefOrPoison):
			return ir.Undef(t)
		}
		return e.numberFromBits(t, bits.LShr(shift(i, toWidth)).ZExtOrTrunc(toWidth))
	})
}
