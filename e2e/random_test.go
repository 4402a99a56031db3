package e2e

import (
	"fmt"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/gopt/gopt/internal/testtool"
)

// The seed also picks the release of clang, -g or not, and whether clang optimises first.
// For a long run, set GOPT_CSMITH=2000.
func TestRandomProgramsBehaveAsBefore(t *testing.T) {
	testtool.Require(t, "csmith", "clang-14", "clang-22")
	eachSeed(t, "GOPT_CSMITH", 8, func(t *testing.T, seed int) {
		clang := []string{"clang-22", "clang-14"}[seed%2]
		debug := []string{"-g0", "-g"}[seed/2%2]
		level := []string{"-O1 -Xclang -disable-llvm-passes", "-O2"}[seed/4%2]
		options := append(strings.Fields(level), debug, csmithHeaders, "-fno-strict-aliasing", "-w", "-S", "-emit-llvm",
			"-o", "-", randomProgram(t, seed))
		before := testtool.Run(t, "", clang, options...)
		after := runGopt(t, before, "-passes=default", "-verify-each")
		want, ends := checksum(t, clang, "-O0", before, "1")
		if !ends {
			t.Skip("the program runs for too long")
		}
		if got, _ := checksum(t, clang, "-O2", after, "20"); got != want {
			t.Errorf("%s %s %s: got %q, want %q", clang, level, debug, got, want)
		}
	})
}

// checksum returns what a module's program prints, and whether it ends well within some seconds.
func checksum(t *testing.T, clang, level, module, seconds string) (string, bool) {
	t.Helper()
	program := filepath.Join(t.TempDir(), "program")
	testtool.Run(t, module, clang, "-w", level, "-x", "ir", "-", "-o", program)
	printed, err := exec.CommandContext(t.Context(), "timeout", seconds, program).Output()
	return string(printed), err == nil
}

// For a long run, set GOPT_STRESS=2000.
func TestRandomModulesStayValid(t *testing.T) {
	testtool.Require(t, "llvm-stress-14", "llvm-stress-22", "opt-14", "opt-22")
	eachSeed(t, "GOPT_STRESS", 40, func(t *testing.T, seed int) {
		release := []string{"22", "14"}[seed%2]
		before := testtool.Run(t, "", "llvm-stress-"+release,
			fmt.Sprint("-seed=", seed), fmt.Sprint("-size=", 50+seed%7*100))
		after := runGopt(t, before, "-passes=default", "-verify-each", "-llvm-version="+release)
		testtool.Run(t, after, "opt-"+release, "-passes=verify", "-disable-output")
	})
}
