//go:build linux

// Command bench times gopt beside opt-22 on IR compiled from Debian's header libraries, and prints a
// Markdown table. A second table has the run time that alias tags save. README.md lists what it needs.
package main

import (
	"errors"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
)

// jobs pairs each of gopt's pipelines with the one that is nearest to it in opt.
var jobs = []struct{ gopt, opt string }{
	{"", "verify"},
	{"mem2reg", "mem2reg"},
	{"mem2reg,constfold", "mem2reg,sccp,instsimplify"},
	{"mem2reg,constfold,flags", "mem2reg,sccp,instsimplify,correlated-propagation"},
}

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
	if err := run(exec.Command("go", "build", "-o", gopt, "github.com/gopt/gopt/cmd/gopt")); err != nil {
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

func printSpeeds(gopt, dir string, runs int) error {
	corpus, err := buildCorpus(dir)
	if err != nil {
		return err
	}
	fmt.Println("| Input | Pipeline | Cores | gopt | opt-22 | Speed-up | gopt memory | opt-22 memory |")
	fmt.Println("|---|---|--:|--:|--:|--:|--:|--:|")
	for _, input := range corpus {
		if err := printRows(gopt, input, runs); err != nil {
			return err
		}
	}
	return nil
}

func printRows(gopt, input string, runs int) error {
	info, err := os.Stat(input)
	if err != nil {
		return err
	}
	coreCounts := []int{1}
	if runtime.NumCPU() > 1 {
		coreCounts = append(coreCounts, runtime.NumCPU())
	}
	for _, job := range jobs {
		for _, cores := range coreCounts {
			costs, err := compare(runs, cores,
				[]string{gopt, "-passes=" + job.gopt, input, "-o", os.DevNull},
				[]string{"opt-22", "-S", "-passes=" + job.opt, input, "-o", os.DevNull})
			if err != nil {
				return err
			}
			ours, theirs := costs[0], costs[1]
			fmt.Printf("| %s, %.1f MB | `-passes=%s` | %d | %d ms | %d ms | %.1fx | %.0f MB | %.0f MB |\n",
				info.Name(), megabytes(info.Size()), job.gopt, cores,
				ours.wall.Milliseconds(), theirs.wall.Milliseconds(), theirs.wall.Seconds()/ours.wall.Seconds(),
				megabytes(ours.peak), megabytes(theirs.peak))
		}
	}
	return nil
}

func megabytes(bytes int64) float64 { return float64(bytes) / 1e6 }

// run runs a command, whose messages go to standard error.
func run(cmd *exec.Cmd) error {
	cmd.Stderr = os.Stderr
	if err := cmd.Run(); err != nil {
		return fmt.Errorf("%v: %w", cmd, err)
	}
	return nil
}
