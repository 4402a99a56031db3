package e2e

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/gopt/gopt/internal/testing/testtool"
)

func TestFullDiskGivesOneLineAndKeepsTheOldFile(t *testing.T) {
	input := `@g = global [100000 x i8] c"` + strings.Repeat("x", 100_000) + `"`
	for script, want := range map[string]string{
		`"$0" -o /dev/full`:           "/dev/full: no space left on device",
		`"$0" >/dev/full`:             "<stdout>: no space left on device",
		`ulimit -f 8; "$0" -o old.ll`: "old.ll: file too large",
		`ulimit -f 8; "$0" -o new.ll`: "new.ll: file too large",
	} {
		shell := exec.CommandContext(t.Context(), "sh", "-c", script, testtool.Gopt(t))
		shell.Dir, shell.Stdin = t.TempDir(), strings.NewReader(input)
		old := filepath.Join(shell.Dir, "old.ll")
		if err := os.WriteFile(old, []byte("old"), 0o666); err != nil {
			t.Fatal(err)
		}
		said, err := shell.CombinedOutput()
		if shell.ProcessState.ExitCode() != 1 || string(said) != "gopt: error: cannot write "+want+"\n" {
			t.Errorf("%s: got error %v, and %q", script, err, said)
		}
		entries, _ := os.ReadDir(shell.Dir)
		if text, err := os.ReadFile(old); string(text) != "old" || len(entries) != 1 {
			t.Errorf("%s: left %v, with %q (%v) in old.ll", script, entries, text, err)
		}
	}
}

func TestTuningYieldsToAMemoryLimit(t *testing.T) {
	line := `@g = global i8 0` + "\n"
	input := filepath.Join(t.TempDir(), "in.ll")
	if err := os.WriteFile(input, []byte(line+strings.Repeat("; a comment\n", 4<<20)), 0o666); err != nil {
		t.Fatal(err)
	}
	// The 48 MB of text fit, and eight times as much for huge pages would not.
	got := testtool.Run(t, "", "sh", "-c", `ulimit -d 300000; "$0" -j2 "$1"`, testtool.Gopt(t), input)
	wantSame(t, "the output", got, line)
}

// With libc, each thread reserves 72 MB, and ulimit -v leaves nothing for the module.
func TestCommandNeverLinksLibc(t *testing.T) {
	imports := testtool.Run(t, "", "env", "CGO_ENABLED=1", "go", "list", "-deps", "../cmd/gopt")
	if !strings.Contains(imports, "\nruntime\n") || strings.Contains(imports, "\nruntime/cgo\n") {
		t.Errorf("want runtime and no runtime/cgo among:\n%s", imports)
	}
}
