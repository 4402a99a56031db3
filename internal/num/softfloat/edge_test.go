package softfloat

import (
	"math"
	"math/big"
	"testing"

	"github.com/gopt/gopt/internal/num/apint"
)

func half(bits uint64) Float { return Float{Half, 0, bits} }

func TestConstants(t *testing.T) {
	c := checker{T: t}
	for _, want := range [][4]Float{ // -Inf, NaN, Largest, SmallestNormal
		{half(0xFC00), half(0x7E00), half(0x7BFF), half(0x0400)},
		{{BFloat, 0, 0xFF80}, {BFloat, 0, 0x7FC0}, {BFloat, 0, 0x7F7F}, {BFloat, 0, 0x0080}},
		{single(float32(math.Inf(-1))), {Single, 0, 0x7FC00000}, single(math.MaxFloat32), single(0x1p-126)},
		{double(math.Inf(-1)), {Double, 0, 0x7FF8 << 48}, double(math.MaxFloat64), double(0x1p-1022)},
		{{X87, 0xFFFF, 1 << 63}, {X87, 0x7FFF, 3 << 62}, {X87, 0x7FFE, 1<<64 - 1}, {X87, 1, 1 << 63}},
		{{Quad, 0xFFFF << 48, 0}, {Quad, 0x7FFF8 << 44, 0}, {Quad, 0x7FFF<<48 - 1, 1<<64 - 1}, {Quad, 1 << 48, 0}},
	} {
		f := want[0].Format
		expect(c, "constants", [4]Float{Inf(f, true), NaN(f), Largest(f, false), SmallestNormal(f, false)}, want)
	}
	expect(c, "String", Float{X87, 1, 1 << 63}.String(), "x86_fp80 0x00018000000000000000")
}

func TestClass(t *testing.T) {
	for _, f := range formats {
		signaling, tiny := Inf(f, true), Float{f, 0, 1}
		signaling.Lo |= 1
		for bit, x := range []Float{
			signaling, NaN(f), Inf(f, true), Largest(f, true), tiny.Neg(),
			Zero(f, true), Zero(f, false), tiny, SmallestNormal(f, false), Inf(f, false),
		} {
			c := checker{T: t, operands: []Float{x}}
			expect(c, "Class", x.Class(), 1<<bit)
			expect(c, "IsCanonical", x.IsCanonical(), true)
		}
	}
}

func TestNonCanonicalX87(t *testing.T) {
	pseudoDenormal := Float{X87, 0, 1 << 63}
	for _, x := range []Float{pseudoDenormal, {X87, 0x3FFF, 1}, {X87, 0x3FFF, 0}, {X87, 0x7FFF, 0}, {X87, 0xFFFF, 1}} {
		c := checker{T: t, operands: []Float{x}}
		expect(c, "IsCanonical", x.IsCanonical(), false)
		quotient, _ := Div(x, x, NearestEven)
		expect(c, "Div gives NaN", quotient.IsNaN(), x != pseudoDenormal)
	}
}

func TestNaNOperands(t *testing.T) {
	quiet, signaling, number := half(0xFE02), half(0x7C03), half(0xBC00)
	nearest := func(op func(x, y Float, mode Rounding) (Float, Status)) func(x, y Float) (Float, Status) {
		return func(x, y Float) (Float, Status) { return op(x, y, NearestEven) }
	}
	for name, op := range map[string]func(x, y Float) (Float, Status){
		"Add": nearest(Add), "Sub": nearest(Sub), "Mul": nearest(Mul), "Div": nearest(Div),
		"Mod": Mod, "Remainder": Remainder,
		"FMA of x, y": func(x, y Float) (Float, Status) { return FMA(x, y, number, NearestEven) },
		"FMA of y, z": func(y, z Float) (Float, Status) { return FMA(number, y, z, NearestEven) },
	} {
		c := checker{T: t}
		expect(c, name, of(op(number, quiet)), result{quiet, 0})
		expect(c, name, of(op(quiet, number)), result{quiet, 0})
		expect(c, name, of(op(quiet, signaling)), result{quiet, Invalid})
		expect(c, name, of(op(signaling, quiet)), result{half(0x7E03), Invalid})
	}
}

