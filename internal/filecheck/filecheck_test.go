package filecheck

import (
	"context"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/gopt/gopt/internal/testing/testtool"
)

// The exit statuses.
const (
	pass    = 0
	fail    = 1
	invalid = 2
)

const (
	fullLines = "--match-full-lines"
	strict    = "--strict-whitespace"
)

var cases = []struct {
	name                string
	want                int
	args, checks, input string
}{
	{"in order", pass, "", "; CHECK: a\n; CHECK: b", "x a\ny\nb"},
	{"out of order", fail, "", "CHECK: b\nCHECK: a", "a\nb"},
	{"text is used once", fail, "", "CHECK: a\nCHECK: a", "a"},
	{"text is literal", fail, "", "CHECK: a.c", "abc"},
	{"blanks merge", pass, "", "CHECK:  a \t b  ", "a\tb"},
	{"blanks are needed", fail, "", "CHECK: a b", "ab"},
	{"CRLF", pass, "", "CHECK: a{{$}}\r\nCHECK-NEXT: b\r\n", "a\r\nb\r\n"},
	{"empty pattern", invalid, "", "CHECK:\n", "a"},
	{"no checks", invalid, "", "CHECK a", "a"},
	{"comments", pass, "", "COM: CHECK: x\nRUN: CHECK: x\nCHECK: a", "a"},
	{"prefix inside a word", pass, "", "XCHECK: x\nX-CHECK: x\nCHECK-OTHER: x\nCHECK: a", "a"},
	{"one directive a line", pass, "", "CHECK: a CHECK: b", "a CHECK: b"},
	{"underscore", invalid, "", "CHECK: a\nCHECK_NEXT: b", "a\nb"},
	{"unknown pair of suffixes", pass, "", "CHECK: a\nCHECK-LABEL-NOT: a", "a a"},
	{"two suffixes", invalid, "", "CHECK: a\nCHECK-NEXT-NOT: b", "a"},
	{"literal", pass, "", "CHECK{LITERAL}: [[a]] {{b}}", "[[a]] {{b}}"},
	{"literal differs", fail, "", "CHECK{LITERAL}: {{b}}", "b"},
	{"unknown modifier", pass, "", "CHECK: a\nCHECK{X}: b", "a"},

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
	{"letter escape", pass, "", `CHECK: {{\n}}`, "n"},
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
	{"undefined", fail, "", "CHECK: a[[V]]", "a"},
	{"undefined in not", fail, "", "CHECK-NOT: [[V]]", "a"},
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
	{"numeric variable", pass, "", "CHECK: [[#N:]]", "1"},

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
	{"second check file", fail, "checks", "CHECK: a", "a"},
	{"unknown option", fail, "--unknown", "CHECK: a", "a"},

	{"prefix list", invalid, "--check-prefix=A,B", "A: a\nB: b", "a b"},
	{"unused allowed", pass, "--check-prefixes=A,B --allow-unused-prefixes", "A: a", "a"},
	{"all unused", invalid, "--check-prefixes=A,B --allow-unused-prefixes", "C: a", "a"},
	{"comment prefixes", pass, "--comment-prefixes=X,Y", "Y: CHECK: x\nCOM: CHECK: a", "a"},
	{"comment is a check", invalid, "--check-prefix=RUN", "RUN: a", "a"},
	{"ignore case", pass, "--ignore-case", "CHECK: aB{{[c-d]E+}}[[V:x]]\nCHECK: [[V]]", "AbCeEX x"},
	{"ignore case negated", fail, "--ignore-case", "CHECK: {{[^a]}}", "A"},
	{"ignore case is ASCII", fail, "--ignore-case", "CHECK: é", "É"},
	{"overlap allowed", pass, "--allow-deprecated-dag-overlap", "CHECK-DAG: ab\nCHECK-DAG: bc", "abc"},
	{"scope", fail, "--enable-var-scope", "CHECK: [[V:a]]\nCHECK-LABEL: f\nCHECK: [[V]]", "a f a"},
	{"scope of a number", fail, "--enable-var-scope", "CHECK: [[#N:]]\nCHECK-LABEL: f\nCHECK: [[#N]]", "1 f 1"},
	{"global", pass, "--enable-var-scope -DA=x", "CHECK: [[A]][[$V:a]][[#$N:]]\nCHECK-LABEL: f\nCHECK: [[$V]][[#$N]]", "xa1 f a1"},
	{"define", pass, "-DV=a=. --DW=", "CHECK: [[V]][[W]]!", "a=.!"},
	{"define twice", pass, "-DV=a -DV=b", "CHECK: [[V]]", "a"},
	{"define numbers", pass, "-D#%X,N=255 -D#M=N+1", "CHECK: [[#N]] [[#M]]", "FF 100"},
	{"define without a value", invalid, "-DV", "CHECK: a", "a"},
	{"define apart", fail, "-D V=a", "CHECK: a", "a"},
	{"define from nothing", invalid, "-D#N=M", "CHECK: a", "a"},
	{"value like a definition", fail, "--implicit-check-not -Dx", "CHECK: a", "a -Dx"},
	{"bad dump mode", fail, "--dump-input=x", "CHECK: a", "a"},
	{"dump help", pass, "--dump-input=help --dump-input=never", "", ""},
	{"help", pass, "--help", "", ""},
	{"version", pass, "--version", "", ""},

	{"formats", pass, "", "CHECK: [[#%d,A:]] [[#%#.4x,B:]]\nCHECK: [[#A-1]] [[#B+1]] [[#%X,B]] [[#%.3d,A]]", "-7 0x00fe\n-8 0x00ff FE -007"},
	{"precision", fail, "", "CHECK: <[[#%.3u,]]>", "<12> <0123>"},
	{"functions", pass, "", "CHECK: [[#%d,div(-7,2)]] [[#max(1,min(5,3))]] [[#mul(2,sub(9,add(1,2)))-(3-1)]]", "-3 3 10"},
	{"radixes", pass, "", "CHECK: [[#0x10+010+0b11+0o7]]", "34"},
	{"beyond 64 bits", pass, "", "CHECK: [[#0xffffffffffffffff+1]]", "18446744073709551616"},
	{"negative unsigned", fail, "", "CHECK: [[#1-2]]", "-1"},
	{"division by zero", fail, "", "CHECK-NOT: [[#div(1,0)]]", "a"},
	{"constraint", pass, "", "CHECK: [[#N: == @LINE + 1]]\nCHECK: [[#N]]", "2 2"},
	{"constraint alone", invalid, "", "CHECK: [[#N: ==]]", "2"},
	{"formats conflict", invalid, "", "CHECK: [[#%x,N:]]\nCHECK: [[#N+@LINE]]", "1 3"},
	{"format changes", invalid, "", "CHECK: [[#%x,N:]]\nCHECK: [[#N:]]", "1 3"},
	{"number on its own line", invalid, "", "CHECK: [[#N:]] [[#N]]", "1 1"},
	{"number and string", invalid, "", "CHECK: [[#N:]] [[N:a]]", "1 a"},
	{"label defines a number", pass, "", "CHECK-LABEL: f[[#N:]]\nCHECK: [[#N]]", "f1 1"},

	{"stray bracket", fail, "", "CHECK: [[V:a]b]]", "a"},
	{"bytes", pass, "", "CHECK: a{{..}}b{{.[^a]}}\xfe", "aéb\xff\x00\xfe"},
	{"byte order mark", pass, "", "\ufeffCHECK: a", "\ufeffa"},
	{"lone carriage return", pass, "", "CHECK: a\rCHECK-NEXT: b", "a\rb"},
	{"longest part first", pass, "", "CHECK: [[V:a|ab]]{{c|bc}}\nCHECK: <[[V]]>", "abc <ab>"},
	{"word boundaries", fail, "", "CHECK: {{[[:<:]]a[[:>:]]}}", "ab ba"},
	{"numbered reference", pass, "", `CHECK: {{(a|b)c}}{{(x)\1}}`, "acxac"},
	{"reference to an open group", invalid, "", `CHECK: {{(a)}}{{(b\1)}}`, "aba"},
	{"no braced reference", pass, "", `CHECK: {{(a)\g{2}b}}`, "aggb"},
	{"tenth group", invalid, "", "CHECK: {{()()()()()()()()()}}[[V:a]][[V]]", "aa"},
	{"literal in full lines", pass, fullLines, "CHECK{LITERAL}: a", "ab"},
}

