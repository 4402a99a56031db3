package eval

import (
	"fmt"
	"strings"
	"testing"

	"github.com/gopt/gopt/internal/testing/testtool"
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
		if got := ok && libTargetOf(test.triple).declares(f, signature); got != test.want {
			t.Errorf("%q has %s on %v: got %t", test.triple, test.symbol, test.float, got)
		}
	}
}

func TestLongDoubleAgreesWithClang(t *testing.T) {
	testtool.Require(t, "clang-22")
	for target := range strings.FieldsSeq(`
		x86_64-linux-gnu x86_64-linux-android x86_64-linux-ohos x86_64-apple-macosx x86_64-pc-windows-msvc
		x86_64-w64-mingw32 x86_64-pc-cygwin x86_64-unknown-uefi i686-linux-gnu i686-linux-android i386-pc-elfiamcu
		i686-pc-windows-msvc i686-windows-itanium aarch64-linux-gnu aarch64-apple-none-elf arm64-apple-tvos
		arm64_32-apple-watchos aarch64-w64-mingw32 armv7-linux-gnueabihf thumbv7em-none-eabi hexagon mipsel-linux-gnu
		mips64el-linux-gnuabi64 riscv32-unknown-elf loongarch64-linux-gnu wasm32-wasi sparcv9-linux s390x-linux-gnu`) {
		format, known := Format(libTargetOf(target).longDouble())
		want := testtool.Run(t, "__LDBL_MANT_DIG__", "clang-22", "--target="+target, "-E", "-P", "-")
		if !known || fmt.Sprint(format.Precision()) != strings.TrimSpace(want) {
			t.Errorf("%s: got %v, but clang's has a precision of %s", target, libTargetOf(target).longDouble(), want)
		}
	}
}
