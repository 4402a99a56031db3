package runner

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
)

// load loads text from a folder whose name needs quoting.
func load(t *testing.T, text string) (*Script, error) {
	path := filepath.Join(t.TempDir(), "it's here", "test.ll")
	if err := os.Mkdir(filepath.Dir(path), 0o777); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(path, []byte(text), 0o666); err != nil {
		t.Fatal(err)
	}
	return Load(path, Config{})
}

func TestRun(t *testing.T) {
	for _, test := range []struct{ name, text, wantError string }{
		{"check", "; RUN: echo a | FileCheck %s\n; CHECK: a", ""},
		{"check fails", "; RUN: echo b | FileCheck %s\n; CHECK: a", "test.ll:2:10: error: CHECK:"},
		{"no checks", "RUN: echo a | FileCheck %s", "no check has the prefix"},
		{"no input", "RUN: FileCheck %s --allow-empty\nCHECK-NOT: a", "nothing is connected"},
		{"input file", "RUN: echo a > out\nRUN: FileCheck --input-file out %s\nCHECK: a", ""},
		{"no RUN line", "CHECK: a", "no RUN line"},
		{"empty RUN line", "RUN:", "is empty"},
		{"early failure", "RUN: true\nRUN: false\nRUN: true", "test.ll:2: exit status 1"},
		{"exit hides nothing", "RUN: exit 0\nRUN: false", "test.ll:2: exit status 1"},
		{"pipefail", "RUN: false | cat | count 0", "exit status 1"},
		{"continuation", "RUN: echo a \\\r\nRUN: | count 1\r\n", ""},
		{"continuation fails", "RUN: echo a \\\nRUN: | count 2", "got 1 lines, want 2"},
		{"continuation unfinished", "RUN: echo a \\", "ends in a backslash"},
		{"syntax", "RUN: echo 'a", "closing quote"},
		{"program", "RUN: go version | count 1", ""},
		{"missing program", "RUN: no-such-program", "exit status 127"},

		{"not", "RUN: not go no-such-verb 2>&1 | FileCheck %s\nCHECK: unknown command", ""},
		{"not fails", "RUN: not go version", "exit status 1"},
		{"not not", "RUN: not not go version", ""},
		{"not mismatch", "RUN: echo b | not FileCheck %s\nCHECK: a", ""},
		{"not missing program", "RUN: not no-such-program", "exit status 127"},
		{"not misuse", "RUN: echo b | not FileCheck %s --what\nCHECK: a", "-what"},
		{"not missing file", "RUN: not diff %s missing | cat", "missing"},
		{"not shell builtin", "RUN: not test -e x\nRUN: not true", "test.ll:2: exit status 1"},
		{"not alone", "RUN: not", "no command"},

		{"paths", "RUN: cp %s %t.copy\nRUN: diff -u %S/test.ll %t.copy\nRUN: cmp %p/test.ll - < %s", ""},
		{"percent", "RUN: echo %%s %x | FileCheck %s\nCHECK: {{^}}%s %x", ""},
		{"quoted paths", `RUN: cmp "%s" '%s' && cmp "$(echo %s)" %s && cmp "%S"/test.ll "$(echo "%s")"`, ""},
		{"undefined substitution", "RUN: echo %{x}", "test.ll:1: undefined substitution %{x}"},
		{"undefined program", "RUN: %cc x", "undefined substitution %cc"},
		{"end", "RUN: true\n; END.\nRUN: false", ""},
		{"no end", "RUN: true\n; BACKEND.\n; END. Or not.\nRUN: false", "test.ll:4: exit status 1"},
		{"byte order mark", "\ufeff; RUN: false", "test.ll:1: exit status 1"},
		{"interrupted continuation", "RUN: echo \\\nXFAIL: *\nRUN: a", "test.ll:1: the line ends in a backslash"},
		{"retries", "ALLOW_RETRIES: x\nRUN: true", "takes a number"},
		{"env", "RUN: echo b | env A=1 not FileCheck %s\n" +
			"RUN: env GOARCH=arm go env GOARCH | FileCheck %s\nCHECK: arm", ""},
		{"background", "RUN: while true; do :; done &", ""},
		{"unknown system", "REQUIRES: system-linus\nRUN: true", "unknown system"},

		{"diff", "RUN: echo a > %t\nRUN: echo b | diff %t -", "-a\n+b"},
		{"cmp", "RUN: echo a | not cmp %s -", ""},
		{"cat", "RUN: echo a > %t\nRUN: echo b | cat %t - %t | count 3", ""},
		{"folders", "RUN: mkdir -p a/b && cp %s a/b && cd a\nRUN: cmp %s b/test.ll && rm -rf b && ! test -e b", ""},
		{"rm", "RUN: echo > %t && rm %t && rm -f %t\nRUN: rm %t", "test.ll:2: rm:"},
		{"rm empty name", "RUN: rm -r ''", "a name is empty"},
		{"unsupported option", "RUN: PATH= diff -w %s %s", "unsupported option -w"},
		{"operands", "RUN: PATH= diff %s", "got 1 operands, want 2"},
	} {
		t.Run(test.name, func(t *testing.T) {
			script, err := load(t, test.text)
			if err == nil {
				err = script.Run(t.Context())
			}
			if (err == nil) != (test.wantError == "") || err != nil && !strings.Contains(err.Error(), test.wantError) {
				t.Errorf("got error %v, want %q", err, test.wantError)
			}
		})
	}
}

