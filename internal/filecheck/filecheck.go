// Package filecheck implements the part of LLVM's FileCheck that gopt's tests use.
// Whatever it doesn't implement is an error.
package filecheck

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"regexp"
	"strings"
)

// ErrMismatch marks the errors that say the input fails a check, as opposed to the checks being unusable.
var ErrMismatch = errors.New("check failed")

type options struct {
	checkFile, inputFile string
	prefixes             []string
	implicitNots         []string
	fullLines            bool
	strictWhitespace     bool
	allowEmpty           bool
}

// Run does what FileCheck does with the arguments args.
// It gets files from readFile, and asks it for "-" when it wants standard input.
func Run(args []string, readFile func(name string) ([]byte, error)) error {
	opts, err := parseArgs(args)
	if err != nil {
		return err
	}
	checks, err := readFile(opts.checkFile)
	if err != nil {
		return err
	}
	steps, err := opts.parseChecks(opts.normalise(string(checks)))
	if err != nil {
		return err
	}
	input, err := readFile(opts.inputFile)
	if err != nil {
		return err
	}
	if len(input) == 0 && !opts.allowEmpty {
		return errors.New("the input is empty; --allow-empty permits that")
	}
	m := matcher{input: opts.normalise(string(input)), variables: map[string]string{}}
	return m.run(steps)
}

func parseArgs(args []string) (*options, error) {
	var o options
	flags := flag.NewFlagSet("FileCheck", flag.ContinueOnError)
	flags.SetOutput(io.Discard)
	addPrefixes := func(list string) error {
		o.prefixes = append(o.prefixes, strings.Split(list, ",")...)
		return nil
	}
	flags.Func("check-prefix", "", addPrefixes)
	flags.Func("check-prefixes", "", addPrefixes)
	flags.Func("implicit-check-not", "", func(pattern string) error {
		o.implicitNots = append(o.implicitNots, pattern)
		return nil
	})
	flags.StringVar(&o.inputFile, "input-file", "-", "")
	flags.BoolVar(&o.fullLines, "match-full-lines", false, "")
	flags.BoolVar(&o.strictWhitespace, "strict-whitespace", false, "")
	flags.BoolVar(&o.allowEmpty, "allow-empty", false, "")

	if err := flags.Parse(args); err != nil {
		return nil, err
	}
	if flags.NArg() == 0 {
		return nil, errors.New("no check file given")
	}
	o.checkFile = flags.Arg(0)
	if err := flags.Parse(flags.Args()[1:]); err != nil {
		return nil, err
	}
	if flags.NArg() > 0 {
		return nil, fmt.Errorf("unexpected argument %q", flags.Arg(0))
	}
	return &o, nil
}

var blanks = regexp.MustCompile(`[ \t]+`)

// normalise removes the differences in white space that checks ignore.
func (o *options) normalise(text string) string {
	text = strings.ReplaceAll(text, "\r\n", "\n")
	if o.strictWhitespace {
		return text
	}
	return blanks.ReplaceAllLiteralString(text, " ")
}
