package apint

import (
	"math"
	"math/big"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/gopt/gopt/internal/testing/testtool"
)

func pow2(n int) *big.Int { return new(big.Int).Lsh(big.NewInt(1), uint(n)) }

func plus(v *big.Int, n int64) *big.Int { return new(big.Int).Add(v, big.NewInt(n)) }

// model is an integer as the tests define it, beside the Int under test.
type model struct {
	Int
	u, s *big.Int
	text string // the bits, highest first
}

func newModel(width int, v *big.Int) model {
	u := new(big.Int).Mod(v, pow2(width))
	s := u
	if u.Cmp(pow2(width-1)) >= 0 {
		s = new(big.Int).Sub(u, pow2(width))
	}
	return model{FromBig(width, v), u, s, new(big.Int).Add(u, pow2(width)).Text(2)[1:]}
}

// samples returns every value of a small width, and edges and seeded values of a large one.
func samples(width int) []model {
	var all []model
	if width <= 5 {
		for v := range int64(1) << width {
			all = append(all, newModel(width, big.NewInt(v)))
		}
		return all
	}
	add := func(v *big.Int) { all = append(all, newModel(width, v), newModel(width, new(big.Int).Neg(v))) }
	for _, bit := range []int{0, width / 2, 63, 64, width - 2, width - 1} {
		for delta := range int64(3) {
			add(plus(pow2(bit), delta-1))
		}
	}
	rng := rand.New(rand.NewPCG(1, uint64(width)))
	for range 10 {
		v := new(big.Int)
		for i := range rng.IntN(2 * width) {
			v.SetBit(v, i, rng.UintN(2))
		}
		add(v)
	}
	return all
}

var widths = []int{1, 2, 3, 4, 5, 8, 33, 48, 63, 64, 65, 128, 200}

// checker reports failures with the operands that caused them.
type checker struct {
	*testing.T
	width    int
	operands string
}

func forEachValue(t *testing.T, check func(checker, model)) {
	t.Helper()
	for _, width := range widths {
		for _, x := range samples(width) {
			check(checker{t, width, x.s.String()}, x)
		}
	}
}

func expect[T comparable](c checker, op string, got, want T) {
	if got != want {
		c.Fatalf("i%d %s(%s) = %v, want %v", c.width, op, c.operands, got, want)
	}
}

// wraps checks that got is exact modulo 2^width, in its one valid representation.
func (c checker) wraps(op string, got Int, exact *big.Int) {
	want := newModel(c.width, exact)
	expect(c, op+" width", got.Width(), c.width)
	if got.Signed().Cmp(want.s) != 0 || got.Unsigned().Cmp(want.u) != 0 || !got.Eq(want.Int) {
		c.Fatalf("i%d %s(%s) = %v, want %v", c.width, op, c.operands, got, want.s)
	}
}

// limits checks the Overflow form of one operation, and any Sat form, against its exact result.
func limits[Y Int | int](c checker, op string, x Int, y Y, exact *big.Int,
	overflowing func(Int, Y) (Int, bool), saturating func(Int, Y) Int,
) {
	lo, hi := new(big.Int), plus(pow2(c.width), -1)
	if op[0] == 'S' {
		lo, hi = new(big.Int).Neg(pow2(c.width-1)), plus(pow2(c.width-1), -1)
	}
	clamped := slices.SortedFunc(slices.Values([]*big.Int{lo, exact, hi}), (*big.Int).Cmp)[1]
	got, overflow := overflowing(x, y)
	c.wraps(op+"Overflow", got, exact)
	expect(c, op+"Overflow", overflow, clamped.Cmp(exact) != 0)
	if saturating != nil {
		c.wraps(op+"Sat", saturating(x, y), clamped)
	}
}

func forEachPair(t *testing.T, check func(c checker, x, y model)) {
	t.Helper()
	for _, width := range widths {
		all := samples(width)
		for _, x := range all {
			for _, y := range all {
				check(checker{t, width, x.s.String() + ", " + y.s.String()}, x, y)
			}
		}
	}
}

