// Package update writes a test's CHECK lines from the output of its RUN lines.
package update

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"time"

	"github.com/gopt/gopt/internal/cmdline"
	"github.com/gopt/gopt/internal/filecheck"
	"github.com/gopt/gopt/lit/internal/runner"
)

// maxRounds bounds the search for checks that hold once they are in the file. They move the code below them, which
// changes the output if it has line numbers, as from __LINE__.
const maxRounds = 4

// File updates the checks in a test, and runs it again to see them pass. After an error the file is as it was.
func File(ctx context.Context, script *runner.Script) (changed bool, err error) {
	info, err := os.Stat(script.Path)
	if err != nil {
		return false, err
	}
	original, err := os.ReadFile(script.Path)
	if err != nil {
		return false, err
	}
	text, err := settle(ctx, script, string(original))
	if changed = text != string(original); err != nil && changed {
		restored := cmdline.WriteText(script.Path, io.Discard, string(original))
		return false, errors.Join(err, restored, os.Chtimes(script.Path, time.Time{}, info.ModTime()))
	}
	return changed, err
}

// settle rewrites a test until its checks stay the same. It returns what the file holds, even with an error.
func settle(ctx context.Context, script *runner.Script, text string) (string, error) {
	for round := range maxRounds {
		outputs, err := capture(ctx, script, text)
		if err != nil && round > 0 {
			return text, fmt.Errorf("the test would fail once the new checks have moved its lines: %w", err)
		} else if err != nil {
			return text, err
		}
		updated, err := Text(script.Path, text, outputs)
		if err != nil || updated == text {
			return text, err
		}
		if err := cmdline.WriteText(script.Path, io.Discard, updated); err != nil {
			return text, err
		}
		text = updated
	}
	return text, errors.New("the output differs from run to run, so no checks would hold")
}

// capture runs a test. A FileCheck command whose checks can't be generated must pass as it is.
func capture(ctx context.Context, script *runner.Script, text string) ([]Output, error) {
	var outputs []Output
	err := script.Capture(ctx, func(check runner.Check) error {
		read := func(name string) ([]byte, error) {
			if name == cmdline.StandardStream {
				return check.Stdin, nil
			}
			return check.ReadFile(name)
		}
		opts := parseOptions(check.Args)
		checks, checksErr := read(opts.checkFile)
		input, inputErr := read(opts.inputFile)
		output := Output{Line: check.Line, Args: check.Args, Input: string(input), Negated: check.Negated}
		if checksErr == nil && inputErr == nil && string(checks) == text {
			outputs = append(outputs, output)
			if !check.Negated && parseModule(output.Input) != nil {
				return nil
			}
		}
		if err := output.judge(filecheck.Run(check.Args, read)); err != nil {
			return fmt.Errorf("this FileCheck fails, and only checks of IR can be generated: %w", err)
		}
		return nil
	})
	return outputs, err
}

// An Output is what a RUN line gave to a FileCheck that reads its checks from the test.
type Output struct {
	Line    int      // of the RUN line
	Args    []string // FileCheck's arguments
	Input   string   // from standard input or --input-file
	Negated bool     // FileCheck runs under `not`
}

// Text returns a test with new checks, which the outputs pass. The path gives the test's language.
func Text(path, text string, outputs []Output) (string, error) {
	runs := selectRuns(outputs)
	var prefixes []string
	for _, r := range runs {
		prefixes = append(prefixes, r.prefixes...)
	}
	updated := text
	if len(prefixes) > 0 {
		src := readSource(path, text, prefixes)
		blocks, err := plan(runs, src, newStyle(outputs, src))
		if err != nil {
			return "", err
		}
		updated = src.insert(blocks)
	}
	for _, r := range runs {
		if err := r.verify(updated); err != nil {
			return "", fmt.Errorf("the RUN line at line %d would fail with the new checks: %w", r.Line, err)
		}
	}
	return updated, nil
}

// A run is an output that is IR.
type run struct {
	Output
	module   *module
	prefixes []string // those that no hand-written check needs
}

func selectRuns(outputs []Output) []run {
	var runs []run
	var handWritten []string
	for _, output := range outputs {
		prefixes := parseOptions(output.Args).prefixes
		if m := parseModule(output.Input); m != nil && !output.Negated {
			runs = append(runs, run{output, m, prefixes})
		} else {
			handWritten = append(handWritten, prefixes...)
		}
	}
	for i, r := range runs {
		runs[i].prefixes = slices.DeleteFunc(r.prefixes, func(p string) bool { return slices.Contains(handWritten, p) })
	}
	return runs
}

func (o Output) verify(checks string) error {
	checkFile := parseOptions(o.Args).checkFile
	return filecheck.Run(o.Args, func(name string) ([]byte, error) {
		if name == checkFile {
			return []byte(checks), nil
		}
		return []byte(o.Input), nil
	})
}

// judge applies `not` to FileCheck's verdict.
func (o Output) judge(verdict error) error {
	switch {
	case !o.Negated:
		return verdict
	case verdict == nil:
		return errors.New("the checks pass under `not`")
	}
	return nil
}
