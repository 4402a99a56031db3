package eval

import (
	"github.com/gopt/gopt/internal/num/apint"
	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irutil"
)

// maxSteps bounds the casts, offsets and aliases that are followed from a pointer.
const maxSteps = 32

const wrapFlags = ir.InBounds | ir.NUSW | ir.NUW

// address is a pointer taken apart.
type address struct {
	base   ir.Constant
	offset apint.Int // as wide as an index
	flags  ir.Flags  // those that hold for one step of offset bytes from base
	steps  int       // how many getelementptrs the offset comes from
}

func hasInRange(c *ir.ConstExpr) bool { return c.InRange != "" || c.InRangeArg != 0 }

// lookThrough says what may be stripped from a pointer beside bitcasts and plain offsets.
type lookThrough uint8

const (
	plainOffsets lookThrough = iota // to make a new pointer, which must keep any inrange
	allOffsets                      // to compare
	aliases                         // to read memory
)

// stepBack returns the pointer that c is derived from, or nil.
func (e Evaluator) stepBack(c ir.Constant, through lookThrough) ir.Constant {
	switch c := c.(type) {
	case *ir.ConstExpr:
		isOffset := c.Op == ir.OpGetElementPtr && (through >= allOffsets || !hasInRange(c))
		isCast := c.Op == ir.OpBitCast || c.Op == ir.OpAddrSpaceCast && through >= aliases
		if (isOffset || isCast) && c.Args[0].Type().IsPointer() {
			return c.Args[0]
		}
	case *ir.Alias:
		if through >= aliases && !c.IsIFunc && !e.linkage.IsInterposable(&c.Symbol) {
			return c.Target
		}
	}
	return nil
}

// addressOf strips the known offsets from a scalar pointer.
func (e Evaluator) addressOf(pointer ir.Constant, through lookThrough) address {
	width, _ := e.layout.IndexBits(pointer.Type().AddrSpace()) // where it is uncertain, all known offsets are 0
	a := address{base: pointer, offset: apint.Zero(width), flags: wrapFlags}
	for range maxSteps {
		inner := e.stepBack(a.base, through)
		if inner == nil {
			break
		}
		if gep := asExpr(a.base, ir.OpGetElementPtr); gep != nil && !e.addOffset(&a, &gep.Operation, gep.Args[1:]) {
			break
		}
		a.base = inner
	}
	return a
}

// addOffset adds a getelementptr to a, and reports whether its offset is known.
func (e Evaluator) addOffset(a *address, gep *ir.Operation, indices []ir.Constant) bool {
	if all(indices, isZeroIndex) {
		return true
	}
	width, certain := e.layout.IndexBits(gep.Typ.AddrSpace())
	if !certain || width > maxIntWidth || width != a.offset.Width() {
		return false
	}
	offset, known := e.offsetOf(gep.Elem, indices, width)
	if !known {
		return false
	}
	flags := gep.Flags
	if flags.Has(ir.InBounds) {
		flags |= ir.NUSW
	}
	a.offset, a.flags, a.steps = a.offset.Add(offset), a.flags&flags, a.steps+1
	if a.steps > 1 && !a.flags.Has(ir.InBounds) {
		a.flags &^= ir.NUSW // the sum of the offsets may overflow
	}
	return true
}

func isZeroIndex(index ir.Constant) bool { return isZero(index) || isUndef(index) }

// offsetOf returns how many bytes the indices of a getelementptr on type t add.
func (e Evaluator) offsetOf(t *ir.Type, indices []ir.Constant, width int) (apint.Int, bool) {
	offset := apint.Zero(width)
	for i, step := range irutil.Steps(e.layout, t, indices) {
		if isZeroIndex(indices[i]) {
			continue
		}
		count, isInt := Int(indices[i])
		if !isInt || !step.IsKnown {
			return offset, false
		}
		bytes := apint.New(64, step.Bytes).ZExtOrTrunc(width)
		if !step.IsField {
			bytes = bytes.Mul(count.SExtOrTrunc(width))
		}
		offset = offset.Add(bytes)
	}
	return offset, true
}

