// Package lit runs the .ll files under testdata as tests. README.md says how to write one.
package lit

import (
	"context"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/gopt/gopt/internal/testing/testtool"
	"github.com/gopt/gopt/lit/internal/runner"
)

const (
	root = "../testdata"
	// timeLimit makes a command that hangs fail its own test, not the whole run.
	timeLimit = 3 * time.Minute
)

func TestLit(t *testing.T) {
	binDir := filepath.Dir(testtool.Gopt(t))
	for _, name := range findTests(t) {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			script, err := runner.Load(filepath.Join(root, name), runner.Config{BinDirs: []string{binDir}})
			if err != nil {
				t.Fatal(err)
			}
			if script.SkipReason != "" {
				t.Skip(script.SkipReason)
			}
			testtool.Require(t, script.Programs...)
			ctx, cancel := context.WithTimeout(t.Context(), timeLimit)
			defer cancel()
			if err := script.Run(ctx); err != nil {
				t.Fatal(err)
			}
		})
	}
}

func findTests(t *testing.T) []string {
	var names []string
	// The walk enters Inputs folders too, so that the test cache notices changes in them.
	err := fs.WalkDir(os.DirFS(root), ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil {
			return err
		}
		if !entry.IsDir() && filepath.Ext(name) == ".ll" && !slices.Contains(strings.Split(name, "/"), "Inputs") {
			names = append(names, name)
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
	if len(names) == 0 {
		t.Fatalf("no tests under %s", root)
	}
	return names
}
