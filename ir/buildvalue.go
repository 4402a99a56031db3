package ir

import "slices"

// Binary makes the binary operation op, such as [OpAdd].
func (b Builder) Binary(op Opcode, x, y Value) *Inst {
	if !op.IsBinary() {
		op = OpInvalid
	}
	return b.emit(op, x, y)
}

// Add makes x + y.
func (b Builder) Add(x, y Value) *Inst { return b.emit(OpAdd, x, y) }

// Sub makes x - y.
func (b Builder) Sub(x, y Value) *Inst { return b.emit(OpSub, x, y) }

// Mul makes x * y.
func (b Builder) Mul(x, y Value) *Inst { return b.emit(OpMul, x, y) }

// UDiv makes the unsigned x / y.
func (b Builder) UDiv(x, y Value) *Inst { return b.emit(OpUDiv, x, y) }

// SDiv makes the signed x / y.
func (b Builder) SDiv(x, y Value) *Inst { return b.emit(OpSDiv, x, y) }

// URem makes the unsigned x % y.
func (b Builder) URem(x, y Value) *Inst { return b.emit(OpURem, x, y) }

// SRem makes the signed x % y.
func (b Builder) SRem(x, y Value) *Inst { return b.emit(OpSRem, x, y) }

// Shl makes x << y.
func (b Builder) Shl(x, y Value) *Inst { return b.emit(OpShl, x, y) }

// LShr makes the unsigned x >> y.
func (b Builder) LShr(x, y Value) *Inst { return b.emit(OpLShr, x, y) }

// AShr makes the signed x >> y.
func (b Builder) AShr(x, y Value) *Inst { return b.emit(OpAShr, x, y) }

// And makes x & y.
func (b Builder) And(x, y Value) *Inst { return b.emit(OpAnd, x, y) }

// Or makes x | y.
func (b Builder) Or(x, y Value) *Inst { return b.emit(OpOr, x, y) }

// Xor makes x ^ y.
func (b Builder) Xor(x, y Value) *Inst { return b.emit(OpXor, x, y) }

// FAdd makes x + y on floats.
func (b Builder) FAdd(x, y Value) *Inst { return b.emit(OpFAdd, x, y) }

// FSub makes x - y on floats.
func (b Builder) FSub(x, y Value) *Inst { return b.emit(OpFSub, x, y) }

// FMul makes x * y on floats.
func (b Builder) FMul(x, y Value) *Inst { return b.emit(OpFMul, x, y) }

// FDiv makes x / y on floats.
func (b Builder) FDiv(x, y Value) *Inst { return b.emit(OpFDiv, x, y) }

// FRem makes the remainder of x / y on floats.
func (b Builder) FRem(x, y Value) *Inst { return b.emit(OpFRem, x, y) }

// FNeg makes -x on floats.
func (b Builder) FNeg(x Value) *Inst { return b.emit(OpFNeg, x) }

// Cast makes the conversion op, such as [OpZExt].
func (b Builder) Cast(op Opcode, x Value, to *Type) *Inst {
	if !op.IsCast() {
		op = OpInvalid
	} else if op == OpBitCast && to != nil && x != nil {
		op = BitCastOp(x.Type(), to)
	}
	return b.insert(&Inst{Operation: Operation{Op: op, Typ: to}, Args: []Value{x}})
}

// Trunc narrows an integer.
func (b Builder) Trunc(x Value, to *Type) *Inst { return b.Cast(OpTrunc, x, to) }

// ZExt widens an unsigned integer.
func (b Builder) ZExt(x Value, to *Type) *Inst { return b.Cast(OpZExt, x, to) }

// SExt widens a signed integer.
func (b Builder) SExt(x Value, to *Type) *Inst { return b.Cast(OpSExt, x, to) }

// FPTrunc narrows a float.
func (b Builder) FPTrunc(x Value, to *Type) *Inst { return b.Cast(OpFPTrunc, x, to) }

// FPExt widens a float.
func (b Builder) FPExt(x Value, to *Type) *Inst { return b.Cast(OpFPExt, x, to) }

// FPToUI converts a float to an unsigned integer.
func (b Builder) FPToUI(x Value, to *Type) *Inst { return b.Cast(OpFPToUI, x, to) }

