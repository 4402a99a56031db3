package floatfact

import (
	"math/big"
	"math/rand/v2"
	"testing"

	"github.com/gopt/gopt/internal/analysis/intfact"
	"github.com/gopt/gopt/internal/num/apint"
	"github.com/gopt/gopt/internal/num/libm"
	sf "github.com/gopt/gopt/internal/num/softfloat"
	"github.com/gopt/gopt/internal/testing/testtool"
	"github.com/gopt/gopt/ir"
)

var formats = []sf.Format{sf.Half, sf.BFloat, sf.Single, sf.Double, sf.X87, sf.Quad}

func value(x sf.Float, _ sf.Status) sf.Float { return x }

func power(f sf.Format, exp int) sf.Float {
	return value(sf.Round(f, new(big.Float).SetMantExp(big.NewFloat(1), exp), sf.NearestEven))
}

// edges returns the special values, and the powers of two at which something changes, with their neighbours.
func edges(f sf.Format) []sf.Float {
	least, top, digits := int(tiny(f)), f.MaxExp(), f.Precision()
	all := []sf.Float{sf.Zero(f, false), sf.Inf(f, false), sf.NaN(f), sf.Largest(f, false)}
	for _, exp := range []int{
		least, least + 1, least / 2, f.MinExp(), -1, 0, 1, 3, top / 2, top/2 + 1,
		top - digits - 1, top - digits, top - 1, top,
	} {
		x, step := power(f, exp), power(f, least)
		all = append(all, x, value(sf.Add(x, step, sf.Upward)), value(sf.Sub(x, step, sf.TowardZero)))
	}
	for _, x := range all {
		all = append(all, x.Neg())
	}
	return all
}

// allows judges by the meaning of a fact, and not through Of.
func allows(f Fact, x sf.Float) bool {
	s := f.sides[positive]
	if x.Signbit() {
		s = f.sides[negative]
	}
	switch {
	case x.IsNaN():
		return f.nan
	case x.IsInf():
		return s.inf
	case x.IsZero():
		return s.zero
	}
	return s.finite && sf.Compare(x.Abs(), power(f.format, int(s.lo))) != sf.Less &&
		sf.Compare(x.Abs(), power(f.format, int(s.hi))) != sf.Greater
}

// sample calls check with three edge values, and a fact for each that half of the time allows another one too.
func sample(count int, check func(x []sf.Float, facts []Fact)) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, f := range formats {
		all := edges(f)
		for range count {
			x, facts := make([]sf.Float, 3), make([]Fact, 3)
			for i := range x {
				x[i] = all[random.IntN(len(all))]
				if facts[i] = Of(x[i]); random.IntN(2) == 0 {
					facts[i] = Join(facts[i], Of(all[random.IntN(len(all))]))
				}
			}
			check(x, facts)
		}
	}
}

func mustAllow(t *testing.T, what string, x []sf.Float, fact Fact, result sf.Float) {
	t.Helper()
	if !allows(fact, result) {
		t.Fatalf("%s of %v gives %v, outside %#v", what, x, result, fact)
	}
}

var operators = map[ir.Opcode]func(x, y sf.Float, mode sf.Rounding) (sf.Float, sf.Status){
	ir.OpFAdd: sf.Add, ir.OpFSub: sf.Sub, ir.OpFMul: sf.Mul, ir.OpFDiv: sf.Div,
	ir.OpFRem: func(x, y sf.Float, _ sf.Rounding) (sf.Float, sf.Status) { return sf.Mod(x, y) },
}

func TestArithmeticIsSound(t *testing.T) {
	sample(4000, func(x []sf.Float, a []Fact) {
		for op, compute := range operators {
			mustAllow(t, op.String(), x, Binary(op, a[0], a[1]), value(compute(x[0], x[1], sf.NearestEven)))
		}
		mustAllow(t, "square", x, Square(a[0]), value(sf.Mul(x[0], x[0], sf.NearestEven)))
		mustAllow(t, "negation", x, Neg(a[0]), x[0].Neg())
		for _, to := range formats {
			mustAllow(t, "conversion", x, Convert(a[0], to), value(sf.Convert(x[0], to, sf.NearestEven)))
		}
	})
}

