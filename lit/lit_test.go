package lit_test

import (
	"os"
	"path/filepath"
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
