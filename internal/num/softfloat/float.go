package softfloat

import (
	"cmp"
	"fmt"

	"github.com/gopt/gopt/internal/num/apint"
)

// Float is a bit pattern in a format, so == tells -0 from +0 and one NaN from another.
// Lo holds the low 64 bits and Hi the rest. Bits beyond the format's width are zero.
type Float struct {
	Format
	Hi, Lo uint64
}

// Bits returns the encoding of x.
func (x Float) Bits() apint.Int {
	return apint.New(x.Width(), x.Hi).Shl(64).Or(apint.New(x.Width(), x.Lo))
}

// String returns the format and the encoding of x, for messages.
func (x Float) String() string {
	return fmt.Sprintf("%v 0x%0*X", x.Format, x.Width()/4, x.Bits().Unsigned())
}

// field returns the bits of x from position shift to the end of that word.
func (x Float) field(shift int) uint64 {
	if shift >= 64 {
		return x.Hi >> (shift - 64)
	}
	return x.Lo >> shift
}

// flip returns x with the bits of v inverted at position shift. No field but the fraction spans both words.
func (x Float) flip(shift int, v uint64) Float {
	if shift >= 64 {
		x.Hi ^= v << (shift - 64)
	} else {
		x.Lo ^= v << shift
	}
	return x
}

func (x Float) bit(i int) bool { return x.field(i)&1 != 0 }

func (x Float) withBit(i int, set bool) Float {
	if x.bit(i) == set {
		return x
	}
	return x.flip(i, 1)
}

func (x Float) withSign(negative bool) Float { return x.withBit(x.Width()-1, negative) }

func (x Float) exponentField() uint64 { return x.field(x.exponentShift()) & x.specialExponent() }

func (x Float) fractionIsZero() bool {
	return x.Lo&mask(x.fractionBits()) == 0 && x.Hi&mask(x.fractionBits()-64) == 0
}

// withExponentField returns the encoding with a zero fraction and the given sign and exponent field.
func withExponentField(f Format, negative bool, exponent uint64) Float {
	x := Float{Format: f}.flip(f.exponentShift(), exponent)
	if f == X87 {
		x = x.withBit(f.fractionBits(), exponent != 0)
	}
	return x.withSign(negative)
}

// Zero returns a zero.
func Zero(f Format, negative bool) Float { return withExponentField(f, negative, 0) }

// Inf returns an infinity.
func Inf(f Format, negative bool) Float { return withExponentField(f, negative, f.specialExponent()) }

// NaN returns the preferred NaN: positive, quiet and without a payload.
func NaN(f Format) Float { return Inf(f, false).withBit(f.fractionBits()-1, true) }

// SmallestNormal returns the normal number nearest to zero.
func SmallestNormal(f Format, negative bool) Float { return withExponentField(f, negative, 1) }

// Largest returns the finite number farthest from zero.
func Largest(f Format, negative bool) Float {
	x := withExponentField(f, negative, f.specialExponent()-1)
	x.Lo |= mask(f.fractionBits())
	x.Hi |= mask(f.fractionBits() - 64)
	return x
}

// Neg returns x with its sign flipped. Like Abs and CopySign, it changes no other bit, even of a NaN.
func (x Float) Neg() Float { return x.withSign(!x.Signbit()) }

// Abs returns x with its sign cleared.
func (x Float) Abs() Float { return x.withSign(false) }

// CopySign returns x with the sign of y, which may have another format.
func (x Float) CopySign(y Float) Float { return x.withSign(y.Signbit()) }

// Quiet returns a NaN with its quiet bit set, and any other x unchanged.
func (x Float) Quiet() Float {
	if !x.IsNaN() {
		return x
	}
	return x.withBit(x.fractionBits()-1, true)
}

// Signbit reports whether the sign bit is set.
func (x Float) Signbit() bool { return x.bit(x.Width() - 1) }

// IsCanonical is false for the x87 encodings whose explicit bit disagrees with their exponent:
// pseudo-denormals, unnormals, pseudo-infinities and pseudo-NaNs. Processors differ on these, so callers
// must not rely on any other answer about them. Here, all but pseudo-denormals count as NaNs.
func (x Float) IsCanonical() bool {
	return x.Format != X87 || x.bit(x.fractionBits()) == (x.exponentField() != 0)
}

// IsFinite reports whether x is neither an infinity nor a NaN.
func (x Float) IsFinite() bool {
	exponent := x.exponentField()
	return exponent == 0 || exponent != x.specialExponent() && x.IsCanonical()
}

// IsInf reports whether x is an infinity of either sign.
func (x Float) IsInf() bool {
	return x.exponentField() == x.specialExponent() && x.fractionIsZero() && x.IsCanonical()
}

// IsNaN reports whether x is a NaN, quiet or signaling.
func (x Float) IsNaN() bool { return !x.IsFinite() && !x.IsInf() }

// IsSignaling reports whether x is a signaling NaN.
func (x Float) IsSignaling() bool { return x != x.Quiet() }

// IsZero reports whether x is a zero of either sign.
func (x Float) IsZero() bool { return x.Abs() == Float{Format: x.Format} }

// IsSubnormal reports whether x lies strictly between zero and the nearest normal number.
func (x Float) IsSubnormal() bool { return x.exponentField() == 0 && !x.IsZero() }

// Class is a set of the classes that llvm.is.fpclass tests.
type Class uint16

// The classes, with the bits that the LangRef gives them.
const (
	ClassSignalingNaN Class = 1 << iota
	ClassQuietNaN
	ClassNegInf
	ClassNegNormal
	ClassNegSubnormal
	ClassNegZero
	ClassPosZero
	ClassPosSubnormal
	ClassPosNormal
	ClassPosInf
)

// Class returns the one class of x.
func (x Float) Class() Class {
	negative, positive := ClassNegNormal, ClassPosNormal
	switch {
	case x.IsSignaling():
		return ClassSignalingNaN
	case x.IsNaN():
		return ClassQuietNaN
	case x.IsInf():
		negative, positive = ClassNegInf, ClassPosInf
	case x.IsZero():
		negative, positive = ClassNegZero, ClassPosZero
	case x.IsSubnormal():
		negative, positive = ClassNegSubnormal, ClassPosSubnormal
	}
	if x.Signbit() {
		return negative
	}
	return positive
}

// Ordering is the result of a comparison.
type Ordering int8

// Exactly one of these holds between any two values.
const (
	Less Ordering = iota - 1
	Equal
	Greater
	Unordered
)

// Compare orders x and y by value: -0 equals +0, and a NaN is unordered.
func Compare(x, y Float) Ordering {
	switch {
	case x.IsNaN() || y.IsNaN():
		return Unordered
	case x.IsZero() && y.IsZero():
		return Equal
	}
	// The sign is the top bit, so encodings ascend with the value only if both are positive.
	order := Ordering(cmp.Or(cmp.Compare(x.Hi, y.Hi), cmp.Compare(x.Lo, y.Lo)))
	if x.Signbit() || y.Signbit() {
		return -order
	}
	return order
}
