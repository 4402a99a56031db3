package apint

import (
	"math/big"
	"math/bits"
	"slices"
)

const bigWordBits = bits.UintSize

// Bit reports whether bit i is set. i must be below the width.
func (x Int) Bit(i int) bool {
	if x.wide != nil {
		return x.wide.Bit(i) != 0
	}
	return x.word>>uint(i)&1 != 0
}

// Not returns x with every bit flipped.
func (x Int) Not() Int {
	if x.wide != nil {
		return wrap(x.width, new(big.Int).Not(x.wide))
	}
	return narrow(x.width, ^x.word)
}

// And returns x & y.
func (x Int) And(y Int) Int {
	if x.wide != nil {
		return signedOp((*big.Int).And, x, y)
	}
	x.word &= y.word
	return x
}

// Or returns x | y.
func (x Int) Or(y Int) Int {
	if x.wide != nil {
		return signedOp((*big.Int).Or, x, y)
	}
	x.word |= y.word
	return x
}

// Xor returns x ^ y.
func (x Int) Xor(y Int) Int {
	if x.wide != nil {
		return signedOp((*big.Int).Xor, x, y)
	}
	x.word ^= y.word
	return x
}

// AndNot returns x &^ y.
func (x Int) AndNot(y Int) Int {
	if x.wide != nil {
		return signedOp((*big.Int).AndNot, x, y)
	}
	x.word &^= y.word
	return x
}

// Shl shifts x left by n. A count of the width or more gives 0.
func (x Int) Shl(n int) Int {
	switch {
	case x.wide == nil:
		return narrow(x.width, x.word<<uint(n))
	case n >= x.width:
		return Zero(x.width)
	}
	return wrap(x.width, new(big.Int).Lsh(x.wide, uint(n)))
}

// LShr shifts x right by n, filling with zeros. A count of the width or more gives 0.
func (x Int) LShr(n int) Int {
	if x.wide != nil {
		return wrap(x.width, new(big.Int).Rsh(x.Unsigned(), uint(n)))
	}
	x.word >>= uint(n)
	return x
}

// AShr shifts x right by n, filling with the sign bit. A count of the width or more gives 0 or -1.
func (x Int) AShr(n int) Int {
	if x.wide != nil {
		return wrap(x.width, new(big.Int).Rsh(x.wide, uint(n)))
	}
	return narrow(x.width, uint64(x.signedWord()>>uint(n)))
}

// LeadingZeros returns the number of clear bits above the highest set bit: the width if x is 0.
func (x Int) LeadingZeros() int {
	switch {
	case x.wide == nil:
		return x.width - bits.Len64(x.word)
	case x.wide.Sign() < 0:
		return 0
	}
	return x.width - x.wide.BitLen()
}

// LeadingOnes returns the number of set bits above the highest clear bit.
func (x Int) LeadingOnes() int { return x.Not().LeadingZeros() }

// TrailingZeros returns the number of clear bits below the lowest set bit: the width if x is 0.
func (x Int) TrailingZeros() int {
	switch {
	case x.IsZero():
		return x.width
	case x.wide != nil:
		return int(x.wide.TrailingZeroBits())
	}
	return bits.TrailingZeros64(x.word)
}

// SignBits returns the number of leading bits that equal the top bit, itself included.
func (x Int) SignBits() int {
	if x.IsNegative() {
		return x.LeadingOnes()
	}
	return x.LeadingZeros()
}

// OnesCount returns the number of set bits.
func (x Int) OnesCount() int {
	switch {
	case x.wide == nil:
		return bits.OnesCount64(x.word)
	case x.wide.Sign() < 0:
		return x.width - x.Not().OnesCount()
	}
	count := 0
	for _, w := range x.wide.Bits() {
		count += bits.OnesCount(uint(w))
	}
	return count
}

// ReverseBits returns x with its bits in the opposite order.
func (x Int) ReverseBits() Int {
	if x.wide == nil {
		return narrow(x.width, bits.Reverse64(x.word)>>(wordBits-x.width))
	}
	bytes := x.littleEndian()
	for i, b := range bytes {
		bytes[i] = bits.Reverse8(b)
	}
	v := new(big.Int).SetBytes(bytes)
	return wrap(x.width, v.Rsh(v, uint(8*len(bytes)-x.width)))
}

// ReverseBytes returns x with its bytes in the opposite order. The width must be a multiple of 8.
func (x Int) ReverseBytes() Int {
	if x.wide == nil {
		return narrow(x.width, bits.ReverseBytes64(x.word)>>(wordBits-x.width))
	}
	return wrap(x.width, new(big.Int).SetBytes(x.littleEndian()))
}

func (x Int) littleEndian() []byte {
	bytes := x.Unsigned().FillBytes(make([]byte, (x.width+7)/8))
	slices.Reverse(bytes)
	return bytes
}
