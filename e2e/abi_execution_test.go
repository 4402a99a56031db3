package e2e

import (
	"bytes"
	"encoding/binary"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/gopt/gopt/internal/base/triple"
	"github.com/gopt/gopt/internal/testing/abitest"
	"github.com/gopt/gopt/internal/testing/testtool"
)

const usualCalls = 20

// For a long run, set GOPT_ABI_CALLS=500.
func TestLoweredCallsDeliverEveryMember(t *testing.T) {
	count := setting("GOPT_ABI_CALLS", usualCalls)
	forEachRunnable(t, func(t *testing.T, target abitest.Target) { checkCalls(t, target, count) })
}

// The targets that qemu doesn't run, and those that lld doesn't link.
var (
	notEmulated = []string{"wasm32", "wasm64", "x86-64-avx512", "loongarch32"}
	notLinked   = []string{"powerpc64-elfv1", "sparc"}
)

func forEachRunnable(t *testing.T, check func(*testing.T, abitest.Target)) {
	testtool.Require(t, "clang-22", "llc-22", "ld.lld-22")
	for _, target := range slices.Concat(abitest.Targets(), explicitConventions()) {
		if slices.Contains(notEmulated, target.Name) || slices.Contains(notLinked, target.Name) {
			continue
		}
		t.Run(target.Name, func(t *testing.T) {
			t.Parallel()
			check(t, target)
		})
	}
}

// explicitConventions returns the variants that name a convention other than their target's, as win64cc does.
func explicitConventions() []abitest.Target {
	return slices.DeleteFunc(abitest.Variants(), func(v abitest.Target) bool { return v.CallingConv == "" })
}

// build compiles the C half. It returns the IR half, and a function that links and runs a version of that.
func (p *abiProgram) build(t *testing.T) (module string, run func(module string) (arrived []bool)) {
	target := p.target
	if parsed := triple.Parse(target.Triple); parsed.IsWindows() || parsed.IsApple() {
		target.Triple += "-elf" // keeps the convention, in a file that Linux runs
	}
	launcher := launcherFor(target)
	testtool.Require(t, launcher...)
	dir := t.TempDir()
	cObject, irObject, executable := filepath.Join(dir, "c.o"), filepath.Join(dir, "ir.o"), filepath.Join(dir, "calls")
	compileObject(t, target, p.cSource(), cObject, "clang-22", append(target.ClangArgs(), level(target),
		"-ffreestanding", "-fno-pic", "-fno-strict-aliasing", "-fno-stack-protector", "-Itestdata/abi", "-xc", "-c", "-")...)
	run = func(module string) []bool {
		compileObject(t, target, module, irObject, "llc-22", append(llcArgs(target), level(target), "-filetype=obj")...)
		testtool.Run(t, "", "ld.lld-22", "--entry=_start", cObject, irObject, "-o", executable)
		return runCalls(t, append(launcher, executable), len(p.prototypes)*len(directions))
	}

	sample := testtool.Run(t, "void defined0(void) {}", "clang-22",
		append(target.ClangArgs(), "-S", "-emit-llvm", "-xc", "-", "-o", "-")...)
	return targetLines(parse(t, sample)) + p.irSource(), run
}

func checkCalls(t *testing.T, target abitest.Target, count int) {
	program := newABIProgram(target, count)
	module, run := program.build(t)
	lowered := run(runGopt(t, module, "-passes=abi", "-llvm-version=22", "-verify-each"))
	judged := 0
	for call, arrived := range lowered {
		signature, direction := call/len(directions), call%len(directions)
		// Where clang's own caller and callee disagree, there is nothing to match.
		if direction == 0 || !lowered[call-direction] {
			continue
		}
		if judged++; !arrived {
			t.Errorf("%s wrongly: %s", directions[direction], program.prototypes[signature])
		}
	}
	t.Logf("judged %d of %d calls", judged, 2*count)
	if judged < 2*count*4/5 {
		t.Error("the test shows too little")
	}
	// Among hundreds of signatures that are not lowered, some crash llc.
	if count <= usualCalls && slices.Equal(run(module), lowered) {
		t.Error("the calls fare as well without the pass")
	}
}

// runCalls returns for each call whether all its values arrived. After one that crashes, it goes on with the next.
func runCalls(t *testing.T, command []string, calls int) (arrived []bool) {
	dir := t.TempDir() // for core files
	for len(arrived) < calls {
		cmd := exec.CommandContext(t.Context(), command[0], command[1:]...)
		cmd.Dir, cmd.Stdin = dir, bytes.NewReader(binary.LittleEndian.AppendUint32(nil, uint32(len(arrived))))
		printed, err := cmd.Output()
		for line := range strings.Lines(string(printed)) {
			arrived = append(arrived, strings.Trim(line, ".") == "\n")
		}
		if cmd.ProcessState == nil {
			t.Fatal(err)
		}
		if len(arrived) < calls {
			arrived = append(arrived, false)
		}
	}
	return arrived
}

// launcherFor returns the emulator that a target's programs need here, if any.
func launcherFor(target abitest.Target) []string {
	arch := triple.Parse(target.Triple).Arch
	switch {
	case arch == "x86_64" && len(target.Flags) == 0 && runtime.GOOS == "linux" && runtime.GOARCH == "amd64":
		return nil
	case strings.HasPrefix(arch, "arm"):
		arch = "arm"
	case triple.Parse(target.Triple).IsN32():
		arch = strings.Replace(arch, "64", "n32", 1)
	case arch == "sparcv9":
		arch = "sparc64"
	}
	return []string{"qemu-" + strings.Replace(arch, "powerpc", "ppc", 1)}
}
