package intfact

import (
	"math/bits"

	"github.com/gopt/gopt/internal/num/apint"
)

// word is an unsigned 128-bit integer. It holds a narrower value zero-extended.
type word struct{ hi, lo uint64 }

func small(n int) word { return word{lo: uint64(n)} }

func signExtended(v int64) word { return word{uint64(v >> 63), uint64(v)} }

var lowBitsTable = func() (table [MaxWidth + 1]word) {
	for n := range table {
		table[n] = small(1).shl(n).dec()
	}
	return table
}()

// lowBits returns the word whose low n bits are set: the largest unsigned value of width n.
func lowBits(n int) word { return lowBitsTable[n] }

// highBits returns the value of the given width whose high n bits are set.
func highBits(width, n int) word { return lowBits(width).xor(lowBits(width - n)) }

func signBit(width int) word { return highBits(width, 1) }

func (x word) isZero() bool         { return x.hi|x.lo == 0 }
func (x word) not() word            { return word{^x.hi, ^x.lo} }
func (x word) and(y word) word      { return word{x.hi & y.hi, x.lo & y.lo} }
func (x word) or(y word) word       { return word{x.hi | y.hi, x.lo | y.lo} }
func (x word) xor(y word) word      { return word{x.hi ^ y.hi, x.lo ^ y.lo} }
func (x word) andNot(y word) word   { return word{x.hi &^ y.hi, x.lo &^ y.lo} }
func (x word) overlaps(y word) bool { return x.hi&y.hi|x.lo&y.lo != 0 }
func (x word) less(y word) bool     { return x.hi < y.hi || x.hi == y.hi && x.lo < y.lo }
func (x word) inc() word            { return x.add(word{lo: 1}) }
func (x word) dec() word            { return x.sub(word{lo: 1}) }
func (x word) neg() word            { return word{}.sub(x) }
func (x word) onesCount() int       { return bits.OnesCount64(x.hi) + bits.OnesCount64(x.lo) }

func (x word) add(y word) word {
	lo, carry := bits.Add64(x.lo, y.lo, 0)
	return word{x.hi + y.hi + carry, lo}
}

func (x word) sub(y word) word {
	lo, borrow := bits.Sub64(x.lo, y.lo, 0)
	return word{x.hi - y.hi - borrow, lo}
}

func (x word) min(y word) word {
	if y.less(x) {
		return y
	}
	return x
}

func (x word) max(y word) word {
	if x.less(y) {
		return y
	}
	return x
}

// shl relies on Go's shifts giving 0 for a count of 64 or more, which a negative one becomes. So does shr.
func (x word) shl(n int) word {
	return word{x.hi<<uint(n) | x.lo>>uint(64-n) | x.lo<<uint(n-64), x.lo << uint(n)}
}

func (x word) shr(n int) word {
	return word{x.hi >> uint(n), x.lo>>uint(n) | x.hi<<uint(64-n) | x.hi>>uint(n-64)}
}

func (x word) bitLen() int {
	if x.hi != 0 {
		return 64 + bits.Len64(x.hi)
	}
	return bits.Len64(x.lo)
}

func (x word) trailingZeros() int {
	if x.lo != 0 {
		return bits.TrailingZeros64(x.lo)
	}
	return 64 + bits.TrailingZeros64(x.hi)
}

// smear sets every bit below the highest set bit.
func (x word) smear() word { return lowBitsTable[x.bitLen()] }

func (x word) reverseBits() word { return word{bits.Reverse64(x.lo), bits.Reverse64(x.hi)} }

func (x word) reverseBytes() word { return word{bits.ReverseBytes64(x.lo), bits.ReverseBytes64(x.hi)} }

// mul returns the low 128 bits of the product.
func (x word) mul(y word) word {
	hi, lo := bits.Mul64(x.lo, y.lo)
	return word{hi + x.hi*y.lo + x.lo*y.hi, lo}
}

// mulUpTo returns the product and true, or limit and false if the product is greater.
func (x word) mulUpTo(y, limit word) (word, bool) {
	if x.hi != 0 {
		x, y = y, x
	}
	hi, lo := bits.Mul64(x.lo, y.lo)
	beyond, cross := bits.Mul64(x.lo, y.hi)
	hi, carry := bits.Add64(hi, cross, 0)
	if product := (word{hi, lo}); x.hi|beyond|carry == 0 && !limit.less(product) {
		return product, true
	}
	return limit, false
}

// div returns the quotient, rounded down. y must not be zero.
func (x word) div(y word) word {
	if x.hi|y.hi == 0 {
		return word{lo: x.lo / y.lo}
	}
	var quotient word
	for n := x.bitLen() - y.bitLen(); n >= 0; n-- {
		if step := y.shl(n); !x.less(step) {
			x, quotient = x.sub(step), quotient.or(small(1).shl(n))
		}
	}
	return quotient
}

// inverse returns the word whose product with the odd x is 1. Each of Newton's steps doubles the right bits.
func (x word) inverse() word {
	y := x
	for right := 3; right < MaxWidth; right *= 2 {
		y = y.mul(small(2).sub(x.mul(y)))
	}
	return y
}

func wordOf(v apint.Int) word {
	if v.Width() <= 64 {
		return word{lo: v.Low64()}
	}
	return word{v.LShr(64).Low64(), v.Low64()}
}

func (x word) toInt(width int) apint.Int {
	if x.hi == 0 {
		return apint.New(width, x.lo)
	}
	return apint.New(width, x.hi).Shl(64).Or(apint.New(width, x.lo))
}

// toInt64 reads x as a signed value of the given width, and reports whether that fits.
func (x word) toInt64(width int) (int64, bool) {
	if x.overlaps(signBit(width)) {
		x = x.or(lowBits(width).not())
	}
	return int64(x.lo), x == signExtended(int64(x.lo))
}
