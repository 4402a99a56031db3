package eval

import (
	"testing"

	"github.com/gopt/gopt/ir"
)

func TestLibraryOfTarget(t *testing.T) {
	for _, test := range []struct {
		triple, symbol string
		float          *ir.Type
		want           bool
	}{
		{"", "sinl", ir.FP128, true},
		{"", "sinl", ir.Float, false},
		{"", "ceil", ir.Double, true},
		{"", "ceill", ir.X86FP80, true},
		{"", "erff", ir.Float, true},
		{"", "erf", ir.Float, false},
		{"", "sinfl", ir.Double, false},
		{"x86_64-pc-linux-gnu", "sinl", ir.X86FP80, true},
		{"x86_64-pc-linux-gnu", "sinl", ir.FP128, false},
		{"x86_64-pc-linux-gnu", "sinl", ir.Double, false},
		{"x86_64-pc-windows-msvc19.33.0", "sinl", ir.Double, true},
		{"x86_64-w64-windows-gnu", "sinl", ir.X86FP80, true},
		{"x86_64-linux-android21", "sinl", ir.FP128, true},
		{"aarch64-unknown-linux-gnu", "sinl", ir.FP128, true},
		{"arm64-apple-macosx14.0.0", "sinl", ir.FP128, false},
		{"powerpc64le-unknown-linux-gnu", "sinl", ir.FP128, false},
		{"x86_64-pc-linux-gnu", "__logf_finite", ir.Float, true},
		{"x86_64-pc-linux-gnu", "__sin_finite", ir.Double, false},
		{"x86_64-pc-linux-gnu", "__log", ir.Double, false},
		{"x86_64-pc-linux-musl", "__log_finite", ir.Double, false},
		{"x86_64-pc-linux-gnu", "exp10", ir.Double, true},
		{"x86_64-pc-windows-msvc", "exp10", ir.Double, false},
		{"amdgcn-amd-amdhsa", "sin", ir.Double, false},
		{"nvptx64-nvidia-cuda", "fabs", ir.Double, false},
		{"spirv64-unknown-unknown", "sinf", ir.Float, false},
	} {
		f, ok := parseLibFunc(test.symbol)
		signature := ir.FuncOf(test.float, false, test.float)
		if got := ok && parseTriple(test.triple).declares(f, signature); got != test.want {
			t.Errorf("%q has %s on %v: got %t", test.triple, test.symbol, test.float, got)
		}
	}
}