func TestConditions(t *testing.T) {
	elsewhere := "system-windows"
	if runtime.GOOS == "windows" {
		elsewhere = "system-linux"
	}
	for _, test := range []struct{ text, want string }{
		{"REQUIRES: go, given, true\nREQUIRES: " + thisSystem, "runs"},
		{"REQUIRES: go, absent", "lacks"},
		{"REQUIRES: absent, " + elsewhere, "skips"},
		{"REQUIRES: absent\nUNSUPPORTED: given", "skips"},
		{"REQUIRES: false", "skips"},
		{"REQUIRES: !go", "skips"},
		{"REQUIRES: go || absent && absent", "runs"},
		{"REQUIRES: (go || absent) && absent", "lacks"},
		{"REQUIRES: absent || \\\nREQUIRES: !!given", "runs"},
		{"REQUIRES: gi{{v|w}}en && g{{o+}} && !giv{{.}} && system-{{.*}}", "runs"},
		{"UNSUPPORTED: absent, " + elsewhere, "runs"},
		{"UNSUPPORTED: absent, go", "skips"},
		{"XFAIL: *", "expects failure"},
		{"XFAIL: absent, given && go", "expects failure"},
		{"XFAIL: absent, target={{.*}}", "runs"},
		{"REQUIRES: *", `test.ll:1: in the condition "*": expected a feature before "*"`},
		{"REQUIRES: a b", `expected && or || before "b"`},
		{"REQUIRES: (a", "expected ) at the end"},
		{"REQUIRES: {{(}}", "missing closing )"},
		{"REQUIRES: " + strings.Repeat("!", 1000) + "a", "nested too deeply"},
	} {
		got := "runs"
		switch script, err := parse("test.ll", test.text+"\nRUN: true", Config{Features: []string{"given"}}); {
		case err != nil:
			got = err.Error()
		case script.LacksPrograms:
			got = "lacks"
		case script.SkipReason != "":
			got = "skips"
		case script.ExpectsFailure:
			got = "expects failure"
		}
		if !strings.Contains(got, test.want) {
			t.Errorf("%q: got %q, want %q", test.text, got, test.want)
		}
	}
}

