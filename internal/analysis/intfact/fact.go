// Package intfact describes the values that an integer may have, and how operations change them.
//
// A [Fact] covers every value that is not poison. The result of an operation leaves out the cases that are
// poison or undefined behaviour, so an empty Fact means that there is no other case. The operands of an
// operation must have the same width, from 1 to [MaxWidth]. Nothing allocates, except for String and for
// conversions from and to an [apint.Int] of more than 64 bits.
package intfact

import (
	"encoding/binary"
	"math"
	"strconv"
	"strings"

	"github.com/gopt/gopt/internal/num/apint"
	"github.com/gopt/gopt/ir"
)

// MaxWidth is the width of the widest integer that a Fact can describe.
const MaxWidth = 128

// Fact is the set of integers that have some known bits and lie in both a signed and an unsigned interval.
// Each of the three is as tight as the others allow, so two Facts are == exactly when their sets are equal.
// The zero Fact has width 0 and is no operand.
type Fact struct {
	bits known
	// Two such intervals meet in at most one span of each sign, and the four bounds are the spans' ends.
	// Within a span signed and unsigned order agree, so operations work on one pair of spans at a time.
	parts [2]span // the non-negative one first; zero beyond count
	count uint8
	width uint8
}

var fullFacts = func() (table [MaxWidth + 1]Fact) {
	for width := 1; width <= MaxWidth; width++ {
		table[width] = within(width, everything(width), known{})
	}
	return table
}()

// Full returns the fact that allows every value.
func Full(width int) Fact { return fullFacts[width] }

// Empty returns the fact that allows no value.
func Empty(width int) Fact { return Fact{width: uint8(width)} }

// Of returns the fact that allows only c.
func Of(c *ir.ConstInt) Fact { return constant(c.Type().Bits(), wordOfConst(c)) }

// Exactly returns the fact that allows only v.
func Exactly(v apint.Int) Fact { return constant(v.Width(), wordOf(v)) }

// Bool returns the fact of a known i1.
func Bool(b bool) Fact { return boolean(!b, b) }

// Signed returns the values of a width that, read as signed, are from lo to hi.
func Signed(width int, lo, hi int64) Fact {
	if width < 64 {
		lo, hi = max(lo, -1<<(width-1)), min(hi, 1<<(width-1)-1)
	}
	f := Empty(width)
	if lo <= hi {
		f.addWrapped(span{signExtended(lo), signExtended(hi)}, known{})
	}
	return f
}

// Unsigned returns the values of a width that, read as unsigned, are from lo to hi.
func Unsigned(width int, lo, hi uint64) Fact {
	return within(width, span{word{lo: lo}, word{lo: hi}.min(lowBits(width))}, known{})
}

// HalfOpen returns the values from lo up to but without hi, wrapping around. It is full if lo equals hi.
func HalfOpen(lo, hi apint.Int) Fact {
	f := Empty(lo.Width())
	f.addWrapped(span{wordOf(lo), wordOf(hi).dec()}, known{})
	return f
}

// Aligned returns the values that have at least the given number of trailing zeros.
func Aligned(width, trailingZeros int) Fact {
	return withBits(width, known{zero: lowBits(min(trailingZeros, width))})
}

func constant(width int, v word) Fact {
	return Fact{bits: exactly(v, width), parts: [2]span{point(v)}, count: 1, width: uint8(width)}
}

func boolean(mayBeFalse, mayBeTrue bool) Fact {
	switch {
	case mayBeFalse && mayBeTrue:
		return Full(1)
	case mayBeFalse:
		return constant(1, word{})
	case mayBeTrue:
		return constant(1, small(1))
	}
	return Empty(1)
}

func within(width int, s span, k known) Fact {
	f := Empty(width)
	f.add(s, k)
	return f
}

func withBits(width int, k known) Fact { return within(width, everything(width), k) }

func wordOfConst(c *ir.ConstInt) word {
	mask := lowBits(c.Type().Bits())
	if v, fits := c.Int64(); fits {
		return signExtended(v).and(mask)
	}
	var bytes [MaxWidth / 8]byte
	c.Big().FillBytes(bytes[:])
	v := word{binary.BigEndian.Uint64(bytes[:8]), binary.BigEndian.Uint64(bytes[8:])}
	if c.Big().Sign() < 0 {
		v = v.neg()
	}
	return v.and(mask)
}

func (f *Fact) spans() []span { return f.parts[:f.count] }
func (f *Fact) last() *span   { return &f.parts[f.count>>1&1] }
func (f *Fact) umin() word    { return f.parts[0].lo }
func (f *Fact) umax() word    { return f.last().hi }
func (f *Fact) smin() word    { return f.last().lo }
func (f *Fact) smax() word    { return f.parts[0].hi }

// bitsIn returns the bits of those values of f that are in s.
func (f *Fact) bitsIn(s span) known { return f.bits.and(s.prefix(int(f.width))) }

// Width returns the number of bits in the values.
func (f Fact) Width() int { return int(f.width) }

