package ir

// ByteType returns LLVM 23's type bN, of a width from 1 to [MaxIntWidth]. It holds what memory does: each bit may be
// poison, or a part of a pointer. So it is no integer, and only [OpByteCast] looks into it.
func ByteType(bits int) *Type { return intern(Type{kind: ByteKind, size: uint64(bits)}) }

// IsByte reports whether t is a scalar byte type.
func (t *Type) IsByte() bool { return t.kind == ByteKind }

// NewByte returns the constant of a byte type that has the bits of an integer. It is written as that integer.
func NewByte(bits *ConstInt) Constant {
	t := ByteType(bits.typ.Bits())
	if bits.IsZero() {
		return Zero(t)
	}
	return &ConstExpr{Operation: Operation{Op: OpByteCast, Typ: t}, Args: []Constant{bits}}
}

// ByteBits returns the integer that [NewByte] makes c from, or nil.
func ByteBits(c Constant) *ConstInt {
	if !c.Type().IsByte() {
		return nil
	}
	switch c := c.(type) {
	case *ConstZero:
		return NewInt(IntType(c.typ.Bits()), 0)
	case *ConstExpr:
		if bits, ok := c.Args[0].(*ConstInt); ok && c.Op == OpByteCast {
			return bits
		}
	}
	return nil
}

// NewByteString is [NewString] for an array of b8.
func NewByteString(bytes string) *ConstString {
	return &ConstString{typed{ArrayOf(uint64(len(bytes)), ByteType(8))}, bytes}
}

// BitCastOp returns the opcode of a bitcast between two types.
func BitCastOp(from, to *Type) Opcode {
	if from.Scalar().IsByte() || to.Scalar().IsByte() {
		return OpByteCast
	}
	return OpBitCast
}
