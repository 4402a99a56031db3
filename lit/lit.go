// Package lit runs regression tests that are written for LLVM's lit and FileCheck, and needs neither.
// One call makes a subtest of every .ll, .c, .cpp and .rs test in a folder:
//
//	func TestIR(t *testing.T) { lit.Run(t, "testdata") }
//
// The command gopt-lit runs the same tests. README.md in this folder says how to write one.
package lit

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/gopt/gopt/internal/interrupt"
	"github.com/gopt/gopt/lit/internal/runner"
)

// Config says how to run tests. The zero value is ready to use.
type Config struct {
	// Substitutions override those of a gopt-lit.cfg. The key cc defines both %cc and %{cc}.
	Substitutions map[string]string
	// Features hold in conditions such as that of REQUIRES.
	Features []string
	// BinDirs are searched for programs before PATH.
	BinDirs []string
	// GoptDir is searched for gopt and its commands, such as gopt-diff, after BinDirs and before PATH.
	GoptDir string
	// TimeLimit, if not zero, fails a test that takes longer.
	TimeLimit time.Duration
	// Strict fails a test that would be skipped for lack of a program, so that CI can't pass by skipping.
	Strict bool
	// Update rewrites each test's CHECK lines from its output. A test that expects to fail only runs.
	Update bool
}

// Run is [Config.Run] with the zero Config.
func Run(t *testing.T, path string) {
	t.Helper()
	Config{}.Run(t, path)
}

// Run runs the tests in a folder or file as parallel subtests, which are named by their paths within it.
// If it finds no gopt, it builds the one that the caller's go.mod requires.
func (c Config) Run(t *testing.T, path string) {
	t.Helper()
	ctx := testContext(t)
	if c.GoptDir == "" && !(runner.Config{BinDirs: c.BinDirs}).HasProgram("gopt") {
		c.GoptDir = buildGopt(ctx, t)
	}
	tests, err := c.Find(path)
	if err != nil {
		t.Fatal(err)
	}
	// The test cache sees only the folders that this process reads, and Find doesn't enter Inputs.
	_ = fs.WalkDir(os.DirFS(path), ".", func(string, fs.DirEntry, error) error { return nil })
	for _, test := range tests {
		name, err := filepath.Rel(path, test.Path)
		if err != nil || name == "." {
			name = filepath.Base(test.Path)
		}
		t.Run(filepath.ToSlash(name), func(t *testing.T) {
			t.Parallel()
			report(t, test.Run(ctx))
		})
	}
}

func report(t *testing.T, result Result) {
	if result.Status != Pass {
		fmt.Fprintf(t.Output(), "%v: %s\n", result.Status, strings.TrimSpace(result.Detail))
	}
	switch {
	case result.Status.Failed():
		t.Fail()
	case result.Status == Unsupported:
		t.SkipNow()
	}
}

// testContext ends in time to kill the tests' programs, on Ctrl-C and before `go test -timeout` panics.
func testContext(t *testing.T) context.Context {
	ctx, release := interrupt.Hold(context.Background())
	t.Cleanup(release)
	if deadline, ok := t.Deadline(); ok {
		margin := min(time.Until(deadline)/10, 5*time.Second)
		ctx, cancel := context.WithDeadlineCause(ctx, deadline.Add(-margin), errors.New("go test's -timeout is up"))
		t.Cleanup(cancel)
		return ctx
	}
	return ctx
}

// buildGopt returns the folder that it builds gopt in. Tests that don't call gopt can run if that fails.
func buildGopt(ctx context.Context, t *testing.T) string {
	const command = "github.com/gopt/gopt/cmd/gopt"
	dir := t.TempDir()
	output, err := exec.CommandContext(ctx, "go", "build", "-buildvcs=false", "-o", dir, command).CombinedOutput()
	if err != nil {
		t.Logf("gopt is not on PATH, and building it failed; try `go mod tidy`: %v\n%s", err, output)
	}
	return dir
}
