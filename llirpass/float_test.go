package llirpass

import (
	"fmt"
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	llir "github.com/llir/llvm/ir"
	"github.com/llir/llvm/ir/constant"
	"github.com/llir/llvm/ir/types"

	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irtext"
)

func TestBuiltFloatsKeepTheirValues(t *testing.T) {
	logged := captureLog(t)
	for _, c := range []struct {
		typ  *types.FloatType
		x    float64
		want string
	}{
		{types.Half, 0.1, "0xH2E66"},
		{types.Half, 65520, "0xH7C00"},
		{types.Half, 0x1p-25, "0xH0000"},
		{types.Half, 0x1.8p-24, "0xH0002"},
		{types.Half, math.NaN(), "0xH7E00"},
		{types.Float, 0.1, "0x3FB9999980000000"},
		{types.Float, 1e300, "0x7FF0000000000000"},
		{types.Float, 1e-45, "0x36A0000000000000"},
		{types.Float, math.NaN(), "0x7FF8000000000000"},
		{types.Double, math.Copysign(0, -1), "-0.000000e+00"},
		{types.Double, math.Copysign(math.NaN(), -1), "0xFFF8000000000000"},
		{types.X86_FP80, 1, "0xK3FFF8000000000000000"},
		{types.X86_FP80, math.Inf(-1), "0xKFFFF8000000000000000"},
		{types.X86_FP80, math.NaN(), "0xK7FFFC000000000000000"},
		{types.FP128, 1, "0xL00000000000000003FFF000000000000"},
		{types.FP128, 0.1, "0xLA0000000000000003FFB999999999999"},
		{types.FP128, math.Copysign(0, -1), "0xL00000000000000008000000000000000"},
		{types.FP128, math.NaN(), "0xL00000000000000007FFF800000000000"},
		{types.PPC_FP128, 1.5, "0xM3FF80000000000000000000000000000"},
		{types.PPC_FP128, math.Inf(-1), "0xMFFF00000000000000000000000000000"},
		{types.PPC_FP128, math.NaN(), "0xM7FF80000000000000000000000000000"},
	} {
		m := llir.NewModule()
		m.NewGlobalDef("x", constant.NewFloat(c.typ, c.x))
		// The second run takes what the first made.
		got := irtext.FormatValue(reread(t, run(t, run(t, m, "default"), "default")).Vars[0].Init)
		if got != c.want {
			t.Errorf("%v %v came out as %s, want %s", c.typ, c.x, got, c.want)
		}
	}
	if logged.Len() > 0 {
		t.Errorf("logged %s", logged)
	}
}

func TestAnyDoubleCrossesInEveryType(t *testing.T) {
	logged := captureLog(t)
	random := rand.New(rand.NewPCG(1, 2))
	var numbers []float64
	for exponent := -1074; exponent < 1024; exponent += 3 {
		numbers = append(numbers, math.Ldexp(1, exponent), math.Ldexp(random.NormFloat64(), exponent/7))
	}
	for _, typ := range []*types.FloatType{
		types.Half, types.Float, types.Double, types.X86_FP80, types.FP128, types.PPC_FP128,
	} {
		m := llir.NewModule()
		for _, x := range numbers {
			m.NewGlobalDef("", constant.NewFloat(typ, x))
		}
		before, err := Convert(m)
		if err != nil {
			t.Fatal(err)
		}
		for i, after := range reread(t, run(t, m, "default")).Vars {
			_, bits := after.Init.(*ir.ConstFloat).Bits()
			if !ir.Identical(after.Init, before.Vars[i].Init) ||
				typ == types.Double && bits != math.Float64bits(numbers[i]) {
				t.Errorf("%v %v came out as %s", typ, numbers[i], irtext.FormatValue(after.Init))
			}
		}
	}
	if logged.Len() > 0 {
		t.Errorf("logged %s", logged)
	}
}

func TestHalvesCross(t *testing.T) {
	var text strings.Builder
	for bits := 0; bits <= 0x7C00; bits += 31 {
		fmt.Fprintf(&text, "@h%d = global half 0xH%04X\n", bits, bits)
	}
	got := irtext.FormatModule(reread(t, run(t, parseLLIR(t, text.String()), "default")))
	if got != text.String() {
		t.Errorf("got %s", got)
	}
}

func TestFoldedValueThatLLIRLosesIsRefused(t *testing.T) {
	for from, want := range map[string]string{
		"i64 9221120237041090561 to double":                     "0x7FF8000000000001",
		"i32 2139095041 to float":                               "0x7FF0000020000000",
		"i128 170135991163610696904058773219554885631 to fp128": "0xLFFFFFFFFFFFFFFFF7FFEFFFFFFFFFFFF",
	} {
		typ := from[strings.LastIndexByte(from, ' ')+1:]
		text := fmt.Sprintf("define %s @f() {\n%%x = bitcast %s\nret %[1]s %%x\n}", typ, from)
		_, err := Run(parseLLIR(t, text), "constfold")
		wantError(t, err, "in @f", want, "llirpass.Convert")
	}
}

func TestFP128ThatTheParserLostIsRefused(t *testing.T) {
	_, err := Convert(parseLLIR(t, "@max = global fp128 0xLFFFFFFFFFFFFFFFF7FFEFFFFFFFFFFFF"))
	wantError(t, err, "@max", "fp128")
}