var substitutionTests = []struct{ text, want string }{
	{"RUN: x %s %S %p %t %T %/s %:t %basename_t %{s:real}", "x /s/a.c /s /s /t/a.c.tmp /t /s/a.c t/a.c.tmp a.c /s/a.c"},
	{"RUN: x %%s %%%s %d 5%", "x %s %/s/a.c %d 5%"},
	{"RUN: %cc %cc1 %std", "clang /s/a.c clang /s/a.c -cc1 c11"},
	{"\nRUN: x %(line) \\\nRUN: %(line+2) %(line - 1) '%%(line)'", "x 2 5 2 '%(line)'"},
	{"DEFINE: %{a} = 1\nDEFINE: %{b} = x \\\nDEFINE: %{a}\nRUN: %{b}\nREDEFINE: %{a} =\nRUN: %{b}y", "x 1\nx y"},
	{"RUN: x %if given %{a%} %else %{b%} c", "x a c"},
	{"RUN: x %if !given %{%{undefined}%} c", "x  c"},
	{"RUN: x %if absent %{a%} %else %{%if given%{%s%}%else%{c%}d%}", "x /s/a.cd"},
	{"RUN: x %if given %{a", "a branch of %if lacks its %}"},
	{"RUN: x %if given", "%if lacks its %{"},
	{"RUN: x %if given %{a%} %else b", "%else lacks its %{"},
	{"DEFINE: a = 1\nRUN: x", "DEFINE: takes %{name} = value"},
	{"DEFINE: %{a} = 1\nDEFINE: %{a} = 2\nRUN: x", "%{a} is already defined: change it with REDEFINE:"},
	{"REDEFINE: %{a} = 1\nRUN: x", "%{a} is not defined yet: introduce it with DEFINE:"},
	{"DEFINE: %{a} = %{a}\nRUN: %{a}", "%{a} is defined in terms of itself"},
}

func expandAll(text string) ([]command, error) {
	script, err := parse("/s/a.c", text, Config{
		Features:      []string{"given"},
		Substitutions: map[string]string{"%cc": "clang %s", "%cc1": "%cc -cc1", "%std": "c11"},
	})
	if err != nil {
		return nil, err
	}
	return script.commands("/t")
}

func TestSubstitutions(t *testing.T) {
	for _, test := range substitutionTests {
		commands, err := expandAll(test.text)
		var lines []string
		for _, c := range commands {
			lines = append(lines, c.text)
		}
		if err != nil {
			lines = []string{errors.Unwrap(err).Error()}
		}
		if got := strings.Join(lines, "\n"); got != test.want {
			t.Errorf("%q: got %q, want %q", test.text, got, test.want)
		}
	}
}

// FuzzRunLines prepares scripts for the shell, and never runs them.
func FuzzRunLines(f *testing.F) {
	for _, test := range substitutionTests {
		f.Add(test.text)
	}
	f.Add("REQUIRES: !(a || b{{.*}}) && c, d\nXFAIL: *\nALLOW_RETRIES: 2\nRUN: a \"$(b '%s')\" | c\nEND.")
	f.Fuzz(func(t *testing.T, text string) {
		commands, err := expandAll(text)
		if err != nil && !strings.HasPrefix(err.Error(), "/s/a.c:") {
			t.Errorf("the error has no place: %v", err)
		}
		lines := strings.Split(text, "\n")
		for _, c := range commands {
			if !strings.Contains(lines[c.line-1], keyRun) {
				t.Errorf("%q is said to be on line %d, which is no RUN line", c.text, c.line)
			}
		}
	})
}

func TestLongOutput(t *testing.T) {
	var output transcript
	for i := range 200_000 {
		fmt.Fprintf(&output, "%07d\n", i)
	}
	got := output.take()
	if !strings.HasPrefix(got, "0000000\n") || !strings.HasSuffix(got, "0199999\n") ||
		!strings.Contains(got, "0008191\n\n[1468928 bytes omitted]\n0191808\n") {
		t.Errorf("got %d bytes, which aren't the start and the end", len(got))
	}
}
