package softfloat

import (
	"math"
	"math/rand/v2"
	"testing"

	"github.com/gopt/gopt/internal/testing/testtool"
)

func double(v float64) Float { return Float{Double, 0, math.Float64bits(v)} }
func single(v float32) Float { return Float{Single, 0, uint64(math.Float32bits(v))} }

// matches compares values only: the host chooses its own NaNs and reports no status.
func (c checker) matches(op string, got result, want Float) {
	if !got.Value.IsNaN() || !want.IsNaN() {
		expect(c, op, got.Value, want)
	}
}

func (c checker) doubles(x, y, z Float) {
	c.operands = []Float{x, y, z}
	a, b := math.Float64frombits(x.Lo), math.Float64frombits(y.Lo)
	c.matches("Add", of(Add(x, y, NearestEven)), double(a+b))
	c.matches("Sub", of(Sub(x, y, NearestEven)), double(a-b))
	c.matches("Mul", of(Mul(x, y, NearestEven)), double(a*b))
	c.matches("Div", of(Div(x, y, NearestEven)), double(a/b))
	c.matches("FMA", of(FMA(x, y, z, NearestEven)), double(math.FMA(a, b, math.Float64frombits(z.Lo))))
	c.matches("Mod", of(Mod(x, y)), double(math.Mod(a, b)))
	c.matches("Remainder", of(Remainder(x, y)), double(math.Remainder(a, b)))
	c.matches("Sqrt", of(Sqrt(x, NearestEven)), double(math.Sqrt(a)))
	c.matches("Scale", of(Scale(x, 5, NearestEven)), double(a*32))
	c.matches("Convert", of(Convert(x, Single, NearestEven)), single(float32(a)))
	for i, round := range []func(float64) float64{math.RoundToEven, math.Round, math.Trunc, math.Ceil, math.Floor} {
		c.matches("RoundToIntegral", of(RoundToIntegral(x, modes[i])), double(round(a)))
	}
	order := Compare(x, y)
	expect(c, "Compare", [3]bool{order == Less, order == Equal, order == Greater}, [3]bool{a < b, a == b, a > b})
}

func (c checker) singles(x, y Float) {
	c.operands = []Float{x, y}
	a, b := math.Float32frombits(uint32(x.Lo)), math.Float32frombits(uint32(y.Lo))
	c.matches("Add", of(Add(x, y, NearestEven)), single(a+b))
	c.matches("Sub", of(Sub(x, y, NearestEven)), single(a-b))
	c.matches("Mul", of(Mul(x, y, NearestEven)), single(a*b))
	c.matches("Div", of(Div(x, y, NearestEven)), single(a/b))
	c.matches("Convert", of(Convert(x, Double, NearestEven)), double(float64(a)))
}

func TestSamplesAgainstHardware(t *testing.T) {
	testtool.Slow(t)
	c, rng := checker{T: t}, rand.New(rand.NewPCG(2, 3))
	for range 10000 {
		c.doubles(sample(rng, Double), sample(rng, Double), sample(rng, Double))
		c.singles(sample(rng, Single), sample(rng, Single))
	}
}

func TestSpecialValuesAgainstHardware(t *testing.T) {
	var values []Float
	for _, v := range []float64{0, math.SmallestNonzeroFloat64, 1, 1.5, math.MaxFloat64, math.Inf(1), math.NaN()} {
		values = append(values, double(v), double(-v))
	}
	for _, x := range values {
		for _, y := range values {
			for _, z := range values {
				checker{T: t}.doubles(x, y, z)
			}
		}
	}
}

func BenchmarkFMA(b *testing.B) {
	for _, f := range formats {
		x, _ := Convert(double(math.Pi), f, NearestEven)
		b.Run(f.String(), func(b *testing.B) {
			for b.Loop() {
				FMA(x, x, x, NearestEven)
			}
		})
	}
}
