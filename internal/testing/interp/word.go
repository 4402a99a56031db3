package interp

import (
	"cmp"
	"math/big"
	"math/bits"
)

// word holds the bits of a scalar. Those beyond its width are zero.
type word struct{ hi, lo uint64 }

const maxWidth = 128

func small(n uint64) word { return word{lo: n} }
func ones(width int) word { return word{}.not().shr(maxWidth - width) }

func (x word) isZero() bool         { return x == word{} }
func (x word) not() word            { return word{^x.hi, ^x.lo} }
func (x word) and(y word) word      { return word{x.hi & y.hi, x.lo & y.lo} }
func (x word) or(y word) word       { return word{x.hi | y.hi, x.lo | y.lo} }
func (x word) xor(y word) word      { return word{x.hi ^ y.hi, x.lo ^ y.lo} }
func (x word) without(y word) word  { return x.and(y.not()) }
func (x word) trunc(width int) word { return x.and(ones(width)) }
func (x word) bit(i int) bool       { return x.shr(i).lo&1 != 0 }
func (x word) compare(y word) int   { return cmp.Or(cmp.Compare(x.hi, y.hi), cmp.Compare(x.lo, y.lo)) }
func (x word) sub(y word) word      { return x.add(y.not()).add(small(1)) }

func (x word) add(y word) word {
	lo, carry := bits.Add64(x.lo, y.lo, 0)
	return word{x.hi + y.hi + carry, lo}
}

func (x word) mul(y word) word {
	hi, lo := bits.Mul64(x.lo, y.lo)
	return word{hi + x.hi*y.lo + x.lo*y.hi, lo}
}

func (x word) shl(n int) word {
	if n >= 64 {
		return word{x.lo << (n - 64), 0}
	}
	return word{x.hi<<n | x.lo>>(64-n), x.lo << n}
}

func (x word) shr(n int) word {
	if n >= 64 {
		return word{0, x.hi >> (n - 64)}
	}
	return word{x.hi >> n, x.lo>>n | x.hi<<(64-n)}
}

// sext fills all bits beyond the width with the sign.
func (x word) sext(width int) word {
	if x.bit(width - 1) {
		return x.or(ones(width).not())
	}
	return x
}

// number reads the bits as a mathematical integer.
func (x word) number(width int, signed bool) *big.Int {
	if signed && x.bit(width-1) {
		n := x.not().trunc(width).number(width, false)
		return n.Not(n)
	}
	n := new(big.Int).SetUint64(x.lo)
	if x.hi != 0 {
		hi := new(big.Int).SetUint64(x.hi)
		n.Or(n, hi.Lsh(hi, 64))
	}
	return n
}

// wrapped returns the low bits of n in two's complement.
func wrapped(n *big.Int, width int) word {
	if n.IsInt64() {
		return small(uint64(n.Int64())).sext(64).trunc(width)
	}
	mask := ones(64).number(64, false)
	hi := new(big.Int).Rsh(n, 64)
	return word{hi.And(hi, mask).Uint64(), mask.And(n, mask).Uint64()}.trunc(width)
}

func fits(n *big.Int, width int, signed bool) bool {
	return wrapped(n, width).number(width, signed).Cmp(n) == 0
}
