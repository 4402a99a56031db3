// Package e2e tests the gopt binary beside LLVM's tools, mostly by compiling and running what it writes.
package e2e

import (
	"log"
	"os"
	"path/filepath"
	"strconv"
	"testing"

	"github.com/rogpeppe/go-internal/diff"

	"github.com/gopt/gopt/internal/testing/testtool"
	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irtext"
)

func runGopt(t *testing.T, stdin string, args ...string) string {
	t.Helper()
	return testtool.Run(t, stdin, testtool.Gopt(t), args...)
}

// setting returns the number in an environment variable, or else the usual one.
func setting(variable string, usual int) int {
	text := os.Getenv(variable)
	if text == "" {
		return usual
	}
	wanted, err := strconv.Atoi(text)
	if err != nil || wanted < min(usual, 1) { // a test would pass without the runs that were asked for
		log.Fatalf("%s=%s is not a positive number", variable, text)
	}
	return wanted
}

// eachInput runs check as a parallel subtest on every input that matches pattern.
func eachInput(t *testing.T, pattern string, check func(t *testing.T, path, text string)) {
	eachFile(t, filepath.Join("../testdata/clang/Inputs", pattern), check)
}

// eachFile is [eachInput] for files anywhere.
func eachFile(t *testing.T, pattern string, check func(t *testing.T, path, text string)) {
	paths, err := filepath.Glob(pattern)
	if err != nil || len(paths) == 0 {
		t.Fatalf("no input matches %s (%v)", pattern, err)
	}
	for _, path := range paths {
		t.Run(filepath.Base(path), func(t *testing.T) {
			t.Parallel()
			text, err := os.ReadFile(path)
			if err != nil {
				t.Fatal(err)
			}
			check(t, path, string(text))
		})
	}
}

// eachSeed runs a subtest for the seeds from 1 to a count, which an environment variable may raise.
func eachSeed(t *testing.T, variable string, count int, test func(t *testing.T, seed int)) {
	t.Helper()
	for seed := 1; seed <= setting(variable, count); seed++ {
		t.Run(strconv.Itoa(seed), func(t *testing.T) {
			t.Parallel()
			test(t, seed)
		})
	}
}

const csmithHeaders = "-I/usr/include/csmith"

// randomProgram returns the path of a C program by csmith.
func randomProgram(t *testing.T, seed int) string {
	t.Helper()
	dir := t.TempDir() // csmith leaves a file where it runs
	testtool.Run(t, "", "env", "-C", dir, "csmith", "--seed", strconv.Itoa(seed), "-o", "random.c")
	return filepath.Join(dir, "random.c")
}

func parse(t *testing.T, text string) *ir.Module {
	t.Helper()
	m, err := irtext.ParseString("module", text)
	if err != nil {
		t.Fatal(err)
	}
	return m
}

func wantSame(t *testing.T, what, got, want string) {
	t.Helper()
	if got != want {
		t.Errorf("%s differs:\n%s", what, diff.Diff("want", []byte(want), "got", []byte(got)))
	}
}
