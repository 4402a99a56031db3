package filecheck

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/gopt/gopt/internal/testing/testtool"
)

type outcome string

const (
	pass        outcome = "pass"
	fail        outcome = "fail"        // the input doesn't match
	invalid     outcome = "invalid"     // LLVM refuses the checks too
	unsupported outcome = "unsupported" // LLVM passes it, and this package refuses it
)

const (
	fullLines = "--match-full-lines"
	strict    = "--strict-whitespace"
)

var cases = []struct {
	name                string
	want                outcome
	args, checks, input string
}{
	{"in order", pass, "", "; CHECK: a\n; CHECK: b", "x a\ny\nb"},
	{"out of order", fail, "", "CHECK: b\nCHECK: a", "a\nb"},
	{"text is used once", fail, "", "CHECK: a\nCHECK: a", "a"},
	{"text is literal", fail, "", "CHECK: a.c", "abc"},
	{"blanks merge", pass, "", "CHECK:  a \t b  ", "a\tb"},
	{"blanks are needed", fail, "", "CHECK: a b", "ab"},
	{"CRLF", pass, "", "CHECK: a{{$}}\r\nCHECK-NEXT: b\r\n", "a\r\nb\r\n"},
	{"empty pattern", invalid, "", "CHECK:", "a"},
	{"no checks", invalid, "", "CHECK a", "a"},
	{"comments", pass, "", "COM: CHECK: x\nRUN: CHECK: x\nCHECK: a", "a"},
	{"prefix inside a word", pass, "", "XCHECK: x\nX-CHECK: x\nCHECK-OTHER: x\nCHECK: a", "a"},
	{"one directive a line", pass, "", "CHECK: a CHECK: b", "a CHECK: b"},
	{"underscore", invalid, "", "CHECK: a\nCHECK_NEXT: b", "a\nb"},
	{"two suffixes", invalid, "", "CHECK: a\nCHECK-NEXT-NOT: b", "a"},
	{"literal", pass, "", "CHECK{LITERAL}: [[a]] {{b}}", "[[a]] {{b}}"},
	{"literal differs", fail, "", "CHECK{LITERAL}: {{b}}", "b"},
	{"unknown modifier", unsupported, "", "CHECK: a\nCHECK{X}: b", "a"},

	{"next", pass, "", "CHECK: a\nCHECK-NEXT: b", "a x\ny b"},
	{"next too late", fail, "", "CHECK: a\nCHECK-NEXT: b", "a\n\nb"},
	{"next too early", fail, "", "CHECK: a\nCHECK-NEXT: b", "a b\nb"},
	{"next first", invalid, "", "CHECK-NEXT: a", "\na"},
	{"same", pass, "", "CHECK: a\nCHECK-SAME: b", "a b"},
	{"same too late", fail, "", "CHECK: a\nCHECK-SAME: b", "a\nb"},
	{"empty", pass, "", "CHECK: a\nCHECK-EMPTY:\nCHECK-EMPTY:\nCHECK-NEXT: b", "a x\n\n\nb"},
	{"empty at the end", pass, "", "CHECK: a\nCHECK-EMPTY:\n", "a\n"},
	{"empty too late", fail, "", "CHECK: a\nCHECK-EMPTY:\n", "a\nb\n\n"},
	{"empty has a blank", fail, "", "CHECK: a\nCHECK-EMPTY:\n", "a\n \nb"},
	{"empty with a pattern", invalid, "", "CHECK: a\nCHECK-EMPTY: b", "a\n\n"},
	{"count", pass, "", "CHECK-COUNT-3: a\nCHECK-NEXT: b", "a a\na\nb"},
	{"count short", fail, "", "CHECK-COUNT-3: a", "a\na"},
	{"count exceeded", fail, "", "CHECK-COUNT-2: a\nCHECK-NOT: a", "a a a"},
	{"count zero", invalid, "", "CHECK-COUNT-0: a", "a"},
	{"count not a number", invalid, "", "CHECK: a\nCHECK-COUNT-x: a", "a"},

	{"not outside", pass, "", "CHECK: a\nCHECK-NOT: x\nCHECK: b", "x a b x"},
	{"not between", fail, "", "CHECK: a\nCHECK-NOT: y\nCHECK-NOT: x\nCHECK: b", "a x b"},
	{"not first", fail, "", "CHECK-NOT: x\nCHECK: a", "x a"},
	{"not last", fail, "", "CHECK: a\nCHECK-NOT: x", "a\nx"},
	{"not alone", fail, "", "CHECK-NOT: x", "x"},
	{"dag", pass, "", "CHECK-DAG: c\nCHECK-DAG: a\nCHECK-DAG: b\nCHECK: d", "a b c d"},
	{"dag missing", fail, "", "CHECK-DAG: b\nCHECK-DAG: a", "b"},
	{"dag repeated", pass, "", "CHECK-DAG: a\nCHECK-DAG: a\nCHECK-DAG: a", "a a a"},
	{"dag overlap", fail, "", "CHECK-DAG: ab\nCHECK-DAG: bc", "abc"},
	{"dag after its check", fail, "", "CHECK-DAG: c\nCHECK-DAG: a\nCHECK: b", "a b c"},
	{"dag before its check", fail, "", "CHECK: b\nCHECK-DAG: a", "a b"},
	{"not orders dags", fail, "", "CHECK-DAG: b\nCHECK-NOT: x\nCHECK-DAG: a", "a b"},
	{"not between dags", fail, "", "CHECK-DAG: a\nCHECK-NOT: x\nCHECK-DAG: b", "a x b"},
	{"not inside dags", pass, "", "CHECK-NOT: x\nCHECK-DAG: b\nCHECK-DAG: a", "a x b"},
	{"labels", pass, "", "CHECK-LABEL: f\nCHECK-NOT: b\nCHECK-LABEL: g\nCHECK-NEXT: b", "f\na\ng\nb"},
	{"label bounds a check", fail, "", "CHECK-LABEL: f\nCHECK: b\nCHECK-LABEL: g", "f g b g"},
	{"not before a label", fail, "", "CHECK-LABEL: f\nCHECK-NOT: x\nCHECK-LABEL: g", "f x g"},
	{"label missing", fail, "", "CHECK-LABEL: f", "g"},
	{"label with a variable", invalid, "", "CHECK-LABEL: [[X:f]]", "f"},

	{"regex", pass, "", "CHECK: a{{[0-9]+|x}}b{{(c{2})}}", "a12bcc"},
	{"alternatives stay inside", fail, "", "CHECK: a{{x|y}}b", "ax"},
	{"longest alternative", fail, "", "CHECK: {{a|ab}}\nCHECK: b", "ab"},
	{"dot stops at a line", fail, "", "CHECK: a{{.*}}b", "a\nb"},
	{"negation stops at a line", fail, "", "CHECK: a{{[^x]*}}b", "a\nb"},
	{"space crosses a line", pass, "", "CHECK: a{{[[:space:]]}}b", "a\nb"},
	{"anchors", pass, "", "CHECK: {{^}}b{{$}}", "a\nb\nc"},
	{"anchor fails", fail, "", "CHECK: {{^}}b", "ab"},
	{"backslash in brackets", pass, "", `CHECK: {{[\n]+}}!`, `\!`},
	{"escaped brace", pass, "", `CHECK: {{\{}}{{[{]}}`, "{{"},
	{"letter escape", unsupported, "", `CHECK: {{\n}}`, "n"},
	{"unclosed regex", invalid, "", "CHECK: {{a", "{{a"},
	{"unclosed group", invalid, "", "CHECK-NOT: {{(a}}", "b"},
	{"unclosed bound", invalid, "", "CHECK-NOT: {{a{2}}}", "b"},
	{"lazy repetition", invalid, "", "CHECK: {{a*?}}", "a"},
	{"empty alternative", invalid, "", "CHECK: {{a|}}", "a"},
	{"empty regex", invalid, "", "CHECK: a{{}}", "a"},

	{"variable", pass, "", "CHECK: {{(x)(y)}} [[V:%[a-z.]+]] =\nCHECK: ret [[V]]", "xy %a.b =\nret %a.b"},
	{"variable is literal", fail, "", "CHECK: [[V:%[a-z.]+]] =\nCHECK: ret [[V]]", "%a.b =\nret %axb"},
	{"redefined", pass, "", "CHECK: [[V:a]]\nCHECK: [[V]] [[V:b]]\nCHECK: [[V]]!", "a a b b!"},
	{"empty definition", pass, "", "CHECK: a[[V:]]\nCHECK: b[[V]]c", "a bc"},
	{"bracket before a variable", pass, "", "CHECK: [[V:[0-9]]]\nCHECK: [[[V]] x i8]", "4 [4 x i8]"},
	{"variable in not", fail, "", "CHECK: [[V:a]]\nCHECK-NOT: [[V]]", "a a"},
	{"variable in dag", pass, "", "CHECK-DAG: d[[V:.]]\nCHECK-DAG: u[[V]]", "u2 u1 d1"},
	{"undefined", invalid, "", "CHECK: a[[V]]", "a"},
	{"undefined in not", invalid, "", "CHECK-NOT: [[V]]", "a"},
	{"unclosed variable", invalid, "", "CHECK: [[V", "[[V"},
	{"bad name", invalid, "", "CHECK: [[1:a]]", "a"},
	{"same line", pass, "", "CHECK: add [[V:%.*]], [[V]]{{$}}\nCHECK: ret [[V]]", "add %a, %b\nadd %c, %c\nret %c"},
	{"same line differs", fail, "", "CHECK: add [[V:%.*]], [[V]]", "add %a, %b"},
	{"same line backtracks", pass, "", "CHECK: <[[V:a+]][[V]]>\nCHECK: ([[V]])", "<aaaa> (aa)"},
	{"same line odd", fail, "", "CHECK: <[[V:a+]][[V]]>", "<aaa>"},
	{"same line twice", pass, "", "CHECK: [[A:.]][[B:.]] [[B]][[A]]", "ab ab cd dc"},
	{"same line nested loops", fail, "", "CHECK: [[V:x]]{{(a*)*}}[[V]]", "xaaaaaaaa"},
	{"line", pass, "", "\nCHECK: [[@LINE]] [[@LINE+10]] [[@LINE-1]]", "2 12 1"},
	{"line differs", fail, "", "CHECK: :[[@LINE+1]]:", ":1:"},
	{"numeric variable", unsupported, "", "CHECK: [[#N:]]", "1"},

	{"prefix", pass, "--check-prefix=A", "CHECK: x\nA: a", "a"},
	{"prefixes", fail, "-check-prefixes A,B", "A: a\nB-NEXT: b", "a b"},
	{"prefix of a prefix", fail, "--check-prefix=A --check-prefix=A-B", "A: a\nA-B: b", "a"},
	{"prefix unused", invalid, "--check-prefixes=A,B", "A: a", "a"},
	{"prefix twice", invalid, "--check-prefixes=A,A", "A: a", "a"},
	{"prefix empty", invalid, "--check-prefixes=A,", "A: a", "a"},
	{"implicit not", pass, "--implicit-check-not=x", "CHECK: ax\nCHECK: b", "ax b"},
	{"implicit not before", fail, "--implicit-check-not=x", "CHECK: a", "x a"},
	{"implicit not between", fail, "--implicit-check-not=x", "CHECK: a\nCHECK-NEXT: b", "a x\nb"},
	{"implicit not after", fail, "--implicit-check-not=y --implicit-check-not={{x+}}", "CHECK: a", "a x"},
	{"implicit not alone", pass, "--implicit-check-not=x", "", "a"},
	{"implicit not and prefix", invalid, "--implicit-check-not=x --check-prefix=A", "", "a"},
	{"full lines", pass, fullLines, "CHECK: a b\nCHECK-NEXT: c", "  a  b \nc"},
	{"part of a line", fail, fullLines, "CHECK: a", "a b\nb a"},
	{"not matches part of a line", fail, fullLines, "CHECK-NOT: a", "a b"},
	{"strict", pass, strict, "CHECK:   a  b", "a  b"},
	{"strict differs", fail, strict, "CHECK: a b", "a  b"},
	{"strict full lines", pass, strict + " " + fullLines, "CHECK: a\nCHECK-NEXT:b", " a\nb"},
	{"strict margin", fail, strict + " " + fullLines, "CHECK: a", "a"},
	{"empty input", invalid, "", "CHECK-NOT: a", ""},
	{"empty input allowed", pass, "--allow-empty", "CHECK-NOT: a", ""},
	{"empty input checked", fail, "--allow-empty", "CHECK: a", ""},
	{"input file", pass, "--input-file=checks", "CHECK: {{C.ECK}}", "a"},
	{"input file missing", invalid, "--input-file=missing", "CHECK: a", "a"},
	{"second check file", invalid, "checks", "CHECK: a", "a"},
	{"unknown option", unsupported, "--ignore-case", "CHECK: a", "a"},
}

