package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"

	"github.com/gopt/gopt/internal/cmdline"
	"github.com/gopt/gopt/internal/reduce"
	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irtext"
	"github.com/gopt/gopt/irutil"
)

func reduceFile(ctx context.Context, o options, stdin io.Reader, stdout, stderr io.Writer) error {
	test, err := newCommand(o.test, o.timeout)
	if err != nil {
		return err
	}
	if o.input == cmdline.StandardStream && isRedirectedFrom(stdin, o.output) {
		return errOutputIsInput
	}
	var m *ir.Module
	err = unlessCanceled(ctx, func() (err error) { // a terminal may keep it waiting
		m, err = readModule(o.input, stdin, stderr)
		return err
	})
	if err != nil {
		return err
	}
	if err := checkCommand(ctx, test, m.Source, stderr); err != nil {
		return err
	}
	out := newOutput(o.output, stdout)
	status := newStatus(stderr, o.quiet, test, m.Source.Text)
	best, err := reduce.Module(ctx, m, reduce.Options{
		Test: test.passes,
		Jobs: o.jobs,
		Report: func(p reduce.Progress) error {
			status.update(p)
			return out.update(p.Best)
		},
	})
	status.clear()
	if best == "" || err != nil && !errors.Is(err, context.Canceled) {
		return err
	}
	if err := out.finish(best); err != nil {
		return err
	}
	status.summarize(best, o.output, err != nil)
	return err
}

func isRedirectedFrom(stdin io.Reader, path string) bool {
	file, ok := stdin.(*os.File)
	if !ok {
		return false
	}
	in, inErr := file.Stat()
	out, outErr := os.Stat(path)
	return inErr == nil && outErr == nil && in.Mode().IsRegular() && os.SameFile(in, out)
}

// unlessCanceled gives up on work that is still going on when ctx ends.
func unlessCanceled(ctx context.Context, work func() error) error {
	var err error
	done := make(chan struct{})
	go func() {
		defer close(done)
		err = work()
	}()
	select {
	case <-done:
		return cmp.Or(ctx.Err(), err)
	case <-ctx.Done():
		return ctx.Err()
	}
}

func readModule(path string, stdin io.Reader, stderr io.Writer) (*ir.Module, error) {
	name, data, err := cmdline.Read(path, stdin)
	if err != nil {
		return nil, err
	}
	m, err := irtext.Parse(name, data)
	if err != nil {
		return nil, err
	}
	warning, err := irutil.VerifyInput(m)
	if warning != nil {
		fmt.Fprintln(stderr, "gopt-reduce: warning: dropping invalid debug info:", warning)
	}
	return m, err
}

// checkCommand catches the usual mistakes before any time is spent.
func checkCommand(ctx context.Context, test *command, input ir.Source, stderr io.Writer) error {
	var said tail
	if err := test.run(ctx, input.Text, &said); isFailure(err) {
		return fmt.Errorf("the test must succeed on %s, but %w%s", ir.Printable(input.Name), err, said.quote())
	} else if err != nil {
		return err
	}
	passes, err := test.passes(ctx, "")
	if passes {
		fmt.Fprintf(stderr, "gopt-reduce: warning: the test also succeeds on an empty module, so it may not test what you mean%s\n", said.quote())
	}
	return err
}