func TestMultiplyAddIsSoundFusedOrNot(t *testing.T) {
	testtool.Slow(t)
	sample(8000, func(x []sf.Float, a []Fact) {
		product := value(sf.Mul(x[0], x[1], sf.NearestEven))
		fused := value(sf.FMA(x[0], x[1], x[2], sf.NearestEven))
		fact, _ := Intrinsic(ir.IntrFMulAdd, a)
		mustAllow(t, "fused", x, fact, fused)
		mustAllow(t, "unfused", x, fact, value(sf.Add(product, x[2], sf.NearestEven)))
		mustAllow(t, "fused after a test", x, Binary(ir.OpFAdd, Unrounded(Of(product)), a[2]), fused)
		mustAllow(t, "fused square", x, Binary(ir.OpFAdd, Square(a[0]), a[2]),
			value(sf.FMA(x[0], x[0], x[2], sf.NearestEven)))
	})
}

func TestExactIntrinsicsAreSound(t *testing.T) {
	sample(2000, func(x []sf.Float, a []Fact) {
		check := func(result sf.Float, names ...string) {
			for _, name := range names {
				fact, _ := Intrinsic(ir.IntrinsicNamed("llvm."+name), a)
				mustAllow(t, name, x, fact, result)
			}
		}
		check(x[0], "canonicalize")
		check(x[0].Abs(), "fabs")
		check(x[0].CopySign(x[1]), "copysign")
		check(value(sf.Sqrt(x[0], sf.NearestEven)), "sqrt")
		for mode, names := range map[sf.Rounding][]string{
			sf.Upward: {"ceil"}, sf.Downward: {"floor"}, sf.TowardZero: {"trunc"}, sf.NearestAway: {"round"},
			sf.NearestEven: {"roundeven", "rint", "nearbyint"},
		} {
			check(value(sf.RoundToIntegral(x[0], mode)), names...)
		}
		for i, own := range x[:2] {
			order := sf.Compare(own, x[1-i])
			if own.IsNaN() {
				check(own, "minnum", "maxnum", "minimum", "maximum")
			}
			if x[1-i].IsNaN() {
				check(own, "minnum", "maxnum", "minimumnum", "maximumnum")
			}
			if order == sf.Less || order == sf.Equal {
				check(own, "minnum", "minimum", "minimumnum")
				check(x[1-i], "maxnum", "maximum", "maximumnum")
			}
		}
	})
}

func TestTranscendentalsAreSound(t *testing.T) {
	for _, f := range formats {
		for _, name := range []string{"sin", "cos", "atan", "tanh", "exp", "exp2", "exp10", "log", "log2", "log10"} {
			for _, x := range edges(f) {
				if result, _, ok := libm.Eval(name, x); ok {
					fact, _ := Intrinsic(ir.IntrinsicNamed("llvm."+name), []Fact{Of(x)})
					mustAllow(t, name, []sf.Float{x}, fact, result)
				} else if f == sf.Half {
					t.Errorf("no reference for %s of %v", name, x)
				}
			}
		}
	}
}

func TestSetsAreSound(t *testing.T) {
	outcomes := map[sf.Ordering]ir.Predicate{
		sf.Less: ir.FloatOLT, sf.Equal: ir.FloatOEQ, sf.Greater: ir.FloatOGT, sf.Unordered: ir.FloatUNO,
	}
	sample(1500, func(x []sf.Float, a []Fact) {
		class := OfClasses(x[0].Format, x[0].Class())
		for _, fact := range []Fact{
			a[0], class, Meet(a[0], class), Full(x[0].Format), Widen(a[0], a[1]), Widen(a[1], a[0]), a[0].Flushed(),
		} {
			mustAllow(t, "a set", x, fact, x[0])
		}
		if x[0].IsSubnormal() {
			mustAllow(t, "Subnormals", x, Subnormals(a[0]), x[0])
			mustAllow(t, "Flushed", x, a[0].Flushed(), sf.Zero(x[0].Format, x[1].Signbit()))
		}
		for pred := range ir.Predicate(16) {
			if pred&outcomes[sf.Compare(x[0], x[1])] != 0 {
				mustAllow(t, pred.String(), x, Satisfying(pred, a[0], a[1]), x[0])
			}
		}
	})
}

