package pointsto

import (
	"slices"
	"testing"
)

// smallSets returns all the sets within ±5, and some without a bound on either side or both.
func smallSets() (sets []Offsets) {
	for lo := int64(-5); lo <= 5; lo++ {
		sets = append(sets, exactly(lo))
		for stride := int64(1); stride <= 6; stride++ {
			for hi := lo + stride; hi <= 5; hi += stride {
				sets = append(sets, Offsets{lo, hi, stride, lo}.normal())
			}
			if lo >= -1 && lo <= 1 {
				sets = append(sets, Offsets{lo, unbounded, stride, lo}.normal(), Offsets{-unbounded, lo, stride, lo}.normal(),
					Offsets{-unbounded, unbounded, stride, lo}.normal())
			}
		}
	}
	return sets
}

func (o Offsets) has(n int64) bool {
	isInRange := (o.Lo <= -unbounded || n >= o.Lo) && (o.Hi >= unbounded || n <= o.Hi)
	return isInRange && (n == o.Phase || o.Stride != 0 && (n-o.Phase)%o.Stride == 0)
}

// members returns those near zero.
func (o Offsets) members() (members []int64) {
	for n := int64(-12); n <= 12; n++ {
		if o.has(n) {
			members = append(members, n)
		}
	}
	return members
}

func TestJoinAndPlusHoldEveryResult(t *testing.T) {
	sets := smallSets()
	for _, o := range sets {
		for _, p := range sets {
			joined, sum, others := o.Join(p), o.plus(p), p.members()
			for _, a := range o.members() {
				for _, b := range others {
					if !joined.has(a) || !joined.has(b) || !sum.has(a+b) {
						t.Fatalf("%v and %v: join %v or sum %v is wrong for %d and %d", o, p, joined, sum, a, b)
					}
				}
			}
		}
	}
}

func TestJoinIsLeast(t *testing.T) {
	sets := slices.DeleteFunc(smallSets(), func(o Offsets) bool { return !o.isWithin(-3, 3) })
	holds := func(outer, o Offsets) bool {
		return !slices.ContainsFunc(o.members(), func(n int64) bool { return !outer.has(n) })
	}
	for _, o := range sets {
		for _, p := range sets {
			for _, both := range sets {
				if holds(both, o) && holds(both, p) && !holds(both, o.Join(p)) {
					t.Fatalf("%v and %v: %v is less than %v", o, p, both, o.Join(p))
				}
			}
		}
	}
}

func TestUpToKeepsExactlyTheMembersInRange(t *testing.T) {
	for _, o := range smallSets() {
		for last := range int64(8) {
			want := slices.DeleteFunc(o.members(), func(n int64) bool { return n < 0 || n > last })
			if len(want) == 0 {
				want = Offsets{0, last, 1, 0}.members()
			}
			if got := o.upTo(last).members(); !slices.Equal(got, want) {
				t.Fatalf("%v up to %d: got %v, want %v", o, last, got, want)
			}
		}
	}
}

func TestWrappedHoldsEveryRemainder(t *testing.T) {
	for _, o := range smallSets() {
		for bits := 2; bits <= 5; bits++ {
			for _, n := range o.members() {
				if signed := n << (64 - bits) >> (64 - bits); !o.wrapped(bits).has(signed) {
					t.Fatalf("%v in %d bits: %v lacks %d", o, bits, o.wrapped(bits), signed)
				}
			}
		}
	}
}

func TestMultiplesHoldEveryProduct(t *testing.T) {
	for _, base := range []int64{0, 1 << 30, 1 << 57, 1 << 58, -1 << 58} {
		for stride := range int64(9) {
			for lo := base - 3; lo <= base+3; lo++ {
				for hi := lo; hi <= base+3; hi++ {
					for n := lo; n <= hi; n++ {
						if got := multiples(stride, lo, hi); !got.has(n * stride) {
							t.Fatalf("%d times %d to %d: %v lacks %d", stride, lo, hi, got, n*stride)
						}
					}
				}
			}
		}
	}
}

func TestOverlapsMissesNoSharedByte(t *testing.T) {
	bytesOf := map[Span]uint64{}
	for _, o := range smallSets() {
		for size := int64(1); size <= 4; size++ {
			for _, n := range o.members() {
				bytesOf[Span{o, size}] |= (1<<size - 1) << (n + 12)
			}
		}
	}
	for s, a := range bytesOf {
		for u, b := range bytesOf {
			isShared, isExact := a&b != 0, s.Stride == 0 && u.Stride == 0
			if got := s.overlaps(u); got != isShared && (isShared || isExact) {
				t.Fatalf("%v and %v: got %v", s, u, got)
			}
		}
	}
}
