package instcombine

import (
	"slices"

	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irutil"
)

// address is base + index*scale + offset, in bytes.
type address struct {
	base, index   ir.Value // index may be nil
	scale, offset int64
	flags         ir.Flags // inbounds and nuw, if every step on the way from base has them
}

func addressAt(pointer ir.Value) address { return address{base: pointer, flags: ir.InBounds | ir.NUW} }

// maxOffset keeps sums of offsets from overflowing, even in an index of 32 bits.
const maxOffset = 1 << 30

func isModest(n int64) bool { return -maxOffset < n && n < maxOffset }

// indexType returns the type in which a scalar pointer's offsets are computed, or nil if that is unknown or narrow.
func (c *combiner) indexType(pointer *ir.Type) *ir.Type {
	if pointer.IsPointer() {
		if width, isCertain := c.Layout.IndexBits(pointer.AddrSpace()); isCertain && width >= 32 {
			return ir.IntType(width)
		}
	}
	return nil
}

// isAddressType reports whether an integer of type t holds all of a pointer, and offsets apply to all of it.
func (c *combiner) isAddressType(t, pointer *ir.Type) bool {
	if c.indexType(pointer) != t {
		return false
	}
	width, _ := c.Layout.PointerBits(pointer.AddrSpace())
	return width == t.Bits() && c.Layout.IsIntegral(pointer.AddrSpace())
}

// stepBack restates an address from the pointer that its base is computed from.
func (c *combiner) stepBack(a address) (address, bool) {
	inst, ok := a.base.(*ir.Inst)
	if !ok || inst.Op != ir.OpGetElementPtr && inst.Op != ir.OpBitCast || !inst.Args[0].Type().IsPointer() {
		return a, false
	}
	if a.base = inst.Args[0]; inst.Op == ir.OpBitCast {
		return a, true
	}
	a.flags &= inst.Flags
	for i, step := range irutil.Steps(c.Layout, inst.Elem, inst.Args[1:]) {
		index, bytes := inst.Args[1+i], int64(step.Bytes)
		n, isConstant := irutil.IntValue(index)
		switch {
		case !step.IsKnown || step.Bytes >= maxOffset:
			return a, false
		case step.IsField:
			a.offset += bytes
		case isConstant && isModest(n):
			a.offset += n * bytes
		case a.index == nil && index.Type() == c.indexType(inst.Typ):
			a.index, a.scale = index, bytes
		default:
			return a, false
		}
		if !isModest(a.offset) {
			return a, false
		}
	}
	return a, true
}

func (c *combiner) elementPointer(gep *ir.Inst) bool {
	indexType := c.indexType(gep.Typ)
	if indexType == nil {
		return false
	}
	for i, index := range gep.Args[1:] {
		if ir.LocalID(index) >= 0 && index.Type().Bits() < indexType.Bits() {
			args := slices.Clone(gep.Args)
			args[1+i] = c.cast(ir.OpSExt, index, indexType)
			return c.update("gep-widen-index", func() { gep.Args = args })
		}
	}
	return !c.Module.Dialect.TypedPointers && (c.constantOffset(gep, indexType) || c.undoneDivision(gep))
}

// constantOffset turns a getelementptr of constants into one of bytes, and adds up two in a row. Then equal addresses
// look the same, whatever types they were reached through.
func (c *combiner) constantOffset(gep *ir.Inst, indexType *ir.Type) bool {
	inBytes := gep.Elem == ir.I8 && len(gep.Args) == 2 && gep.Args[1].Type() == indexType
	if inBytes && ir.DefBy(gep.Args[0], ir.OpGetElementPtr) == nil {
		return false
	}
	a, ok := c.stepBack(addressAt(gep))
	if !ok || a.index != nil {
		return false
	}
	rule, flags := "gep-bytes", gep.Flags
	if merged, ok := c.stepBack(a); ok && merged.index == nil {
		rule, flags, a = "gep-merge", merged.flags, merged
	} else if inBytes {
		return false
	}
	return c.update(rule, func() {
		gep.Elem, gep.Flags, gep.Args = ir.I8, flags, []ir.Value{a.base, ir.NewInt(indexType, a.offset)}
	})
}

// undoneDivision indexes by bytes where a count of elements was computed from them, as in p + (end - begin).
func (c *combiner) undoneDivision(gep *ir.Inst) bool {
	count, ok := gep.Args[len(gep.Args)-1].(*ir.Inst)
	if !ok || len(gep.Args) != 2 || !count.Flags.Has(ir.Exact) || count.Op != ir.OpSDiv && count.Op != ir.OpAShr {
		return false
	}
	size, isConstant := irutil.IntValue(count.Args[1])
	if count.Op == ir.OpAShr {
		size = 1 << uint64(size)
	}
	if a, ok := c.stepBack(addressAt(gep)); !ok || !isConstant || size < 2 || a.scale != size {
		return false
	}
	return c.update("gep-undoes-division", func() {
		gep.Elem, gep.Flags, gep.Args = ir.I8, gep.Flags&^ir.NUW, []ir.Value{gep.Args[0], count.Args[0]}
	})
}

