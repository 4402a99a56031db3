package expand

import (
	"math/big"

	"github.com/gopt/gopt/internal/base/triple"
	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irutil"
)

// writer inserts instructions before the call that is being expanded. Those that end up unused are erased.
type writer struct {
	ir.Builder
	editor    *irutil.Editor
	call      *ir.Inst
	in        ir.Intrinsic
	args      []ir.Value
	hasFailed bool
}

// fail gives up the expansion, which may go on with the value of type t that it returns.
func (w *writer) fail(t *ir.Type) ir.Value {
	w.hasFailed = true
	return ir.Undef(t)
}

func (w *writer) module() *ir.Module { return w.Func().Module }

func targetOf(call *ir.Inst) triple.Triple { return triple.Parse(call.Parent.Parent.Module.Triple) }

// immediate returns an argument that has to be a constant from low to high.
func (w *writer) immediate(n int, low, high int) int {
	if c, ok := w.args[n].(*ir.ConstInt); ok {
		if v, fits := c.Int64(); fits && int64(low) <= v && v <= int64(high) {
			return int(v)
		}
	}
	w.hasFailed = true
	return low
}

// pair makes the call's result, a struct, from its two members.
func (w *writer) pair(first, second ir.Value) ir.Value {
	return w.InsertValue(w.InsertValue(ir.Undef(w.call.Typ), first, 0), second, 1)
}

// resize extends or truncates integers.
func (w *writer) resize(v ir.Value, bits int, isSigned bool) ir.Value {
	switch to := withBits(v.Type(), bits); {
	case bits == width(v):
		return v
	case bits < width(v):
		return w.Trunc(v, to)
	case isSigned:
		return w.SExt(v, to)
	default:
		return w.ZExt(v, to)
	}
}

// compare compares integers with a number.
func (w *writer) compare(pred ir.Predicate, v ir.Value, n int) ir.Value {
	return w.ICmp(pred, v, like(v, n))
}

// width returns the number of bits in each lane of v.
func width(v ir.Value) int { return v.Type().Scalar().Bits() }

// withBits returns the integer type that has the shape of t.
func withBits(t *ir.Type, bits int) *ir.Type { return t.WithScalar(ir.IntType(bits)) }

// uniform returns the scalar or vector of type t that has c in every lane.
func uniform(t *ir.Type, c ir.Constant) ir.Constant {
	if !t.IsVector() {
		return c
	}
	return vector(t.Elem(), int(t.Len()), func(int) ir.Constant { return c })
}

func vector(elem *ir.Type, count int, lane func(i int) ir.Constant) ir.Constant {
	members := make([]ir.Constant, count)
	for i := range members {
		members[i] = lane(i)
	}
	return ir.NewAggregate(ir.VectorOf(uint64(count), elem), members...)
}

// like returns n in the type of v.
func like(v ir.Value, n int) ir.Constant { return likeBig(v, big.NewInt(int64(n))) }

func likeBig(v ir.Value, n *big.Int) ir.Constant {
	return uniform(v.Type(), ir.NewBigInt(v.Type().Scalar(), n))
}

// shifted returns n * 2^by.
func shifted(n, by int) *big.Int { return new(big.Int).Lsh(big.NewInt(int64(n)), uint(by)) }

// limits returns the least and the greatest integer of a width.
func limits(bits int, isSigned bool) (low, high *big.Int) {
	low = new(big.Int)
	if isSigned {
		bits--
		low = shifted(-1, bits)
	}
	return low, new(big.Int).Not(shifted(-1, bits))
}

// choose is a conditional expression.
func choose[T any](condition bool, then, otherwise T) T {
	if condition {
		return then
	}
	return otherwise
}
