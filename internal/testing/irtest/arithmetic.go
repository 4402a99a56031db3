package irtest

import (
	"cmp"
	"math/bits"

	"github.com/gopt/gopt/ir"
)

// width is an integer type. Its numbers are held unsigned, in an int that none of their results overflows.
type width int

func widthOf(v ir.Value) width { return width(v.Type().Scalar().Bits()) }

func (w width) umax() int { return 1<<w - 1 }
func (w width) smax() int { return 1<<(w-1) - 1 }
func (w width) smin() int { return -1 << (w - 1) }

func (w width) signed(n int) int {
	if n > w.smax() {
		return n - 1<<w
	}
	return n
}

func (w width) wrap(n int) lane { return only(n & w.umax()) }

func (w width) fitsUnsigned(n int) bool { return n >= 0 && n <= w.umax() }
func (w width) fitsSigned(n int) bool   { return n >= w.smin() && n <= w.smax() }

func (w width) clampUnsigned(n int) lane { return w.wrap(min(max(n, 0), w.umax())) }
func (w width) clampSigned(n int) lane   { return w.wrap(min(max(n, w.smin()), w.smax())) }

func truth(b bool) lane {
	if b {
		return only(1)
	}
	return only(0)
}

func poisonIf(broken bool, l lane) lane {
	if broken {
		return poison
	}
	return l
}

// wrapping takes the exact result on the operands read as unsigned, and that on them read as signed.
func (w width) wrapping(flags ir.Flags, unsigned, signed int) lane {
	wraps := flags.Has(ir.NUW) && !w.fitsUnsigned(unsigned) || flags.Has(ir.NSW) && !w.fitsSigned(signed)
	return poisonIf(wraps, w.wrap(unsigned))
}

// traps reports whether op may have undefined behaviour. A poison operand may stand for any number.
func (w width) traps(op ir.Opcode, x, y lane) bool {
	switch op {
	case ir.OpUDiv, ir.OpURem:
		return y == poison || y.has(0)
	case ir.OpSDiv, ir.OpSRem:
		return y == poison || y.has(0) || y.has(w.umax()) && (x == poison || x.has(w.smax()+1))
	}
	return false
}

// binary applies an operator that doesn't trap.
func (w width) binary(op ir.Opcode, flags ir.Flags, x, y int) lane {
	sx, sy, exact := w.signed(x), w.signed(y), flags.Has(ir.Exact)
	switch op {
	case ir.OpAdd:
		return w.wrapping(flags, x+y, sx+sy)
	case ir.OpSub:
		return w.wrapping(flags, x-y, sx-sy)
	case ir.OpMul:
		return w.wrapping(flags, x*y, sx*sy)
	case ir.OpUDiv:
		return poisonIf(exact && x%y != 0, w.wrap(x/y))
	case ir.OpSDiv:
		return poisonIf(exact && sx%sy != 0, w.wrap(sx/sy))
	case ir.OpURem:
		return w.wrap(x % y)
	case ir.OpSRem:
		return w.wrap(sx % sy)
	case ir.OpAnd:
		return only(x & y)
	case ir.OpOr:
		return poisonIf(flags.Has(ir.Disjoint) && x&y != 0, only(x|y))
	case ir.OpXor:
		return only(x ^ y)
	}
	switch {
	case y >= int(w) || exact && x>>y<<y != x:
		return poison
	case op == ir.OpShl:
		return w.wrapping(flags, x<<y, sx<<y)
	case op == ir.OpLShr:
		return only(x >> y)
	}
	return w.wrap(sx >> y)
}

func (w width) cast(op ir.Opcode, flags ir.Flags, to width, x int) lane {
	switch op {
	case ir.OpTrunc:
		return to.wrapping(flags, x, w.signed(x))
	case ir.OpZExt:
		return poisonIf(flags.Has(ir.NNeg) && w.signed(x) < 0, only(x))
	}
	return to.wrap(w.signed(x))
}

