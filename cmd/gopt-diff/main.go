// Command gopt-diff compares two modules of LLVM IR, ignoring names and numbers that carry no meaning.
package main

import (
	"bufio"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"

	"github.com/gopt/gopt/internal/cmdline"
	"github.com/gopt/gopt/internal/diffpage"
	"github.com/gopt/gopt/internal/irdiff"
	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irtext"
)

const usage = `Usage: gopt-diff [options] A B

Compares two modules of LLVM IR text, function by function. The names and numbers of values, blocks,
attribute groups and metadata don't count. Either file may be -, for standard input.
The exit status is 0 if the modules are the same, 1 if they differ, and 2 on an error.

Options, with one dash or two:
`

// The exit statuses are diff's.
const (
	same = iota
	different
	trouble
)

func main() { os.Exit(command{os.Stdin, os.Stdout, os.Stderr}.main(os.Args[1:])) }

type command struct {
	stdin          io.Reader
	stdout, stderr io.Writer
}

type options struct {
	irdiff.Options
	style                irdiff.Style
	page                 pageOptions
	quiet, help, version bool
}

func (c command) flags(o *options) *flag.FlagSet {
	set := flag.NewFlagSet("gopt-diff", flag.ContinueOnError)
	o.style = irdiff.Style{Colour: irdiff.WantsColour(c.stdout), ShowsName: true}
	set.BoolVar(&o.quiet, "q", false, "say only whether the modules differ")
	set.IntVar(&o.style.Context, "U", irdiff.DefaultContext, "show `N` unchanged lines around each change")
	set.Func("function", "compare only the functions with these `NAMES`", cmdline.AppendList(&o.Functions))
	set.BoolVar(&o.IgnoreDebugInfo, "ignore-debug-info", false, "compare the modules without their debug info")
	set.Func("color", "colour the diff: `always|never|auto`, which is on a terminal only", func(when string) error {
		switch when {
		case "auto":
		case "always", "never":
			o.style.Colour = when == "always"
		default:
			return errors.New("expected always, never or auto")
		}
		return nil
	})
	set.StringVar(&o.page.html, "html", "", "write a page with code and graphs to `FILE`, in place of the text")
	set.StringVar(&o.page.remarks, "remarks", "", "show the remarks of this YAML `FILE` on the page")
	set.BoolVar(&o.help, "help", false, "show this text")
	set.BoolVar(&o.version, "version", false, "show the version")
	return set
}

func (c command) main(args []string) int {
	status, err := c.run(args)
	if err == nil {
		return status
	}
	if _, hasPlace := errors.AsType[*ir.Error](err); hasPlace {
		fmt.Fprintln(c.stderr, err)
	} else {
		fmt.Fprintln(c.stderr, "gopt-diff: error:", err)
	}
	return trouble
}

func (c command) run(args []string) (status int, err error) {
	var o options
	set := c.flags(&o)
	files, err := cmdline.Parse(set, diffSpellings(args))
	switch {
	case err != nil:
		return trouble, err
	case o.help:
		_, err = fmt.Fprint(c.stdout, usage+cmdline.Options(set))
		return same, err
	case o.version:
		_, err = fmt.Fprintln(c.stdout, "gopt-diff", cmdline.Version())
		return same, err
	case len(files) != 2:
		return trouble, fmt.Errorf("expected two files, not %d; see gopt-diff -help", len(files))
	case files[0] == cmdline.StandardStream && files[1] == cmdline.StandardStream:
		return trouble, errors.New("only one of the files can be standard input")
	case o.style.Context < 0:
		return trouble, errors.New("-U can't be negative")
	}
	if err := o.page.check(files); err != nil {
		return trouble, err
	}
	var modules [2]*ir.Module
	for i, path := range files {
		if modules[i], err = c.load(path); err != nil {
			return trouble, err
		}
	}
	if missing := irdiff.Unmatched(o.Functions, modules[:]...); len(missing) > 0 {
		return trouble, fmt.Errorf("-function: neither module has a function %q", missing[0])
	}
	result := irdiff.Compare(modules[0], modules[1], o.Options)
	for _, note := range result.Notes {
		fmt.Fprintln(c.stderr, "gopt-diff: note:", note)
	}
	if len(result.Changes) > 0 {
		status = different
	}
	before, after := modules[0].Source.Name, modules[1].Source.Name
	if o.page.html != "" {
		return status, c.writePage(diffpage.Page{Before: before, After: after, Result: result}, o.page)
	}
	return status, c.show(before, after, result.Changes, o)
}

// diffSpellings accepts diff's -u and bare --color, which are the defaults here, and its -U5 for -U=5.
func diffSpellings(args []string) (respelled []string) {
	for i, arg := range args {
		switch {
		case arg == "--":
			return append(respelled, args[i:]...)
		case len(arg) > 2 && arg[:2] == "-U" && arg[2] != '=':
			respelled = append(respelled, "-U="+arg[2:])
		case arg != "-u" && arg != "--color":
			respelled = append(respelled, arg)
		}
	}
	return respelled
}

// load doesn't verify: a diff is one way to find what made a module invalid.
func (c command) load(path string) (*ir.Module, error) {
	name, data, err := cmdline.Read(path, c.stdin)
	if err != nil {
		return nil, err
	}
	return irtext.Parse(name, data)
}

func (c command) show(before, after string, changes []irdiff.Change, o options) error {
	out := bufio.NewWriter(c.stdout)
	switch before, after = ir.Printable(before), ir.Printable(after); {
	case len(changes) == 0:
	case o.quiet:
		fmt.Fprintf(out, "Modules %s and %s differ\n", before, after)
	default:
		fmt.Fprintf(out, "--- %s\n+++ %s\n", before, after)
		for _, change := range changes {
			fmt.Fprint(out, change.Unified(o.style))
		}
	}
	return out.Flush()
}
