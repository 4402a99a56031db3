//go:build linux

package main

import (
	"embed"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"

	"github.com/gopt/gopt/internal/parallel"
)

// Each source pulls in the implementation of one library.
//
//go:embed testdata
var sources embed.FS

// buildCorpus returns two modules that each hold all the libraries: one without debug info, and one with it.
func buildCorpus(dir string) ([]string, error) {
	fmt.Fprintln(os.Stderr, "bench: compiling the corpus")
	plain, debug := filepath.Join(dir, "plain.ll"), filepath.Join(dir, "debug.ll")
	if err := buildModule(plain, "-g0"); err != nil {
		return nil, err
	}
	return []string{plain, debug}, buildModule(debug, "-g")
}

func buildModule(path, debugFlag string) error {
	entries, err := sources.ReadDir("testdata")
	if err != nil {
		return err
	}
	parts := make([]string, len(entries))
	err = parallel.Each(len(entries), func(i int) error {
		parts[i] = path + "." + entries[i].Name() + ".bc"
		return compile(entries[i].Name(), debugFlag, parts[i])
	})
	if err != nil {
		return err
	}
	return run(exec.Command("llvm-link-22", append(parts, "-S", "-o", path)...))
}

// compile gets what a front end hands to an optimiser: IR meant for optimisation, with no pass run yet.
func compile(name, debugFlag, output string) error {
	text, err := sources.ReadFile("testdata/" + name)
	if err != nil {
		return err
	}
	source := filepath.Join(filepath.Dir(output), name)
	if err := os.WriteFile(source, text, 0o666); err != nil {
		return err
	}
	return run(exec.Command("clang-22", "-w", "-O1", "-Xclang", "-disable-llvm-passes", debugFlag,
		"-c", "-emit-llvm", source, "-o", output))
}
