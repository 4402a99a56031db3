package eval

import (
	"slices"

	"github.com/gopt/gopt/internal/num/apint"
	"github.com/gopt/gopt/ir"
)

func integerIntrinsics() []intrinsic {
	return []intrinsic{
		{"bswap", "I:I", onInts(foldByteSwap, staysUndef), 0},
		{"bitreverse", "I:I", onInts(foldBitReverse, staysUndef), 0},
		{"ctpop", "I:I", onInts(foldPopulationCount, nil), 0},
		{"ctlz", "I:Ib", countZeros(apint.Int.LeadingZeros), 0},
		{"cttz", "I:Ib", countZeros(apint.Int.TrailingZeros), 0},
		{"fshl", "I:III", funnelShift(0), 0},
		{"fshr", "I:III", funnelShift(1), 0},
		{"abs", "I:Ib", onInts(foldAbs, poisonIfFlagged), 0},
		{"smax", "I:II", binaryInt(apint.SMax, apint.MaxSigned), 0},
		{"smin", "I:II", binaryInt(apint.SMin, apint.MinSigned), 0},
		{"umax", "I:II", binaryInt(apint.UMax, apint.AllOnes), 0},
		{"umin", "I:II", binaryInt(apint.UMin, apint.Zero), 0},
		{"scmp", "J:II", threeWayCompare(apint.Int.Slt), 0},
		{"ucmp", "J:II", threeWayCompare(apint.Int.Ult), 0},
		{"sadd.with.overflow", "IB:II", withOverflow(apint.Int.SAddOverflow, -1), 0},
		{"uadd.with.overflow", "IB:II", withOverflow(apint.Int.UAddOverflow, -1), 0},
		{"ssub.with.overflow", "IB:II", withOverflow(apint.Int.SSubOverflow, 0), 0},
		{"usub.with.overflow", "IB:II", withOverflow(apint.Int.USubOverflow, 0), 0},
		{"smul.with.overflow", "IB:II", withOverflow(apint.Int.SMulOverflow, 0), 0},
		{"umul.with.overflow", "IB:II", withOverflow(apint.Int.UMulOverflow, 0), 0},
		{"sadd.sat", "I:II", binaryInt(apint.Int.SAddSat, apint.AllOnes), 0},
		{"uadd.sat", "I:II", binaryInt(apint.Int.UAddSat, apint.AllOnes), 0},
		{"ssub.sat", "I:II", binaryInt(apint.Int.SSubSat, apint.Zero), 0},
		{"usub.sat", "I:II", binaryInt(apint.Int.USubSat, apint.Zero), 0},
		{"sshl.sat", "I:II", saturatingShift(apint.Int.SShlSat), 0},
		{"ushl.sat", "I:II", saturatingShift(apint.Int.UShlSat), 0},
		{"smul.fix", "I:IIw", fixedPointProduct(apint.Int.SExt, apint.Int.Trunc), 0},
		{"umul.fix", "I:IIw", fixedPointProduct(apint.Int.ZExt, apint.Int.Trunc), 0},
		{"smul.fix.sat", "I:IIw", fixedPointProduct(apint.Int.SExt, clampSigned), 0},
		{"umul.fix.sat", "I:IIw", fixedPointProduct(apint.Int.ZExt, clampUnsigned), 0},
	}
}

// undefRule gives the result for operands of which some are undef, or nil to take those as zero.
type undefRule func(t *ir.Type, args []ir.Constant) ir.Constant

func staysUndef(t *ir.Type, _ []ir.Constant) ir.Constant { return ir.Undef(t) }

func undefGives(n int64) undefRule {
	return func(t *ir.Type, _ []ir.Constant) ir.Constant { return ir.NewInt(t, n) }
}

// poisonIfFlagged is for the intrinsics whose second operand makes one input poison.
func poisonIfFlagged(t *ir.Type, args []ir.Constant) ir.Constant {
	if flag, known := Int(args[1]); known && flag.IsOne() {
		return ir.Poison(t)
	}
	return ir.Zero(t)
}

// intOrZero takes undef to be zero.
func intOrZero(c ir.Constant) (apint.Int, bool) {
	if isUndef(c) {
		c = ir.Zero(c.Type())
	}
	return Int(c)
}

// onInts folds a function of integers in each lane.
func onInts(compute func(t *ir.Type, x []apint.Int) ir.Constant, ifUndef undefRule) folder {
	return eachLane(func(_ call, t *ir.Type, args []ir.Constant) ir.Constant {
		x := make([]apint.Int, len(args))
		for i, arg := range args {
			var known bool
			if x[i], known = intOrZero(arg); !known {
				return nil
			}
		}
		if ifUndef != nil && slices.ContainsFunc(args, isUndef) {
			if result := ifUndef(t, args); result != nil {
				return result
			}
		}
		return compute(t, x)
	})
}

