package ir

import (
	"math/big"
	"slices"
)

// Constant is a value that is known before the program runs: one of the Const types, or a [Global].
type Constant interface {
	Value
	isConstant()
}

// typed is the part that all constants but globals share.
type typed struct{ typ *Type }

// Type returns the constant's type.
func (c *typed) Type() *Type { return c.typ }
func (*typed) isValue()      {}
func (*typed) isConstant()   {}

// ConstInt is a scalar integer.
type ConstInt struct {
	typed
	word uint64   // the bits, up to a width of 64
	wide *big.Int // the signed value beyond it, so that -1 is small at any width
}

// The two values of i1.
var (
	False = NewInt(I1, 0)
	True  = NewInt(I1, 1)
)

// Bool returns [True] or [False].
func Bool(b bool) *ConstInt {
	if b {
		return True
	}
	return False
}

// NewInt returns v, wrapped or sign-extended to the integer type t.
func NewInt(t *Type, v int64) *ConstInt {
	if t.size > 64 {
		return &ConstInt{typed: typed{t}, wide: big.NewInt(v)}
	}
	return &ConstInt{typed: typed{t}, word: uint64(v) << (64 - t.size) >> (64 - t.size)}
}

// NewBigInt returns v, wrapped to the integer type t. The caller must not change v afterwards.
func NewBigInt(t *Type, v *big.Int) *ConstInt {
	if v.BitLen() >= t.Bits() {
		modulus := new(big.Int).Lsh(big.NewInt(1), uint(t.size))
		v = new(big.Int).Mod(v, modulus)
		if v.Bit(t.Bits()-1) == 1 {
			v.Sub(v, modulus)
		}
	}
	if t.size <= 64 {
		return NewInt(t, v.Int64())
	}
	return &ConstInt{typed: typed{t}, wide: v}
}

// Int64 returns the value read as signed, and whether it fits.
func (c *ConstInt) Int64() (int64, bool) {
	if c.wide != nil {
		return c.wide.Int64(), c.wide.IsInt64()
	}
	return int64(c.word<<(64-c.typ.size)) >> (64 - c.typ.size), true
}

// Uint64 returns the value read as unsigned, and whether it fits.
func (c *ConstInt) Uint64() (uint64, bool) {
	if c.wide != nil {
		return c.wide.Uint64(), c.wide.IsUint64()
	}
	return c.word, true
}

// Big returns the value read as signed. The caller must not change it.
func (c *ConstInt) Big() *big.Int {
	if c.wide != nil {
		return c.wide
	}
	v, _ := c.Int64()
	return big.NewInt(v)
}

// IsZero reports whether no bit is set.
func (c *ConstInt) IsZero() bool { return c.word == 0 && (c.wide == nil || c.wide.Sign() == 0) }

// ConstFloat is a scalar floating-point number, held as its bits.
type ConstFloat struct {
	typed
	hi, lo uint64
}

// NewFloatBits returns the number of type t whose bits, as a bitcast to an integer shows them, are hi and lo.
// For ppc_fp128, lo is the leading double.
func NewFloatBits(t *Type, hi, lo uint64) *ConstFloat { return &ConstFloat{typed{t}, hi, lo} }

// Bits returns what [NewFloatBits] takes.
func (c *ConstFloat) Bits() (hi, lo uint64) { return c.hi, c.lo }

// ConstZero is null, none, zeroinitializer, or the 0 of a byte type. Scalar numbers are never a ConstZero.
type ConstZero struct{ typed }

// Zero returns the value of type t that has no bit set.
func Zero(t *Type) Constant {
	switch {
	case t.IsInt():
		return NewInt(t, 0)
	case t.IsFloat():
		return NewFloatBits(t, 0, 0)
	}
	return &ConstZero{typed{t}}
}

// ConstUndef is undef.
type ConstUndef struct{ typed }

// Undef returns undef of type t.
func Undef(t *Type) *ConstUndef { return &ConstUndef{typed{t}} }

// IsUndef reports whether v is undef as a whole. Poison is not undef.
func IsUndef(v Value) bool {
	_, ok := v.(*ConstUndef)
	return ok
}

// ConstPoison is poison.
type ConstPoison struct{ typed }

// Poison returns poison of type t.
func Poison(t *Type) *ConstPoison { return &ConstPoison{typed{t}} }

// IsPoison reports whether v is poison as a whole.
func IsPoison(v Value) bool {
	_, ok := v.(*ConstPoison)
	return ok
}

// ConstAggregate is an array, struct or fixed vector that lists its members.
type ConstAggregate struct {
	typed
	Members []Constant
}

// NewAggregate returns the array, struct or vector of type t with these members.
func NewAggregate(t *Type, members ...Constant) *ConstAggregate {
	return &ConstAggregate{typed{t}, members}
}

// ConstString is an array of i8 or b8, written c"...".
type ConstString struct {
	typed
	Bytes string
}

// NewString returns the array of these bytes. It adds no terminator.
func NewString(bytes string) *ConstString {
	return &ConstString{typed{ArrayOf(uint64(len(bytes)), I8)}, bytes}
}

// ConstSplat is a vector with the same value in every lane.
type ConstSplat struct {
	typed
	Lane Constant
}

// NewSplat returns the vector of type t with lane in every lane.
func NewSplat(t *Type, lane Constant) *ConstSplat { return &ConstSplat{typed{t}, lane} }

