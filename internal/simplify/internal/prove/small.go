package prove

import (
	"cmp"
	"math"
	"math/bits"

	"github.com/gopt/gopt/ir"
)

func truth(b bool) int64 {
	if b {
		return 1
	}
	return 0
}

// integer computes one operation exactly, with its operands read as unsigned and as signed, and then wraps the result.
func (run *Run) integer(n *node, flags ir.Flags, isTotal bool, first, second, third uint64) Outcome {
	from := n.args[0].width
	signed := func(v int64, width int) int64 { return v << (64 - width) >> (64 - width) }
	x, y := int64(first), int64(second)
	sx, sy := signed(x, from), signed(y, from)
	var exact, exactSigned int64
	var isPoison bool
	switch n.Op {
	case ir.OpAdd:
		exact, exactSigned = x+y, sx+sy
	case ir.OpSub:
		exact, exactSigned = x-y, sx-sy
	case ir.OpMul:
		exact, exactSigned = x*y, sx*sy
	case ir.OpShl:
		exact, exactSigned = x<<y, sx<<y
	case ir.OpLShr:
		exact, isPoison = x>>y, flags.Has(ir.Exact) && x>>y<<y != x
	case ir.OpAShr:
		exact, isPoison = sx>>y, flags.Has(ir.Exact) && x>>y<<y != x
	case ir.OpUDiv, ir.OpURem, ir.OpSDiv, ir.OpSRem:
		if n.Op == ir.OpSDiv || n.Op == ir.OpSRem {
			x, y = sx, sy
		}
		quotient, remainder := int64(-1), x
		if y != 0 {
			quotient, remainder = x/y, x%y
		}
		if !isTotal && (y == 0 || y == -1 && x == -1<<(from-1)) {
			return Outcome{Traps: true}
		}
		if exact, isPoison = quotient, flags.Has(ir.Exact) && remainder != 0; n.Op == ir.OpURem || n.Op == ir.OpSRem {
			exact = remainder
		}
	case ir.OpAnd:
		exact = x & y
	case ir.OpOr:
		exact, isPoison = x|y, flags.Has(ir.Disjoint) && x&y != 0
	case ir.OpXor:
		exact = x ^ y
	case ir.OpTrunc, ir.OpZExt:
		exact, exactSigned, isPoison = x, sx, flags.Has(ir.NNeg) && sx < 0
	case ir.OpSExt:
		exact = sx
	case ir.OpICmp:
		holds := [...]bool{x == y, x != y, x > y, x >= y, x < y, x <= y, sx > sy, sx >= sy, sx < sy, sx <= sy}
		exact, isPoison = truth(holds[n.Pred.Given(run.P)-ir.EQ]), flags.Has(ir.SameSign) && sx^sy < 0
	default:
		exact = intrinsic(n.Name, from, x, y, sx, sy, int64(third))
		isPoison = n.Name == "abs" && y == 1 && sx == -1<<(from-1)
	}
	wrapped := exact & (1<<n.width - 1)
	if isPoison || flags.Has(ir.NUW) && wrapped != exact || flags.Has(ir.NSW) && signed(wrapped, n.width) != exactSigned ||
		n.Op.IsShift() && !isTotal && y >= int64(from) {
		return Outcome{Poison: true}
	}
	return only(uint64(wrapped))
}

func intrinsic(name string, width int, x, y, sx, sy, z int64) int64 {
	switch name {
	case "smin":
		return min(sx, sy)
	case "smax":
		return max(sx, sy)
	case "umin":
		return min(x, y)
	case "umax":
		return max(x, y)
	case "scmp":
		return int64(cmp.Compare(sx, sy))
	case "ucmp":
		return int64(cmp.Compare(x, y))
	case "abs":
		return max(sx, -sx)
	case "usub_sat":
		return max(x-y, 0)
	case "fshl":
		return (x<<width | y) << (z % int64(width)) >> width
	case "ctpop":
		return int64(bits.OnesCount64(uint64(x)))
	case "log2":
		return int64(min(bits.TrailingZeros64(uint64(x)), width))
	}
	panic("no meaning for " + name)
}

// The small floats follow IEEE 754, with a sign, 3 bits of exponent and 2 of fraction. All NaNs are one.
const floatWidth, signBit, infinity, notANumber = 6, 32, 28, 29

var anyFloat = Outcome{Values: 1<<(notANumber+1) - 1 | (1<<(infinity+1)-1)<<signBit}

// magnitude reads infinity as the power of two that rounding takes it for.
func magnitude(code uint64) float64 {
	if code < 4 {
		return float64(code) / 16
	}
	return math.Ldexp(float64(4+code%4), int(code/4)-5)
}

func decode(code uint64) float64 {
	switch {
	case code >= signBit:
		return -decode(code - signBit)
	case code == notANumber:
		return math.NaN()
	case code == infinity:
		return math.Inf(1)
	}
	return magnitude(code)
}

// encode rounds to the nearest, and ties to even.
func encode(f float64) (code uint64) {
	switch {
	case math.IsNaN(f):
		return notANumber
	case math.Signbit(f):
		return signBit + encode(-f)
	}
	for ; code < infinity; code++ {
		if middle := (magnitude(code) + magnitude(code+1)) / 2; f < middle || f == middle && code%2 == 0 {
			break
		}
	}
	return code
}

func (run *Run) float(n *node, flags ir.Flags, first, second uint64) Outcome {
	x, y := decode(first), decode(second)
	var exact float64
	switch n.Op {
	case ir.OpFAdd:
		exact = x + y
	case ir.OpFSub:
		exact = x - y
	case ir.OpFMul:
		exact = x * y
	case ir.OpFDiv:
		exact = x / y
	case ir.OpFNeg:
		exact = -x
	case ir.OpCall:
		exact = math.Abs(x)
	}
	code := encode(exact)
	for _, f := range []float64{x, y, decode(code)} {
		if flags.Has(ir.NNaN) && math.IsNaN(f) || flags.Has(ir.NInf) && math.IsInf(f, 0) {
			return Outcome{Poison: true}
		}
	}
	switch {
	case n.Op == ir.OpFCmp:
		outcome := truth(x == y) | truth(x > y)<<1 | truth(x < y)<<2 | truth(math.IsNaN(x) || math.IsNaN(y))<<3
		return only(uint64(truth(int64(n.Pred.Given(run.P))&outcome != 0)))
	case flags.Has(ir.NSZ) && code%signBit == 0:
		return Outcome{Values: 1 | 1<<signBit}
	}
	return only(code)
}
