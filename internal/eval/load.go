package eval

import (
	"math/big"
	"slices"

	"github.com/gopt/gopt/internal/num/apint"
	"github.com/gopt/gopt/ir"
)

// isSimpleLoad reports whether a load does nothing but read.
func isSimpleLoad(load *ir.Inst) bool {
	return !load.Flags.Has(ir.Volatile) && (load.Atomic == nil || load.Atomic.Ordering == "unordered")
}

// hasConstantInit reports whether v holds its initializer for as long as the program runs.
func (e Evaluator) hasConstantInit(v *ir.Variable) bool {
	return v.IsConstant && v.Init != nil && !v.ExternallyInitialized && !e.linkage.IsInterposable(&v.Symbol)
}

// constantVariable returns the constant global that a pointer is derived from, or nil. It computes no offsets.
func (e Evaluator) constantVariable(pointer ir.Constant) *ir.Variable {
	for steps := 0; pointer != nil && steps <= maxSteps; steps++ {
		if v, ok := pointer.(*ir.Variable); ok && e.hasConstantInit(v) {
			return v
		}
		pointer = e.stepBack(pointer, aliases)
	}
	return nil
}

// load returns the value of type t at a pointer into a constant global, or nil.
func (e Evaluator) load(t *ir.Type, pointer ir.Constant) ir.Constant {
	v := e.constantVariable(pointer)
	if v == nil || !hasConstants(t) {
		return nil
	}
	if e.layout.IsUnknown() {
		if c := selectedMember(pointer, v); c != nil && c.Type() == t {
			return e.simplifyIfSmall(c)
		}
	}
	a := e.addressOf(pointer, aliases)
	if offset, fits := a.offset.Int64(); fits && a.base == ir.Constant(v) {
		if c := e.loadAt(t, v.Init, offset); c != nil {
			return c
		}
	}
	return e.UniformLoad(t, v)
}

// selectedMember follows getelementptrs through v's initializer by its types, which is right under every layout.
// It returns nil for any other way to an address.
func selectedMember(pointer ir.Constant, v *ir.Variable) ir.Constant {
	gep := asExpr(pointer, ir.OpGetElementPtr)
	if gep == nil {
		if pointer == ir.Constant(v) {
			return v.Init
		}
		return nil
	}
	c, indices := selectedMember(gep.Args[0], v), gep.Args[1:]
	switch {
	case c == nil:
	case c.Type() == gep.Elem && len(indices) > 0 && isZero(indices[0]):
		indices = indices[1:]
	case c.Type().Kind() != ir.ArrayKind || c.Type().Elem() != gep.Elem:
		return nil
	}
	for _, index := range indices {
		number, isInt := index.(*ir.ConstInt)
		if c == nil || !isInt || !c.Type().IsAggregate() {
			return nil
		}
		i, fits := number.Int64()
		if !fits { // no target cuts the index of a member short: an object's size must fit its index type
			return nil
		}
		c = ir.Member(c, uint64(i))
	}
	return c
}

// UniformLoad returns the value of a load of type t at any offset in v, or nil.
func (e Evaluator) UniformLoad(t *ir.Type, v *ir.Variable) ir.Constant {
	if !e.hasConstantInit(v) || !hasConstants(t) {
		return nil
	}
	return e.uniformValue(t, v.Init)
}

// uniformValue returns the value of type t that is anywhere in c, because all its bits are alike.
func (e Evaluator) uniformValue(t *ir.Type, c ir.Constant) ir.Constant {
	isBlank := func(part ir.Constant) bool {
		switch part := part.(type) {
		case *ir.ConstAggregate, *ir.ConstSplat:
			return true
		case *ir.ConstString:
			return all([]byte(part.Bytes), func(b byte) bool { return b == 0 })
		}
		return isZero(part) && hasConstants(part.Type())
	}
	switch {
	case isUndefOrPoison(c):
		return filled(t, []ir.Constant{c})
	case everyPart(c, maxExprParts, isBlank) && hasZero(t):
		return ir.Zero(t)
	}
	lane := t.Scalar()
	if x, ok := Int(splatOrSelf(c)); !ok || !x.IsAllOnes() || x.Width()%8 != 0 ||
		!lane.IsInt() && !lane.IsFloat() || lane.Bits() > maxIntWidth {
		return nil
	}
	return e.lanewise(t, nil, func(*ir.Type, []ir.Constant) ir.Constant {
		return e.numberFromBits(lane, apint.AllOnes(lane.Bits()))
	})
}

