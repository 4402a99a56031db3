package main

import (
	"context"
	"os"
	"strings"
	"testing"
	"time"
)

const (
	input = `define i32 @keep(i32 %x) {
  %sum = add i32 %x, 1
  %product = mul i32 %sum, 3
  ret i32 %product
}

define void @drop() {
  ret void
}
`
	reduced = "define void @keep() {\n  %product = mul i32 0, 3\n  ret void\n}\n"
	// hasMul needs no program, so it works on every system.
	hasMul = `[[ $(<$1) == *mul* ]]`
)

func write(t *testing.T, name, text string) {
	t.Helper()
	if err := os.WriteFile(name, []byte(text), 0o700); err != nil {
		t.Fatal(err)
	}
}

func read(name string) string {
	data, _ := os.ReadFile(name)
	return string(data)
}

// enter makes a directory with in.ll, and checks at the end that it is as it was, and that no candidate is left.
func enter(t *testing.T) {
	t.Chdir(t.TempDir())
	temporary := t.TempDir() + "/with space"
	if err := os.Mkdir(temporary, 0o700); err != nil {
		t.Fatal(err)
	}
	t.Setenv("TMPDIR", temporary)
	write(t, "in.ll", input)
	t.Cleanup(func() {
		if left, _ := os.ReadDir(temporary); len(left) > 0 || read("in.ll") != input {
			t.Errorf("left %v, and the input is:\n%s", left, read("in.ll"))
		}
	})
}

func gopt(ctx context.Context, args ...string) (status int, stdout, stderr string) {
	var out, errs strings.Builder
	status = run(ctx, args, strings.NewReader(input), &out, &errs)
	return status, out.String(), errs.String()
}

func TestReduces(t *testing.T) {
	for _, test := range []string{
		hasMul,
		`[[ $(<%s) == *mul* ]]`,
		`cat() { echo "$(<"$1")"; }; ! [[ $(cat $1) != *mul* ]]`,
		`echo %sum %struct.S '%s' | read line; [[ $(<"%s") == *mul* ]]`,
		hasMul + " && echo spoilt > $1",
		"source has-mul.sh",
	} {
		t.Run(test, func(t *testing.T) {
			enter(t)
			write(t, "has-mul.sh", hasMul)
			status, _, stderr := gopt(t.Context(), "-test", test, "in.ll", "-j2")
			if status != 0 || read("reduced.ll") != reduced || !strings.Contains(stderr, "reduced.ll: 4 lines") || strings.Contains(stderr, "warning") {
				t.Errorf("status %d: %s%s", status, stderr, read("reduced.ll"))
			}
		})
	}
}

func TestStandardStreams(t *testing.T) {
	enter(t)
	if status, stdout, stderr := gopt(t.Context(), "-quiet", "-test", hasMul, "-", "-o", "-"); status != 0 || stdout != reduced || stderr != "" {
		t.Errorf("status %d: %s%s", status, stderr, stdout)
	}
}

func TestRefusals(t *testing.T) {
	enter(t)
	write(t, "bad.ll", "define void @f() {\n  %x = add i32 %x, 1\n  ret void\n}\n")
	write(t, "reduced.ll", "earlier")
	if err := os.Link("in.ll", "link.ll"); err != nil {
		t.Fatal(err)
	}
	for _, c := range []struct {
		status int
		want   string
		args   []string
	}{
		{exitUsage, "-test is missing", []string{"in.ll"}},
		{exitUsage, "one input file", []string{"-test=true"}},
		{exitUsage, "-j must", []string{"-test=true", "-j0", "in.ll"}},
		{exitUsage, "is the input", []string{"-test=true", "reduced.ll"}},
		{exitUsage, "is the input", []string{"-test=true", "in.ll", "-o", "link.ll"}},
		{exitFailure, "cannot read missing.ll", []string{"-test=true", "missing.ll"}},
		{exitFailure, "bad.ll:2:", []string{"-test=true", "bad.ll"}},
		{exitFailure, "cannot write", []string{"-test", hasMul, "in.ll", "-o", "no/such.ll"}},
		{exitFailure, "cannot read the command", []string{"-test=echo 'a", "in.ll"}},
		{exitFailure, "where the candidate goes", []string{"-test=true | true", "in.ll"}},
		{exitFailure, "must succeed on in.ll, but it exits with status 3. Its output ends:\n  why\n", []string{"-test=: $1; echo why; exit 3", "in.ll"}},
		{exitFailure, "no-such-program", []string{"-test=no-such-program", "in.ll"}},
		{exitFailure, "more than 10ms", []string{"-test=! while true $1; do :; done", "-timeout=10ms", "in.ll"}},
	} {
		status, _, stderr := gopt(t.Context(), c.args...)
		if status != c.status || !strings.Contains(stderr, c.want) || read("reduced.ll") != "earlier" {
			t.Errorf("%q: status %d: %s", c.args, status, stderr)
		}
	}
}

func TestWarnsOfATestThatNeedsNothing(t *testing.T) {
	enter(t)
	if status, _, stderr := gopt(t.Context(), "-test=true", "in.ll"); status != 0 || !strings.Contains(stderr, "also succeeds on an empty module") {
		t.Errorf("status %d: %s", status, stderr)
	}
}

func TestInterruptKeepsTheBestSoFar(t *testing.T) {
	enter(t)
	ctx, interrupt := context.WithCancel(t.Context())
	defer interrupt()
	go func() {
		for ctx.Err() == nil && read("stuck") == "" {
			time.Sleep(time.Millisecond)
		}
		interrupt()
	}()
	status, _, stderr := gopt(ctx, "in.ll", "-test", hasMul+` && until [[ $(<$1) == *add* ]]; do echo >> stuck; done`)
	got := read("reduced.ll")
	if status != exitInterrupted || !strings.Contains(stderr, "best so far") || !strings.Contains(got, "add") || strings.Contains(got, "drop") {
		t.Errorf("status %d: %s%s", status, stderr, got)
	}
}
