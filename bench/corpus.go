//go:build linux

package main

import (
	"embed"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"

	"github.com/gopt/gopt/internal/base/parallel"
)

// Each source but hello.c pulls in the implementation of one library. Those in programs can be run.
//
//go:embed testdata
var sources embed.FS

// corpus holds the paths of the modules to time.
type corpus struct {
	plain, debug string // all the libraries, without debug info and with it
	typed        string // the C libraries from clang 14, which llir/llvm can read
	hello        string
}

func buildCorpus(dir string) (corpus, error) {
	fmt.Fprintln(os.Stderr, "bench: compiling the corpus")
	in := func(name string) string { return filepath.Join(dir, name) }
	c := corpus{in("plain.ll"), in("debug.ll"), in("llvm14.ll"), in("hello.ll")}
	inC := []string{"image.c", "truetype.c", "vorbis.c", "xxhash.c"}
	all := append([]string{"format.cpp", "json.cpp"}, inC...)
	return c, errors.Join(
		buildModule(c.plain, "22", "-g0", all), buildModule(c.debug, "22", "-g", all),
		buildModule(c.typed, "14", "-g0", inC), buildModule(c.hello, "22", "-g0", []string{"hello.c"}),
	)
}

func buildModule(path, release, debugFlag string, names []string) error {
	parts := make([]string, len(names))
	err := parallel.Each(len(names), func(i int) error {
		parts[i] = path + "." + names[i] + ".bc"
		return compile(names[i], release, debugFlag, parts[i])
	})
	if err != nil {
		return err
	}
	return run(exec.Command("llvm-link-"+release, append(parts, "-S", "-o", path)...))
}

// compile gets what a front end hands to an optimiser: IR meant for optimisation, with no pass run yet.
func compile(name, release, debugFlag, output string) error {
	source, err := extract(name, filepath.Dir(output))
	if err != nil {
		return err
	}
	return run(exec.Command("clang-"+release, "-w", "-O1", "-Xclang", "-disable-llvm-passes", debugFlag,
		"-c", "-emit-llvm", source, "-o", output))
}

// extract writes one of the sources into a folder, and returns its path.
func extract(name, dir string) (string, error) {
	text, err := sources.ReadFile("testdata/" + name)
	if err != nil {
		return "", err
	}
	path := filepath.Join(dir, filepath.Base(name))
	return path, os.WriteFile(path, text, 0o666)
}
