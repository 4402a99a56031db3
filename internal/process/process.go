// Package process runs the programs of a shell script, so that they can be killed with all their descendants.
package process

import (
	"context"
	"errors"
	"fmt"
	"os/exec"
	"strings"
	"sync"
	"syscall"
	"time"

	"mvdan.cc/sh/v3/expand"
	"mvdan.cc/sh/v3/interp"
)

// An AbnormalExit is the status of a program that crashed or never started.
type AbnormalExit struct {
	status  interp.ExitStatus
	Crashed bool
}

func (e AbnormalExit) Error() string { return e.status.Error() }
func (e AbnormalExit) Unwrap() error { return e.status }

// gracePeriod is how long a program's children may keep its output open.
const gracePeriod = 3 * time.Second

// The statuses that Bash gives.
const (
	statusCannotRun = 126
	statusNotFound  = 127
	statusSignal    = 128 // plus the signal's number
)

// A Set runs a script's programs. The shell's own way would kill a program but not its children.
type Set struct {
	mutex   sync.Mutex
	closed  bool
	running sync.WaitGroup
	orphans []processTree // of programs that have ended before their children
}

// Run runs a program. If ctx ends first, it kills the program with all its descendants.
func (p *Set) Run(ctx context.Context, args []string) error {
	if !p.enter() {
		return context.Canceled
	}
	defer p.running.Done()
	handler := interp.HandlerCtx(ctx)
	path, err := interp.LookPathDir(handler.Dir, handler.Env, args[0])
	if err != nil {
		if strings.HasPrefix(args[0], "%") {
			err = fmt.Errorf("undefined substitution %s", args[0])
		}
		fmt.Fprintln(handler.Stderr, err)
		return AbnormalExit{status: statusNotFound}
	}
	cmd, tree, err := start(handler, path, args)
	if err != nil {
		fmt.Fprintln(handler.Stderr, err)
		return AbnormalExit{status: statusCannotRun}
	}
	stop := context.AfterFunc(ctx, tree.kill)
	err = cmd.Wait()
	if !stop() {
		return ctx.Err()
	}
	if tree.mayHaveOrphans() {
		p.mutex.Lock()
		p.orphans = append(p.orphans, tree)
		p.mutex.Unlock()
	}
	if exit, ok := errors.AsType[*exec.ExitError](err); ok {
		if status, crashed := crashStatus(exit.ProcessState); crashed {
			if status != interp.ExitStatus(statusSignal+syscall.SIGPIPE) { // its reader has said what went wrong
				fmt.Fprintf(handler.Stderr, "%s: %v\n", args[0], exit)
			}
			return AbnormalExit{status, true}
		}
		return interp.ExitStatus(min(exit.ExitCode(), 255))
	}
	if errors.Is(err, exec.ErrWaitDelay) {
		return nil // an orphan holds the output open
	}
	return err
}

func start(handler interp.HandlerContext, path string, args []string) (*exec.Cmd, processTree, error) {
	for delay := time.Millisecond; ; delay *= 2 {
		cmd := &exec.Cmd{
			Path: path, Args: args, Env: Environ(handler.Env), Dir: handler.Dir,
			Stdin: handler.Stdin, Stdout: handler.Stdout, Stderr: handler.Stderr, WaitDelay: gracePeriod,
		}
		tree, err := startTree(cmd)
		switch {
		case errors.Is(err, syscall.ETXTBSY) && delay < time.Second:
			// Another test's fork briefly holds a script that this test has just written: go.dev/issue/22315.
			time.Sleep(delay)
		case errors.Is(err, syscall.ENOEXEC) && path != "/bin/sh":
			// A script without #! is for the system's shell.
			path, args = "/bin/sh", append([]string{"sh", path}, args[1:]...)
		default:
			return cmd, tree, err
		}
	}
}

// enter reports whether a program may still start.
func (p *Set) enter() bool {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	if !p.closed {
		p.running.Add(1)
	}
	return !p.closed
}

// KillAll leaves no process behind. The context of every run must have ended.
func (p *Set) KillAll() {
	p.mutex.Lock()
	p.closed = true
	p.mutex.Unlock()
	p.running.Wait()
	for _, tree := range p.orphans {
		tree.kill()
	}
}

// Environ returns the shell's variables as a program's environment.
func Environ(env expand.Environ) []string {
	var list []string
	for name := range env.Each {
		// Each also yields the values that an inner scope hides.
		if v := env.Get(name); v.IsSet() && v.Exported && v.Kind == expand.String {
			list = append(list, name+"="+v.String())
		}
	}
	return list
}
