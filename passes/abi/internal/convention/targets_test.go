package convention

import (
	"fmt"
	"strings"
	"testing"

	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irtext"
	"github.com/gopt/gopt/irutil"
)

func moduleFor(t *testing.T, triple, text string) *ir.Module {
	t.Helper()
	m, err := irtext.ParseString("test.ll", fmt.Sprintf("target triple = %q\n%s", triple, text))
	if err != nil {
		t.Fatal(err)
	}
	m.DataLayout, _ = irutil.TripleLayout(triple, ir.NewestLLVM)
	return m
}

// rulesOf returns the rules for a module's first function, if it has one.
func rulesOf(m *ir.Module) map[string]Convention {
	var attrs *ir.AttrSet
	if len(m.Funcs) > 0 {
		attrs = m.Funcs[0].FuncAttrs
	}
	features, _ := FeaturesOf(m, attrs)
	return For(m, features)
}

func TestOtherConventionsAreRefused(t *testing.T) {
	for _, triple := range []string{
		"", "mips-linux-gnuabin32", "x86_64-scei-ps4", "i686-pc-cygwin", "i386-apple-darwin",
		"i386-unknown-freebsd", "aarch64_be-linux-gnu", "arm64_32-apple-watchos", "aarch64-unknown-uefi",
		"arm64ec-pc-windows-msvc", "aarch64-linux-gnu_ilp32",
		"armeb-linux-gnueabi", "armv7eb-none-eabi", "arm-linux-gnu",
		"armv7-apple-ios", "thumbv7-pc-windows-msvc", "armv7-linux-androideabi",
		"aarch64-none-macho", "armv7-unknown-freebsd-eabihf", "armv7-unknown-openbsd-gnueabihf",
		"armv7-unknown-fuchsia-eabi", "i686-pc-windows-elf",
	} {
		if rulesOf(moduleFor(t, triple, "")) != nil {
			t.Errorf("%q is accepted", triple)
		}
	}
	for triple, flag := range map[string]string{
		"i686-linux-gnu":    `!"NumRegisterParameters", i32 3`,
		"aarch64-none-elf":  `!"target-abi", !"aapcs-soft"`,
		"arm-linux-gnueabi": `!"target-abi", !"apcs-gnu"`,
	} {
		flags := "!llvm.module.flags = !{!0}\n!0 = !{i32 1, " + flag + "}"
		if rulesOf(moduleFor(t, triple, "")) == nil || rulesOf(moduleFor(t, triple, flags)) != nil {
			t.Errorf("%q must be refused exactly with %s", triple, flag)
		}
	}
}

// These are the cases that the comparison with clang doesn't generate.
func TestLastArgument(t *testing.T) {
	const (
		amd64 = "x86_64-linux-gnu"
		avx   = ` "target-features"="+avx2"`
	)
	fourInts := strings.Repeat("i64, ", 4)
	for _, c := range []struct{ triple, params, rest, want string }{
		{amd64, fourInts + "ptr byval([9 x i64]), {i64, i64}", "", "i64 i64"},
		{amd64, fourInts + "ptr nest, {i64, i64}", "", "i64 i64"},
		{amd64, "ptr sret([9 x i64]), " + fourInts + "{i64, i64}", "", "byval"},
		{amd64, "{i8*, i32*}", "", "i8* i32*"},
		{amd64, "[3 x float]", "", "<2 x float> float"},
		{amd64, "{i24, i7, i96}", "", "byval"},
		{amd64, "[4000000000 x {}]", "", "ignored"},
		{amd64, "[4000000000 x i8]", "", "byval"},
		{amd64, "<vscale x 2 x float>", "", "direct"},
		{amd64, "{<8 x float>}", avx, "<8 x float>"},
		{amd64, "{<8 x float>}", ` "target-cpu"="znver1"`, "<8 x float>"},
		{amd64, "{<8 x float>}", ` "target-features"="+fma"`, "<8 x float>"},
		{amd64, "{<8 x float>}", ` "target-cpu"="haswell" "target-features"="-sse4.2"`, "byval"},
		{amd64, "{<8 x float>}", ` "target-features"="+avx512f,-avx2"`, "<8 x float>"},
		{amd64, "{<16 x float>}", ` "target-features"="+avx512f,-avx2"`, "byval"},
		{amd64, "{<16 x float>}", ` "target-cpu"="x86-64-v4"`, "<16 x float>"},
		{"armv7-linux-gnueabihf", "{float, float}", "", "direct"},
		{"armv7-linux-gnueabihf", "{float, float}", ` "use-soft-float"="true"`, "[2 x i32]"},
		{"i686-linux-gnu", "[2 x i32]", "", "byval"},
		{"aarch64-linux-gnu", "{i8*, i32*}", "", "[2 x i8*]"},
		{"aarch64-linux-gnu", "[4000000000 x float]", "", "indirect"},
		{"aarch64-linux-gnu", "<vscale x 16 x i1>", "", "direct"},
	} {
		m := moduleFor(t, c.triple, "declare void @f("+c.params+")"+c.rest)
		layout, err := irutil.LayoutOf(m)
		if err != nil {
			t.Fatal(err)
		}
		s := Signature{Result: Value{Type: ir.Void}, Fixed: len(m.Funcs[0].Params)}
		for _, param := range m.Funcs[0].Params {
			s.Args = append(s.Args, Value{param.Typ, param.Attrs})
		}
		_, args := rulesOf(m)[""].Classify(layout, s)
		last := args[len(args)-1]
		got := map[Kind]string{Direct: "direct", ByVal: "byval", Indirect: "indirect", Ignored: "ignored"}[last.Kind]
		for _, part := range last.Parts {
			got = strings.TrimSpace(got + " " + part.Type.String())
		}
		if got != c.want {
			t.Errorf("%s: (%s)%s: got %s, want %s", c.triple, c.params, c.rest, got, c.want)
		}
	}
}
