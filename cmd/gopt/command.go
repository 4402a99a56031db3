package main

import (
	"errors"
	"fmt"
	"io"
	"runtime"
	"runtime/debug"

	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irtext"
	"github.com/gopt/gopt/irutil"
	"github.com/gopt/gopt/passes"
)

// command is gopt's command line, over a table of passes and three streams.
type command struct {
	table          passes.Table
	stdin          io.Reader
	stdout, stderr io.Writer
}

// main returns the exit status.
func (c command) main(args []string) (status int) {
	defer func() {
		if cause := recover(); cause != nil {
			fmt.Fprintf(c.stderr, "gopt: internal error: %v\n%s", cause, debug.Stack())
			status = 1
		}
	}()
	err := c.run(args)
	if err == nil {
		return 0
	}
	if crash, ok := errors.AsType[*passes.Crash](err); ok {
		fmt.Fprintf(c.stderr, "gopt: %v\n%s", crash, crash.Stack)
	} else if placed, ok := errors.AsType[*ir.Error](err); ok {
		fmt.Fprintln(c.stderr, placed)
	} else {
		fmt.Fprintln(c.stderr, "gopt: error:", err)
	}
	return 1
}

func (c command) run(args []string) error {
	o, err := parseOptions(args, c.table)
	switch {
	case err != nil:
		return err
	case o.help:
		return c.show(helpText())
	case o.version:
		return c.show(versionText())
	case o.printPasses:
		return c.show(passesText(c.table))
	}
	pipeline, err := c.table.Parse(o.pipeline)
	if err != nil {
		return fmt.Errorf("-passes: %w", err)
	}
	if o.jobs > 0 {
		runtime.GOMAXPROCS(min(o.jobs, maxJobs))
	}
	m, err := c.load(o)
	if err != nil {
		return err
	}
	report, err := pipeline.Run(m, o.Options)
	if err != nil {
		return err
	}
	c.tell(report)
	if o.disableOutput {
		return nil
	}
	return c.write(o.output, func(w io.Writer) error { return irtext.Print(w, m) })
}

// load returns the verified input, in the dialect to write.
func (c command) load(o options) (*ir.Module, error) {
	name, data, err := c.read(o.input)
	if err != nil {
		return nil, err
	}
	postponeCollection(len(data))
	m, err := irtext.Parse(name, data)
	if err != nil {
		return nil, err
	}
	if err := irutil.Verify(m); err != nil {
		return nil, err
	}
	if o.llvmVersion != 0 {
		// Not an error: the implied release may be only the producer's name for itself.
		if o.llvmVersion < m.Dialect.Version {
			c.notef("the input implies LLVM %d; -llvm-version=%d limits what passes add, not what is already there",
				m.Dialect.Version, o.llvmVersion)
		}
		m.Dialect.Version, m.Dialect.IsSnippet = o.llvmVersion, false
	}
	return m, nil
}

func (c command) tell(report passes.Report) {
	switch {
	case report.Skipped == 1:
		c.notef("skipped 1 optnone function; -ignore-optnone transforms it too")
	case report.Skipped > 1:
		c.notef("skipped %d optnone functions; -ignore-optnone transforms them too", report.Skipped)
	}
	for _, note := range report.Notes {
		c.notef("%s", note)
	}
}

func (c command) notef(format string, args ...any) {
	fmt.Fprintf(c.stderr, "gopt: note: "+format+"\n", args...)
}

func (c command) show(text string) error {
	return c.write(standardStream, func(w io.Writer) error {
		_, err := io.WriteString(w, text)
		return err
	})
}
