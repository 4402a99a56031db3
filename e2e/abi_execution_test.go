package e2e

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/gopt/gopt/internal/abitest"
	"github.com/gopt/gopt/internal/testtool"
	"github.com/gopt/gopt/internal/triple"
)

// For a long run, set GOPT_ABI_CALLS=500.
func TestLoweredCallsDeliverEveryMember(t *testing.T) {
	testtool.Require(t, "clang-22", "llc-22", "ld.lld-22")
	count, err := strconv.Atoi(os.Getenv("GOPT_ABI_CALLS"))
	if err != nil {
		count = 20
	}
	for _, target := range slices.Concat(abitest.Targets(), explicitConventions()) {
		if strings.HasPrefix(target.Triple, "wasm") || slices.Contains(target.Flags, "-mavx512f") {
			continue // qemu runs neither
		}
		t.Run(target.Name, func(t *testing.T) {
			t.Parallel()
			checkCalls(t, target, count)
		})
	}
}

// explicitConventions returns the variants that name a convention other than their target's, as win64cc does.
func explicitConventions() []abitest.Target {
	return slices.DeleteFunc(abitest.Variants(), func(v abitest.Target) bool { return v.CallingConv == "" })
}

func checkCalls(t *testing.T, target abitest.Target, count int) {
	if parsed := triple.Parse(target.Triple); parsed.IsWindows() || parsed.IsApple() {
		target.Triple += "-elf" // keeps the convention, in a file that Linux runs
	}
	launcher := launcherFor(target)
	testtool.Require(t, launcher...)
	program := newABIProgram(target, count)
	dir := t.TempDir()
	cObject, irObject, executable := filepath.Join(dir, "c.o"), filepath.Join(dir, "ir.o"), filepath.Join(dir, "calls")
	testtool.Run(t, program.cSource(), "clang-22", append(target.ClangArgs(), "-O1", "-ffreestanding", "-fno-pic",
		"-fno-strict-aliasing", "-fno-stack-protector", "-Itestdata/abi", "-xc", "-c", "-", "-o", cObject)...)
	run := func(module string) (arrived map[string]bool, err error) {
		testtool.Run(t, module, "llc-22", "-O1", "-filetype=obj", "-o", irObject)
		testtool.Run(t, "", "ld.lld-22", cObject, irObject, "-o", executable)
		return runCalls(t, append(launcher, executable))
	}

	sample := testtool.Run(t, "void defined0(void) {}", "clang-22",
		append(target.ClangArgs(), "-S", "-emit-llvm", "-xc", "-", "-o", "-")...)
	module := targetLines(parseSignatures(t, sample)) + program.irSource()
	arrived, err := run(testtool.Run(t, module, testtool.Gopt(t), "-passes=abi", "-verify-each"))
	if err != nil {
		t.Errorf("the program ended with %v after %d calls", err, len(arrived))
	}
	judged := 0
	for n, prototype := range program.prototypes {
		// Where clang's own caller and callee disagree, there is nothing to match.
		if !arrived[strconv.Itoa(n)+" "+cCallsC] {
			t.Logf("%d: C can't call C: %s", n, prototype)
			continue
		}
		judged++
		for _, direction := range []string{cCallsIR, irCallsC} {
			if !arrived[strconv.Itoa(n)+" "+direction] {
				t.Errorf("%d %s: a value arrived wrong: %s", n, direction, prototype)
			}
		}
	}
	t.Logf("judged %d of %d signatures in both directions", judged, count)
	if judged < count*4/5 {
		t.Error("that is too few")
	}

	arrived, err = run(module)
	for n := range count {
		if id := strconv.Itoa(n) + " "; arrived[id+cCallsC] && (!arrived[id+cCallsIR] || !arrived[id+irCallsC]) {
			return
		}
	}
	t.Errorf("no call goes wrong without the pass, so the test shows nothing (%v)", err)
}

// runCalls returns, by the name of each call that ended, whether all its values arrived.
func runCalls(t *testing.T, command []string) (map[string]bool, error) {
	cmd := exec.CommandContext(t.Context(), command[0], command[1:]...)
	cmd.Dir = t.TempDir() // for a core file
	printed, err := cmd.Output()
	arrived := map[string]bool{}
	for _, line := range callLine.FindAllStringSubmatch(string(printed), -1) {
		arrived[line[1]] = !strings.Contains(line[2], "X")
	}
	return arrived, err
}

var callLine = regexp.MustCompile(`(\d+ \S+) ([.X]*)\n`)

// launcherFor returns the emulator that a target's programs need here, if any.
func launcherFor(target abitest.Target) []string {
	arch := triple.Parse(target.Triple).Arch
	switch {
	case arch == "x86_64" && len(target.Flags) == 0 && runtime.GOOS == "linux" && runtime.GOARCH == "amd64":
		return nil
	case strings.HasPrefix(arch, "arm"):
		arch = "arm"
	}
	return []string{"qemu-" + strings.Replace(arch, "powerpc", "ppc", 1)}
}