// ConstExpr is an operation on constants, with the operands that the instruction would have.
type ConstExpr struct {
	Operation
	Args []Constant
	// InRange is the text between the parentheses of a getelementptr's inrange(...).
	InRange string
	// InRangeArg is the operand that carries inrange in the spelling of LLVM 18 and before, or 0.
	InRangeArg int
}

func (*ConstExpr) isValue()    {}
func (*ConstExpr) isConstant() {}

// ConstBlockAddress is blockaddress(@f, %block).
type ConstBlockAddress struct {
	typed
	Block *Block
}

// NewBlockAddress returns the address, of pointer type t, of a block whose AddressTaken is set.
func NewBlockAddress(t *Type, block *Block) *ConstBlockAddress {
	return &ConstBlockAddress{typed{t}, block}
}

// ConstWrapper is a pointer that the linker or loader derives from another one.
type ConstWrapper struct {
	typed
	Keyword string // dso_local_equivalent, no_cfi or ptrauth
	Args    []Constant
}

// NewWrapper returns a wrapper with the type of its first argument.
func NewWrapper(keyword string, args ...Constant) *ConstWrapper {
	return &ConstWrapper{typed{args[0].Type()}, keyword, args}
}

// Parts returns the constants that c is written with. A global has none.
func Parts(c Constant) []Constant {
	switch c := c.(type) {
	case *ConstAggregate:
		return c.Members
	case *ConstExpr:
		return c.Args
	case *ConstWrapper:
		return c.Args
	case *ConstSplat:
		return []Constant{c.Lane}
	}
	return nil
}

// MapParts returns c with each of its [Parts] replaced by a constant of the same type, or c itself if none changes.
// It leaves c, which may be shared, as it is.
func MapParts(c Constant, replace func(Constant) Constant) Constant {
	parts, isChanged := Parts(c), false
	for i, part := range parts {
		if next := replace(part); next != part {
			if !isChanged {
				parts, isChanged = slices.Clone(parts), true
			}
			parts[i] = next
		}
	}
	if !isChanged {
		return c
	}
	switch c := c.(type) {
	case *ConstExpr:
		expr := *c
		expr.Args = parts
		return &expr
	case *ConstWrapper:
		return NewWrapper(c.Keyword, parts...)
	case *ConstSplat:
		return NewSplat(c.typ, parts[0])
	}
	return NewAggregate(c.Type(), parts...)
}

// Member returns member i of an aggregate or vector, or nil if it has none or is an expression.
func Member(c Constant, i uint64) Constant {
	t := c.Type().Member(i)
	if t == nil {
		return nil
	}
	switch c := c.(type) {
	case *ConstAggregate:
		return c.Members[i]
	case *ConstString:
		char := NewInt(I8, int64(c.Bytes[i]))
		if t.IsByte() {
			return NewByte(char)
		}
		return char
	case *ConstSplat:
		return c.Lane
	case *ConstZero:
		return Zero(t)
	case *ConstUndef:
		return Undef(t)
	case *ConstPoison:
		return Poison(t)
	}
	return nil
}

// UniformValue returns a scalar constant itself, and the value that all lanes of a constant vector share. It returns
// nil for any other value.
func UniformValue(v Value) Constant {
	c, isConstant := v.(Constant)
	if !isConstant || !c.Type().IsVector() {
		return c
	}
	if list, ok := c.(*ConstAggregate); ok {
		for _, lane := range list.Members[1:] {
			if !Identical(lane, list.Members[0]) {
				return nil
			}
		}
	}
	return Member(c, 0)
}

// Identical reports whether a and b are the same value, or constants that are written the same.
func Identical(a, b Value) bool {
	if a == b {
		return true
	}
	if a.Type() != b.Type() {
		return false
	}
	switch a := a.(type) {
	case *ConstInt:
		b, ok := b.(*ConstInt)
		return ok && a.word == b.word && (a.wide == nil || a.wide.Cmp(b.wide) == 0)
	case *ConstFloat:
		return equalAs(a, b)
	case *ConstZero:
		return equalAs(a, b)
	case *ConstUndef:
		return equalAs(a, b)
	case *ConstPoison:
		return equalAs(a, b)
	case *ConstString:
		return equalAs(a, b)
	case *ConstBlockAddress:
		return equalAs(a, b)
	case *ConstSplat:
		b, ok := b.(*ConstSplat)
		return ok && Identical(a.Lane, b.Lane)
	case *ConstAggregate:
		b, ok := b.(*ConstAggregate)
		return ok && allIdentical(a.Members, b.Members)
	case *ConstWrapper:
		b, ok := b.(*ConstWrapper)
		return ok && a.Keyword == b.Keyword && allIdentical(a.Args, b.Args)
	case *ConstExpr:
		b, ok := b.(*ConstExpr)
		return ok && a.Operation == b.Operation && a.InRange == b.InRange && a.InRangeArg == b.InRangeArg &&
			allIdentical(a.Args, b.Args)
	}
	return false
}

func equalAs[T comparable, P interface {
	*T
	Value
}](a P, b Value) bool {
	other, ok := b.(P)
	return ok && *a == *other
}

func allIdentical(a, b []Constant) bool {
	return slices.EqualFunc(a, b, func(x, y Constant) bool { return Identical(x, y) })
}