// elementPointer computes a scalar getelementptr of type t.
func (e Evaluator) elementPointer(gep *ir.Operation, t *ir.Type, args []ir.Constant) ir.Constant {
	base, indices := args[0], args[1:]
	switch {
	case isUndef(base):
		return ir.Undef(t)
	case base.Type() == t && all(indices, isZeroIndex):
		return base
	}
	a := e.addressOf(base, plainOffsets)
	if e.addOffset(&a, gep, indices) {
		if number := e.numericAddress(a); number != nil {
			return e.cast(ir.OpIntToPtr, number, t)
		}
		// With typed pointers, a count of bytes takes two casts, so a first step stays as it is written.
		if !e.module.Dialect.TypedPointers || a.steps > 1 {
			return e.pointerTo(a, t)
		}
	}
	if !everyLeaf(gep.Elem, func(leaf *ir.Type) bool { return !leaf.IsScalable() && leaf.Kind() != ir.TargetKind }) {
		return nil
	}
	return expression(ir.Operation{Op: gep.Op, Typ: t, Elem: gep.Elem, Flags: gep.Flags}, args...)
}

// pointerTo puts an address together as a pointer of type t.
func (e Evaluator) pointerTo(a address, t *ir.Type) ir.Constant {
	if a.offset.IsZero() {
		return e.bitcast(a.base, t)
	}
	flags := a.flags
	if e.isInBounds(a) {
		flags |= ir.InBounds | ir.NUSW
	}
	if flags.Has(ir.NUSW) && !a.offset.IsNegative() {
		flags |= ir.NUW
	}
	bytes := e.module.Dialect.PointerTo(ir.I8, t.AddrSpace())
	flags &= e.module.Dialect.ValueFlags(ir.OpGetElementPtr)
	gep := ir.Operation{Op: ir.OpGetElementPtr, Typ: bytes, Elem: ir.I8, Flags: flags}
	if pointer := expression(gep, e.bitcast(a.base, bytes), IntConstant(a.offset)); pointer != nil {
		return e.bitcast(pointer, t)
	}
	return nil
}

// numericAddress returns the bits of an address that is counted from null or from a number, and otherwise nil.
func (e Evaluator) numericAddress(a address) ir.Constant {
	cast := asExpr(a.base, ir.OpIntToPtr)
	if cast == nil && !isZero(a.base) {
		return nil
	}
	t := e.integerFor(a.base.Type())
	if t == nil || a.offset.Width() > t.Bits() {
		return nil
	}
	start := apint.Zero(t.Bits())
	if cast != nil {
		x, ok := Int(cast.Args[0])
		if !ok {
			return nil
		}
		start = x.ZExtOrTrunc(t.Bits())
	}
	// An offset doesn't carry into the bits above the index.
	low := start.ZExtOrTrunc(a.offset.Width()).Add(a.offset).ZExtOrTrunc(t.Bits())
	return IntConstant(start.AndNot(apint.LowBits(t.Bits(), a.offset.Width())).Or(low))
}

// integerFor returns the integer type that can stand in for a pointer type, or nil.
func (e Evaluator) integerFor(pointer *ir.Type) *ir.Type {
	bits, certain := e.layout.PointerBits(pointer.AddrSpace())
	if !certain || bits > maxIntWidth || !e.layout.IsIntegral(pointer.AddrSpace()) {
		return nil
	}
	return ir.IntType(bits)
}

// bytesLeft returns how many bytes of a global variable lie at and after an address, if it is in it or just past it.
func (e Evaluator) bytesLeft(a address) (uint64, bool) {
	v, ok := a.base.(*ir.Variable)
	if !ok || v.Linkage == ir.ExternWeak || a.offset.IsNegative() {
		return 0, false
	}
	size, certain := e.layout.AllocSize(v.ValueType)
	offset, fits := a.offset.Uint64()
	return size - offset, certain && fits && offset <= size
}

func (e Evaluator) isInBounds(a address) bool {
	_, ok := e.bytesLeft(a)
	return ok
}

// staysInBounds reports whether no flag can make a getelementptr poison.
func (e Evaluator) staysInBounds(gep *ir.ConstExpr) bool {
	if len(gep.Args) != 2 || gep.Elem != ir.I8 { // other indices could wrap around to an offset that looks right
		return false
	}
	a := e.addressOf(gep, plainOffsets)
	return a.base == gep.Args[0] && gep.Args[1].Type().Bits() <= a.offset.Width() && e.isInBounds(a)
}
