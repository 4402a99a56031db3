package libm

import (
	"math/big"
	"strings"
	"testing"

	"github.com/gopt/gopt/internal/num/softfloat"
)

const (
	invalid   = softfloat.Invalid
	pole      = softfloat.DivByZero
	inexact   = softfloat.Inexact
	overflow  = softfloat.Overflow | inexact
	underflow = softfloat.Underflow | inexact
)

// knownDoubles holds results from MPFR.
var knownDoubles = []struct {
	call, want string
	status     softfloat.Status
}{
	{"sin 1", "0.8414709848078965", inexact},
	{"sin 1e22", "-0.8522008497671888", inexact},
	{"sin 0x1.fffffffffffffp1023", "0.004961954789184062", inexact},
	{"sin -0", "-0", 0},
	{"cos 0x1.6ac5b262ca1ffp849", "-4.687165924254628e-19", inexact},
	{"cos inf", "nan", invalid},
	{"tan 0x1.921fb54442d18p0", "1.633123935319537e+16", inexact},
	{"tan 0x1.6ac5b262ca1ffp849", "-2.133485385753704e+18", inexact},
	{"asin 1", "1.5707963267948966", inexact},
	{"asin 2", "nan", invalid},
	{"acos -1", "3.141592653589793", inexact},
	{"acos 1", "0", 0},
	{"atan -inf", "-1.5707963267948966", inexact},
	{"atan2 -0 -0", "-3.141592653589793", inexact},
	{"atan2 0x3p-1074 2", "5e-324", underflow},
	{"sinh 710", "1.1169973830808555e+308", inexact},
	{"sinh -711", "-inf", overflow},
	{"cosh 1", "1.5430806348152437", inexact},
	{"tanh 19", "0.9999999999999999", inexact},
	{"asinh 1e300", "691.4686750787737", inexact},
	{"acosh 0x1.0000000000001p0", "2.1073424255447014e-08", inexact},
	{"atanh 0.5", "0.5493061443340549", inexact},
	{"atanh -1", "-inf", pole},
	{"exp 1", "2.718281828459045", inexact},
	{"exp 0x1.9e9cbbfd6080bp-31", "1.0000000007541754", inexact},
	{"exp 0x1p-53", "1.0000000000000002", inexact},
	{"exp -745", "5e-324", underflow},
	{"exp 710", "inf", overflow},
	{"exp2 -1074", "5e-324", 0},
	{"exp2 -1075", "0", underflow},
	{"exp2 0.5", "1.4142135623730951", inexact},
	{"exp10 22", "1e+22", 0},
	{"exp10 23", "1e+23", inexact},
	{"expm1 1e-10", "1.00000000005e-10", inexact},
	{"log 0x1.62a88613629b6p678", "470.2797657541442", inexact},
	{"log -0", "-inf", pole},
	{"log2 0x1p-1074", "-1074", 0},
	{"log2 10", "3.321928094887362", inexact},
	{"log10 1e22", "22", 0},
	{"log10 1e23", "23", inexact},
	{"log1p -0", "-0", 0},
	{"log1p 1e-10", "9.999999999500001e-11", inexact},
	{"pow 134217727 2", "1.8014398241046528e+16", inexact},
	{"pow 68718952449 1.5", "1.8014192351838208e+16", inexact},
	{"pow -2 -3", "-0.125", 0},
	{"pow -8 0.25", "nan", invalid},
	{"pow 1 nan", "1", 0},
	{"pow -0 -1", "-inf", pole},
	{"pow 0x1.fffffffffffffp-1 -1", "1.0000000000000002", inexact},
	{"cbrt -27", "-3", 0},
	{"cbrt 2", "1.2599210498948732", inexact},
	{"hypot 3 4", "5", 0},
	{"hypot nan -inf", "inf", 0},
	{"hypot 1e308 1e308", "1.4142135623730951e+308", inexact},
	{"erf 0.5", "0.5204998778130465", inexact},
	{"erf -6", "-1", inexact},
}

func TestKnownValues(t *testing.T) {
	for _, test := range knownDoubles {
		name, args := parseCall(t, softfloat.Double, test.call)
		got, status, ok := Eval(name, args...)
		if want := parse(t, softfloat.Double, test.want); !ok || got != want || status != test.status {
			t.Errorf("%s = %v, status %d, %t; want %v, status %d", test.call, got, status, ok, want, test.status)
		}
	}
}

func TestSignalingNaN(t *testing.T) {
	signaling := softfloat.Float{Format: softfloat.Single, Lo: 0xFF800123}
	for _, call := range []string{"sin", "pow 1", "hypot inf"} {
		name, args := parseCall(t, softfloat.Single, call)
		got, status, ok := Eval(name, append(args, signaling)...)
		if !ok || got.Lo != 0xFFC00123 || status != invalid {
			t.Errorf("%s of a signaling NaN = %v, status %d, %t", call, got, status, ok)
		}
	}
}

func TestUnknownCalls(t *testing.T) {
	for _, call := range []string{"gamma", "gamma 1", "sin 1 2", "pow 1"} {
		name, args := parseCall(t, softfloat.Double, call)
		if got, _, ok := Eval(name, args...); ok {
			t.Errorf("%s = %v", call, got)
		}
	}
}

// Bounds that are slightly wrong would misround too rarely for samples to show, so this looks at the bounds.
func TestBoundsHoldThePreciseValue(t *testing.T) {
	for _, name := range names {
		f := lookup(name)
		evaluate := func(prec uint, x interval) interval {
			if f.unary != nil {
				return f.unary(&attempt{prec: prec}, x)
			}
			return f.binary(&attempt{prec: prec}, x, integer(-11).scale(-3))
		}
		for n := int64(1); n < 40; n++ {
			x := integer(n * n * n).scale(-11)
			coarse, fine := evaluate(uint(20+n), x), evaluate(160, x)
			if coarse.lo.Cmp(fine.hi) > 0 || coarse.hi.Cmp(fine.lo) < 0 {
				t.Errorf("%s(%v): [%v, %v] misses %v", name, x.lo, coarse.lo, coarse.hi, fine.lo)
			}
		}
	}
}

func BenchmarkEval(b *testing.B) {
	calls := []string{"sin 2.7", "atan 2.7", "exp 2.7", "log 2.7", "pow 2.7 1.3", "erf 2.7", "erf 7.9", "tan 1e300"}
	for _, format := range []softfloat.Format{softfloat.Double, softfloat.Quad} {
		for _, call := range calls {
			name, args := parseCall(b, format, call)
			b.Run(format.String()+" "+call, func(b *testing.B) {
				for b.Loop() {
					Eval(name, args...)
				}
			})
		}
	}
}

func parseCall(t testing.TB, f softfloat.Format, call string) (name string, args []softfloat.Float) {
	words := strings.Fields(call)
	for _, word := range words[1:] {
		args = append(args, parse(t, f, word))
	}
	return words[0], args
}

func parse(t testing.TB, f softfloat.Format, s string) softfloat.Float {
	if s == "nan" {
		return softfloat.NaN(f)
	}
	v, _, err := big.ParseFloat(s, 0, 256, big.ToNearestEven)
	if err != nil {
		t.Fatal(err)
	}
	x, _ := softfloat.Round(f, v, softfloat.NearestEven)
	return x
}

func text(x softfloat.Float) string {
	if x.IsNaN() {
		return "nan"
	}
	return x.Big().Text('p', 0)
}