func (w width) compare(pred ir.Predicate, flags ir.Flags, x, y int) lane {
	if flags.Has(ir.SameSign) && (w.signed(x) < 0) != (w.signed(y) < 0) {
		return poison
	}
	if pred.IsSigned() {
		x, y = w.signed(x), w.signed(y)
	}
	switch pred {
	case ir.EQ:
		return truth(x == y)
	case ir.NE:
		return truth(x != y)
	case ir.ULT, ir.SLT:
		return truth(x < y)
	case ir.ULE, ir.SLE:
		return truth(x <= y)
	case ir.UGT, ir.SGT:
		return truth(x > y)
	}
	return truth(x >= y)
}

// operands are the numbers that one lane of an intrinsic is given, and the width of its result.
type operands struct {
	width
	x, y, z int
	result  width
}

func (o operands) sx() int { return o.signed(o.x) }
func (o operands) sy() int { return o.signed(o.y) }

var laneIntrinsics = map[string]func(o operands) lane{
	"umin":     func(o operands) lane { return only(min(o.x, o.y)) },
	"umax":     func(o operands) lane { return only(max(o.x, o.y)) },
	"smin":     func(o operands) lane { return o.wrap(min(o.sx(), o.sy())) },
	"smax":     func(o operands) lane { return o.wrap(max(o.sx(), o.sy())) },
	"ucmp":     func(o operands) lane { return o.result.wrap(cmp.Compare(o.x, o.y)) },
	"scmp":     func(o operands) lane { return o.result.wrap(cmp.Compare(o.sx(), o.sy())) },
	"uadd.sat": func(o operands) lane { return o.clampUnsigned(o.x + o.y) },
	"usub.sat": func(o operands) lane { return o.clampUnsigned(o.x - o.y) },
	"sadd.sat": func(o operands) lane { return o.clampSigned(o.sx() + o.sy()) },
	"ssub.sat": func(o operands) lane { return o.clampSigned(o.sx() - o.sy()) },
	"ushl.sat": func(o operands) lane { return poisonIf(o.y >= int(o.width), o.clampUnsigned(o.x<<o.y)) },
	"sshl.sat": func(o operands) lane { return poisonIf(o.y >= int(o.width), o.clampSigned(o.sx()<<o.y)) },
	"ctpop":    func(o operands) lane { return only(bits.OnesCount(uint(o.x))) },
	"abs": func(o operands) lane {
		return poisonIf(o.y == 1 && o.sx() == o.smin(), o.wrap(max(o.sx(), -o.sx())))
	},
	"ctlz": func(o operands) lane { return poisonIf(o.y == 1 && o.x == 0, only(int(o.width)-bits.Len(uint(o.x)))) },
	"cttz": func(o operands) lane {
		return poisonIf(o.y == 1 && o.x == 0, only(bits.TrailingZeros(uint(o.x|1<<o.width))))
	},
	"bitreverse": func(o operands) lane { return only(int(bits.Reverse8(uint8(o.x)) >> (8 - o.width))) },
	"fshl":       func(o operands) lane { return o.wrap((o.x<<o.width | o.y) << (o.z % int(o.width)) >> o.width) },
	"fshr":       func(o operands) lane { return o.wrap((o.x<<o.width | o.y) >> (o.z % int(o.width))) },
}

// checkedOperator is what an intrinsic with.overflow computes: it overflows where op with flag is poison.
type checkedOperator struct {
	op   ir.Opcode
	flag ir.Flags
}

var checkedIntrinsics = map[string]checkedOperator{
	"uadd.with.overflow": {ir.OpAdd, ir.NUW}, "sadd.with.overflow": {ir.OpAdd, ir.NSW},
	"usub.with.overflow": {ir.OpSub, ir.NUW}, "ssub.with.overflow": {ir.OpSub, ir.NSW},
	"umul.with.overflow": {ir.OpMul, ir.NUW}, "smul.with.overflow": {ir.OpMul, ir.NSW},
}
