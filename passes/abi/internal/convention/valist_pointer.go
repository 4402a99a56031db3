package convention

import (
	"math"

	"github.com/gopt/gopt/ir"
)

// This file has the targets whose va_list is a plain pointer: a variadic function stores its argument registers, if
// any, next to the arguments on the stack.

// locate aligns only what could fill a vector register.
func (i386) locate(v variadic) (VAArg, bool) {
	arg, carrier := slots{unit: 4, maxAlign: 4}.place(v), v.carrier()
	switch {
	case v.Kind == ByVal:
	case carrier == ir.FP128:
		arg.Stack.Align = 16
	case isWidenedOnX86(carrier):
		arg.Stack.Size = max(arg.Stack.Size, 16)
		arg.Stack.Align = min(arg.Stack.Size, v.features.vectorSize)
		return arg, v.features.vectorSize >= 16 && !v.features.softFloat
	}
	return arg, true
}

// locate fails for a vector, whose place depends on how many came before it.
func (win32) locate(v variadic) (VAArg, bool) {
	return slots{unit: 4, maxAlign: 4}.place(v), !v.t.IsVector()
}

// isWidenedOnX86 reports whether the back end passes t as at least one whole vector register.
func isWidenedOnX86(t *ir.Type) bool { return t.IsVector() && (t.Len() > 1 || t.Elem() == ir.Half) }

func (win64) locate(v variadic) (VAArg, bool) {
	stack, carrier, width := slots{unit: 8}, v.carrier(), v.features.vectorSize
	byReference := func(v variadic) VAArg { return stack.place(v.byReference()) }
	switch size := v.size(carrier); {
	case size <= 8 && !isWidenedOnX86(carrier):
		return stack.place(v), true
	case !carrier.IsVector() || size <= width:
		return byReference(v), true
	case width == 0:
		return VAArg{}, false
	}
	var registers []Part
	for offset := uint64(0); offset < v.size(carrier); offset += width {
		registers = append(registers, Part{ir.ArrayOf(width, ir.I8), offset})
	}
	return v.inTurn(registers, byReference), true
}

// locateOnApple follows AArch64's back end, which doesn't align an array of vectors, and makes a double of a shorter
// float. Its own va_arg undoes that.
func locateOnApple(v variadic) (VAArg, bool) {
	stack := slots{unit: 8, maxAlign: 16}
	if v.carrier().IsAggregate() {
		stack.maxAlign = 8
	}
	return stack.place(v), !v.t.IsFloat() || v.size(v.t) >= 8
}

// locateOnWindowsARM64 fails for a vector, which the back end passes in registers that va_start doesn't save.
func locateOnWindowsARM64(v variadic) (VAArg, bool) {
	return slots{unit: 8, maxAlign: 16}.place(v), !v.carrier().IsVector()
}

func (arm) locate(v variadic) (VAArg, bool) { return slots{unit: 4, maxAlign: 8}.place(v), true }

func (r riscv) locate(v variadic) (VAArg, bool) {
	if v.size(v.t) > 2*r.xlen {
		v = v.byReference()
	}
	return slots{unit: r.xlen, maxAlign: 2 * r.xlen}.place(v), true
}

func (wasm) locate(v variadic) (VAArg, bool) {
	if v.Kind == ByVal {
		v = v.byReference()
	}
	return slots{unit: 4, maxAlign: math.MaxUint64}.place(v), true
}

func (powerPC64) locate(v variadic) (VAArg, bool) {
	stack := slots{unit: 8, maxAlign: 16, rightJustified: v.isBigEndian()}
	if leaf := v.firstLeaf(v.carrier()); v.Kind != ByVal && leaf == ir.PPCFP128 || v.t == ir.I128 {
		stack.maxAlign = 8
	}
	if v.Kind == Expanded { // a _Complex
		return v.inTurn(v.Parts, stack.place), true
	}
	return stack.place(v), true
}
