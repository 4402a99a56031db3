package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"mvdan.cc/sh/v3/interp"
	"mvdan.cc/sh/v3/syntax"

	"github.com/gopt/gopt/internal/process"
	"github.com/gopt/gopt/ir"
)

// command is the user's test.
type command struct {
	script         *syntax.File
	timeout        time.Duration
	runs, timeouts atomic.Int64
}

func newCommand(line string, timeout time.Duration) (*command, error) {
	script, err := parseCommand(line)
	return &command{script: script, timeout: timeout}, err
}

// failure is the test's verdict against a module, as opposed to trouble in running it.
type failure string

func (f failure) Error() string { return string(f) }

func isFailure(err error) bool {
	_, ok := errors.AsType[failure](err)
	return ok
}

func (c *command) passes(ctx context.Context, module string) (bool, error) {
	err := c.run(ctx, module, io.Discard)
	if isFailure(err) {
		return false, nil
	}
	return err == nil, err
}

// run gives the command a copy of a module, in a directory of its own for whatever it writes beside that.
func (c *command) run(ctx context.Context, module string, output io.Writer) error {
	dir, err := os.MkdirTemp("", "gopt-reduce-")
	if err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(dir) }() // what a test has made undeletable is no reason to stop
	path := filepath.Join(dir, "candidate.ll")
	if err := os.WriteFile(path, []byte(module), 0o600); err != nil {
		return err
	}
	var programs process.Set
	defer programs.KillAll()
	shell, err := interp.New(
		interp.Params("--", path),
		interp.StdIO(nil, output, output),
		interp.ExecHandlers(func(interp.ExecHandlerFunc) interp.ExecHandlerFunc { return programs.Run }),
	)
	if err != nil {
		return err
	}
	limited, cancel := context.WithCancel(ctx)
	defer cancel()
	if c.timeout > 0 {
		defer time.AfterFunc(c.timeout, cancel).Stop()
	}
	c.runs.Add(1)
	err = shell.Run(limited, c.script)
	switch status, hasExited := errors.AsType[interp.ExitStatus](err); {
	case ctx.Err() != nil:
		return ctx.Err()
	case limited.Err() != nil: // even where ! makes a success of being killed
		c.timeouts.Add(1)
		return failure(fmt.Sprintf("it takes more than %s (see -timeout)", c.timeout))
	case hasExited:
		return failure(fmt.Sprintf("it exits with status %d", status))
	}
	return err
}

// tail keeps the end of what the commands of a pipeline write.
type tail struct {
	mutex sync.Mutex
	text  []byte
}

func (t *tail) Write(data []byte) (int, error) {
	const maxBytes = 2000
	t.mutex.Lock()
	defer t.mutex.Unlock()
	t.text = append(t.text, data...)
	t.text = t.text[max(len(t.text)-maxBytes, 0):]
	return len(data), nil
}

// quote returns the text as the end of a message.
func (t *tail) quote() (quoted string) {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	for line := range strings.Lines(string(t.text)) {
		quoted += "\n  " + ir.Printable(strings.TrimRight(line, "\r\n"))
	}
	if quoted != "" {
		quoted = ". Its output ends:" + quoted
	}
	return quoted
}
