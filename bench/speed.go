//go:build linux

package main

import (
	"fmt"
	"os"
	"path/filepath"
	"runtime"
)

// job pairs one of gopt's pipelines with the one that is nearest to it in opt.
type job struct{ gopt, opt string }

var (
	readAndPrint = job{"", "verify"}
	fold         = job{"mem2reg,constfold", "mem2reg,sccp,instsimplify"}
	whole        = job{"default", fold.opt + ",correlated-propagation"}
)

func printSpeeds(gopt, dir string, runs int) error {
	corpus, err := buildCorpus(dir)
	if err != nil {
		return err
	}
	llir := filepath.Join(dir, "llir")
	if err := build(llir, "bench/llir"); err != nil {
		return err
	}
	fmt.Println("| Input | Pipeline | Cores | gopt | opt-22 | Speed-up | llir/llvm |")
	fmt.Println("|---|---|--:|--:|--:|--:|--:|")
	row := func(input string, j job, cores, runs int, others ...[]string) {
		if err == nil {
			err = printRow(gopt, input, j, cores, runs, others)
		}
	}
	cores := runtime.NumCPU()
	for _, input := range []string{corpus.plain, corpus.debug} {
		row(input, readAndPrint, 1, runs)
		for _, j := range []job{readAndPrint, fold, whole} {
			row(input, j, cores, runs)
		}
	}
	row(corpus.typed, readAndPrint, cores, runs, []string{llir, corpus.typed})
	row(corpus.hello, whole, cores, 20*runs)
	return err
}

func printRow(gopt, input string, j job, cores, runs int, others [][]string) error {
	info, err := os.Stat(input)
	if err != nil {
		return err
	}
	costs, err := compare(runs, cores, append([][]string{
		{gopt, "-passes=" + j.gopt, input, "-o", os.DevNull},
		{"opt-22", "-S", "-passes=" + j.opt, input, "-o", os.DevNull},
	}, others...)...)
	if err != nil {
		return err
	}
	llir := ""
	if len(others) > 0 {
		llir = costs[2].String() + " "
	}
	fmt.Printf("| %s, %.1f MB | `-passes=%s` | %d | %v | %v | %.1fx | %s|\n",
		info.Name(), megabytes(info.Size()), j.gopt, cores, costs[0], costs[1],
		costs[1].wall.Seconds()/costs[0].wall.Seconds(), llir)
	return nil
}

func (c cost) String() string {
	return fmt.Sprintf("%.0f ms, %.0f MB", c.wall.Seconds()*1000, megabytes(c.peak))
}

func megabytes(bytes int64) float64 { return float64(bytes) / 1e6 }
