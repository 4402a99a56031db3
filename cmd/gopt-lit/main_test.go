package main

import (
	"encoding/xml"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/gopt/gopt/lit"
)

type files map[string]string

// enter makes a folder with the files in it the working folder.
func enter(t *testing.T, tree files) {
	t.Chdir(t.TempDir())
	for name, text := range tree {
		if err := os.MkdirAll(filepath.Dir(name), 0o777); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(name, []byte(text), 0o666); err != nil {
			t.Fatal(err)
		}
	}
}

func runCommand(args string) (output string, status int) {
	var text strings.Builder
	status = run(strings.Fields(args), &text, &text)
	return text.String(), status
}

func TestCommand(t *testing.T) {
	const pass, fail = "// RUN: true", "// RUN: false"
	settings := files{
		"gopt-lit.cfg":     "\ufeff# both\r\n%a = outer\r\n%{b} = outer\r\nfeatures = x, y\r\n",
		"sub/gopt-lit.cfg": "%a = inner",
		"sub/a.ll":         "REQUIRES: x && y\nRUN: echo got %a %{b} && false",
	}
	for _, test := range []struct {
		name   string
		files  files
		args   string
		status int
		want   string
	}{
		{"languages", files{"a.ll": pass, "a.c": pass, "a.cc": pass, "a.cpp": pass, "a.cxx": pass, "b/a.rs": pass},
			"-j2 . b", 0, ": 6 passed\n"},
		{"not tests", files{"a.ll": pass, "Inputs/a.ll": fail, ".git/a.ll": fail, "a.txt": fail, "util.c": "int x;"},
			".", 0, ": 1 passed\n"},
		{"named file", files{"Inputs/a.txt": pass}, "Inputs/a.txt", 0, ": 1 passed\n"},
		{"IR without RUN", files{"a.ll": ""}, ".", 1, "a.ll: no RUN line"},
		{"checks without RUN", files{"a.c": "// CHECK: x"}, ".", 1, "UNRESOLVED: a.c"},
		{"failure", files{"a.c": "\nRUN: echo out$((1+1)); false"}, ".", 1,
			"a.c:2: exit status 1\n$ echo out$((1+1)); false\nout2\n"},
		{"expected failure", files{"a.c": "XFAIL: *\n" + fail}, ".", 0, ": 1 failed as expected\n"},
		{"unexpected pass", files{"a.c": "XFAIL: *\n" + pass}, ".", 1, "XPASS: a.c"},
		{"malformed despite XFAIL", files{"a.c": "XFAIL: *\nRUN: false\nRUN: '"}, ".", 1, "a.c:3: bad shell syntax"},
		{"time limit", files{"a.c": "XFAIL: *\nRUN: while :; do :; done"}, "-timeout=0.05 .", 1, "TIMEOUT: a.c"},
		{"retry", files{"a.c": "ALLOW_RETRIES: 1\nRUN: test -e %S/x || { echo > %S/x; false; }"}, ".", 0, ": 1 passed"},
		{"skip", files{"a.c": "REQUIRES: absent\n" + fail}, "-v .", 0, "UNSUPPORTED: a.c (requires absent)"},
		{"strict", files{"a.c": "REQUIRES: absent\n" + pass}, "-strict .", 1, "requires absent"},
		{"feature", files{"a.c": "REQUIRES: x\n" + pass}, ". -features=w,x", 0, ": 1 passed"},
		{"filter", files{"a.c": pass, "ab.c": fail, "c.c": fail}, "--filter ^a -filter-out b .", 0, ": 1 passed"},
		{"settings", settings, "sub", 1, "\ngot inner outer\n"},
		{"options over settings", settings, "-Da=1 -D b=2 sub/a.ll", 1, "\ngot 1 2\n"},
		{"bad settings", files{"a.c": pass, "gopt-lit.cfg": "\ncc = x"}, ".", 2, "gopt-lit.cfg:2: expected"},
		{"bad name", files{"a.c": pass}, "-D =x .", 2, "can't name a substitution"},
		{"no tests", files{"util.c": ""}, ".", 2, "no tests in ."},
		{"all filtered", files{"a.c": pass}, "-filter=b .", 2, "leaves none of the 1"},
		{"missing path", nil, "absent", 2, "gopt-lit: absent: "},
		{"no path", nil, "", 2, "name a test"},
		{"bad pattern", nil, "-filter=( .", 2, "-filter takes a regular expression"},
		{"no jobs", nil, "-j0 .", 2, "above 0"},
		{"help", nil, "-h", 0, "-timeout=DURATION"},
	} {
		t.Run(test.name, func(t *testing.T) {
			enter(t, test.files)
			if output, status := runCommand(test.args); status != test.status || !strings.Contains(output, test.want) {
				t.Errorf("got status %d, want %d and %q in:\n%s", status, test.status, test.want, output)
			}
		})
	}
}

func TestUpdate(t *testing.T) {
	const module = "define i32 @f() {\n  ret i32 1\n}\n"
	const expectsFailure = "; XFAIL: *\n; RUN: FileCheck %s < %S/Inputs/f.ll\n; CHECK: ret i32 2\n" + module
	const lacksChecks = "; RUN: FileCheck %s < %S/Inputs/f.ll\n" + module
	enter(t, files{"a.ll": lacksChecks, "b.ll": expectsFailure, "Inputs/f.ll": module})
	for _, step := range []struct{ args, want string }{
		{".", ": 1 failed as expected, 1 failed\n"},
		{"-update .", ": 1 updated, 1 failed as expected\n"},
		{"-update .", ": 1 passed, 1 failed as expected\n"},
		{".", ": 1 passed, 1 failed as expected\n"},
	} {
		if output, _ := runCommand(step.args); !strings.HasSuffix(output, step.want) {
			t.Fatalf("%s: want %q, got:\n%s", step.args, step.want, output)
		}
	}
}

func TestJUnit(t *testing.T) {
	enter(t, files{
		"a&b.ll":  `RUN: printf 'out <]]>\x00\x1b\xff\xef\xbf\xbe é'; false`,
		"b/ok.c":  "RUN: true",
		"skip.rs": "REQUIRES: absent\nRUN: true",
	})
	if output, status := runCommand("-junit out.xml ."); status != exitFailed {
		t.Fatalf("got status %d:\n%s", status, output)
	}
	text, err := os.ReadFile("out.xml")
	if err != nil {
		t.Fatal(err)
	}
	var report junitReport
	if err := xml.Unmarshal(text, &report); err != nil {
		t.Fatal(err)
	}
	s := report.Suite
	if s.Tests != 3 || s.Failures != 1 || s.Skipped != 1 || s.Cases[0].Name != "a&b.ll" || s.Cases[1].Folder != "b" ||
		!strings.HasSuffix(s.Cases[0].Failure.Text, "\nout <]]>\\x00\\x1b\\xff\ufffd é") ||
		s.Cases[2].Skipped.Message != "requires absent" {
		t.Errorf("got\n%s", text)
	}
}

func TestProgress(t *testing.T) {
	var screen strings.Builder
	r := &reporter{out: &screen, total: 2, columns: 21}
	r.started("a.ll")
	r.started("a-very-long-name.ll")
	r.finished(outcome{"a.ll", lit.Result{Status: lit.Fail, Detail: "why"}})
	const want = "\r[0/2] a.ll          \r\r[0/2] a.ll          \r\r                    \r" +
		"FAIL: a.ll\nwhy\n\n\r[1/2] 1 failed a-ver\r"
	if got := screen.String(); got != want {
		t.Errorf("got %q", got)
	}
}
