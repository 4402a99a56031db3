// Command gopt-lit runs regression tests that are written for LLVM's lit and FileCheck. See lit/README.md.
package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"slices"
	"syscall"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/gopt/gopt/internal/cmdline"
	"github.com/gopt/gopt/internal/interrupt"
	"github.com/gopt/gopt/lit"
)

const (
	exitFailed      = 1
	exitError       = 2
	exitInterrupted = 130
)

var errFailed = errors.New("a test failed")

func main() {
	// Otherwise `gopt-lit | head` would end the runner and leave the tests running.
	signal.Notify(make(chan os.Signal, 1), syscall.SIGPIPE)
	os.Exit(run(os.Args[1:], os.Stdout, os.Stderr))
}

func run(args []string, stdout, stderr io.Writer) (exitStatus int) {
	switch err := execute(args, stdout); {
	case err == nil:
		return 0
	case errors.Is(err, errFailed):
		return exitFailed
	case errors.Is(err, interrupt.ErrInterrupted):
		return exitInterrupted
	default:
		fmt.Fprintln(stderr, "gopt-lit:", err)
		return exitError
	}
}

func execute(args []string, stdout io.Writer) error {
	o, err := parseOptions(args)
	switch {
	case err != nil:
		return fmt.Errorf("%w; see gopt-lit -help", err)
	case o.help:
		_, err = io.WriteString(stdout, usage())
		return err
	case o.version:
		_, err = fmt.Fprintln(stdout, "gopt-lit", cmdline.Version())
		return err
	}
	tests, err := o.config.Find(o.paths...)
	if err != nil {
		return err
	}
	found := len(tests)
	if tests = slices.DeleteFunc(tests, o.excludes); len(tests) == 0 {
		return fmt.Errorf("the filter leaves none of the %d tests", found)
	}
	console := stdout
	if o.junit == cmdline.StandardStream {
		console = io.Discard
	}
	outcomes, err := runTests(tests, o.jobs, newReporter(console, len(tests), o.verbose))
	if err == nil && o.junit != "" {
		err = cmdline.Write(o.junit, stdout, func(w io.Writer) error { return writeJUnit(w, outcomes) })
	}
	if err == nil && slices.ContainsFunc(outcomes, func(o outcome) bool { return o.Status.Failed() }) {
		return errFailed
	}
	return err
}

// An outcome is a test's result with its name.
type outcome struct {
	path string
	lit.Result
}

// runTests returns the outcomes in the order of the tests.
func runTests(tests []lit.Test, jobs int, r *reporter) ([]outcome, error) {
	ctx, release := interrupt.Hold(context.Background())
	defer release()
	start := time.Now()
	outcomes := make([]outcome, len(tests))
	var workers errgroup.Group
	workers.SetLimit(jobs)
	for i, test := range tests {
		workers.Go(func() error {
			if ctx.Err() == nil {
				r.started(test.Path)
				outcomes[i] = outcome{test.Path, test.Run(ctx)}
			}
			if ctx.Err() == nil {
				r.finished(outcomes[i])
			}
			return context.Cause(ctx)
		})
	}
	err := workers.Wait()
	r.summarize(time.Since(start))
	return outcomes, err
}
