//go:build unix

package cmdline

import (
	"fmt"
	"io"
	"os"
	"os/exec"
	"os/signal"
	"syscall"
	"testing"
	"time"
)

const signalVariable = "GOPT_TEST_SIGNAL"

// writeAndSignal is the child process: it gets a signal while it replaces out.ll.
func writeAndSignal(s syscall.Signal, pauses int) error {
	return writeFile("out.ll", func(w io.Writer) error {
		if err := syscall.Kill(os.Getpid(), s); err != nil {
			return err
		}
		for range pauses {
			if _, err := w.Write(nil); err != nil {
				return err
			}
			time.Sleep(time.Millisecond)
		}
		return writeNew(w)
	})
}

func TestSignalLeavesNoTemporaryFile(t *testing.T) {
	var s syscall.Signal
	var pauses int
	if _, err := fmt.Sscan(os.Getenv(signalVariable), &s, &pauses); err == nil {
		must(t, writeAndSignal(s, pauses))
		return
	}
	self, err := os.Executable()
	must(t, err)
	run := func(t *testing.T, script string, s syscall.Signal, pauses int) (syscall.WaitStatus, string) {
		t.Chdir(t.TempDir())
		must(t, os.WriteFile("out.ll", []byte("old"), 0o666))
		child := exec.CommandContext(t.Context(), "sh", "-c", script, "sh", self, "-test.run=^TestSignalLeaves")
		child.Env = append(os.Environ(), fmt.Sprintf("%s=%d %d", signalVariable, s, pauses))
		said, err := child.CombinedOutput()
		if child.ProcessState == nil {
			t.Fatal(err)
		}
		wantOnlyOutput(t)
		return child.ProcessState.Sys().(syscall.WaitStatus), string(said)
	}
	for _, s := range []syscall.Signal{syscall.SIGINT, syscall.SIGTERM, syscall.SIGHUP} {
		t.Run(s.String(), func(t *testing.T) {
			// A child inherits a signal that is ignored, as in a background job, but not one that is caught.
			caught := make(chan os.Signal, 1)
			signal.Notify(caught, s)
			defer signal.Stop(caught)
			if status, said := run(t, `exec "$@"`, s, 30_000); status.Signal() != s || said != "" {
				t.Errorf("the process ended with status %#x, and said %q", status, said)
			}
			wantContent(t, "out.ll", "old")
		})
	}
	t.Run("nohup", func(t *testing.T) {
		if status, said := run(t, `trap "" HUP; exec "$@"`, syscall.SIGHUP, 50); status != 0 {
			t.Errorf("the process ended with status %#x, and said %q", status, said)
		}
		wantContent(t, "out.ll", "new")
	})
}
