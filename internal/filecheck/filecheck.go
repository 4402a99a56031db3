// Package filecheck implements LLVM's FileCheck, with its options, verdicts and exit statuses.
package filecheck

import (
	"bufio"
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/gopt/gopt/internal/cmdline"
	"github.com/gopt/gopt/internal/filecheck/ere"
)

// ErrMismatch marks the errors that say the input fails a check, as opposed to the checks being unusable.
var ErrMismatch = errors.New("check failed")

// OptionsVariable is the environment variable whose options come before those of the command line.
const OptionsVariable = "FILECHECK_OPTS"

// A Command is FileCheck with its surroundings.
type Command struct {
	ReadFile       func(name string) ([]byte, error) // "-" is standard input
	Stdout, Stderr io.Writer
	Options        string // the value of [OptionsVariable]
	Colour         bool   // the default of -color
}

// Run does what FileCheck does with the arguments args, and returns its messages as the error if it fails.
// It gets files from readFile, and asks it for "-" when it wants standard input.
func Run(args []string, readFile func(name string) ([]byte, error)) error {
	var messages strings.Builder
	c := Command{ReadFile: readFile, Stdout: io.Discard, Stderr: &messages, Options: os.Getenv(OptionsVariable)}
	if err := c.run(args); err != nil {
		return reportedError{strings.TrimSuffix(messages.String(), "\n"), err}
	}
	return nil
}

type reportedError struct {
	report string
	cause  error
}

func (e reportedError) Error() string { return e.report }
func (e reportedError) Unwrap() error { return e.cause }

// A usageError is a fault in the syntax of the command line.
type usageError struct{ error }

// Main runs the command, and returns its exit status.
func (c Command) Main(args []string) int {
	switch err := c.run(args); {
	case err == nil:
		return 0
	case errors.Is(err, ErrMismatch), errors.Is(err, errStrayBracket), errors.As(err, new(usageError)):
		return 1
	}
	return 2
}

const usage = `Usage: gopt-filecheck [options] CHECK-FILE

Checks standard input against the CHECK lines of a file, as LLVM's FileCheck does.
Exits with 0 if they hold, 1 if one fails or an option is malformed, and 2 for unusable checks or files.
Options are also read from FILECHECK_OPTS.

Options:
`

// run reports the error that it returns.
func (c Command) run(args []string) error {
	o := &options{coloured: c.Colour, dumpContext: -1}
	set := o.flags()
	files, err := parseArgs(set, append(splitWords(c.Options), args...))
	stderr := bufio.NewWriter(c.Stderr)
	defer stderr.Flush() //nolint:errcheck // there is nowhere to report it
	r := reporter{stderr, o.coloured}
	switch {
	case err != nil:
		err = usageError{fmt.Errorf("%w; see -help", err)}
	case o.help:
		_, err = fmt.Fprint(c.Stdout, usage, cmdline.Options(set))
	case o.version:
		_, err = fmt.Fprintln(c.Stdout, "gopt-filecheck", cmdline.Version())
	case len(files) > 1:
		err = usageError{fmt.Errorf("unexpected argument %q: there is one check file, and -input-file names the input", files[1])}
	case o.dumpMode == dumpExplain:
		_, err = fmt.Fprint(c.Stdout, dumpHelp)
	case len(files) == 0:
		err = errors.New("no check file given; see -help")
	default:
		err = c.check(o, files[0], r)
	}
	if err != nil && !errors.Is(err, ErrMismatch) {
		r.fault(err)
	}
	return err
}

func (c Command) check(o *options, checkFile string, r reporter) error {
	variables := newVariables()
	for _, definition := range o.definitions {
		if err := variables.define(definition); err != nil {
			return fmt.Errorf("-D%s: %w", definition, err)
		}
	}
	checks, err := c.read(checkFile, o)
	if err != nil {
		return err
	}
	steps, err := (&checkParser{o, variables, checks}).parse()
	if err != nil {
		return err
	}
	input, err := c.read(o.inputFile, o)
	if err != nil {
		return err
	}
	if input.text == "" && !o.allowEmpty {
		return fmt.Errorf("%s is empty; -allow-empty permits that", input.name)
	}
	m := matcher{options: o, variables: variables, input: input.text, folded: input.text}
	if o.ignoreCase {
		m.folded = ere.Lower(input.text)
	}
	passed := m.run(steps)
	o.report(r, input, m.results, passed)
	if !passed {
		return ErrMismatch
	}
	return nil
}

func (c Command) read(name string, o *options) (*source, error) {
	data, err := c.ReadFile(name)
	if name == cmdline.StandardStream {
		name = "<stdin>"
	}
	return newSource(name, data, o.strictWhitespace), err
}

func (o *options) report(r reporter, input *source, results []result, passed bool) {
	const defaultContext = 5
	for _, res := range results {
		if res.verdict.isError || o.dumpMode == dumpNever { // the dump is the place for the others
			r.result(input, res)
		}
	}
	context := o.dumpContext
	if context < 0 {
		context = defaultContext
	}
	if o.dumpMode == dumpAlways {
		r.dump(input, results, cmp.Or(o.dumpFilter, filterAll), context)
	} else if !passed && o.dumpMode != dumpNever {
		r.dump(input, results, cmp.Or(o.dumpFilter, filterError), context)
	}
}
