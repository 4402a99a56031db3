// Package cli is gopt's command line, for a program that adds passes of its own:
//
//	func main() { os.Exit(cli.Main(myPass)) }
package cli

import (
	"errors"
	"fmt"
	"io"
	"os"
	"runtime"
	"runtime/debug"

	"github.com/gopt/gopt/internal/cmdline"
	"github.com/gopt/gopt/internal/irdiff"
	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irtext"
	"github.com/gopt/gopt/passes"
	"github.com/gopt/gopt/passes/pass"
)

// Main runs the command line on the process's arguments and streams, with extra passes beside the built-in ones, and
// returns the exit status. It takes the process to be its own, and sets its threads and its garbage collector.
func Main(extra ...pass.Pass) int {
	table := passes.Builtin()
	table.Passes = append(extra[:len(extra):len(extra)], table.Passes...) // an extra pass may replace a built-in one
	return command{table, os.Stdin, os.Stdout, os.Stderr}.main(os.Args[1:])
}

// command is gopt's command line, over a table of passes and three streams.
type command struct {
	table          passes.Table
	stdin          io.Reader
	stdout, stderr io.Writer
}

const askForReport = "This is a bug. Please report it at https://github.com/gopt/gopt/issues, " +
	"with the input, the command and this trace:"

// main returns the exit status.
func (c command) main(args []string) (status int) {
	defer func() {
		if cause := recover(); cause != nil {
			fmt.Fprintf(c.stderr, "gopt: internal error: %v\n%s\n%s", cause, askForReport, debug.Stack())
			status = 1
		}
	}()
	err := c.run(args)
	if err == nil {
		return 0
	}
	if crash, ok := errors.AsType[*passes.Crash](err); ok {
		fmt.Fprintf(c.stderr, "gopt: %v\n%s\n%s", crash, askForReport, crash.Stack)
	} else if _, hasPlace := errors.AsType[*ir.Error](err); hasPlace {
		fmt.Fprintln(c.stderr, err)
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
		return cmdline.WriteText(cmdline.StandardStream, c.stdout, helpText())
	case o.version:
		return cmdline.WriteText(cmdline.StandardStream, c.stdout, versionText())
	case o.printPasses:
		return cmdline.WriteText(cmdline.StandardStream, c.stdout, passesText(c.table))
	}
	pipeline, err := c.table.Parse(o.pipeline)
	if err != nil {
		return fmt.Errorf("-passes: %w", err)
	}
	if o.jobs > 0 {
		runtime.GOMAXPROCS(min(o.jobs, maxJobs))
	}
	var totals tally
	m, err := c.load(o, &totals)
	if err != nil {
		return err
	}
	if err := c.transform(m, o.graphs.applyTo(pipeline), o, &totals); err != nil {
		return err
	}
	if !o.disableOutput {
		err = totals.time("(print)", func() error {
			return cmdline.Write(o.output, c.stdout, func(w io.Writer) error { return irtext.Print(w, m) })
		})
	}
	if o.stats {
		totals.showCounts(c.stderr)
	}
	if o.timePasses {
		totals.showTimes(c.stderr)
	}
	return err
}

func (c command) transform(m *ir.Module, pipeline passes.Pipeline, o options, totals *tally) error {
	in := &inspector{
		options: o, stderr: c.stderr, tally: totals,
		dumps:   dumper{m: m, out: c.stderr, only: o.printFuncs, colours: wantsColour(o.printChanged, c.stderr)},
		remarks: remarkWriter{remarkOptions: o.remarkOptions, source: m.Source, out: c.stderr},
	}
	o.Watcher = in.watcher()
	unmatched := irdiff.Unmatched(o.printFuncs, m)
	report, err := pipeline.Run(m, o.Options)
	if err != nil {
		return err
	}
	for _, name := range irdiff.Unmatched(unmatched, m) { // a pass may have made the function
		c.notef("-filter-print-funcs: the module has no function %q", name)
	}
	c.tell(report)
	if o.remarkOptions.file != "" {
		return cmdline.WriteText(o.remarkOptions.file, c.stdout, in.remarks.yaml.String())
	}
	return nil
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
