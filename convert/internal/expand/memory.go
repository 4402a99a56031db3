package expand

import (
	"math/big"

	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irutil"
)

func memoryExpansion(in ir.Intrinsic) expansion {
	switch in {
	case ir.IntrPtrMask:
		return maskPointer
	case ir.IntrArithmeticFence:
		return func(w *writer) ir.Value { return w.hidden(w.args[0]) }
	case ir.IntrCanonicalize:
		return func(w *writer) ir.Value { return w.FMul(w.args[0], w.hidden(w.float(w.call.Typ, big.NewFloat(1)))) }
	}
	return nil
}

// maskPointer steps to the masked address, so that the result keeps the pointer's provenance.
func maskPointer(w *writer) ir.Value {
	t, mask := w.call.Typ, w.args[1]
	space := t.Scalar().AddrSpace()
	layout, err := irutil.LayoutOf(w.module())
	if err != nil || !layout.IsIntegral(space) {
		return w.fail(t)
	}
	if bits, ok := layout.IndexBits(space); ok {
		mask = w.resize(mask, bits, false) // older releases allow any width
	}
	pointer := w.frozen(w.args[0])
	address := w.PtrToInt(pointer, mask.Type())
	offset := w.Sub(w.And(address, mask), address)
	bytes := t.WithScalar(w.module().Dialect.PointerTo(ir.I8, space))
	if t == bytes {
		return w.GEP(ir.I8, pointer, offset)
	}
	return w.BitCast(w.GEP(ir.I8, w.BitCast(pointer, bytes), offset), t)
}

// hidden passes v through a volatile stack slot, which no optimiser looks into.
func (w *writer) hidden(v ir.Value) ir.Value {
	if w.hasFailed {
		return v
	}
	slot := w.Local(v.Type())
	w.Store(v, slot).WithFlags(ir.Volatile)
	return w.Load(v.Type(), slot).WithFlags(ir.Volatile)
}