func check(args, checks, input string) error {
	return Run(strings.Fields("checks "+args), func(name string) ([]byte, error) {
		if text, ok := map[string]string{"checks": checks, "-": input}[name]; ok {
			return []byte(text), nil
		}
		return nil, os.ErrNotExist
	})
}

func TestCases(t *testing.T) {
	for _, c := range cases {
		err := check(c.args, c.checks, c.input)
		if (err == nil) != (c.want == pass) || errors.Is(err, ErrMismatch) != (c.want == fail) {
			t.Errorf("%s: want %s, got %v", c.name, c.want, err)
		}
	}
}

func TestLLVMAgrees(t *testing.T) {
	testtool.Require(t, "FileCheck-22")
	dir := t.TempDir()
	for _, c := range cases {
		if err := os.WriteFile(filepath.Join(dir, "checks"), []byte(c.checks), 0o666); err != nil {
			t.Fatal(err)
		}
		cmd := exec.Command("FileCheck-22", strings.Fields("checks "+c.args)...)
		cmd.Dir, cmd.Stdin = dir, strings.NewReader(c.input)
		output, err := cmd.CombinedOutput()
		wantSuccess := c.want == pass || c.want == unsupported
		if (err == nil) != wantSuccess || c.want == fail && cmd.ProcessState.ExitCode() != 1 {
			t.Errorf("%s: want %s, got %v\n%s", c.name, c.want, err, output)
		}
	}
}

func TestMessage(t *testing.T) {
	const want = `checks:2: CHECK-NEXT: ret [[V]]
check failed: not found in a search that starts on input line 2
with V = "%a"
     1 | entry:
>    2 | %a = add
     3 | ret %b`
	err := check("", "; CHECK: [[V:%.]] =\n; CHECK-NEXT: ret [[V]]", "entry:\n%a = add\nret %b")
	if err == nil || err.Error() != want {
		t.Errorf("got:\n%v\nwant:\n%s", err, want)
	}
}
