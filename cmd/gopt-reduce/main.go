// Command gopt-reduce shrinks an LLVM IR module for as long as a command still succeeds on it.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"os/signal"
	"syscall"
	"time"

	"github.com/gopt/gopt/internal/cmdline"
	"github.com/gopt/gopt/ir"
)

const usage = `Usage: gopt-reduce -test 'COMMAND' [OPTIONS] FILE

Shrinks an LLVM IR module for as long as COMMAND succeeds on it. COMMAND is a
shell line in which $1 or %s is the candidate's path. A plain command or script
that has neither gets the path as its last argument.

  gopt-reduce -test 'opt -O2 -S $1 2>&1 | grep -q Assertion' crash.ll
  gopt-reduce -test '! gopt -O2 $1' -o small.ll big.ll

Options:
`

const (
	exitFailure     = 1
	exitUsage       = 2
	exitInterrupted = 130
)

var errOutputIsInput = errors.New("the output file is the input, which is never changed: name another with -o")

type options struct {
	input, output, test string
	jobs                int
	timeout             time.Duration
	quiet               bool
}

func main() {
	signals := []os.Signal{os.Interrupt, syscall.SIGTERM}
	if !signal.Ignored(syscall.SIGHUP) { // as under nohup
		signals = append(signals, syscall.SIGHUP)
	}
	ctx, stop := signal.NotifyContext(context.Background(), signals...)
	status := run(ctx, os.Args[1:], os.Stdin, os.Stdout, os.Stderr)
	stop()
	os.Exit(status)
}

func run(ctx context.Context, args []string, stdin io.Reader, stdout, stderr io.Writer) int {
	var o options
	set := flag.NewFlagSet("gopt-reduce", flag.ContinueOnError)
	set.StringVar(&o.test, "test", "", "the `COMMAND` that must go on succeeding")
	set.StringVar(&o.output, "o", "reduced.ll", "the `FILE` that holds the best result so far (default reduced.ll)")
	set.IntVar(&o.jobs, "j", 1, "run `N` tests at once, with the same result (default 1)")
	set.DurationVar(&o.timeout, "timeout", time.Minute, "a run fails after this `DURATION`; 0 for never (default 1m)")
	set.BoolVar(&o.quiet, "quiet", false, "print only warnings and errors")
	help := set.Bool("help", false, "print this text")
	version := set.Bool("version", false, "print the version")
	files, err := cmdline.Parse(set, args)
	switch {
	case err != nil:
	case *help:
		fmt.Fprintf(stdout, "%s%s", usage, cmdline.Options(set))
		return 0
	case *version:
		fmt.Fprintln(stdout, "gopt-reduce", cmdline.Version())
		return 0
	default:
		err = o.complete(files)
	}
	if err != nil {
		fmt.Fprintf(stderr, "gopt-reduce: error: %s; see gopt-reduce -help\n", ir.Printable(err.Error()))
		return exitUsage
	}
	switch err := reduceFile(ctx, o, stdin, stdout, stderr); {
	case err == nil:
		return 0
	case errors.Is(err, context.Canceled):
		return exitInterrupted
	default:
		fmt.Fprintln(stderr, "gopt-reduce: error:", err)
		return exitFailure
	}
}

func (o *options) complete(files []string) error {
	switch {
	case o.test == "":
		return errors.New("-test is missing")
	case len(files) != 1:
		return fmt.Errorf("expected one input file, not %d", len(files))
	case o.jobs < 1:
		return errors.New("-j must be at least 1")
	case o.timeout < 0:
		return errors.New("-timeout can't be negative")
	case o.output == "":
		return errors.New("-o needs a file name")
	case cmdline.SameFile(files[0], o.output):
		return errOutputIsInput
	}
	o.input = files[0]
	return nil
}
