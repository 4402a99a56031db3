package instcombine

import (
	"cmp"
	"math"

	"github.com/gopt/gopt/internal/symbol/libc"
	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irutil"
)

func (c *combiner) call(call *ir.Inst) bool {
	callee := call.CalledFunc()
	if callee == nil || !callee.IsDeclaration() || len(call.Call.Bundles) > 0 || call.Flags.Has(ir.MustTail) {
		return false
	}
	switch in := callee.Intrinsic(); {
	case in.IsMemset(), in.IsMemTransfer():
		return c.smallFill(call)
	case in == ir.IntrAssume:
		holds, _ := irutil.IntValue(call.Args[0])
		return holds != 0 && c.remove("assume-true")
	case in != ir.NotIntrinsic:
		return false
	}
	switch f := libc.Called(call); {
	case isOmissible(call, f, libc.Allocates):
		// aligned_alloc must fail for a bad alignment, and calloc where the product overflows.
		return len(call.CallArgs()) == 1 && c.unusedAllocation(call)
	case isOmissible(call, f, libc.Frees):
		_, isNull := call.Args[0].(*ir.ConstZero)
		return isNull && c.remove("free-null")
	case f.Role != libc.Reads:
		return false
	}
	size := c.indexType(call.Args[0].Type()) // with other types than size_t and int, it is not the library's function
	switch callee.Name {
	case "strlen":
		return call.Typ == size && c.stringLength(call)
	case "strcmp":
		return size != nil && call.Typ == ir.I32 && c.compareBytes(call, math.MaxInt64, true)
	case "memcmp", "bcmp", "strncmp":
		length, isConstant := irutil.IntValue(call.Args[2])
		return call.Typ == ir.I32 && call.Args[2].Type() == size && isConstant && length >= 0 &&
			c.compareBytes(call, length, callee.Name == "strncmp")
	}
	return false
}

// maxString bounds the bytes of a constant that are read for one call.
const maxString = 256

func (c *combiner) stringLength(call *ir.Inst) bool {
	for length := range int64(maxString) {
		switch char := c.constantAt(call.Args[0], ir.I8, length); {
		case char == nil:
			return false
		case char.IsZero():
			return c.replace("strlen-constant", ir.NewInt(call.Typ, length))
		}
	}
	return false
}

// compareBytes folds a comparison of constants, or of at most one byte. C defines only the sign of the result.
func (c *combiner) compareBytes(call *ir.Inst, length int64, stopsAtZero bool) bool {
	order := 0
	for i := int64(0); i < length && order == 0; i++ {
		x, y := c.constantAt(call.Args[0], ir.I8, i), c.constantAt(call.Args[1], ir.I8, i)
		if x == nil || y == nil || i == maxString {
			return length == 1 && c.replace("compare-one-byte", c.binary(ir.OpSub, ir.NSW, c.firstByte(call, 0), c.firstByte(call, 1)))
		}
		first, _ := x.Uint64()
		second, _ := y.Uint64()
		if order = cmp.Compare(first, second); first == 0 && stopsAtZero {
			break
		}
	}
	return c.replace("compare-constant-bytes", ir.NewInt(call.Typ, int64(order)))
}

func (c *combiner) firstByte(call *ir.Inst, arg int) ir.Value {
	b := c.Builder(ir.Before(call))
	load := b.Load(ir.I8, b.PointerCast(call.Args[arg], ir.I8)).WithAlign(1)
	c.queue(load)
	return c.cast(ir.OpZExt, load, call.Typ)
}
