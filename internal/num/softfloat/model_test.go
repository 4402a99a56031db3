package softfloat

import (
	"math/big"
	"math/rand/v2"
	"testing"
)

// This file defines the formats and rounding in rational numbers, with none of the package's arithmetic.
// A number's rank is its position among the non-negative numbers of its format.

var (
	formats = []Format{Half, BFloat, Single, Double, X87, Quad}
	modes   = []Rounding{NearestEven, NearestAway, TowardZero, Upward, Downward}
	one     = big.NewInt(1)
)

func shifted(m *big.Int, n int) *big.Int { return new(big.Int).Lsh(m, uint(n)) }

func scaled(m *big.Int, exp int) *big.Rat {
	v := new(big.Rat).SetInt(shifted(m, max(exp, 0)))
	if exp < 0 {
		v.SetFrac(m, shifted(one, -exp))
	}
	return v
}

func infRank(f Format) *big.Int { return shifted(big.NewInt(int64(2*f.MaxExp()+1)), f.Precision()-1) }

// rankFields returns the exponent field and the significand, leading bit included.
func rankFields(f Format, rank *big.Int) (int, *big.Int) {
	exponent, m := new(big.Int).QuoRem(rank, shifted(one, f.Precision()-1), new(big.Int))
	return int(exponent.Int64()), m.SetBit(m, f.Precision()-1, uint(exponent.Sign()))
}

// rankValue gives infinity the value that would follow the largest number.
func rankValue(f Format, rank *big.Int) *big.Rat {
	exponent, m := rankFields(f, rank)
	return scaled(m, max(exponent, 1)-f.MaxExp()-f.Precision()+1)
}

func fromRank(f Format, rank *big.Int, negative bool) Float {
	bits := new(big.Int).Set(rank)
	if f == X87 {
		exponent, m := rankFields(f, rank)
		bits.Or(shifted(big.NewInt(int64(exponent)), 64), m)
	}
	if negative {
		bits.SetBit(bits, f.Width()-1, 1)
	}
	hi, lo := new(big.Int).QuoRem(bits, shifted(one, 64), new(big.Int))
	return Float{f, hi.Uint64(), lo.Uint64()}
}

func rankOf(x Float) *big.Int {
	lo, hiShift := x.Lo, 64
	if x.Format == X87 {
		lo, hiShift = lo<<1>>1, 63
	}
	rank := shifted(new(big.Int).SetUint64(x.Hi), hiShift)
	rank.Or(rank, new(big.Int).SetUint64(lo))
	return rank.SetBit(rank, x.Width()-1-(64-hiShift), 0)
}

func value(x Float) *big.Rat {
	v := rankValue(x.Format, rankOf(x))
	if x.Signbit() {
		v.Neg(v)
	}
	return v
}

// roundsAway decides an inexact magnitude, given its comparison with the midpoint of its neighbours.
func roundsAway(mode Rounding, negative bool, pastHalf int, lowerIsOdd bool) bool {
	return [...]bool{
		NearestEven: pastHalf > 0 || pastHalf == 0 && lowerIsOdd,
		NearestAway: pastHalf >= 0,
		TowardZero:  false,
		Upward:      !negative,
		Downward:    negative,
	}[mode]
}

func wholeNumber(v *big.Rat, mode Rounding) (*big.Int, Status) {
	n, rest := new(big.Int).QuoRem(v.Num(), v.Denom(), new(big.Int))
	if rest.Sign() == 0 {
		return n, 0
	}
	if roundsAway(mode, v.Sign() < 0, shifted(rest, 1).CmpAbs(v.Denom()), n.Bit(0) == 1) {
		n.Add(n, big.NewInt(int64(v.Sign())))
	}
	return n, Inexact
}

// result is what an operation returns.
type result struct {
	Value  Float
	Status Status
}

func of(x Float, status Status) result { return result{x, status} }

// exact is a real number known by its sign and by comparing its magnitude with rationals.
type exact struct {
	negative bool
	cmp      func(*big.Rat) int
}

func rational(v *big.Rat, negativeIfZero bool) exact {
	return exact{v.Sign() < 0 || v.Sign() == 0 && negativeIfZero, new(big.Rat).Abs(v).Cmp}
}

// rounded returns v rounded to f. It reports false if the guess is not one of v's two neighbours.
func (v exact) rounded(f Format, mode Rounding, guess Float) (result, bool) {
	rank, inf := rankOf(guess), infRank(f)
	if rank.Cmp(inf) >= 0 || v.cmp(rankValue(f, rank)) < 0 {
		rank.Sub(rank, one)
	}
	next := new(big.Int).Add(rank, one)
	below, above := rankValue(f, rank), rankValue(f, next)
	switch order := v.cmp(below); {
	case order < 0 || next.Cmp(inf) > 0:
		return result{}, false
	case order == 0:
		return result{fromRank(f, rank, v.negative), 0}, true
	}
	status, beyond := Inexact, v.cmp(above) >= 0
	if rank.BitLen() < f.Precision() {
		status |= Underflow
	}
	middle := below.Mul(below.Add(below, above), big.NewRat(1, 2))
	if roundsAway(mode, v.negative, v.cmp(middle), rank.Bit(0) == 1) {
		rank = next
	}
	if beyond || rank.Cmp(inf) == 0 {
		status |= Overflow
	}
	return result{fromRank(f, rank, v.negative), status}, !beyond || next.Cmp(inf) == 0
}

// checker compares results in one format and mode with the definition.
type checker struct {
	*testing.T
	format   Format
	mode     Rounding
	operands []Float
}

func (c checker) rounds(op string, got result, v exact) {
	want, near := v.rounded(c.format, c.mode, got.Value)
	if !near {
		c.Fatalf("%s%v in mode %d = %v, which is far from the exact result", op, c.operands, c.mode, got)
	}
	expect(c, op, got, want)
}

func expect[T comparable](c checker, op string, got, want T) {
	if got != want {
		c.Fatalf("%s%v in mode %d = %v, want %v", op, c.operands, c.mode, got, want)
	}
}

// sample returns a finite number, favouring extreme exponents, exponents near 0 and long runs of equal bits.
func sample(rng *rand.Rand, f Format) Float {
	top, spread := 2*f.MaxExp(), rng.IntN(f.Precision()+3)
	exponents := []int{0, 1, spread, top, top - spread, f.MaxExp(), f.MaxExp() - spread, f.MaxExp() + spread}
	exponents = append(exponents, rng.IntN(top))
	rank := big.NewInt(int64(min(exponents[rng.IntN(len(exponents))], top)))
	bit, run := rng.UintN(2), []int{2, 2, f.Precision() / 2, 4 * f.Precision()}[rng.IntN(4)]
	for range f.Precision() - 1 {
		if rng.IntN(run) == 0 {
			bit ^= 1
		}
		rank.SetBit(rank.Lsh(rank, 1), 0, bit)
	}
	return fromRank(f, rank, rng.IntN(2) == 0)
}