func splatOrSelf(c ir.Constant) ir.Constant {
	if c.Type().IsVector() {
		return splatLane(c)
	}
	return c
}

func (e Evaluator) loadAt(t *ir.Type, init ir.Constant, offset int64) ir.Constant {
	size, sized := e.layout.StoreSize(t)
	total, certain := e.layout.AllocSize(init.Type())
	if sized && size > 0 && certain && (offset >= int64(total) || offset <= -int64(size)) {
		return ir.Poison(t)
	}
	if offset >= 0 {
		if c := e.loadMember(t, init, uint64(offset)); c != nil {
			return c
		}
	}
	if t.IsAggregate() {
		return e.loadAggregate(t, init, offset)
	}
	if !sized || !certain || size > maxIntWidth/8 || !hasConstants(t) {
		return nil
	}
	bytes := make([]byte, size)
	if !e.readBytes(bytes, init, offset) {
		return nil
	}
	return e.fromBytes(t, bytes)
}

// loadMember finds the member of c, at any depth, that decides the value alone.
func (e Evaluator) loadMember(t *ir.Type, c ir.Constant, offset uint64) ir.Constant {
	size, sized := e.layout.StoreSize(t)
	for c != nil {
		if offset == 0 && c.Type() == t {
			return e.simplifyIfSmall(c)
		}
		if isUndefOrPoison(c) || isZero(c) {
			if whole, certain := e.layout.StoreSize(c.Type()); sized && certain && offset+size <= whole {
				return e.uniformValue(t, c)
			}
		}
		if offset == 0 && !c.Type().IsAggregate() {
			if same := e.reinterpret(c, t); same != nil {
				return same
			}
		}
		i, start, ok := e.memberAt(c.Type(), offset)
		if !ok {
			break
		}
		c, offset = ir.Member(c, i), offset-start
	}
	return nil
}

func (e Evaluator) simplifyIfSmall(c ir.Constant) ir.Constant {
	if ifSmall(c) == nil {
		return nil
	}
	return e.Simplify(c)
}

// memberAt returns the member of an aggregate or vector that starts last at or before offset, and where.
func (e Evaluator) memberAt(t *ir.Type, offset uint64) (i, start uint64, ok bool) {
	switch {
	case !t.IsAggregate() && !t.IsVector() || t.Len() == 0:
		return 0, 0, false
	case t.Kind() == ir.StructKind:
		field, certain := e.layout.FieldAt(t, offset)
		if !certain {
			return 0, 0, offset == 0
		}
		start, certain = e.layout.FieldOffset(t, field)
		return uint64(field), start, certain
	}
	stride, certain := e.stride(t)
	if !certain || stride == 0 {
		return 0, 0, !t.IsVector() && offset == 0
	}
	return offset / stride, offset - offset%stride, offset/stride < t.Len()
}

// reinterpret returns c as a load of another type of the same size reads it, or nil.
func (e Evaluator) reinterpret(c ir.Constant, t *ir.Type) ir.Constant {
	from := c.Type()
	fromBits, knowFrom := e.layout.SizeBits(from)
	toBits, knowTo := e.layout.SizeBits(t)
	if !knowFrom || !knowTo || fromBits != toBits || t.IsAggregate() || !hasConstants(t) {
		return nil
	}
	if c = e.simplifyIfSmall(c); c == nil {
		return nil
	}
	switch {
	case from.IsPointer() && t.IsInt():
		return e.cast(ir.OpPtrToInt, c, t)
	case from.IsInt() && t.IsPointer():
		return e.cast(ir.OpIntToPtr, c, t)
	case from.IsPointer() && t.IsPointer() && from.AddrSpace() == t.AddrSpace(),
		!from.Scalar().IsPointer() && !t.Scalar().IsPointer():
		return e.bitcast(c, t)
	}
	return nil
}

// loadAggregate loads a small struct or array member by member.
func (e Evaluator) loadAggregate(t *ir.Type, init ir.Constant, offset int64) ir.Constant {
	isFlat := t.Len() <= maxExprParts && !slices.ContainsFunc(t.Fields(), (*ir.Type).IsAggregate) &&
		(t.Kind() == ir.StructKind || !t.Elem().IsAggregate())
	if !isFlat || offset < 0 || !hasZero(t) {
		return nil
	}
	return ifSmall(e.generate(t, func(i uint64) ir.Constant {
		start, certain := e.memberStart(t, i)
		if !certain {
			return nil
		}
		return e.loadAt(t.Member(i), init, offset+int64(start))
	}))
}

