package irtext_test

import (
	"encoding/binary"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"unicode/utf16"

	"github.com/gopt/gopt/internal/testing/testtool"
	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irtext"
)

func parse(t *testing.T, text string) *ir.Module {
	t.Helper()
	m, err := irtext.ParseString("in.ll", text)
	if err != nil {
		t.Fatal(err)
	}
	return m
}

func refusal(t *testing.T, text string) *ir.Error {
	t.Helper()
	_, err := irtext.ParseString("in.ll", text)
	fault, ok := errors.AsType[*ir.Error](err)
	if !ok {
		t.Fatalf("%.200q: got %v, want an *ir.Error", text, err)
	}
	return fault
}

// inBody puts lines into a function, from line 2 on.
func inBody(lines string) string { return "define void @f(i32 %a) {\n" + lines + "\nret void\n}\n" }

// samples returns modules that hold every form of syntax.
func samples(t *testing.T) (texts []string) {
	t.Helper()
	paths, err := filepath.Glob("../testdata/syntax/Inputs/*.ll")
	if err != nil || len(paths) == 0 {
		t.Fatalf("no samples: %v", err)
	}
	for _, path := range paths {
		text, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		texts = append(texts, string(text))
	}
	return texts
}

func TestErrors(t *testing.T) {
	for _, c := range []struct{ text, want string }{
		{"hello", "1:1: expected a definition or declaration, found 'hello'"},
		{"BC\xC0\xDE", "0:0: this is bitcode, and gopt reads text; convert it with llvm-dis"},
		{"@é = global i8 0", "1:1: expected a name after '@'"},
		{"@g =\u00A0global i8 0", `1:5: unexpected character "\u00a0"`},
		{"// note", "1:1: unexpected character '/'; a comment starts with ';'"},
		{"\n /* note", "2:2: this comment is never closed"},
		{`module asm "nop`, "1:12: this string is never closed"},
		{"@g = global\n\n", "1:12: expected a type, but the input ends here"},
		{`@"a\00" = global i8 0`, "1:1: a name can't contain a zero byte"},
		{"@g = global int 0", "1:13: unknown type 'int'"},
		{"@g = global %t zeroinitializer", "1:13: use of undefined type %t"},
		{"@g = global ptr @h", "1:17: use of undefined value @h"},
		{"@g = global ptr* null", "1:16: there are no pointers to ptr"},
		{"@g = global i8 0\r\n@g = global i8 1", "2:1: redefinition of @g"},
		{"@g = global i8 0, comdat", "1:19: use of undefined comdat $g"},
		{"@g = global i8 0, align 3", "1:25: an alignment must be a power of two"},
		{"@g = global i8 0, shiny", "1:19: unknown property 'shiny'"},
		{"@g = global i8 1.0", "1:16: '1.0' can't start a value of type i8"},
		{"@g = global float 0x3FB999999999999A", "1:19: 0x3FB999999999999A is not exactly a float; write the nearest one in hexadecimal"},
		{"@g = global half 65520.0", "1:18: '65520.0' is too large for half"},
		{"@g = global float -1.0e-50", "1:19: '-1.0e-50' is too small for float"},
		{"@g = global fp128 1.0e99999999999999999999", "1:19: '1.0e99999999999999999999' is too large for fp128"},
		{"@g = global float f0x3C00", "1:19: 'f0x3C00' must have the 8 hexadecimal digits of a float"},
		{"@g = global half +nan(0x200)", "1:18: '+nan(0x200)' has a payload of more than 9 bits"},
		{"@g = global half +nan(", "1:18: '+nan(' is not a floating-point number"},
		{"@g = global half -0x", "1:18: '-0x' is not a floating-point number"},
		{"@g = global half 0x1.8", "1:18: '0x1.8' is not a floating-point number"},
		{"@g = global b0 0", "1:13: a byte type's width must be from 1 to the limit of 8388608 bits"},
		{`module asm(cpu: "x") "nop"`, "1:12: expected 'target_features:' or 'target_cpu:', found 'cpu:'"},
		{"@g = global half 0xH13C00", "1:18: '0xH13C00' is not a floating-point number"},
		{"@g = global double 0xZ", "1:20: '0xZ' is not a floating-point number"},
		{"@g = global [2 x i8] [i8 1]", "1:22: [2 x i8] needs 2 members, but there are 1"},
		{"@g = global [1 x i8] [i8 1, i8 2]", "1:29: too many members for [1 x i8]"},
		{"@g = global <0 x i8> undef", "1:14: a vector needs at least one element"},
		{"!0 = !{!1}", "1:8: use of undefined metadata !1"},
		{"!0 = !{}\n!0 = !{}", "2:1: redefinition of metadata !0"},
		{"declare void @f(ptr align(none))", "1:27: expected an alignment, found 'none'"},
		{"declare void @f(ptr align)", "1:26: expected an alignment, found ')'"},
		{"attributes #0 = { cold declare }", "1:24: expected '}', found 'declare'"},
		{"define void @f() cold br { ret void }", "1:23: expected '{', found 'br'"},
		{"define void @f() { call void @f() section ret void }", "1:35: unknown instruction 'section'"},
		{"declare flaot @f()", "1:9: unknown type 'flaot'"},
		{"define void @f() {}", "1:19: a function's body needs at least one block"},
		{"@g = global ptr blockaddress(@f, %b)\n" + inBody(""), "1:30: @f has no block %b"},
		{inBody("%x = ad i32 1, 2"), "2:6: unknown instruction 'ad'"},
		{inBody("call void @f(i32 1)\nstoer i32 1"), "3:1: unknown instruction 'stoer'"},
		{inBody("%x = add exact i32 1, 2"), "2:10: add can't have the flag 'exact'"},
		{inBody("%x = add i64 %a, 2"), "2:14: %a has type i32, but i64 is expected here"},
		{inBody("%x = add i32 %b, 2"), "2:14: use of undefined value %b"},
		{inBody("%a = add i32 1, 2"), "2:1: redefinition of %a"},
		{inBody("%0 = add i32 1, 2"), "2:1: numbers must rise: expected 1 or more, found 0"},
		{inBody("%x = fence acquire"), "2:1: this instruction has no result to name %x"},
		{inBody("%x = icmp oeq i32 1, 2"), "2:11: expected a predicate of icmp, found 'oeq'"},
		{inBody("%x = extractvalue {i8} undef, 1"), "2:31: { i8 } has no such member"},
		{
			inBody("getelementptr {i8}, ptr null, i32 0, <vscale x 1 x i32> splat (i32 0)"),
			"2:38: this index selects nothing in { i8 }",
		},
		{inBody("fence acquire\nb:"), "3:1: block %0 must end in a terminator such as 'br' or 'ret'"},
		{inBody("%p = alloca i8\n%x = add i8 %p, 1"), "3:13: %p has type i8*, but i8 is expected here"},
		{inBody("%p = alloca i8\nload i8, i8 addrspace(1)* %p"),
			"3:27: %p has type i8*, but i8 addrspace(1)* is expected here"},
		{inBody("call void @f(i8* null)\nload i8, i8* %q"), "3:14: use of undefined value %q"},
	} {
		fault := refusal(t, c.text)
		if got := fmt.Sprintf("%d:%d: %s", fault.Line, fault.Column, fault.Message); got != c.want {
			t.Errorf("%q:\n got %s\nwant %s", c.text, got, c.want)
		}
	}
}