func foldByteSwap(t *ir.Type, x []apint.Int) ir.Constant {
	if t.Bits()%16 != 0 {
		return nil
	}
	return IntConstant(x[0].ReverseBytes())
}

func foldBitReverse(_ *ir.Type, x []apint.Int) ir.Constant { return IntConstant(x[0].ReverseBits()) }

func foldPopulationCount(t *ir.Type, x []apint.Int) ir.Constant {
	return ir.NewInt(t, int64(x[0].OnesCount()))
}

func foldAbs(t *ir.Type, x []apint.Int) ir.Constant {
	if x[0].IsMinSigned() && x[1].IsOne() {
		return ir.Poison(t)
	}
	return IntConstant(x[0].Abs())
}

func countZeros(count func(apint.Int) int) folder {
	return onInts(func(t *ir.Type, x []apint.Int) ir.Constant {
		if x[0].IsZero() && x[1].IsOne() {
			return ir.Poison(t)
		}
		return ir.NewInt(t, int64(count(x[0])))
	}, poisonIfFlagged)
}

// funnelShift folds the shift that gives the operand unshifted for a count of zero.
func funnelShift(unshifted int) folder {
	count := func(x apint.Int) int { return int(x.URem(apint.New(x.Width(), uint64(x.Width()))).Low64()) }
	return onInts(func(t *ir.Type, x []apint.Int) ir.Constant {
		left := count(x[2])
		if unshifted == 1 {
			left = t.Bits() - left
		}
		return IntConstant(x[0].Shl(left).Or(x[1].LShr(t.Bits() - left)))
	}, func(_ *ir.Type, args []ir.Constant) ir.Constant {
		if n, _ := intOrZero(args[2]); count(n) == 0 || isUndef(args[0]) && isUndef(args[1]) {
			return args[unshifted]
		}
		return nil
	})
}

// binaryInt folds an operation that reaches every value, and reaches reachable whatever one operand is.
func binaryInt(op func(x, y apint.Int) apint.Int, reachable func(width int) apint.Int) folder {
	return onInts(func(_ *ir.Type, x []apint.Int) ir.Constant {
		return IntConstant(op(x[0], x[1]))
	}, func(t *ir.Type, args []ir.Constant) ir.Constant {
		if isUndef(args[0]) && isUndef(args[1]) {
			return args[0]
		}
		return IntConstant(reachable(t.Bits()))
	})
}

func threeWayCompare(less func(x, y apint.Int) bool) folder {
	return onInts(func(t *ir.Type, x []apint.Int) ir.Constant {
		switch {
		case t == ir.I1: // not valid
			return nil
		case less(x[0], x[1]):
			return ir.NewInt(t, -1)
		case less(x[1], x[0]):
			return ir.NewInt(t, 1)
		}
		return ir.Zero(t)
	}, undefGives(0))
}

// withOverflow folds an operation that can give reachable, without overflow, whatever one operand is.
func withOverflow(op func(x, y apint.Int) (apint.Int, bool), reachable int64) folder {
	return fields(
		onInts(func(_ *ir.Type, x []apint.Int) ir.Constant {
			result, _ := op(x[0], x[1])
			return IntConstant(result)
		}, undefGives(reachable)),
		onInts(func(_ *ir.Type, x []apint.Int) ir.Constant {
			_, overflows := op(x[0], x[1])
			return ir.Bool(overflows)
		}, undefGives(0)))
}

func saturatingShift(shift func(x apint.Int, count int) apint.Int) folder {
	return onInts(func(t *ir.Type, x []apint.Int) ir.Constant {
		count, fits := x[1].Uint64()
		if !fits || count >= uint64(t.Bits()) {
			return ir.Poison(t)
		}
		return IntConstant(shift(x[0], int(count)))
	}, nil)
}

// fixedPointProduct rounds down, as LLVM's code generator does.
func fixedPointProduct(widen, narrow func(x apint.Int, width int) apint.Int) folder {
	return onInts(func(t *ir.Type, x []apint.Int) ir.Constant {
		width, scale := t.Bits(), x[2].Low64()
		if scale > uint64(width) {
			return nil
		}
		product := widen(x[0], 2*width+1).Mul(widen(x[1], 2*width+1)) // the extra bit is for the sign
		return IntConstant(narrow(product.AShr(int(scale)), width))
	}, nil)
}

func clampSigned(x apint.Int, width int) apint.Int {
	lowest, highest := apint.MinSigned(width).SExt(x.Width()), apint.MaxSigned(width).SExt(x.Width())
	return apint.SMax(lowest, apint.SMin(x, highest)).Trunc(width)
}

func clampUnsigned(x apint.Int, width int) apint.Int {
	return apint.UMin(x, apint.LowBits(x.Width(), width)).Trunc(width)
}
