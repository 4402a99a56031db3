// Package coerce computes what a load would read from bytes that were stored in another type.
//
// Poison goes as it does through memory: a stored scalar or lane makes all its bytes poison, and a loaded one is poison
// if any of its bytes is. So the source must be a value that was stored. One that was loaded may be poison, or as an i1
// lack bits, where the bytes are fine.
//
// There is no way to overwrite part of an integer, because the old value's poison would spoil the new bytes. Keep the
// parts separate and [Builder.Join] them.
package coerce

import (
	"github.com/gopt/gopt/internal/eval"
	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irutil"
)

// maxBytes bounds the values that are taken apart, and so the width of the integers and shuffles that this takes.
const maxBytes = 256

// IsPlain reports whether values of type t can be taken apart into bytes and made from them: numbers, integral pointers,
// and fixed vectors of those whose lanes are whole bytes.
func IsPlain(l *irutil.Layout, t *ir.Type) bool {
	lane := t.Scalar()
	switch {
	case l.IsUnknown(), lane == ir.PPCFP128: // whose halves don't follow the byte order
		return false
	case lane.IsPointer():
		if !l.IsIntegral(lane.AddrSpace()) {
			return false
		}
	case !lane.IsInt() && !lane.IsFloat():
		return false
	}
	bits, certain := l.SizeBits(t)
	return certain && bits <= 8*maxBytes && (t.IsInt() || bits/t.Lanes()%8 == 0)
}

// CanExtract reports whether [Builder.Extract] can read a value of type to at an offset in one of type from.
func CanExtract(l *irutil.Layout, from *ir.Type, offset uint64, to *ir.Type) bool {
	for offset != 0 || !isSameInMemory(from, to) {
		if !from.IsAggregate() {
			return IsPlain(l, from) && IsPlain(l, to) && offset < sizeOf(l, from) && offset+sizeOf(l, to) <= sizeOf(l, from)
		}
		i, start, ok := memberAt(l, from, offset)
		if !ok {
			return false
		}
		from, offset = from.Member(i), offset-start
	}
	return true
}

// CanCast reports whether two types have one size, and [Builder.Cast] can turn the first into the second.
func CanCast(l *irutil.Layout, from, to *ir.Type) bool {
	return isSameInMemory(from, to) || IsPlain(l, from) && IsPlain(l, to) && sizeOf(l, from) == sizeOf(l, to)
}

// CanSplat reports whether [Builder.Splat] can make a value of type t from a byte.
func CanSplat(l *irutil.Layout, fill ir.Value, t *ir.Type) bool {
	lane := t.Scalar()
	return IsPlain(l, t) || isZero(fill) && (lane.IsInt() || lane.IsFloat() || lane.IsPointer())
}

// isSameInMemory reports whether two types differ at most in what a typed pointer points to.
func isSameInMemory(a, b *ir.Type) bool {
	return a == b || a.IsPointer() && b.IsPointer() && a.AddrSpace() == b.AddrSpace()
}

func isZero(v ir.Value) bool {
	c, ok := v.(*ir.ConstInt)
	return ok && c.IsZero()
}

func sizeOf(l *irutil.Layout, t *ir.Type) uint64 {
	size, _ := l.StoreSize(t)
	return size
}

// memberAt is [irutil.Layout.MemberAt] for the members that an i32 can index.
func memberAt(l *irutil.Layout, t *ir.Type, offset uint64) (i, start uint64, ok bool) {
	i, start, ok = l.MemberAt(t, offset)
	return i, start, ok && i < 1<<31
}

// Builder inserts conversions, and folds those of constants.
type Builder struct {
	ir.Builder
	// Made, if set, is called with each instruction that [Builder.Emit] or [Builder.Put] inserts.
	Made   func(*ir.Inst)
	editor *irutil.Editor
	layout *irutil.Layout
}

// At returns a builder for a point, with the location of the instruction there.
func At(e *irutil.Editor, layout *irutil.Layout, at ir.Point) Builder {
	return Builder{Builder: e.Builder(at), editor: e, layout: layout}
}

// Emit returns the result of an operation that needs nothing but a type and operands.
func (b *Builder) Emit(op ir.Opcode, t *ir.Type, args ...ir.Value) ir.Value {
	inst := b.editor.NewInst(op, t, args...)
	if ir.LocalID(args[0]) < 0 {
		f := b.editor.Func()
		inst.Parent = b.At.Block
		if c := eval.New(f.Module, b.layout).In(f).Fold(inst); c != nil {
			return c
		}
	}
	b.Put(inst)
	return inst
}

// Put inserts a new instruction.
func (b *Builder) Put(inst *ir.Inst) {
	if b.Loc != nil {
		inst.SetLoc(b.Loc)
	}
	b.editor.Insert(inst, b.At)
	if b.Made != nil {
		b.Made(inst)
	}
}

// Cast returns the bytes of v as another type, if [CanCast] allows it.
func (b *Builder) Cast(v ir.Value, to *ir.Type) ir.Value {
	from := v.Type()
	switch {
	case from == to:
		return v
	case ir.IsUndef(v):
		return ir.Undef(to)
	case isSameInMemory(from, to):
		return b.Emit(ir.OpBitCast, to, v)
	}
	v = b.convert(v, b.numberType(from), ir.OpPtrToInt, ir.OpZExt)
	if number := b.numberType(to); v.Type() != number {
		v = b.Emit(ir.OpBitCast, number, v)
	}
	return b.convert(v, to, ir.OpIntToPtr, ir.OpTrunc)
}

// numberType returns a type like t that bitcast takes and that fills its bytes.
func (b *Builder) numberType(t *ir.Type) *ir.Type {
	if t.IsInt() || t.Scalar().IsPointer() {
		return t.WithScalar(intOf(sizeOf(b.layout, t.Scalar())))
	}
	return t
}

func (b *Builder) convert(v ir.Value, to *ir.Type, forPointer, forInteger ir.Opcode) ir.Value {
	switch {
	case v.Type() == to:
		return v
	case v.Type().IsInt() && to.IsInt():
		return b.Emit(forInteger, to, v)
	}
	return b.Emit(forPointer, to, v)
}

func intOf(bytes uint64) *ir.Type { return ir.IntType(int(8 * bytes)) }

// Splat returns what a load of type t reads after a memset, if [CanSplat] allows it.
func (b *Builder) Splat(fill ir.Value, t *ir.Type) ir.Value {
	if isZero(fill) {
		return ir.Zero(t)
	}
	size := sizeOf(b.layout, t)
	if size > 1 {
		wide := intOf(size)
		fill = b.Emit(ir.OpMul, wide, b.Emit(ir.OpZExt, wide, fill), onePerByte(wide))
	}
	return b.Cast(fill, t)
}