func TestLooseSpellings(t *testing.T) {
	for _, c := range []struct{ text, want string }{
		{"@g = global i8addrspace(1)* null", "@g = global i8 addrspace(1)* null\n"},
		{"@g = global < 2 x i16><i16-1,i16 u0xFF>", "<2 x i16> <i16 -1, i16 255>\n"},
		{"@g = global double-1.0", "double -1.000000e+00\n"},
		{"@g = global i8 255 ; gone", "i8 -1\n"},
		{"@g = /* } */ global i1 1", "@g = global i1 true\n"},
		{"!0 = !{i32-1, ! \"s\"}", "!0 = !{i32 -1, !\"s\"}\n"},
		{"@g = global fp128 0xL00000000000000003fff00000000000000", "0xL00000000000000003FFF000000000000\n"},
		{"@g = global x86_fp80 0xK3FFF800000000000000012", "0xK3FFF8000000000000000\n"},
		{"@g = global double 0x1397723CCABD0000401C666660000000", "double 0.000000e+00\n"},
		{"@g = global half 1.0", "half 0xH3C00\n"},
		{"@g = global i8* null\n@h = global ptr @g", "@g = global ptr null\n"},
		{inBody("call void @f(i32 1)\n nounwind\n strictfp"), "  call void @f(i32 1) nounwind strictfp\n  ret"},
		{inBody("add i32 1, 2 ; }\nadd i32 %1, 2"), "  %1 = add i32 1, 2\n  %2 = add i32 %1, 2\n"},
		{"@g = global ptr null\n!0 = !DITemplateValueParameter(value: i8* null)", "(value: ptr null)\n"},
		{inBody("call void @f()"), "  call void @f()\n"},
		{inBody("call void @llvm.trap()"), "  call void @llvm.trap()\n"},
	} {
		if got := irtext.FormatModule(parse(t, c.text)); !strings.Contains(got, c.want) {
			t.Errorf("%q: want %q in\n%s", c.text, c.want, got)
		}
	}
}

