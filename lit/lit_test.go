package lit_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/gopt/gopt/internal/testing/testtool"
	"github.com/gopt/gopt/lit"
)

// TestLit runs gopt's own tests.
func TestLit(t *testing.T) {
	testtool.Slow(t)
	lit.Config{
		BinDirs:   []string{filepath.Dir(testtool.Gopt(t))},
		TimeLimit: 3 * time.Minute,
		Strict:    os.Getenv("CI") != "",
	}.Run(t, "../testdata")
}

// TestRun runs itself as a child, to see how `go test` reports each status.
func TestRun(t *testing.T) {
	const variable = "LIT_TEST_FOLDER"
	if dir := os.Getenv(variable); dir != "" {
		lit.Config{GoptDir: dir}.Run(t, dir)
		return
	}
	tests := []struct{ name, text, want string }{
		{"pass.ll", "RUN: true", "PASS"},
		{"fail.c", "RUN: false", "FAIL"},
		{"skip.rs", "REQUIRES: false\nRUN: false", "SKIP"},
		{"xfail.cc", "XFAIL: *\nRUN: false", "PASS"},
		{"xpass.cpp", "XFAIL: *\nRUN: true", "FAIL"},
		{"empty.ll", "", "FAIL"},
	}
	dir := t.TempDir()
	for _, test := range tests {
		if err := os.WriteFile(filepath.Join(dir, test.name), []byte(test.text), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	t.Setenv(variable, dir)
	output, err := exec.Command(os.Args[0], "-test.run=^TestRun$", "-test.v").CombinedOutput()
	for _, test := range tests {
		want := "--- " + test.want + ": TestRun/" + test.name
		if err == nil || !strings.Contains(string(output), want) {
			t.Errorf("got error %v, and want %q in:\n%s", err, want, output)
		}
	}
}
