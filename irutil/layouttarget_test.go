package irutil_test

import (
	"strings"
	"testing"

	"github.com/gopt/gopt/internal/testing/testtool"
	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irutil"
)

func TestLayoutOfKnowsOnlyWhatIsCertain(t *testing.T) {
	const oldX86, linux = "e-m:e-i64:64-f80:128-n8:16:32:64-S128", "x86_64-unknown-linux-gnu"
	long, wide := ir.StructOf(false, ir.I32, ir.I64), ir.StructOf(false, ir.I32, ir.I128)
	for _, test := range []struct {
		layout, triple string
		version        int
		typ            *ir.Type
		want           uint64 // 0 for uncertain
	}{
		{"", "", 22, ir.StructOf(false, ir.I8, ir.Ptr), 0},
		{"e-f80:32:32-n32", "i686-pc-windows-msvc", 14, ir.X86FP80, 12},
		{"e-f80:32-n32", "i686-pc-windows-msvc", 14, ir.X86FP80, 0},
		{"", "", 22, long, 0},
		{"e", "", 22, long, 12},
		{"", linux, 22, long, 16},
		{"", "i686-linux-gnu", 22, long, 12},
		{"", linux, 18, wide, 32},
		{"", linux, 17, wide, 0},
		{oldX86, linux, 14, long, 16},
		{oldX86, linux, 14, wide, 0},
		{oldX86, "", 14, wide, 0},
		{x86Layout, linux, 14, wide, 32},
		{"", "avr", 22, ir.I32, 0},
	} {
		m := &ir.Module{DataLayout: test.layout, Triple: test.triple, Dialect: ir.Dialect{Version: test.version}}
		l, err := irutil.LayoutOf(m)
		if err != nil {
			t.Fatal(err)
		}
		if size, certain := l.AllocSize(test.typ); certain != (test.want != 0) || certain && size != test.want {
			t.Errorf("%+v: got %d, certain: %t", test, size, certain)
		}
	}
}

func TestTripleLayoutAgreesWithClang(t *testing.T) {
	testtool.Require(t, "clang-22")
	for triple := range strings.FieldsSeq(`
		x86_64-linux-gnu x86_64-apple-macosx x86_64-pc-windows-msvc x86_64-w64-mingw32 x86_64-linux-gnux32
		i686-linux-gnu i386-apple-darwin i686-pc-windows-msvc i686-w64-windows-gnu
		aarch64-linux-gnu aarch64_be-linux-gnu arm64-apple-ios arm64_32-apple-watchos aarch64-pc-windows-msvc
		armv7-linux-gnueabihf armebv7-linux-gnueabi thumbv7em-none-eabi armv7-apple-ios armv7k-apple-watchos
		thumbv7-windows-msvc riscv32-unknown-elf riscv64-linux-gnu wasm32-wasi wasm64-unknown-emscripten
		powerpc-linux-gnu ppc-unknown-freebsd powerpcle-linux-gnu
		powerpc64-linux-gnu powerpc64-linux-musl powerpc64le-linux-gnu s390x-linux-gnu`) {
		out := testtool.Run(t, "", "clang-22", "--target="+triple, "-S", "-emit-llvm", "-xc", "-o-", "-")
		if layout, _ := irutil.TripleLayout(triple, ir.NewestLLVM); !strings.Contains(out, `datalayout = "`+layout+`"`) {
			t.Errorf("%s: got %q, but clang writes\n%s", triple, layout, out)
		}
	}
}