func TestIntegerConversionsAreSound(t *testing.T) {
	testtool.Slow(t)
	sample(1000, func(x []sf.Float, a []Fact) {
		for _, width := range []int{1, 4, 16, 17, 32, 63, 64, 65, 128} {
			for _, signed := range []bool{false, true} {
				n, status := sf.ToInt(x[0], width, signed, sf.TowardZero)
				other, _ := sf.ToInt(x[1], width, !signed, sf.TowardZero)
				of := func(n apint.Int) intfact.Fact { return intfact.HalfOpen(n, n.Add(apint.One(width))) }
				if status&sf.Invalid == 0 && intfact.Meet(ToInt(a[0], signed, width), of(n)).IsEmpty() {
					t.Fatalf("%v gives i%d %v, outside %v", x[0], width, n, ToInt(a[0], signed, width))
				}
				for _, from := range []intfact.Fact{of(n), intfact.Join(of(n), of(other))} {
					mustAllow(t, "to an integer and back", x, FromInt(from, signed, x[0].Format),
						value(sf.FromInt(x[0].Format, n, signed, sf.NearestEven)))
				}
			}
		}
	})
}

func TestPrecision(t *testing.T) {
	for _, f := range formats {
		span := func(lo, hi int) Fact { return Join(Of(power(f, lo)), Of(power(f, hi))) }
		call := func(name string, args ...Fact) Fact {
			fact, _ := Intrinsic(ir.IntrinsicNamed("llvm."+name), args)
			return fact
		}
		zero, inf, top := Of(sf.Zero(f, false)), Of(sf.Inf(f, false)), f.MaxExp()
		number := Full(f).WithoutNaN()
		finite := number.WithoutInf()
		for name, c := range map[string]struct{ got, want Fact }{
			"sum":           {Binary(ir.OpFAdd, span(0, 2), span(1, 2)), span(1, 3)},
			"difference":    {Binary(ir.OpFSub, span(3, 4), span(0, 1)), span(2, 4)},
			"small addend":  {Binary(ir.OpFAdd, finite, span(0, 0)), finite},
			"product":       {Binary(ir.OpFMul, span(1, 2), Neg(span(0, top-2))), Neg(span(1, top))},
			"small factor":  {Binary(ir.OpFMul, finite, span(-1, 0)), finite},
			"quotient":      {Binary(ir.OpFDiv, span(1, 2), span(3, 4)), span(-3, -1)},
			"by zero":       {Binary(ir.OpFDiv, span(1, 2), Neg(zero)), Neg(inf)},
			"remainder":     {Binary(ir.OpFRem, Abs(finite), span(1, 2)), Join(zero, span(int(tiny(f)), 2))},
			"square":        {Square(WithEitherSign(span(1, 2))), span(2, 4)},
			"conversion":    {Convert(Convert(span(-3, 9), sf.Half), f), span(-3, 9)},
			"from signed":   {FromInt(intfact.Full(8), true, f), Join(zero, WithEitherSign(span(0, 7)))},
			"from unsigned": {FromInt(intfact.Unsigned(32, 4, 256), false, f), span(2, 8)},
			"root":          {call("sqrt", span(2, 6)), span(1, 3)},
			"floor":         {call("floor", span(-2, 3)), Join(zero, span(0, 3))},
			"minimum":       {call("minimumnum", Join(span(1, 9), Of(sf.NaN(f))), span(0, 2)), span(0, 2)},
			"copysign":      {call("copysign", span(0, 1), Neg(inf)), Neg(span(0, 1))},
			"between": {
				Satisfying(ir.FloatOGT, Satisfying(ir.FloatOLT, Full(f), span(3, 3)), span(1, 1)), span(1, 3),
			},
			"not infinite":    {Satisfying(ir.FloatONE, Abs(Full(f)), inf), Abs(finite)},
			"classes":         {OfClasses(f, sf.ClassNegZero|sf.ClassPosInf), Join(Neg(zero), inf)},
			"widening":        {Widen(span(1, 2), span(0, 2)), span(int(tiny(f)), 2)},
			"settled":         {Widen(span(1, 3), span(2, 2)), span(1, 3)},
			"nothing flushed": {span(f.MinExp(), 0).Flushed(), span(f.MinExp(), 0)},
		} {
			if c.got != c.want {
				t.Errorf("%v %s: got %#v, want %#v", f, name, c.got, c.want)
			}
		}
		for _, fact := range []Fact{
			call("sin", finite), call("atan", number), call("exp", span(0, 1)), call("log", span(0, top)),
		} {
			if fact.MayBeNaN() || fact.MayBeInf() {
				t.Errorf("%v: %v should be finite", f, fact)
			}
		}
		if got, want := ToInt(Join(span(0, 4), Neg(span(0, 2))), true, 32), intfact.Signed(32, -4, 16); got != want {
			t.Errorf("%v to an integer: got %v, want %v", f, got, want)
		}
	}
}
