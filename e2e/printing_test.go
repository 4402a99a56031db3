// Package e2e tests the gopt binary on clang's output for the programs in testdata/clang.
package e2e

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/diff"

	"github.com/gopt/gopt/internal/testtool"
)

// eachInput runs check as a parallel subtest on every input that matches pattern.
func eachInput(t *testing.T, pattern string, check func(t *testing.T, path, text string)) {
	paths, err := filepath.Glob(filepath.Join("../testdata/clang/Inputs", pattern))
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

func wantSame(t *testing.T, what, got, want string) {
	t.Helper()
	if got != want {
		t.Errorf("%s differs:\n%s", what, diff.Diff("want", []byte(want), "got", []byte(got)))
	}
}

var comment = regexp.MustCompile(`^;.*| +; (preds = .*|No predecessors!)$`)

// code returns IR as LLVM prints it, without comments and empty lines.
func code(text string) string {
	var kept strings.Builder
	for line := range strings.Lines(text) {
		if line = comment.ReplaceAllString(strings.TrimRight(line, "\r\n"), ""); line != "" {
			kept.WriteString(line + "\n")
		}
	}
	return kept.String()
}

func TestRoundTripKeepsEveryLine(t *testing.T) {
	eachInput(t, "*.ll", func(t *testing.T, path, text string) {
		wantSame(t, "the output", code(testtool.Run(t, "", testtool.Gopt(t), path)), code(text))
	})
}

func TestThreadsDoNotChangeTheOutput(t *testing.T) {
	eachInput(t, "*.ll", func(t *testing.T, _, text string) {
		want := testtool.Run(t, text, testtool.Gopt(t), "-passes=default", "-j1")
		for _, jobs := range []string{"-j2", "-j7"} {
			wantSame(t, "the output at "+jobs, testtool.Run(t, text, testtool.Gopt(t), "-passes=default", jobs), want)
		}
	})
}