func TestArithmetic(t *testing.T) {
	testtool.Slow(t)
	z := new(big.Int)
	forEachPair(t, func(c checker, x, y model) {
		c.wraps("Add", x.Add(y.Int), z.Add(x.u, y.u))
		c.wraps("Sub", x.Sub(y.Int), z.Sub(x.u, y.u))
		c.wraps("Mul", x.Mul(y.Int), z.Mul(x.u, y.u))
		c.wraps("And", x.And(y.Int), z.And(x.u, y.u))
		c.wraps("Or", x.Or(y.Int), z.Or(x.u, y.u))
		c.wraps("Xor", x.Xor(y.Int), z.Xor(x.u, y.u))
		c.wraps("AndNot", x.AndNot(y.Int), z.AndNot(x.u, y.u))
		if y.u.Sign() != 0 {
			c.wraps("UDiv", x.UDiv(y.Int), z.Quo(x.u, y.u))
			c.wraps("URem", x.URem(y.Int), z.Rem(x.u, y.u))
			c.wraps("SDiv", x.SDiv(y.Int), z.Quo(x.s, y.s))
			c.wraps("SRem", x.SRem(y.Int), z.Rem(x.s, y.s))
		}
		limits(c, "UAdd", x.Int, y.Int, z.Add(x.u, y.u), Int.UAddOverflow, Int.UAddSat)
		limits(c, "SAdd", x.Int, y.Int, z.Add(x.s, y.s), Int.SAddOverflow, Int.SAddSat)
		limits(c, "USub", x.Int, y.Int, z.Sub(x.u, y.u), Int.USubOverflow, Int.USubSat)
		limits(c, "SSub", x.Int, y.Int, z.Sub(x.s, y.s), Int.SSubOverflow, Int.SSubSat)
		limits(c, "UMul", x.Int, y.Int, z.Mul(x.u, y.u), Int.UMulOverflow, nil)
		limits(c, "SMul", x.Int, y.Int, z.Mul(x.s, y.s), Int.SMulOverflow, nil)
	})
}

func TestOrder(t *testing.T) {
	forEachPair(t, func(c checker, x, y model) {
		expect(c, "Eq", x.Eq(y.Int), x.text == y.text)
		expect(c, "Ult", x.Ult(y.Int), x.text < y.text)
		expect(c, "Slt", x.Slt(y.Int), x.s.Cmp(y.s) < 0)
		c.wraps("UMin", UMin(x.Int, y.Int), slices.MinFunc([]*big.Int{x.u, y.u}, (*big.Int).Cmp))
		c.wraps("UMax", UMax(x.Int, y.Int), slices.MaxFunc([]*big.Int{x.u, y.u}, (*big.Int).Cmp))
		c.wraps("SMin", SMin(x.Int, y.Int), slices.MinFunc([]*big.Int{x.s, y.s}, (*big.Int).Cmp))
		c.wraps("SMax", SMax(x.Int, y.Int), slices.MaxFunc([]*big.Int{x.s, y.s}, (*big.Int).Cmp))
	})
}

func TestShifts(t *testing.T) {
	testtool.Slow(t)
	z := new(big.Int)
	forEachValue(t, func(c checker, x model) {
		for n := range c.width + 3 {
			c.wraps("Shl", x.Shl(n), z.Mul(x.u, pow2(n)))
			c.wraps("LShr", x.LShr(n), z.Div(x.u, pow2(n)))
			c.wraps("AShr", x.AShr(n), z.Div(x.s, pow2(n)))
			limits(c, "UShl", x.Int, n, z.Mul(x.u, pow2(n)), Int.UShlOverflow, Int.UShlSat)
			limits(c, "SShl", x.Int, n, z.Mul(x.s, pow2(n)), Int.SShlOverflow, Int.SShlSat)
		}
		c.wraps("Shl by MaxInt", x.Shl(math.MaxInt), new(big.Int))
		c.wraps("LShr by MaxInt", x.LShr(math.MaxInt), new(big.Int))
		c.wraps("AShr by MaxInt", x.AShr(math.MaxInt), big.NewInt(int64(min(x.s.Sign(), 0))))
	})
}

// reversed reads text backwards in groups of size bits.
func reversed(text string, size int) *big.Int {
	groups := slices.Collect(slices.Chunk([]byte(text), size))
	slices.Reverse(groups)
	v, _ := new(big.Int).SetString(string(slices.Concat(groups...)), 2)
	return v
}

func TestUnary(t *testing.T) {
	z := new(big.Int)
	forEachValue(t, func(c checker, x model) {
		c.wraps("Neg", x.Neg(), z.Neg(x.u))
		c.wraps("Not", x.Not(), z.Not(x.u))
		c.wraps("Abs", x.Abs(), z.Abs(x.s))
		c.wraps("ReverseBits", x.ReverseBits(), reversed(x.text, 1))
		if c.width%8 == 0 {
			c.wraps("ReverseBytes", x.ReverseBytes(), reversed(x.text, 8))
		}
		expect(c, "LeadingZeros", x.LeadingZeros(), c.width-len(strings.TrimLeft(x.text, "0")))
		expect(c, "LeadingOnes", x.LeadingOnes(), c.width-len(strings.TrimLeft(x.text, "1")))
		expect(c, "TrailingZeros", x.TrailingZeros(), c.width-len(strings.TrimRight(x.text, "0")))
		expect(c, "SignBits", x.SignBits(), c.width-len(strings.TrimLeft(x.text, x.text[:1])))
		expect(c, "OnesCount", x.OnesCount(), strings.Count(x.text, "1"))
	})
}

