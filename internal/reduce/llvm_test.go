package reduce

import (
	"os"
	"os/exec"
	"strings"
	"testing"

	"github.com/gopt/gopt/internal/testing/testtool"
	"github.com/gopt/gopt/irtext"
)

// checkCandidates has LLVM read what each step makes of all its items and of each half, and returns how many texts that was.
func checkCandidates(t *testing.T, assembler, text string, steps []step) (checked int) {
	t.Helper()
	m := mustParse(t, text)
	r := &reducer{dialect: m.Dialect, rules: rulesOf(m), best: irtext.FormatModule(m)}
	for _, s := range steps {
		count, err := r.count(s)
		if err != nil {
			t.Fatal(err)
		}
		for _, chunk := range [][2]int{{0, count}, {0, count / 2}, {count / 2, count}}[:testtool.Scaled(3, 1)] {
			candidate := r.candidate(r.best, s, chunk[0], chunk[1], sweepSteps)
			if r.isRuledOut(candidate) || !r.isValid(candidate) {
				continue
			}
			r.ruleOut(candidate)
			checked++
			if strings.Count(candidate, "poison") > strings.Count(text, "poison") {
				t.Errorf("%s %v adds poison:\n%s", s.name, chunk, candidate)
			}
			cmd := exec.CommandContext(t.Context(), assembler, "-disable-output")
			cmd.Stdin = strings.NewReader(candidate)
			if said, err := cmd.CombinedOutput(); err != nil || len(said) > 0 { // faults in debug info are only warnings
				t.Errorf("%s %v: %v\n%s", s.name, chunk, err, said)
			}
		}
	}
	return checked
}

func TestLLVMAcceptsCandidates(t *testing.T) {
	for _, release := range []string{"14", "22"} { // llvm-as-14 refuses ptr
		t.Run(release, func(t *testing.T) {
			t.Parallel()
			testtool.Require(t, "clang-"+release, "llvm-as-"+release)
			text := testtool.Run(t, "", "clang-"+release, "--target=x86_64-linux-gnu", "-g", "-O1", "-S", "-emit-llvm", "-o-", "testdata/shapes.cpp")
			if checked := checkCandidates(t, "llvm-as-"+release, text, steps); checked < 15 {
				t.Errorf("only %d candidates were valid", checked)
			}
		})
	}
}

func TestLLVMAcceptsCandidatesOfRareFeatures(t *testing.T) {
	testtool.Require(t, "llvm-as-22")
	text, err := os.ReadFile("testdata/rare.ll")
	if err != nil {
		t.Fatal(err)
	}
	for module := range strings.SplitSeq(string(text), "; ---\n") {
		if checkCandidates(t, "llvm-as-22", module, steps) == 0 {
			t.Errorf("no candidate was valid for:\n%s", module)
		}
	}
}
