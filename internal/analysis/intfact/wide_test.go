package intfact

import (
	"fmt"
	"math/big"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/gopt/gopt/internal/num/apint"
	"github.com/gopt/gopt/internal/testing/testtool"
	"github.com/gopt/gopt/ir"
)

var sampledWidths = []int{1, 3, 8, 16, 33, 63, 64, 65, 127, 128}

// sampleValue favours shift counts, and the values around powers of two where carries and overflow begin.
func sampleValue(random *rand.Rand, width int) *big.Int {
	v := new(big.Int)
	switch random.IntN(5) {
	case 0:
		v = number(random.IntN(width + 1))
	case 1:
		v = number(random.IntN(4))
	case 2:
		v.Add(power(random.IntN(width)), number(random.IntN(3)-1))
	case 3:
		v.Add(power(width-1), number(random.IntN(5)-2))
	default:
		v.Lsh(v.SetUint64(random.Uint64()), 64).Or(v, new(big.Int).SetUint64(random.Uint64()))
		v.Rsh(wrap(v, width), uint(random.IntN(width))).Lsh(v, uint(random.IntN(2)*random.IntN(width)))
	}
	if random.IntN(4) == 0 {
		v.Neg(v)
	}
	return wrap(v, width)
}

func factOf(v *big.Int, width int) Fact { return constant(width, wordOf(apint.FromBig(width, v))) }

// sampleFact returns a fact that allows v.
func sampleFact(random *rand.Rand, v *big.Int, width int) Fact {
	f := factOf(v, width)
	for range random.IntN(4) {
		other := sampleValue(random, width)
		switch random.IntN(3) {
		case 0:
			other.Add(v, number(random.IntN(17)-8))
		case 1:
			other.Xor(v, power(random.IntN(width)))
		}
		f = Join(f, factOf(other, width))
	}
	return f
}

// allows goes by the bounds and bits that f reports.
func allows(f Fact, value *big.Int) bool {
	v := apint.FromBig(f.Width(), value)
	return !f.IsEmpty() && !v.Ult(f.UMin()) && !f.UMax().Ult(v) && !v.Slt(f.SMin()) && !f.SMax().Slt(v) &&
		v.And(f.KnownZero()).IsZero() && f.KnownOne().AndNot(v).IsZero()
}

func hasTightBounds(f Fact) bool {
	return f.IsEmpty() || !slices.ContainsFunc([]apint.Int{f.UMin(), f.UMax(), f.SMin(), f.SMax()},
		func(bound apint.Int) bool { return !allows(f, bound.Unsigned()) })
}

// eachSample visits seeded operands for every rule at every sampled width, until visit describes a fault.
func eachSample(t *testing.T, count int, visit func(r rule, v []*big.Int, random *rand.Rand) (fault string)) {
	for _, width := range sampledWidths {
		random := rand.New(rand.NewPCG(3, uint64(width)))
		for _, r := range allRules(width) {
			v, count := make([]*big.Int, len(r.operands)), count
			if r.variant != "" {
				count /= 8
			}
			for range count {
				for i, width := range r.operands {
					v[i] = sampleValue(random, width)
				}
				if r.forward != nil {
					if v[0] = r.forward(v[1:]); v[0] == nil {
						continue
					}
				}
				if fault := visit(r, v, random); fault != "" {
					t.Errorf("i%d %s %s of %v: %s", width, r.name, r.variant, v, fault)
					break
				}
			}
		}
	}
}

func TestSoundAtSampledWidths(t *testing.T) {
	testtool.Slow(t)
	t.Parallel()
	eachSample(t, 120, func(r rule, v []*big.Int, random *rand.Rand) string {
		facts := make([]Fact, len(v))
		for i := range v {
			facts[i] = sampleFact(random, v[i], r.operands[i])
		}
		got, want := r.abstract(facts), r.concrete(v)
		if got.Width() != r.width || want != nil && !allows(got, want) || !hasTightBounds(got) {
			return fmt.Sprintf("%v gives %v, and one result is %v", facts, got, want)
		}
		return ""
	})
}

func TestExactOnConstants(t *testing.T) {
	t.Parallel()
	eachSample(t, 64, func(r rule, v []*big.Int, _ *rand.Rand) string {
		facts, want := make([]Fact, len(v)), Empty(r.width)
		for i := range v {
			facts[i] = factOf(v[i], r.operands[i])
		}
		if result := r.concrete(v); result != nil {
			want = factOf(result, r.width)
		}
		if got := r.abstract(facts); got != want {
			return fmt.Sprintf("got %v, want %v", got, want)
		}
		return ""
	})
}

func TestConversionsAtSampledWidths(t *testing.T) {
	random := rand.New(rand.NewPCG(4, 5))
	for _, width := range sampledWidths {
		for range 500 {
			v, other := sampleValue(random, width), sampleValue(random, width)
			constant := func(v *big.Int) *ir.ConstInt { return ir.NewBigInt(ir.IntType(width), v) }
			if single, ok := Of(constant(v)).Single(); !ok || single.Unsigned().Cmp(v) != 0 {
				t.Fatalf("i%d %v comes back as %v", width, v, single)
			}
			f := sampleFact(random, v, width)
			if !allows(f, v) || !hasTightBounds(f) || f.Contains(constant(other)) != allows(f, other) {
				t.Fatalf("i%d %v is wrong about %v or %v", width, f, v, other)
			}
			least, greatest := f.SMin().Signed(), f.SMax().Signed()
			lo, hi, ok := f.Int64Bounds()
			if ok != (least.IsInt64() && greatest.IsInt64()) || ok && (lo != least.Int64() || hi != greatest.Int64()) {
				t.Fatalf("i%d %v has the bounds %d, %d, %t", width, f, lo, hi, ok)
			}
			if ok && (!allows(Signed(width, lo, hi), v) || !Signed(width, lo, hi).SMin().Eq(f.SMin())) {
				t.Fatalf("Signed(%d, %d, %d) is %v", width, lo, hi, Signed(width, lo, hi))
			}
		}
	}
}