// IsFull reports whether every value is allowed.
func (f Fact) IsFull() bool { return f.isFull() }

func (f *Fact) isFull() bool {
	return f.count == 2 && f.bits.mask().isZero() && f.parts == fullFacts[f.width].parts
}

// IsEmpty reports whether no value is allowed.
func (f Fact) IsEmpty() bool { return f.count == 0 }

// IsSingle reports whether exactly one value is allowed.
func (f Fact) IsSingle() bool { return f.isSingle() }

func (f *Fact) isSingle() bool { return f.count == 1 && f.parts[0].lo == f.parts[0].hi }

// Single returns the only value, if there is exactly one.
func (f Fact) Single() (apint.Int, bool) {
	if !f.isSingle() {
		return apint.Int{}, false
	}
	return f.UMin(), true
}

// Contains reports whether c is allowed.
func (f Fact) Contains(c *ir.ConstInt) bool { return f.contains(wordOfConst(c)) }

func (f *Fact) contains(v word) bool {
	return f.count > 0 && f.bits.violations(v).isZero() && (f.parts[0].contains(v) || f.last().contains(v))
}

// Count returns an upper bound on the number of values, or the largest uint64 if that is less.
func (f Fact) Count() uint64 {
	var total word
	for _, s := range f.spans() {
		k := f.bitsIn(s)
		steps := s.length().shr(k.lowRun()).min(lowBits(f.Width() - k.mask().onesCount()))
		total = total.add(steps.inc()).min(word{lo: math.MaxUint64})
	}
	return total.lo
}

// IsNonNegative reports whether there are values, and none is negative.
func (f Fact) IsNonNegative() bool { return f.bits.zero.overlaps(signBit(f.Width())) }

// IsNegative reports whether there are values, and all are negative.
func (f Fact) IsNegative() bool { return f.bits.one.overlaps(signBit(f.Width())) }

// IsNonZero reports whether there are values, and none is 0.
func (f Fact) IsNonZero() bool { return !f.umin().isZero() }

// IsZero reports whether 0 is the only value.
func (f Fact) IsZero() bool { return f.count == 1 && f.umax().isZero() }

// UMin returns the least value, read as unsigned. All four bounds of an empty fact are 0.
func (f Fact) UMin() apint.Int { return f.umin().toInt(f.Width()) }

// UMax returns the greatest value, read as unsigned.
func (f Fact) UMax() apint.Int { return f.umax().toInt(f.Width()) }

// SMin returns the least value, read as signed.
func (f Fact) SMin() apint.Int { return f.smin().toInt(f.Width()) }

// SMax returns the greatest value, read as signed.
func (f Fact) SMax() apint.Int { return f.smax().toInt(f.Width()) }

// Int64Bounds returns the signed bounds, if there are values and they all fit.
func (f Fact) Int64Bounds() (lo, hi int64, ok bool) {
	lo, loFits := f.smin().toInt64(f.Width())
	hi, hiFits := f.smax().toInt64(f.Width())
	return lo, hi, loFits && hiFits && f.count > 0
}

// KnownZero returns the bits that are 0 in every value, and none for an empty fact.
func (f Fact) KnownZero() apint.Int { return f.bits.zero.toInt(f.Width()) }

// KnownOne returns the bits that are 1 in every value, and none for an empty fact.
func (f Fact) KnownOne() apint.Int { return f.bits.one.toInt(f.Width()) }

// TrailingZeros returns the number of low bits that are 0 in every value.
func (f Fact) TrailingZeros() int { return f.bits.minTrailingZeros() }

// String describes the values for people. It leaves out known bits other than the lowest.
func (f Fact) String() string {
	switch {
	case f.IsEmpty():
		return "impossible"
	case f.isFull():
		return "unknown"
	case f.isSingle() && f.width == 1:
		return strconv.FormatBool(f.IsNonZero())
	case f.isSingle():
		return f.UMin().String()
	}
	var clauses []string
	run := f.bits.lowRun()
	low := f.bits.only(lowBits(run))
	if withBits(f.Width(), low).parts != f.parts || run == 0 {
		clauses = append(clauses, f.describeSpans())
	}
	switch modulus := small(1).shl(run).toInt(f.Width()).Unsigned().String(); {
	case run == 0:
	case low.one.isZero():
		clauses = append(clauses, "a multiple of "+modulus)
	default:
		clauses = append(clauses, low.one.toInt(f.Width()).String()+" modulo "+modulus)
	}
	return strings.Join(clauses, ", ")
}

func (f *Fact) describeSpans() string {
	width := f.Width()
	interval := func(lo, hi word) string {
		return "[" + lo.toInt(width).String() + ", " + hi.toInt(width).String() + "]"
	}
	signed := Empty(width)
	signed.addWrapped(span{f.smin(), f.smax()}, f.bits)
	switch {
	case signed == *f:
		return "in " + interval(f.smin(), f.smax())
	case *f == within(width, everything(width).nonZero(), f.bits):
		return "not 0"
	}
	return "in " + interval(f.smin(), f.umax()) + " or " + interval(f.umin(), f.smax())
}
