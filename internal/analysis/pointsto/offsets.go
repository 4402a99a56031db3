package pointsto

import (
	"math/bits"

	"github.com/gopt/gopt/internal/num/apint"
)

// unbounded stands for an offset or a size without bound. Sums of two don't overflow.
const unbounded = 1 << 61

// Offsets is a strided interval: the numbers from Lo to Hi that leave the remainder Phase when divided by Stride.
// A Stride of 0 means that Lo is the only one. Either bound may be ±unbounded.
type Offsets struct{ Lo, Hi, Stride, Phase int64 }

var anywhere = Offsets{-unbounded, unbounded, 1, 0}

func exactly(offset int64) Offsets { return Offsets{offset, offset, 0, offset} }

// multiples returns n * stride for every n from lo to hi.
func multiples(stride, lo, hi int64) Offsets {
	times := func(n, ifHuge int64) int64 {
		if bits.Len64(uint64(max(n, -n)))+bits.Len64(uint64(stride)) > 61 && stride != 0 {
			return ifHuge
		}
		return n * stride
	}
	return Offsets{times(lo, -unbounded), times(hi, unbounded), stride, 0}.normal()
}

func modulo(a, m int64) int64 { return (a%m + m) % m }

// normal moves the bounds inward to members, and makes equal sets compare equal.
func (o Offsets) normal() Offsets {
	if o.Stride == 0 {
		return o
	}
	o.Phase = modulo(o.Phase, o.Stride)
	if o.Lo > -unbounded && o.Lo < unbounded {
		o.Lo += modulo(o.Phase-o.Lo, o.Stride)
	}
	if o.Hi > -unbounded && o.Hi < unbounded {
		o.Hi -= modulo(o.Hi-o.Phase, o.Stride)
	}
	if o.Lo == o.Hi && o.isWithin(-unbounded+1, unbounded-1) {
		return exactly(o.Lo)
	}
	return o
}

func (o Offsets) isWithin(lo, hi int64) bool { return o.Lo >= lo && o.Hi <= hi }

// Join returns the least set that holds both.
func (o Offsets) Join(p Offsets) Offsets {
	stride := apint.GCD(apint.GCD(o.Stride, p.Stride), o.Phase-p.Phase)
	return Offsets{min(o.Lo, p.Lo), max(o.Hi, p.Hi), stride, o.Phase}.normal()
}

func (o Offsets) plus(p Offsets) Offsets {
	sum := Offsets{o.Lo + p.Lo, o.Hi + p.Hi, apint.GCD(o.Stride, p.Stride), o.Phase + p.Phase}
	if sum.Lo >= unbounded || sum.Hi <= -unbounded {
		return anywhere
	}
	if o.Lo <= -unbounded || p.Lo <= -unbounded || sum.Lo <= -unbounded {
		sum.Lo = -unbounded
	}
	if o.Hi >= unbounded || p.Hi >= unbounded || sum.Hi >= unbounded {
		sum.Hi = unbounded
	}
	return sum.normal()
}

// wrapped returns what the offsets may be modulo a power of two, which keeps only such a stride.
func (o Offsets) wrapped(indexBits int) Offsets {
	if limit := int64(1) << min(indexBits-2, 60); !o.isWithin(-limit, limit) {
		return Offsets{-unbounded, unbounded, max(min(o.Stride&-o.Stride, limit), 1), o.Phase}.normal()
	}
	return o
}

// upTo returns the members from 0 to last. Only undefined behaviour leaves none, and then it allows them all.
func (o Offsets) upTo(last int64) Offsets {
	o.Lo, o.Hi = max(o.Lo, 0), min(o.Hi, last)
	if o = o.normal(); o.Lo > o.Hi {
		return Offsets{0, max(last, 0), 1, 0}.normal()
	}
	return o
}

// Span is the Size bytes that start at one of some offsets.
type Span struct {
	Offsets
	Size int64
}

var everything = Span{exactly(0), unbounded}

// End returns the offset after the last byte.
func (s Span) End() int64 { return s.Hi + s.Size }

// IsUnbounded reports whether the span may go on to the end of any object.
func (s Span) IsUnbounded() bool { return s.End() >= unbounded }

func (s Span) overlaps(t Span) bool {
	if s.End() <= t.Lo || t.End() <= s.Lo {
		return false
	}
	period := apint.GCD(s.Stride, t.Stride)
	return period == 0 || modulo(t.Phase-s.Phase, period) < s.Size || modulo(s.Phase-t.Phase, period) < t.Size
}
