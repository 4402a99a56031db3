package softfloat

import (
	"math/big"
	"math/rand/v2"
	"testing"

	"github.com/gopt/gopt/internal/num/apint"
	"github.com/gopt/gopt/internal/testing/testtool"
)

func (c checker) unary(x Float, to Format) {
	v := value(x)
	exactly, _ := x.Big().Rat(nil)
	expect(c, "Big", exactly.Cmp(v), 0)
	expect(c, "Big sign", x.Big().Signbit(), x.Signbit())
	expect(c, "Bits", Float{x.Format, x.Bits().LShr(64).Low64(), x.Bits().Low64()}, x)
	if v.Sign() >= 0 {
		root := exact{x.Signbit(), func(r *big.Rat) int { return v.Cmp(new(big.Rat).Mul(r, r)) }}
		c.rounds("Sqrt", of(Sqrt(x, c.mode)), root)
	}

	n, wantStatus := wholeNumber(v, c.mode)
	whole, status := RoundToIntegral(x, c.mode)
	c.rounds("RoundToIntegral", result{whole, 0}, rational(new(big.Rat).SetInt(n), x.Signbit()))
	expect(c, "RoundToIntegral status", status, wantStatus)

	frac, exp := Frexp(x)
	c.rounds("Frexp", result{frac, 0}, rational(new(big.Rat).Mul(v, scaled(one, -exp)), x.Signbit()))
	logb, ok := Ilogb(x)
	expect(c, "Ilogb exists", ok, v.Sign() != 0)
	if ok {
		fracExponent, _ := rankFields(x.Format, rankOf(frac))
		expect(c, "Frexp exponent field", fracExponent, x.MaxExp()-1)
		expect(c, "Ilogb", logb, exp-1)
	}

	c.format = to
	c.rounds("Convert", of(Convert(x, to, c.mode)), rational(v, x.Signbit()))
}

func (c checker) toInt(x Float, width int, signed bool) {
	got, status := ToInt(x, width, signed, c.mode)
	want, wantStatus := wholeNumber(value(x), c.mode)
	n, lo, end := got.Unsigned(), new(big.Int), shifted(one, width)
	if signed {
		n, lo, end = got.Signed(), shifted(big.NewInt(-1), width-1), shifted(one, width-1)
	}
	if want.Cmp(lo) < 0 {
		want, wantStatus = lo, Invalid
	} else if want.Cmp(end) >= 0 {
		want, wantStatus = end.Sub(end, one), Invalid
	}
	expect(c, "ToInt", n.String(), want.String())
	expect(c, "ToInt status", status, wantStatus)
	expect(c, "ToInt width", got.Width(), width)
}

func (c checker) binary(x, y, z Float) {
	a, b, r := value(x), value(y), new(big.Rat)
	opposite := x.Signbit() != y.Signbit()
	zeroSum := func(p, q bool) bool { return p && q || p != q && c.mode == Downward }
	c.rounds("Add", of(Add(x, y, c.mode)), rational(r.Add(a, b), zeroSum(x.Signbit(), y.Signbit())))
	c.rounds("Sub", of(Sub(x, y, c.mode)), rational(r.Sub(a, b), zeroSum(x.Signbit(), !y.Signbit())))
	c.rounds("Mul", of(Mul(x, y, c.mode)), rational(r.Mul(a, b), opposite))
	c.rounds("FMA", of(FMA(x, y, z, c.mode)), rational(r.Add(r, value(z)), zeroSum(opposite, z.Signbit())))
	expect(c, "Compare", Compare(x, y), []Ordering{Less, Equal, Greater}[a.Cmp(b)+1])
	if b.Sign() == 0 {
		return
	}
	quotient := new(big.Rat).Quo(a, b)
	c.rounds("Div", of(Div(x, y, c.mode)), rational(quotient, opposite))
	rest := func(mode Rounding) exact {
		n, _ := wholeNumber(quotient, mode)
		return rational(r.Sub(a, r.Mul(r.SetInt(n), b)), x.Signbit())
	}
	c.rounds("Mod", of(Mod(x, y)), rest(TowardZero))
	c.rounds("Remainder", of(Remainder(x, y)), rest(NearestEven))
}

