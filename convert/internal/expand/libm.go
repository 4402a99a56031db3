package expand

import (
	"math/big"
	"slices"
	"strings"

	"github.com/gopt/gopt/internal/eval"
	"github.com/gopt/gopt/ir"
)

func libmExpansion(in ir.Intrinsic) expansion {
	switch in {
	case ir.IntrTan, ir.IntrAsin, ir.IntrAcos, ir.IntrAtan, ir.IntrAtan2, ir.IntrSinh, ir.IntrCosh, ir.IntrTanh:
		return libmCalls
	case ir.IntrExp10:
		return exp10
	case ir.IntrSinCos:
		return sincos
	}
	return nil
}

// cName returns the C function on doubles that an intrinsic is named after.
func cName(in ir.Intrinsic) string { return strings.TrimPrefix(in.String(), "llvm.") }

// older calls an intrinsic that every release has, on floats of one type.
func (w *writer) older(in ir.Intrinsic, args ...ir.Value) ir.Value {
	t := args[0].Type()
	name, signature, _ := in.Signature(ir.Dialect{}, t) // any float fits
	if w.hasFailed || w.isInside(in, t.Scalar()) {
		return w.fail(t)
	}
	f := w.module().Declare(name, signature)
	if f == nil || f.ValueType != signature {
		return w.fail(t)
	}
	return w.Call(f, args...)
}

// isInside reports whether this is the C function that the back end may call for an intrinsic, which would never end.
func (w *writer) isInside(in ir.Intrinsic, t *ir.Type) bool {
	symbol, ok := eval.LibmSymbol(w.module().Triple, cName(in), t)
	return ok && symbol == w.Func().Name && in != ir.IntrFAbs && in != ir.IntrCopySign
}

func sincos(w *writer) ir.Value {
	x := w.frozen(w.args[0])
	return w.pair(w.withCallFlags(w.older(ir.IntrSin, x)), w.withCallFlags(w.older(ir.IntrCos, x)))
}

// withCallFlags gives a new instruction those fast-math flags of the call that hold for a part of it too.
func (w *writer) withCallFlags(v ir.Value) ir.Value {
	if inst, ok := v.(*ir.Inst); ok {
		inst.WithFlags(w.call.Flags & ir.FastMath &^ ir.NInf)
	}
	return v
}

// exp10 is not in every C library.
func exp10(w *writer) ir.Value {
	if _, ok := eval.LibmSymbol(w.module().Triple, cName(w.in), ir.Double); ok {
		return libmCalls(w)
	}
	return w.eachLane(func(args []ir.Value) ir.Value {
		return w.libm("pow", w.float(args[0].Type(), big.NewFloat(10)), args[0])
	})
}

func libmCalls(w *writer) ir.Value {
	return w.eachLane(func(args []ir.Value) ir.Value { return w.libm(cName(w.in), args...) })
}

// eachLane computes the call's result from scalars that C has a type for.
func (w *writer) eachLane(compute func(args []ir.Value) ir.Value) ir.Value {
	t := w.call.Typ
	if !t.IsVector() {
		return w.inSingleAtLeast(w.args, compute)
	}
	var result ir.Value = ir.Undef(t)
	for i := range int(t.Len()) {
		scalars := mapValues(w.args, func(v ir.Value) ir.Value { return w.lane(v, i) })
		result = w.InsertElement(result, w.inSingleAtLeast(scalars, compute), index(i))
	}
	return result
}

// inSingleAtLeast computes on floats in place of anything narrower.
func (w *writer) inSingleAtLeast(args []ir.Value, compute func(args []ir.Value) ir.Value) ir.Value {
	if width(args[0]) >= ir.Float.Bits() {
		return compute(args)
	}
	return w.widened(ir.Float, args, compute)
}

func (w *writer) widened(to *ir.Type, args []ir.Value, compute func(args []ir.Value) ir.Value) ir.Value {
	t := args[0].Type()
	return w.FPTrunc(compute(mapValues(args, func(v ir.Value) ir.Value { return w.FPExt(v, t.WithScalar(to)) })), t)
}

func mapValues(values []ir.Value, change func(ir.Value) ir.Value) []ir.Value {
	changed := make([]ir.Value, len(values))
	for i, v := range values {
		changed[i] = change(v)
	}
	return changed
}

// libm makes the call that a newer back end would make. Like the intrinsic, and like a call under -fno-math-errno, it
// is said to touch no memory. The declaration says nothing, as other calls may be there to set errno.
func (w *writer) libm(name string, args ...ir.Value) ir.Value {
	m, t := w.module(), args[0].Type()
	if target := targetOf(w.call); t == ir.Float && target.Arch == "i386" && target.IsWindows() {
		// Microsoft's 32-bit library has the float functions only in its headers.
		return w.widened(ir.Double, args, func(args []ir.Value) ir.Value { return w.libm(name, args...) })
	}
	symbol, ok := eval.LibmSymbol(m.Triple, name, t)
	if !ok || w.hasFailed {
		return w.fail(t)
	}
	signature := ir.FuncOf(t, false, slices.Repeat([]*ir.Type{t}, len(args))...)
	f := m.Declare(symbol, signature)
	if f == nil || f.ValueType != signature || f.Linkage.IsLocal() || f == w.Func() {
		return w.fail(t) // the name means something else here, or the function would call itself
	}
	call := w.Call(f, args...)
	call.Call.FuncAttrs = ir.NewAttrSet(ir.NoUnwind.Attrs()...).WithMemory(ir.NoMemory, m.Dialect)
	if pad := w.funclet(); pad != nil {
		w.editor.Update(call, func() {
			call.Args = slices.Insert(call.Args, len(args), pad)
			call.Call.Bundles = []ir.Bundle{{Tag: "funclet", Len: 1}}
		})
	}
	return w.withCallFlags(call)
}