// files serves the check file, named checks, and standard input.
func files(checks, input string) func(string) ([]byte, error) {
	return func(name string) ([]byte, error) {
		if text, ok := map[string]string{"checks": checks, "-": input}[name]; ok {
			return []byte(text), nil
		}
		return nil, os.ErrNotExist
	}
}

func check(args, checks, input string) (status int, output string) {
	var out strings.Builder
	c := Command{ReadFile: files(checks, input), Stdout: &out, Stderr: &out}
	status = c.Main(strings.Fields("checks " + args))
	return status, out.String()
}

// checkWith is check with a program, run in dir. The status is -1 if it crashes or hangs.
func checkWith(t *testing.T, program, dir, args, checks, input string) (status int, output string) {
	t.Helper()
	if err := os.WriteFile(filepath.Join(dir, "checks"), []byte(checks), 0o666); err != nil {
		t.Fatal(err)
	}
	ctx, cancel := context.WithTimeout(t.Context(), 10*time.Second)
	defer cancel()
	cmd := exec.CommandContext(ctx, program, strings.Fields("checks "+args)...)
	cmd.Dir, cmd.Stdin = dir, strings.NewReader(input)
	out, err := cmd.CombinedOutput()
	if cmd.ProcessState == nil {
		t.Fatal(err)
	}
	return cmd.ProcessState.ExitCode(), string(out)
}

func TestCases(t *testing.T) {
	for _, c := range cases {
		if got, output := check(c.args, c.checks, c.input); got != c.want {
			t.Errorf("%s: want status %d, got %d\n%s", c.name, c.want, got, output)
		}
	}
}

func TestLLVMAgrees(t *testing.T) {
	testtool.Require(t, "FileCheck-22")
	dir := t.TempDir()
	for _, c := range cases {
		if got, output := checkWith(t, "FileCheck-22", dir, c.args, c.checks, c.input); got != c.want {
			t.Errorf("%s: want status %d, got %d\n%s", c.name, c.want, got, output)
		}
	}
}

func TestCommand(t *testing.T) {
	program := testtool.Command(t, "gopt-filecheck")
	t.Setenv(OptionsVariable, `'-DA=a b' -DB=\"" "c`)
	for input, want := range map[string]int{`a b" c`: pass, "a b": fail, "": invalid} {
		if got, output := checkWith(t, program, t.TempDir(), "", "CHECK: [[A]][[B]]", input); got != want {
			t.Errorf("%q: want status %d, got %d\n%s", input, want, got, output)
		}
	}
}

func TestRunTellsMismatchFromMisuse(t *testing.T) {
	read := files("CHECK: a", "b")
	if err := Run([]string{"checks"}, read); !errors.Is(err, ErrMismatch) || !strings.Contains(err.Error(), "checks:1:8:") {
		t.Errorf("a failed check gives %v", err)
	}
	if err := Run([]string{"checks", "-unknown"}, read); err == nil || errors.Is(err, ErrMismatch) {
		t.Errorf("an unknown option gives %v", err)
	}
}
