//go:build linux

// Command bench times gopt beside opt-22 on IR compiled from Debian's header libraries, and prints a
// Markdown table. A second table has the run time that alias tags save. docs/performance.md has the method.
package main

import (
	"errors"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
)

func main() {
	runs := flag.Int("runs", 5, "how often to run each command; the table has the medians")
	keep := flag.String("keep", "", "build the corpus in this `folder` and leave it there, for profiling")
	onlyTags := flag.Bool("only-tags", false, "print only the table of what alias tags gain")
	flag.Parse()
	if err := bench(*runs, *keep, *onlyTags); err != nil {
		fmt.Fprintln(os.Stderr, "bench:", err)
		os.Exit(1)
	}
}

func bench(runs int, dir string, onlyTags bool) (err error) {
	if runs < 1 {
		return errors.New("-runs must be at least 1")
	}
	if dir == "" {
		if dir, err = os.MkdirTemp("", "gopt-bench"); err != nil {
			return err
		}
		defer func() { err = errors.Join(err, os.RemoveAll(dir)) }()
	} else if err := os.MkdirAll(dir, 0o777); err != nil {
		return err
	}
	gopt := filepath.Join(dir, "gopt")
	if err := build(gopt, "cmd/gopt"); err != nil {
		return err
	}
	if !onlyTags {
		if err := printSpeeds(gopt, dir, runs); err != nil {
			return err
		}
		fmt.Println()
	}
	return printTagGains(gopt, dir, runs)
}

// build compiles one of the module's commands.
func build(output, folder string) error {
	return run(exec.Command("go", "build", "-o", output, "github.com/gopt/gopt/"+folder))
}

// run runs a command, whose messages go to standard error.
func run(cmd *exec.Cmd) error {
	cmd.Stderr = os.Stderr
	if err := cmd.Run(); err != nil {
		return fmt.Errorf("%v: %w", cmd, err)
	}
	return nil
}
