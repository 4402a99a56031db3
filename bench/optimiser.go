//go:build linux

package main

import (
	"errors"
	"fmt"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"strconv"
	"strings"
)

// optimisers are compared on each program. The last is the one that the others are a multiple of.
var optimisers = [...]struct{ name, level string }{{"gopt", "-O1"}, {"gopt", "-O2"}, {"opt-22", "-O1"}, {"opt-22", "-O2"}}

// The figures that are taken of one optimiser on one program.
const (
	executed = iota
	runTime
	codeSize
	ownTime
	ownMemory
	timeWithLLC
	numFigures
)

type figures [len(optimisers)][numFigures]float64

// printOptimisers prints the geometric means over the programs, and then -O2 program by program.
func printOptimisers(gopt, dir string, runs int) error {
	programs, err := sources.ReadDir("testdata/programs")
	if err != nil {
		return err
	}
	var logSums figures
	var rows strings.Builder
	for _, program := range programs {
		fmt.Fprintln(os.Stderr, "bench:", program.Name())
		all, err := measureProgram(gopt, dir, program.Name(), runs)
		if err != nil {
			return err
		}
		ours, theirs := all[1], all[len(all)-1]
		for i := range all {
			for figure, value := range all[i] {
				logSums[i][figure] += math.Log(value / theirs[figure])
			}
		}
		fmt.Fprintf(&rows, "| %s | %.2fx | %.2fx | %.0f ms, %.0f MB | %.0f ms, %.0f MB | %.1fx |\n", program.Name(),
			ours[executed]/theirs[executed], ours[codeSize]/theirs[codeSize], 1000*ours[ownTime], ours[ownMemory],
			1000*theirs[ownTime], theirs[ownMemory], theirs[ownTime]/ours[ownTime])
	}
	fmt.Println("| Optimiser | Instructions executed | Run time | Code size | Its time | Its memory | Its time with llc |")
	fmt.Println("|---|--:|--:|--:|--:|--:|--:|")
	for i, o := range optimisers {
		fmt.Printf("| `%s %s` |", o.name, o.level)
		for _, sum := range logSums[i] {
			fmt.Printf(" %.2f |", math.Exp(sum/float64(len(programs))))
		}
		fmt.Println()
	}
	fmt.Println("\n| Program | Instructions executed | Code size | `gopt -O2` | `opt-22 -O2` | Speed-up |")
	fmt.Print("|---|--:|--:|--:|--:|--:|\n", &rows)
	return nil
}

func measureProgram(gopt, dir, name string, runs int) (all figures, err error) {
	module, libraries, err := frontEnd(dir, name)
	if err != nil {
		return all, err
	}
	var optimise, compile, execute [][]string
	for _, o := range optimisers {
		tool, stem := strings.Replace(o.name, "gopt", gopt, 1), module+"."+o.name+o.level
		optimise = append(optimise, []string{tool, "-S", o.level, module, "-o", stem + ".ll"})
		compile = append(compile, []string{"llc-22", "-O2", "-relocation-model=pic", "-filetype=obj", stem + ".ll", "-o", stem + ".o"})
		execute = append(execute, []string{stem + ".exe"})
	}
	optimising, err := compare(runs, runtime.NumCPU(), optimise...)
	if err != nil {
		return all, err
	}
	compiling, err := compare(1, runtime.NumCPU(), compile...)
	if err != nil {
		return all, err
	}
	printed := map[string]bool{}
	for i, command := range execute {
		object := strings.TrimSuffix(command[0], ".exe") + ".o"
		if err := run(exec.Command("clang++-22", append([]string{object, "-o", command[0]}, libraries...)...)); err != nil {
			return all, err
		}
		text, err := output(command[0])
		count, countErr := sumMatches(`I +refs: +([\d,]+)`, "valgrind", "--tool=cachegrind", "--cache-sim=no",
			"--cachegrind-out-file="+os.DevNull, "--log-fd=1", command[0])
		size, sizeErr := sumMatches(`(?m)^\.text\S* +(\d+)`, "llvm-size-22", "-A", object)
		if err = errors.Join(err, countErr, sizeErr); err != nil {
			return all, err
		}
		printed[text] = true
		all[i] = [numFigures]float64{
			executed: count, codeSize: size, ownTime: optimising[i].wall.Seconds(), ownMemory: megabytes(optimising[i].peak),
			timeWithLLC: (optimising[i].wall + compiling[i].wall).Seconds(),
		}
	}
	if len(printed) != 1 {
		return all, fmt.Errorf("%s prints %d different results", name, len(printed))
	}
	running, err := compare(3*runs, 1, execute...)
	for i, c := range running {
		all[i][runTime] = c.wall.Seconds()
	}
	return all, err
}

// frontEnd returns a program's IR, meant for -O2 but with no pass run, and what it must be linked with.
func frontEnd(dir, name string) (module string, libraries []string, err error) {
	source, err := extract("programs/"+name, dir)
	if err != nil {
		return "", nil, err
	}
	module = source + ".ll"
	if filepath.Ext(name) != ".rs" {
		return module, []string{"-lm"}, run(exec.Command("clang-22", "-w", "-O2", "-Xclang", "-disable-llvm-passes",
			"-S", "-emit-llvm", source, "-o", module))
	}
	folder, err := output("rustc", "--print", "target-libdir")
	folder = strings.TrimSpace(folder)
	libraries, _ = filepath.Glob(filepath.Join(folder, "libstd-*.so"))
	return module, append(libraries, "-Wl,-rpath,"+folder), errors.Join(err, run(exec.Command("rustc", "--edition=2021",
		"-Copt-level=2", "-Cno-prepopulate-passes", "-Cprefer-dynamic", "-Ccodegen-units=1", "--emit=llvm-ir", source, "-o", module)))
}

func output(name string, args ...string) (string, error) {
	var text strings.Builder
	cmd := exec.Command(name, args...)
	cmd.Stdout = &text
	err := run(cmd)
	return text.String(), err
}

// sumMatches adds up the numbers that a pattern finds in a command's output.
func sumMatches(pattern, name string, args ...string) (sum float64, err error) {
	text, err := output(name, args...)
	for _, match := range regexp.MustCompile(pattern).FindAllStringSubmatch(text, -1) {
		n, _ := strconv.ParseFloat(strings.ReplaceAll(match[1], ",", ""), 64)
		sum += n
	}
	if err == nil && sum == 0 {
		err = fmt.Errorf("%s printed nothing that matches %s", name, pattern)
	}
	return sum, err
}