// The mode and the target format cycle with the value; TestSamples crosses them all.
func TestEverySixteenBitValue(t *testing.T) {
	for _, f := range []Format{Half, BFloat} {
		t.Run(f.String(), func(t *testing.T) {
			t.Parallel()
			for bits := range uint64(1 << 16) {
				x := Float{f, 0, bits}
				c := checker{t, f, modes[bits%5], []Float{x}}
				order := rankOf(x).Cmp(infRank(f))
				expect(c, "IsFinite", x.IsFinite(), order < 0)
				expect(c, "IsInf", x.IsInf(), order == 0)
				expect(c, "IsNaN", x.IsNaN(), order > 0)
				if order < 0 {
					c.unary(x, formats[bits%3])
					c.toInt(x, 8, bits%7 < 4)
				}
			}
		})
	}
}

// forSamples calls check several times in every format and mode.
func forSamples(t *testing.T, check func(checker, *rand.Rand)) {
	t.Helper()
	for _, f := range formats {
		rng, count := rand.New(rand.NewPCG(1, uint64(f))), 400
		if f.Width() > 64 { // their rationals run to thousands of digits
			count = 60
		}
		for range count {
			for _, mode := range modes {
				check(checker{T: t, format: f, mode: mode}, rng)
			}
		}
	}
}

func TestSamples(t *testing.T) {
	testtool.Slow(t)
	forSamples(t, func(c checker, rng *rand.Rand) {
		x, y, z := sample(rng, c.format), sample(rng, c.format), sample(rng, c.format)
		if product, _ := Mul(x, y, TowardZero); rng.IntN(4) == 0 {
			z = product.Neg() // cancellation exposes the product's low bits
		}
		c.operands = []Float{x, y, z}
		c.binary(x, y, z)
		c.unary(x, formats[rng.IntN(len(formats))])
		c.toInt(x, []int{1, 2, 32, 64, 65, 128}[rng.IntN(6)], rng.IntN(2) == 0)
		exp := rng.IntN(4*x.Precision()) - 2*x.Precision()
		c.rounds("Scale", of(Scale(x, exp, c.mode)),
			rational(new(big.Rat).Mul(value(x), scaled(one, exp)), x.Signbit()))
	})
}

func TestFromInt(t *testing.T) {
	forSamples(t, func(c checker, rng *rand.Rand) {
		width := 1 + rng.IntN(2*c.format.Precision()+20)
		v := apint.FromBig(width, rankOf(sample(rng, Quad))).Shl(rng.IntN(width))
		c.rounds("FromInt signed "+v.String(), of(FromInt(c.format, v, true, c.mode)),
			rational(scaled(v.Signed(), 0), false))
		c.rounds("FromInt unsigned "+v.String(), of(FromInt(c.format, v, false, c.mode)),
			rational(scaled(v.Unsigned(), 0), false))
	})
}

// Steps of a quarter of the last place cross zero, the subnormal boundary and the overflow threshold.
func TestRoundAtRangeEdges(t *testing.T) {
	for _, f := range formats {
		p := f.Precision()
		for _, edge := range []struct {
			quarters *big.Int
			exp      int
		}{{new(big.Int), f.MinExp()}, {shifted(one, p+1), f.MinExp()}, {shifted(one, p+2), f.MaxExp()}} {
			for step := range int64(19) {
				m := new(big.Int).Add(edge.quarters, big.NewInt(step-9))
				for _, m := range []*big.Int{m, new(big.Int).Neg(m)} {
					v := new(big.Float).SetInt(m)
					v.SetMantExp(v, edge.exp-p-1)
					for _, mode := range modes {
						c := checker{T: t, format: f, mode: mode}
						c.rounds("Round "+v.Text('p', 0), of(Round(f, v, mode)),
							rational(scaled(m, edge.exp-p-1), false))
					}
				}
			}
		}
	}
}
