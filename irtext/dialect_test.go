package irtext_test

import (
	"strings"
	"testing"

	"github.com/gopt/gopt/irtext"
)

func TestDialect(t *testing.T) {
	ident := func(text string) string { return "!llvm.ident = !{!0}\n!0 = !{!\"" + text + "\"}\n" }
	for _, c := range []struct {
		text    string
		version int
		typed   bool
	}{
		{"", 14, true},
		{"@ptr = global i8* null ; ptr\n@s = global [3 x i8] c\"ptr\"", 14, true},
		{"module asm \"a\n ptr \n\" /* {\n ptr \n*/ !ptr = !{}" + inBody("ptr:"), 14, true},
		{"@g = global ptr null", 15, false},
		{"module asm \"a\n\" /**/@g = global/**/ptr null module asm \"\"", 15, false},
		{inBody("call void @f()"), 15, false},
		{"declare void @f(ptr) memory(none)", 16, false},
		{`declare void @f(ptr) "memory"`, 15, false},
		{"declare void @f(ptr captures(none))", 20, false},
		{inBody("or disjoint i32 1, 2"), 18, true},
		{inBody("%5 = or i32 1, 2"), 18, true},
		{inBody("trunc nuw i32 1 to i8"), 19, true},
		{inBody("icmp samesign ult i32 1, 2"), 20, true},
		{inBody("ptrtoaddr ptr null to i64"), 22, false},
		{inBody("#dbg_label(!{}, !{})"), 19, true},
		{"@g = global half 1.5", 14, true},
		{"@g = global float 0.1", 23, true},
		{"@g = global b8 1", 23, true},
		{`module asm "a" "b"`, 23, true},
		{`target datalayout = "e-ve"`, 23, true},
		{"declare void @f() noipa", 23, true},
		{"declare void @f(ptr dead_on_return(4))", 23, false},
		{inBody("sitofp nsz i8 1 to float"), 23, true},
		{ident("clang version 22.1.0"), 14, true},
		{ident("clang version 14.0.6") + inBody("zext nneg i8 1 to i32"), 18, true},

		{"declare void @f(i8* byval)", 7, true},
		{"declare void @f(i8* sret, i8* byval(i8))", 9, true},
		{"declare void @f(i8* inalloca, i8* sret(i8))", 12, true},
		{"declare void @f(i8* sret noundef)", 11, true},
		{"declare void @f(i8* byval(i8))", 14, true},
		{"deplibs = []", 7, true},
		{"@llvm.global_ctors = appending global [0 x { i32, void ()* }] zeroinitializer", 7, true},
		{inBody(`call void asm "", "*m"(i8* null)`), 7, true},
		{inBody("br label %1\n; <label>:1:"), 7, true},
		{inBody("br label %1\n; <label>:1:\nfneg float 1.0"), 8, true},
		{inBody(`callbr void asm "", "!i"() to label %1 [label %1]` + "\n; <label>:1:"), 15, true},
		{"define void @f(i8) {\nret void }", 14, true},
		{"; ModuleID = 'a'\ndefine void @f(i8) {\nbr label %2\n2: ret void }", 9, true},
		{ident("clang version 3.9.1"), 7, true},
		{ident("Debian clang version 11.0.1-2"), 11, true},
		{ident("Apple clang version 11.0.0"), 14, true},
		{ident("clang version 99999999999999999999"), 14, true},
		{ident("rustc version 1.52.1"), 12, true},
		{ident("rustc version 1.60.0"), 14, true},
		{ident("clang version 8.0.0") + "@g = global i8 poison", 12, true},
		{ident("clang version 8.0.0") + "declare i8 @llvm.smax.i8(i8, i8)", 12, true},
		{ident("clang version 8.0.0") + "@g = global ptr null", 15, false},
		{ident("clang version 8.0.0") + "!llvm.ident = !{!1}\n!1 = !{!\"clang version 14.0.0\"}", 14, true},
		{ident("clang version 7.0.0") + "!1 = !DISubprogram(spFlags: 0)", 8, true},
		{ident("clang version 7.0.0") + "!1 = !DICompositeType(flags: DIFlagPublic | DIFlagNonTrivial)", 9, true},
		{ident("clang version 7.0.0") + "declare tailcc void @f()", 10, true},
		{ident("clang version 7.0.0") + `target triple = "avr"`, 11, true},
		{ident("clang version 13.0.0") + "declare void @f(i8* byval)", 7, true},
	} {
		if got := parse(t, c.text).Dialect; got.Version != c.version || got.TypedPointers != c.typed {
			t.Errorf("%q: got %+v, want %+v", c.text, got, c)
		}
	}
}

func TestGapsAreKeptFromLLVM18(t *testing.T) {
	for version, want := range map[int]string{
		17: "%1 = freeze i8 2\n  %2 = freeze i8 %1", 18: "%2 = freeze i8 2\n  %3 = freeze i8 %2",
	} {
		m := parse(t, inBody("%1 = freeze i8 1\n%2 = freeze i8 2\n%3 = freeze i8 %2"))
		m.Dialect.Version = version
		entry := m.Funcs[0].Blocks[0]
		entry.Insts = entry.Insts[1:]
		if got := irtext.FormatModule(m); !strings.Contains(got, want) {
			t.Errorf("LLVM %d: want %q in\n%s", version, want, got)
		}
	}
}

func TestQuotedNumberIsAName(t *testing.T) {
	const text = `define i8 @f(i8 %"42") {
  %42 = freeze i8 1
  %43 = sub i8 %42, %"42"
  ret i8 %43
}
`
	m := parse(t, text)
	f := m.Funcs[0]
	if insts := f.Blocks[0].Insts; insts[1].Args[0] != insts[0] || insts[1].Args[1] != f.Params[0] {
		t.Error(`%42 and %"42" are confused`)
	}
	if got := irtext.FormatModule(m); got != text {
		t.Errorf("got\n%s", got)
	}
}

func TestSplatIsSpeltOutBeforeLLVM18(t *testing.T) {
	m := parse(t, "@g = global <2 x i8> splat (i8 7)")
	m.Dialect.Version = 17
	if got, want := irtext.FormatModule(m), "@g = global <2 x i8> <i8 7, i8 7>\n"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
