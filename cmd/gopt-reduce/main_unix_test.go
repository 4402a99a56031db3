//go:build unix

package main

import (
	"io"
	"os"
	"strings"
	"syscall"
	"testing"
)

func TestScriptGetsThePath(t *testing.T) {
	enter(t)
	write(t, "my test.sh", "#!/bin/sh\ngrep -q mul \"$1\"\n")
	if status, _, stderr := gopt(t.Context(), "-test", "my test.sh", "in.ll"); status != 0 || read("reduced.ll") != reduced {
		t.Errorf("status %d: %s", status, stderr)
	}
}

func TestTimeLimitKillsGrandchildren(t *testing.T) {
	enter(t)
	if err := syscall.Mkfifo("pipe", 0o600); err != nil {
		t.Fatal(err)
	}
	// The pipe ends only when the process that holds it does.
	ended := make(chan error)
	go func() {
		pipe, err := os.Open("pipe")
		if err == nil {
			_, err = io.ReadAll(pipe)
			_ = pipe.Close()
		}
		ended <- err
	}()
	status, _, stderr := gopt(t.Context(), "-timeout=2s", "-test", "! sh -c 'sleep 3600 > pipe & wait'", "in.ll")
	if err := <-ended; err != nil || status != exitFailure || !strings.Contains(stderr, "more than 2s") {
		t.Errorf("%v, status %d: %s", err, status, stderr)
	}
}