func (e Evaluator) memberStart(t *ir.Type, i uint64) (uint64, bool) {
	if t.Kind() == ir.StructKind {
		return e.layout.FieldOffset(t, int(i))
	}
	stride, certain := e.stride(t)
	return i * stride, certain
}

// readBytes copies to out the bytes of c from offset on, which may be negative. It leaves zeros for padding,
// undef and what lies outside c, and reports whether the rest is known.
func (e Evaluator) readBytes(out []byte, c ir.Constant, offset int64) bool {
	size, certain := e.layout.StoreSize(c.Type())
	if offset < 0 {
		out, offset = out[min(-offset, int64(len(out))):], 0
	}
	if !certain || len(out) == 0 || offset >= int64(size) {
		return certain
	}
	out = out[:min(int64(len(out)), int64(size)-offset)]
	if text, ok := c.(*ir.ConstString); ok {
		copy(out, text.Bytes[offset:])
		return true
	}
	if isUndefOrPoison(c) || isZero(c) {
		return true
	}
	if _, _, hasMembers := e.memberAt(c.Type(), 0); hasMembers {
		return e.readMembers(out, c, uint64(offset))
	}
	bytes := e.toBytes(c)
	if bytes != nil {
		copy(out, bytes[offset:])
	}
	return bytes != nil
}

func (e Evaluator) readMembers(out []byte, c ir.Constant, offset uint64) bool {
	t := c.Type()
	for at := offset; at < offset+uint64(len(out)); {
		i, start, ok := e.memberAt(t, at)
		member := ir.Member(c, i)
		if !ok || member == nil || !e.readBytes(out, member, int64(offset)-int64(start)) {
			return false
		}
		if i+1 == t.Len() {
			break
		}
		if at, ok = e.memberStart(t, i+1); !ok {
			return false
		}
	}
	return true
}

// toBytes returns how a scalar or a vector lies in memory, or nil.
func (e Evaluator) toBytes(c ir.Constant) []byte {
	bits, _ := e.layout.SizeBits(c.Type())
	bigEndian, certain := e.layout.BigEndian()
	if !certain || bits%8 != 0 || bits > maxIntWidth || c.Type().IsAggregate() {
		return nil
	}
	x, ok := Int(e.reinterpret(c, ir.IntType(int(bits))))
	if !ok {
		return nil
	}
	bytes := x.Unsigned().FillBytes(make([]byte, bits/8))
	if !bigEndian {
		slices.Reverse(bytes)
	}
	return bytes
}

// fromBytes returns the scalar or vector that lies in memory as bytes, or nil. It may change bytes.
func (e Evaluator) fromBytes(t *ir.Type, bytes []byte) ir.Constant {
	bigEndian, certain := e.layout.BigEndian()
	if !certain {
		return nil
	}
	if !bigEndian {
		slices.Reverse(bytes)
	}
	bits, _ := e.layout.SizeBits(t)
	number := IntConstant(apint.FromBig(int(bits), new(big.Int).SetBytes(bytes)))
	if !t.Scalar().IsPointer() {
		return e.bitcast(number, t)
	}
	numbers := e.bitcast(number, t.WithScalar(ir.IntType(int(bits/t.Lanes()))))
	if numbers == nil {
		return nil
	}
	return e.operation(&ir.Operation{Op: ir.OpIntToPtr, Typ: t}, []ir.Constant{numbers})
}

// stride returns the distance between the elements of an array, or of a vector that is laid out like one.
func (e Evaluator) stride(t *ir.Type) (uint64, bool) {
	size, certain := e.layout.AllocSize(t.Elem())
	if t.IsVector() {
		bits, _ := e.layout.SizeBits(t.Elem())
		return size, certain && bits == 8*size
	}
	return size, certain
}

// LoadAt returns the value of a load of type t at an offset in v, or nil.
func (e Evaluator) LoadAt(t *ir.Type, v *ir.Variable, offset int64) ir.Constant {
	if !e.hasConstantInit(v) || !hasConstants(t) || e.layout.IsUnknown() {
		return nil
	}
	return e.loadAt(t, v.Init, offset)
}
