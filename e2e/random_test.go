package e2e

import (
	"context"
	"errors"
	"fmt"
	"os/exec"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/gopt/gopt/internal/testing/testtool"
)

// The seed also picks the release of clang, -g or not, and whether clang optimises first.
// For a long run, set GOPT_CSMITH=2000.
func TestRandomProgramsBehaveAsBefore(t *testing.T) {
	testtool.Require(t, "csmith", "clang-14", "clang-22")
	var ran, skipped atomic.Int32
	t.Cleanup(func() {
		// A few of csmith's programs run for too long, and -run may pick just one of those.
		if skipped.Load() > 1+ran.Load() {
			t.Errorf("%d programs ran for too long, and only %d were compared", skipped.Load(), ran.Load())
		}
	})
	eachSeed(t, "GOPT_CSMITH", 8, func(t *testing.T, seed int) {
		clang := []string{"clang-22", "clang-14"}[seed%2]
		debug := []string{"-g0", "-g"}[seed/2%2]
		level := []string{"-O1 -Xclang -disable-llvm-passes", "-O2"}[seed/4%2]
		options := append(strings.Fields(level), debug, csmithHeaders, "-fno-strict-aliasing", "-w", "-S", "-emit-llvm",
			"-o", "-", randomProgram(t, seed))
		before := testtool.Run(t, "", clang, options...)
		want, ends := checksum(t, clang, "-O0", before, time.Second)
		if !ends {
			skipped.Add(1)
			t.Skip("the program runs for too long")
		}
		ran.Add(1)
		for _, pipeline := range []string{"default", "default<O2>"} {
			after := runGopt(t, before, "-passes="+pipeline, "-verify-each")
			if got, ends := checksum(t, clang, "-O2", after, 20*time.Second); got != want {
				t.Errorf("%s %s %s, %s: got %q (in time: %t), want %q", clang, level, debug, pipeline, got, ends, want)
			}
		}
	})
}

// checksum returns what a module's program prints, and whether it ends in time. Any other failure ends the test.
func checksum(t *testing.T, clang, level, module string, limit time.Duration) (string, bool) {
	t.Helper()
	program := filepath.Join(t.TempDir(), "program")
	testtool.Run(t, module, clang, "-w", level, "-x", "ir", "-", "-o", program)
	ctx, cancel := context.WithTimeout(t.Context(), limit)
	defer cancel()
	printed, err := exec.CommandContext(ctx, program).Output()
	if err != nil && errors.Is(ctx.Err(), context.DeadlineExceeded) {
		return "", false
	}
	if err != nil || !strings.HasPrefix(string(printed), "checksum = ") {
		t.Fatalf("after %s %s, the program prints %q and ends with error %v", clang, level, printed, err)
	}
	return string(printed), true
}

// For a long run, set GOPT_STRESS=2000.
func TestRandomModulesStayValid(t *testing.T) {
	testtool.Require(t, "llvm-stress-14", "llvm-stress-22", "opt-14", "opt-22")
	eachSeed(t, "GOPT_STRESS", 40, func(t *testing.T, seed int) {
		release := []string{"22", "14"}[seed%2]
		before := testtool.Run(t, "", "llvm-stress-"+release,
			fmt.Sprint("-seed=", seed), fmt.Sprint("-size=", 50+seed%7*100))
		after := runGopt(t, before, []string{"-passes=default", "-O2"}[seed/2%2], "-verify-each", "-llvm-version="+release)
		testtool.Run(t, after, "opt-"+release, "-passes=verify", "-disable-output")
	})
}
