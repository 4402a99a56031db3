//go:build unix

package main

import (
	"errors"
	"io"
	"os"
	"os/exec"
	"os/signal"
	"runtime"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/gopt/gopt/internal/testing/testtool"
)

func TestPrograms(t *testing.T) {
	for _, test := range []struct {
		line   string
		status int
	}{
		{`not --crash sh -c 'kill -9 $$'`, 0},
		{`not sh -c 'kill -9 $$'`, 1},
		{`not --crash sh -c 'exit 137'`, 1},
		{`not sh -c 'exit 255'`, 0},
		{`not --crash true`, 1},
		{`not --crash absent`, 1},
		{`echo 'exit 3' > a && chmod +x a && cp a b && not ./b`, 0},
		{`echo 'a b' > a && echo ab | diff -w a - && not diff -w a %s`, 0},
		{`not diff -w absent %s`, 1},
		{`mkdir -p a/b && chmod 0 a`, 0},
	} {
		enter(t, files{"a.c": "RUN: " + test.line})
		if output, status := runCommand("."); status != test.status {
			t.Errorf("%s: got status %d:\n%s", test.line, status, output)
		}
	}
}

// TestNothingIsLeft has a test's descendants hold a pipe open, which ends only when they all have.
func TestNothingIsLeft(t *testing.T) {
	program := testtool.Command(t, "gopt-lit")
	const child = `echo > "$TMPDIR/litter"; exec > %S/pipe 2>&1; sleep 600 & echo;`
	for _, test := range []struct {
		name, line, option string
		signal             os.Signal
		want               string
	}{
		{"orphan", `sh -c '` + child + `'`, "-v", nil, "exit status 0"},
		{"time limit", `sh -c '` + child + ` wait' | count 0`, "-timeout=2s", nil, "exit status 1"},
		{"Ctrl-C", `sh -c '` + child + ` wait'`, "-v", os.Interrupt, "signal: interrupt"},
		{"another group", `bash -mc '` + child + ` wait'`, "-v", syscall.SIGTERM, "signal: terminated"},
	} {
		t.Run(test.name, func(t *testing.T) {
			if test.name == "another group" && runtime.GOOS != "linux" {
				t.Skip("needs /proc")
			}
			if test.signal != nil && signal.Ignored(test.signal) {
				t.Skip("the signal is ignored, as in a background job")
			}
			enter(t, files{"a.c": "RUN: " + test.line})
			if err := syscall.Mkfifo("pipe", 0o666); err != nil {
				t.Fatal(err)
			}
			temp := t.TempDir()
			cmd := exec.Command(program, test.option, ".")
			var output strings.Builder
			cmd.Env, cmd.Stdout = append(os.Environ(), "TMPDIR="+temp), &output
			if err := cmd.Start(); err != nil {
				t.Fatal(err)
			}
			ended := make(chan error, 1)
			go func() { ended <- drainPipe(cmd.Process, test.signal) }()
			select {
			case err := <-ended:
				if err != nil {
					t.Error(err)
				}
			case <-time.After(time.Minute):
				t.Fatal("a process is left")
			}
			if err := cmd.Wait(); cmd.ProcessState.String() != test.want {
				t.Errorf("got %v, want %s:\n%s", err, test.want, &output)
			}
			if left, err := os.ReadDir(temp); err != nil || len(left) > 0 {
				t.Errorf("files are left: %v, %v", left, err)
			}
		})
	}
}

// drainPipe reads the pipe to its end. After the first byte, it sends the signal, if there is one.
func drainPipe(process *os.Process, s os.Signal) error {
	pipe, err := os.Open("pipe")
	if err != nil {
		return err
	}
	if _, err = pipe.Read(make([]byte, 1)); err == nil && s != nil {
		err = process.Signal(s)
	}
	_, readErr := io.Copy(io.Discard, pipe)
	return errors.Join(err, readErr, pipe.Close())
}