// maxSteps bounds the search for a base that two pointers share.
const maxSteps = 3

// commonBase restates two pointers from one base, if they have at most one scale between them.
func (c *combiner) commonBase(p, q ir.Value) (a, b address, found bool) {
	a, okA := addressAt(p), true
	for i := 0; okA && i <= maxSteps; i++ {
		b, okB := addressAt(q), true
		for j := 0; okB && j <= maxSteps; j++ {
			if a.base == b.base {
				return a, b, a.index == nil || b.index == nil || a.scale == b.scale && a.offset == b.offset
			}
			b, okB = c.stepBack(b)
		}
		a, okA = c.stepBack(a)
	}
	return a, b, false
}

// offsetOf computes an address less its base. In bounds that can't overflow, since no object is so large.
func (c *combiner) offsetOf(a address, t *ir.Type) ir.Value {
	if a.index == nil {
		return ir.NewInt(t, a.offset)
	}
	var flags ir.Flags
	if a.flags.Has(ir.InBounds) {
		flags = ir.NSW
	}
	return c.binary(ir.OpAdd, flags, c.binary(ir.OpMul, flags, a.index, ir.NewInt(t, a.scale)), ir.NewInt(t, a.offset))
}

// pointerOf returns the pointer that an integer is the whole address of, or nil.
func (c *combiner) pointerOf(v ir.Value) ir.Value {
	if cast := ir.DefBy(v, ir.OpPtrToInt); cast != nil && c.isAddressType(cast.Typ, cast.Args[0].Type()) {
		return cast.Args[0]
	}
	return nil
}

func (c *combiner) pointerDifference(sub *ir.Inst) bool {
	p, q := c.pointerOf(sub.Args[0]), c.pointerOf(sub.Args[1])
	if p == nil || q == nil {
		return false
	}
	a, b, found := c.commonBase(p, q)
	if !found {
		return false
	}
	var flags ir.Flags
	if (a.flags & b.flags).Has(ir.InBounds) {
		flags = ir.NSW
	}
	return c.replace("pointer-difference", c.binary(ir.OpSub, flags, c.offsetOf(a, sub.Typ), c.offsetOf(b, sub.Typ)))
}

func (c *combiner) comparePointers(compare *ir.Inst) bool {
	x, y, pred := compare.Args[0], compare.Args[1], compare.Pred
	if p := c.pointerOf(x); p != nil {
		q := c.pointerOf(y)
		if n, isConstant := irutil.IntValue(y); isConstant && n == 0 {
			q = ir.Zero(p.Type())
		}
		return q != nil && p.Type() == q.Type() && c.replace("compare-addresses", c.compare(pred, p, q))
	}
	indexType := c.indexType(x.Type())
	if indexType == nil || !c.isAddressType(indexType, x.Type()) {
		return false
	}
	isEquality := pred == ir.EQ || pred == ir.NE
	if _, isNull := y.(*ir.ConstZero); isNull {
		return isEquality && c.compareWithNull(compare, indexType)
	}
	// No object wraps around, so addresses in one are ordered as their signed offsets are.
	a, b, found := c.commonBase(x, y)
	if !found || !isEquality && (pred.IsSigned() || !(a.flags&b.flags).Has(ir.InBounds)) {
		return false
	}
	if !isEquality {
		pred += ir.SGT - ir.UGT
	}
	return c.replace("compare-offsets", c.compare(pred, c.offsetOf(a, indexType), c.offsetOf(b, indexType)))
}

func (c *combiner) compareWithNull(compare *ir.Inst, indexType *ir.Type) bool {
	def, ok := compare.Args[0].(*ir.Inst)
	if !ok {
		return false
	}
	// In bounds, null leads only to null and nothing else leads there.
	keepsNull := def.Op == ir.OpIntToPtr && def.Args[0].Type() == indexType ||
		def.Op == ir.OpBitCast && def.Args[0].Type().IsPointer() ||
		def.Op == ir.OpGetElementPtr && def.Flags.Has(ir.InBounds) && !c.evaluator.NullIsValid(def.Typ.AddrSpace())
	return keepsNull && c.replace("compare-base-with-null", c.compare(compare.Pred, def.Args[0], ir.Zero(def.Args[0].Type())))
}

// castOfCast leaves inttoptr(ptrtoint p). Rules put one integer for an equal one, so p may not be the pointer that the
// program converted, and may have no right to the memory.
func (c *combiner) castOfCast(cast *ir.Inst) bool {
	inner, ok := cast.Args[0].(*ir.Inst)
	if !ok || !inner.Op.IsCast() {
		return false
	}
	switch x := inner.Args[0]; {
	case cast.Op == ir.OpPtrToInt && inner.Op == ir.OpIntToPtr && x.Type() == cast.Typ && c.pointerOf(cast) != nil:
		return c.replace("ptrtoint-undoes-inttoptr", x)
	case inner.Op == ir.OpBitCast && inner.Typ.IsPointer() && x.Type().IsPointer():
		return c.replace("cast-of-pointer-cast", c.cast(cast.Op, x, cast.Typ))
	}
	return false
}
