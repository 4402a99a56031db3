// Package apint provides two's-complement integers of any fixed width from 1 to 2^23 bits.
//
// An Int has no sign of its own: each operation says how it reads the bits. The operands of a binary
// operation must have the same width, and counts and bit positions must not be negative. Widths up to
// 64 never allocate, except in the methods that return a *big.Int or a string.
package apint

import (
	"math/big"
	"strconv"
)

const wordBits = 64

// Int is an immutable integer. Compare with Eq. The zero Int has width 0 and stands for "no value".
type Int struct {
	_     [0]func() // == would compare the pointers of wide values
	word  uint64    // the bits of a width up to 64, zero-extended
	wide  *big.Int  // the signed value of a greater width, so that -1 is as small as 1; never modified
	width int
}

// mask returns a word whose low n bits are set.
func mask(n int) uint64 { return 1<<uint(n) - 1 }

// narrow returns v wrapped to a width of at most 64.
func narrow(width int, v uint64) Int { return Int{word: v & mask(width), width: width} }

// wrap returns v wrapped to a width above 64. The result may keep v.
func wrap(width int, v *big.Int) Int {
	if v.BitLen() >= width {
		high := new(big.Int).Rsh(v, uint(width))
		high.Add(high, big.NewInt(int64(v.Bit(width-1))))
		v = new(big.Int).Sub(v, high.Lsh(high, uint(width)))
	}
	return Int{wide: v, width: width}
}

// signedWord returns the signed value of a narrow x.
func (x Int) signedWord() int64 {
	spare := uint(-x.width) % wordBits
	return int64(x.word<<spare) >> spare
}

// New returns v, truncated or zero-extended to width.
func New(width int, v uint64) Int {
	if width > wordBits {
		return Int{wide: new(big.Int).SetUint64(v), width: width}
	}
	return narrow(width, v)
}

// NewSigned returns v, truncated or sign-extended to width.
func NewSigned(width int, v int64) Int {
	if width > wordBits {
		return Int{wide: big.NewInt(v), width: width}
	}
	return narrow(width, uint64(v))
}

// FromBig returns v modulo 2^width. It does not keep v.
func FromBig(width int, v *big.Int) Int {
	if width > wordBits {
		return wrap(width, new(big.Int).Set(v))
	}
	return narrow(width, lowWord(v))
}

// lowWord returns v modulo 2^64.
func lowWord(v *big.Int) uint64 {
	var low uint64
	for i, w := range v.Bits() {
		if i*bigWordBits >= wordBits {
			break
		}
		low |= uint64(w) << (i * bigWordBits)
	}
	if v.Sign() < 0 {
		return -low
	}
	return low
}

// Zero returns 0.
func Zero(width int) Int { return New(width, 0) }

// One returns 1.
func One(width int) Int { return New(width, 1) }

// AllOnes returns -1, which is also the largest unsigned value.
func AllOnes(width int) Int { return NewSigned(width, -1) }

// MinSigned returns the most negative value.
func MinSigned(width int) Int { return HighBits(width, 1) }

// MaxSigned returns the largest signed value.
func MaxSigned(width int) Int { return LowBits(width, width-1) }

// OneBit returns the value with only bit i set, or 0 if i >= width.
func OneBit(width, i int) Int { return One(width).Shl(i) }

// LowBits returns the value with the low n bits set, or all bits if n >= width.
func LowBits(width, n int) Int {
	if width > wordBits {
		return AllOnes(width).Shl(n).Not()
	}
	return narrow(width, mask(n))
}

// HighBits returns the value with the high n bits set, or all bits if n >= width.
func HighBits(width, n int) Int { return AllOnes(width).Shl(max(width-n, 0)) }

// Width returns the number of bits in x.
func (x Int) Width() int { return x.width }

// Uint64 returns the low 64 bits of the unsigned value of x, and whether they are the whole value.
func (x Int) Uint64() (v uint64, fits bool) {
	if x.wide != nil {
		return lowWord(x.wide), x.wide.IsUint64()
	}
	return x.word, true
}

// Int64 returns the low 64 bits of the signed value of x, and whether they are the whole value.
func (x Int) Int64() (v int64, fits bool) {
	if x.wide != nil {
		return int64(lowWord(x.wide)), x.wide.IsInt64()
	}
	return x.signedWord(), true
}

// Low64 returns the low 64 bits of the unsigned value of x.
func (x Int) Low64() uint64 {
	if x.wide != nil {
		return lowWord(x.wide)
	}
	return x.word
}

// Signed returns the signed value of x, which the caller may modify.
func (x Int) Signed() *big.Int {
	if x.wide != nil {
		return new(big.Int).Set(x.wide)
	}
	return big.NewInt(x.signedWord())
}

// Unsigned returns the unsigned value of x, which the caller may modify.
func (x Int) Unsigned() *big.Int {
	if x.wide == nil {
		return new(big.Int).SetUint64(x.word)
	}
	v := new(big.Int)
	if x.wide.Sign() < 0 {
		v.SetBit(v, x.width, 1)
	}
	return v.Add(v, x.wide)
}

// String returns the signed value of x in decimal.
func (x Int) String() string {
	if x.wide != nil {
		return x.wide.String()
	}
	return strconv.FormatInt(x.signedWord(), 10)
}

// Trunc returns the low bits of x. The width must not exceed that of x.
func (x Int) Trunc(width int) Int { return x.SExtOrTrunc(width) }

// ZExt returns x padded with zeros. The width must be at least that of x.
func (x Int) ZExt(width int) Int { return x.ZExtOrTrunc(width) }

// SExt returns x padded with its sign bit. The width must be at least that of x.
func (x Int) SExt(width int) Int { return x.SExtOrTrunc(width) }

// ZExtOrTrunc returns the unsigned value of x modulo 2^width.
func (x Int) ZExtOrTrunc(width int) Int {
	switch {
	case x.wide == nil:
		return New(width, x.word)
	case width > x.width:
		return wrap(width, x.Unsigned())
	}
	return x.SExtOrTrunc(width)
}

// SExtOrTrunc returns the signed value of x modulo 2^width.
func (x Int) SExtOrTrunc(width int) Int {
	switch {
	case x.wide == nil:
		return NewSigned(width, x.signedWord())
	case width > wordBits:
		return wrap(width, x.wide)
	}
	return narrow(width, lowWord(x.wide))
}