// FPToSI converts a float to a signed integer.
func (b Builder) FPToSI(x Value, to *Type) *Inst { return b.Cast(OpFPToSI, x, to) }

// UIToFP converts an unsigned integer to a float.
func (b Builder) UIToFP(x Value, to *Type) *Inst { return b.Cast(OpUIToFP, x, to) }

// SIToFP converts a signed integer to a float.
func (b Builder) SIToFP(x Value, to *Type) *Inst { return b.Cast(OpSIToFP, x, to) }

// PtrToInt converts a pointer to an integer.
func (b Builder) PtrToInt(x Value, to *Type) *Inst { return b.Cast(OpPtrToInt, x, to) }

// PtrToAddr takes a pointer's address without its provenance.
func (b Builder) PtrToAddr(x Value, to *Type) *Inst { return b.Cast(OpPtrToAddr, x, to) }

// IntToPtr converts an integer to a pointer.
func (b Builder) IntToPtr(x Value, to *Type) *Inst { return b.Cast(OpIntToPtr, x, to) }

// BitCast reads the bits of x as another type.
func (b Builder) BitCast(x Value, to *Type) *Inst { return b.Cast(OpBitCast, x, to) }

// AddrSpaceCast converts a pointer to another address space.
func (b Builder) AddrSpaceCast(x Value, to *Type) *Inst { return b.Cast(OpAddrSpaceCast, x, to) }

// ICmp compares integers or pointers.
func (b Builder) ICmp(pred Predicate, x, y Value) *Inst {
	return b.insert(&Inst{Operation: Operation{Op: OpICmp, Pred: pred}, Args: []Value{x, y}})
}

// FCmp compares floats.
func (b Builder) FCmp(pred Predicate, x, y Value) *Inst {
	return b.insert(&Inst{Operation: Operation{Op: OpFCmp, Pred: pred}, Args: []Value{x, y}})
}

// Select chooses x if the condition holds, and otherwise y.
func (b Builder) Select(condition, x, y Value) *Inst { return b.emit(OpSelect, condition, x, y) }

// Freeze turns undef and poison into some fixed value.
func (b Builder) Freeze(x Value) *Inst { return b.emit(OpFreeze, x) }

// ExtractElement reads a lane of a vector.
func (b Builder) ExtractElement(vector, index Value) *Inst {
	return b.emit(OpExtractElement, vector, index)
}

// InsertElement makes a copy of a vector with one lane replaced.
func (b Builder) InsertElement(vector, lane, index Value) *Inst {
	return b.emit(OpInsertElement, vector, lane, index)
}

// ShuffleVector picks lanes of x and y by a constant vector of i32.
func (b Builder) ShuffleVector(x, y Value, mask Constant) *Inst {
	return b.emit(OpShuffleVector, x, y, mask)
}

// ExtractValue reads the member of a struct or array that a path of indices leads to.
func (b Builder) ExtractValue(aggregate Value, path ...int) *Inst {
	return b.emit(OpExtractValue, appendPath([]Value{aggregate}, path)...)
}

// InsertValue makes a copy of a struct or array with one member replaced.
func (b Builder) InsertValue(aggregate, member Value, path ...int) *Inst {
	return b.emit(OpInsertValue, appendPath([]Value{aggregate, member}, path)...)
}

func appendPath(args []Value, path []int) []Value {
	args = slices.Grow(args, len(path))
	for _, index := range path {
		args = append(args, NewInt(I32, int64(index)))
	}
	return args
}

// WithFlags adds flags such as [NSW] or [Volatile] to a new instruction, and returns it. A flag that the module's
// dialect doesn't have yet is left out, which is always safe.
func (i *Inst) WithFlags(flags Flags) *Inst {
	if i.Parent == nil {
		return i // a placeholder
	}
	b := Builder{At: Before(i)}
	if stray := flags & ValueFlags &^ i.Op.ValueFlags(); stray != 0 {
		b.Failf("%s can't be marked %s", i.Op, stray)
	}
	i.Flags |= flags&^ValueFlags | flags&b.module().Dialect.ValueFlags(i.Op)
	return i
}

// WithName names the result of a new instruction, and returns the instruction. The printer adds a suffix to a name that
// repeats. A void instruction stays without one.
func (i *Inst) WithName(name string) *Inst {
	if i.Typ != Void {
		i.Name = name
	}
	return i
}
