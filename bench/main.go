//go:build linux

// Command bench measures gopt beside opt-22, and prints Markdown tables: what the optimiser gains and costs, the speed
// of the other passes, and the run time that alias tags save. docs/performance.md has the method.
package main

import (
	"errors"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
)

func main() {
	runs := flag.Int("runs", 5, "how often to run each command; the table has the medians")
	keep := flag.String("keep", "", "build the corpus in this `folder` and leave it there, for profiling")
	only := flag.String("only", "", "print only this `part`: optimiser, speed or tags")
	flag.Parse()
	if err := bench(*runs, *keep, *only); err != nil {
		fmt.Fprintln(os.Stderr, "bench:", err)
		os.Exit(1)
	}
}

func bench(runs int, dir, only string) (err error) {
	if runs < 1 {
		return errors.New("-runs must be at least 1")
	}
	if only != "" && !slices.ContainsFunc(parts, func(p part) bool { return p.name == only }) {
		return fmt.Errorf("-only takes optimiser, speed or tags, not %q", only)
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
	for _, part := range parts {
		if only == "" || only == part.name {
			if err := part.print(gopt, dir, runs); err != nil {
				return err
			}
			fmt.Println()
		}
	}
	return nil
}

type part struct {
	name  string
	print func(gopt, dir string, runs int) error
}

var parts = []part{{"optimiser", printOptimisers}, {"speed", printSpeeds}, {"tags", printTagGains}}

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
