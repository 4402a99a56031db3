package eval

import (
	"slices"

	"github.com/gopt/gopt/internal/num/apint"
	"github.com/gopt/gopt/ir"
)

func integerIntrinsics() []intrinsic {
	return []intrinsic{
		{ir.IntrBSwap, onInts(foldByteSwap, staysUndef), anyEnvironment},
		{ir.IntrBitReverse, onInts(foldBitReverse, staysUndef), anyEnvironment},
		{ir.IntrCtpop, onInts(foldPopulationCount, nil), anyEnvironment},
		{ir.IntrCtlz, countZeros(apint.Int.LeadingZeros), anyEnvironment},
		{ir.IntrCttz, countZeros(apint.Int.TrailingZeros), anyEnvironment},
		{ir.IntrFShl, funnelShift(0), anyEnvironment},
		{ir.IntrFShr, funnelShift(1), anyEnvironment},
		{ir.IntrAbs, onInts(foldAbs, poisonIfFlagged), anyEnvironment},
		{ir.IntrSMax, binaryInt(apint.SMax, apint.MaxSigned), anyEnvironment},
		{ir.IntrSMin, binaryInt(apint.SMin, apint.MinSigned), anyEnvironment},
		{ir.IntrUMax, binaryInt(apint.UMax, apint.AllOnes), anyEnvironment},
		{ir.IntrUMin, binaryInt(apint.UMin, apint.Zero), anyEnvironment},
		{ir.IntrSCmp, threeWayCompare(apint.Int.Slt), anyEnvironment},
		{ir.IntrUCmp, threeWayCompare(apint.Int.Ult), anyEnvironment},
		{ir.IntrSAddWithOverflow, withOverflow(apint.Int.SAddOverflow, -1), anyEnvironment},
		{ir.IntrUAddWithOverflow, withOverflow(apint.Int.UAddOverflow, -1), anyEnvironment},
		{ir.IntrSSubWithOverflow, withOverflow(apint.Int.SSubOverflow, 0), anyEnvironment},
		{ir.IntrUSubWithOverflow, withOverflow(apint.Int.USubOverflow, 0), anyEnvironment},
		{ir.IntrSMulWithOverflow, withOverflow(apint.Int.SMulOverflow, 0), anyEnvironment},
		{ir.IntrUMulWithOverflow, withOverflow(apint.Int.UMulOverflow, 0), anyEnvironment},
		{ir.IntrSAddSat, binaryInt(apint.Int.SAddSat, apint.AllOnes), anyEnvironment},
		{ir.IntrUAddSat, binaryInt(apint.Int.UAddSat, apint.AllOnes), anyEnvironment},
		{ir.IntrSSubSat, binaryInt(apint.Int.SSubSat, apint.Zero), anyEnvironment},
		{ir.IntrUSubSat, binaryInt(apint.Int.USubSat, apint.Zero), anyEnvironment},
		{ir.IntrSShlSat, saturatingShift(apint.Int.SShlSat), anyEnvironment},
		{ir.IntrUShlSat, saturatingShift(apint.Int.UShlSat), anyEnvironment},
		{ir.IntrSMulFix, fixedPointProduct(apint.Int.SExt, apint.Int.Trunc), anyEnvironment},
		{ir.IntrUMulFix, fixedPointProduct(apint.Int.ZExt, apint.Int.Trunc), anyEnvironment},
		{ir.IntrSMulFixSat, fixedPointProduct(apint.Int.SExt, clampSigned), anyEnvironment},
		{ir.IntrUMulFixSat, fixedPointProduct(apint.Int.ZExt, clampUnsigned), anyEnvironment},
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
