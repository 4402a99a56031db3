package main

import (
	"errors"
	"flag"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/gopt/gopt/internal/cmdline"
	"github.com/gopt/gopt/lit"
)

type options struct {
	paths             []string
	config            lit.Config
	filter, filterOut *regexp.Regexp
	jobs              int
	junit             string
	verbose           bool
	help, version     bool
}

func usage() string {
	return `Usage: gopt-lit [options] PATH...

Runs the RUN lines of the .ll, C, C++ and Rust tests in files and folders, such as

  ; RUN: gopt -passes=constfold %s | FileCheck %s

FileCheck, not and count are built in. A file gopt-lit.cfg beside or above the tests
may hold substitutions, such as "%cc = clang -O1".
The exit status is 1 if a test fails, and 2 if there is none or on another error.

Options:
` + cmdline.Options(new(options).flags())
}

func (o *options) flags() *flag.FlagSet {
	set := flag.NewFlagSet("gopt-lit", flag.ContinueOnError)
	set.Func("D", "`NAME=TEXT` makes %NAME and %{NAME} stand for TEXT", o.define)
	set.Func("features", "make these `NAMES` hold in conditions such as REQUIRES",
		cmdline.AppendList(&o.config.Features))
	set.Func("filter", "run only the tests whose paths match `REGEX`", setPattern(&o.filter))
	set.Func("filter-out", "leave out the tests whose paths match `REGEX`", setPattern(&o.filterOut))
	set.IntVar(&o.jobs, "j", runtime.GOMAXPROCS(0), "run `N` tests at a time (default: one for each CPU)")
	set.StringVar(&o.junit, "junit", "", "write the results to `FILE` as JUnit XML")
	set.StringVar(&o.junit, "xunit-xml-output", "", "lit's name for -junit=`FILE`")
	set.Func("path", "look for programs in `FOLDER` first", func(dir string) error {
		o.config.BinDirs = append(o.config.BinDirs, dir)
		return nil
	})
	set.BoolVar(&o.config.Strict, "strict", false, "fail a test that would be skipped for lack of a program")
	set.Func("timeout", "kill a test after `DURATION`, or never with 0 (default: 10m)", o.setTimeLimit)
	set.BoolVar(&o.config.Update, "update", false, "write the CHECK lines from the output of the RUN lines")
	set.BoolVar(&o.verbose, "v", false, "list every test, and why it was skipped")
	set.BoolVar(&o.help, "help", false, "print this help")
	set.BoolVar(&o.version, "version", false, "print the version")
	return set
}

func parseOptions(args []string) (o *options, err error) {
	o = &options{config: lit.Config{TimeLimit: 10 * time.Minute, Substitutions: map[string]string{}}}
	switch o.paths, err = cmdline.Parse(o.flags(), separateDefinitions(args)); {
	case err != nil, o.help, o.version:
		return o, err
	case len(o.paths) == 0:
		return nil, errors.New("name a test, or a folder of tests")
	case o.jobs < 1:
		return nil, errors.New("-j takes a number above 0")
	}
	// The gopt that was installed with this command comes before any other.
	if self, err := os.Executable(); err == nil {
		if self, err = filepath.EvalSymlinks(self); err == nil {
			o.config.GoptDir = filepath.Dir(self)
		}
	}
	return o, nil
}

// separateDefinitions turns -Dcc=clang into -D=cc=clang.
func separateDefinitions(args []string) []string {
	args = slices.Clone(args)
	for i, arg := range args {
		if arg == "--" {
			break
		}
		if rest, ok := strings.CutPrefix(arg, "-D"); ok && rest != "" && rest[0] != '=' {
			args[i] = "-D=" + rest
		}
	}
	return args
}

func (o *options) define(definition string) error {
	name, value, ok := strings.Cut(definition, "=")
	if !ok {
		return errors.New("no =")
	}
	o.config.Substitutions[name] = value
	return nil
}

// setTimeLimit takes a bare number for seconds, as lit does.
func (o *options) setTimeLimit(text string) (err error) {
	if _, err := strconv.ParseFloat(text, 64); err == nil {
		text += "s"
	}
	if o.config.TimeLimit, err = time.ParseDuration(text); o.config.TimeLimit < 0 {
		return errors.New("negative")
	}
	return err
}

func setPattern(pattern **regexp.Regexp) func(string) error {
	return func(text string) (err error) {
		*pattern, err = regexp.Compile(text)
		return err
	}
}

func (o *options) excludes(test lit.Test) bool {
	path := filepath.ToSlash(test.Path)
	return o.filter != nil && !o.filter.MatchString(path) || o.filterOut != nil && o.filterOut.MatchString(path)
}