func utf16WithMark(text string, order binary.AppendByteOrder) string {
	var out []byte
	for _, unit := range utf16.Encode([]rune("\uFEFF" + text)) {
		out = order.AppendUint16(out, unit)
	}
	return string(out)
}

func TestWaysOfSaving(t *testing.T) {
	for _, clean := range samples(t) {
		crlf := strings.ReplaceAll("; é\n"+clean, "\n", "\r\n")
		for way, text := range map[string]string{
			"CRLF":             crlf,
			"UTF-8 mark":       "\uFEFF" + clean,
			"UTF-16LE":         utf16WithMark(crlf, binary.LittleEndian),
			"UTF-16BE":         utf16WithMark(clean, binary.BigEndian),
			"no final newline": strings.TrimSuffix(clean, "\n"),
		} {
			if got := irtext.FormatModule(parse(t, text)); got != clean {
				t.Errorf("%s: got\n%s\nwant\n%s", way, got, clean)
			}
		}
	}
}

func TestEveryPrefixIsReadOrRefused(t *testing.T) {
	testtool.Slow(t)
	for _, text := range samples(t) {
		for end := range len(text) {
			m, err := irtext.ParseString("in.ll", text[:end])
			if err == nil {
				parse(t, irtext.FormatModule(m))
			} else if fault, ok := errors.AsType[*ir.Error](err); !ok || fault.Line == 0 {
				t.Fatalf("ending in %q: %v has no place", text[max(end-40, 0):end], err)
			}
		}
	}
}

func TestLimits(t *testing.T) {
	nested := func(open, inner, closing string, depth int) string {
		return strings.Repeat(open, depth) + inner + strings.Repeat(closing, depth)
	}
	const deep = irtext.MaxNesting
	for _, c := range []struct {
		format       string
		within, past string
	}{
		{"@g = external global %s", nested("[1 x ", "i8", "]", deep), nested("[1 x ", "i8", "]", deep+1)},
		{"@g = external global %s", nested("", "i8", "*", deep-1), nested("", "i8", "*", deep+1)},
		{"!0 = %s", nested("!{", "", "}", deep), nested("!{", "", "}", deep+1)},
		{"@g = global i8 %s", nested("add (i8 ", "1", ", i8 1)", deep), nested("add (i8 ", "1", ", i8 1)", deep+1)},
		{"@g = external global i%s", "8388608", "8388609"},
		{"@g = external global [%s x i8]", "18446744073709551615", "18446744073709551616"},
		{"@g = external global ptr addrspace(%s)", "16777215", "16777216"},
		{"@g = global i8 0, align %s", "4294967296", "8589934592"},
		{"!%s = !{}", "1073741824", "1073741825"},
		{"@%s = global i8 0", "1073741824", "1073741825"},
	} {
		parse(t, fmt.Sprintf(c.format, c.within))
		if fault := refusal(t, fmt.Sprintf(c.format, c.past)); !strings.Contains(fault.Message, "limit of") {
			t.Errorf("%s: %q names no limit", c.format, fault.Message)
		}
	}
}

func TestCarriageReturnEndsComment(t *testing.T) {
	const text = "; a comment\ndefine ptr @f() { ; another {\n  ret ptr null\n}\n"
	got, want := parse(t, strings.ReplaceAll(text, "\n", "\r")), parse(t, text)
	if len(got.Funcs) != 1 || irtext.FormatModule(got) != irtext.FormatModule(want) {
		t.Errorf("got %q", irtext.FormatModule(got))
	}
}