func TestEdges(t *testing.T) {
	const mode = NearestEven
	inf, zero, unit, signaling := half(0x7C00), half(0), half(0x3C00), half(0xFC04)
	invalid, quieted := result{half(0x7E00), Invalid}, result{half(0xFE04), Invalid}
	huge := new(big.Float).SetMantExp(big.NewFloat(1-0x1p-50), big.MaxExp)
	minute := new(big.Float).SetMantExp(big.NewFloat(0.5), big.MinExp)
	for name, test := range map[string]struct{ got, want result }{
		"inf - inf":        {of(Sub(inf, inf, mode)), invalid},
		"inf + inf":        {of(Add(inf, inf, TowardZero)), result{inf, 0}},
		"0 - 0 downward":   {of(Sub(zero, zero, Downward)), result{zero.Neg(), 0}},
		"0 + 0 downward":   {of(Add(zero, zero, Downward)), result{zero, 0}},
		"-inf * 0":         {of(Mul(inf.Neg(), zero, mode)), invalid},
		"inf * 0 + NaN":    {of(FMA(inf, zero, half(0xFE02), mode)), invalid},
		"inf * 1 - inf":    {of(FMA(inf, unit, inf.Neg(), mode)), invalid},
		"-0 / 0":           {of(Div(zero.Neg(), zero, mode)), invalid},
		"inf / inf":        {of(Div(inf, inf, mode)), invalid},
		"1 / -0":           {of(Div(unit, zero.Neg(), mode)), result{inf.Neg(), DivByZero}},
		"inf / 0":          {of(Div(inf, zero, mode)), result{inf, 0}},
		"1 mod 0":          {of(Mod(unit, zero)), invalid},
		"inf rem 1":        {of(Remainder(inf, unit)), invalid},
		"sqrt -1":          {of(Sqrt(unit.Neg(), mode)), invalid},
		"sqrt sNaN":        {of(Sqrt(signaling, mode)), quieted},
		"floor sNaN":       {of(RoundToIntegral(signaling, Downward)), quieted},
		"scale sNaN":       {of(Scale(signaling, 3, mode)), quieted},
		"scale by MaxInt":  {of(Scale(half(1), math.MaxInt, mode)), result{inf, Overflow | Inexact}},
		"scale by MinInt":  {of(Scale(unit, math.MinInt, Upward)), result{half(1), Underflow | Inexact}},
		"round huge":       {of(Round(Half, huge, mode)), result{inf, Overflow | Inexact}},
		"round minute":     {of(Round(Half, minute, mode)), result{zero, Underflow | Inexact}},
		"tiny, then not":   {of(Mul(half(0x03FF), half(0x3C01), mode)), result{half(0x0400), Underflow | Inexact}},
		"low payload lost": {of(Convert(Float{Double, 0, 0xFFF<<52 | 1}, Half, mode)), result{half(0xFE00), Invalid}},
		"top payload kept": {of(Convert(Float{Double, 0, 0x7FFC56 << 40}, Half, mode)), result{half(0x7F15), 0}},
		"NaN to x87":       {of(Convert(signaling, X87, mode)), result{Float{X87, 0xFFFF, 0xC08 << 52}, Invalid}},
		"NaN to quad":      {of(Convert(signaling, Quad, mode)), result{Float{Quad, 0xFFFF81 << 40, 0}, Invalid}},
		"NaN from x87": {
			of(Convert(Float{X87, 0x7FFF, 0xA<<60 | 0x801}, Double, mode)),
			result{Float{Double, 0, 0x7FFC<<48 | 1}, Invalid},
		},
		"widest unsigned": {of(FromInt(Half, apint.AllOnes(1<<23), false, mode)), result{inf, Overflow | Inexact}},
		"widest signed":   {of(FromInt(Half, apint.AllOnes(1<<23), true, mode)), result{unit.Neg(), 0}},
	} {
		if test.got != test.want {
			t.Errorf("%s = %v, want %v", name, test.got, test.want)
		}
	}
}

func TestNonFiniteOperands(t *testing.T) {
	for x, want := range map[Float]string{half(0x7C00): "127", half(0xFC00): "-128", half(0xFC04): "0"} {
		c := checker{T: t, operands: []Float{x}}
		n, status := ToInt(x, 8, true, TowardZero)
		expect(c, "ToInt", n.String(), want)
		expect(c, "ToInt status", status, Invalid)
		frac, exp := Frexp(x)
		expect(c, "Frexp", frac, x.Quiet())
		expect(c, "Frexp exponent", exp, 0)
		_, ok := Ilogb(x)
		expect(c, "Ilogb exists", ok, false)
		expect(c, "Big is nil", x.Big() == nil, x.IsNaN())
	}
}