func TestPredicates(t *testing.T) {
	forEachValue(t, func(c checker, x model) {
		zeros, ones := strings.Repeat("0", c.width-1), strings.Repeat("1", c.width-1)
		expect(c, "IsZero", x.IsZero(), x.text == zeros+"0")
		expect(c, "IsOne", x.IsOne(), x.text == zeros+"1")
		expect(c, "IsAllOnes", x.IsAllOnes(), x.text == ones+"1")
		expect(c, "IsMinSigned", x.IsMinSigned(), x.text == "1"+zeros)
		expect(c, "IsNegative", x.IsNegative(), x.text[0] == '1')
		expect(c, "IsPowerOfTwo", x.IsPowerOfTwo(), strings.Count(x.text, "1") == 1)
		for i := range c.width {
			expect(c, "Bit", x.Bit(i), x.text[c.width-1-i] == '1')
		}
	})
}

func TestConversions(t *testing.T) {
	forEachValue(t, func(c checker, x model) {
		u, fits := x.Uint64()
		expect(c, "Uint64", u, newModel(64, x.u).u.Uint64())
		expect(c, "Uint64 fits", fits, x.u.IsUint64())
		expect(c, "Low64", x.Low64(), u)
		s, fits := x.Int64()
		expect(c, "Int64", s, newModel(64, x.s).s.Int64())
		expect(c, "Int64 fits", fits, x.s.IsInt64())
		expect(c, "String", x.String(), x.s.String())
		for _, c.width = range widths {
			c.wraps("New", New(c.width, u), new(big.Int).SetUint64(u))
			c.wraps("NewSigned", NewSigned(c.width, s), big.NewInt(s))
			c.wraps("ZExtOrTrunc", x.ZExtOrTrunc(c.width), x.u)
			c.wraps("SExtOrTrunc", x.SExtOrTrunc(c.width), x.s)
			expect(c, "Eq across widths", x.Eq(x.ZExtOrTrunc(c.width)), c.width == x.Width())
			if c.width <= x.Width() {
				c.wraps("Trunc", x.Trunc(c.width), x.u)
			} else {
				c.wraps("ZExt", x.ZExt(c.width), x.u)
				c.wraps("SExt", x.SExt(c.width), x.s)
			}
		}
	})
}

func TestConstructors(t *testing.T) {
	for _, width := range widths {
		c := checker{T: t, width: width}
		c.wraps("Zero", Zero(width), big.NewInt(0))
		c.wraps("One", One(width), big.NewInt(1))
		c.wraps("AllOnes", AllOnes(width), big.NewInt(-1))
		c.wraps("MinSigned", MinSigned(width), pow2(width-1))
		c.wraps("MaxSigned", MaxSigned(width), plus(pow2(width-1), -1))
		for n := range width + 2 {
			low := plus(pow2(n), -1)
			c.wraps("OneBit", OneBit(width, n), pow2(n))
			c.wraps("LowBits", LowBits(width, n), low)
			c.wraps("HighBits", HighBits(width, n), reversed(newModel(width, low).text, 1))
		}
	}
}

func TestBigValuesAreCopied(t *testing.T) {
	v := big.NewInt(7)
	x := FromBig(128, v)
	v.SetInt64(1)
	x.Signed().SetInt64(2)
	x.Unsigned().SetInt64(3)
	if !x.Eq(New(128, 7)) {
		t.Errorf("7 became %v", x)
	}
}

func TestHugeWidth(t *testing.T) {
	const width = 1 << 23
	c := checker{T: t, width: width, operands: "-3"}
	x := NewSigned(width, -3)
	square, overflow := x.UMulOverflow(x)
	expect(c, "UMulOverflow", square.String(), "9")
	expect(c, "UMulOverflow", overflow, true)
	expect(c, "OnesCount", x.OnesCount(), width-1)
	expect(c, "LShr", x.LShr(width-4).String(), "15")
	expect(c, "stored bits", x.Add(x).wide.BitLen(), 3)
}

var sink Int

func mix(x, y Int) Int {
	x = x.Add(y).Mul(y).Xor(y).And(LowBits(x.Width(), 20)).SAddSat(y).SDiv(y).ReverseBits().AShr(1)
	return UMin(x.Trunc(7).SExt(x.Width()), MaxSigned(x.Width())).Or(OneBit(x.Width(), x.SignBits()))
}

func TestNarrowWidthsDoNotAllocate(t *testing.T) {
	if n := testing.AllocsPerRun(10, func() { sink = mix(New(64, 12345), NewSigned(64, -77)) }); n != 0 {
		t.Errorf("%v allocations", n)
	}
}

func BenchmarkAddAndCompare(b *testing.B) {
	x, y := New(32, 12345), New(32, 77)
	for range b.N {
		if x = x.Add(y).And(y.Not()); x.Ult(y) {
			sink = x
		}
	}
}
