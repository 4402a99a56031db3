// Package testtool lets tests run outside programs, and gopt itself.
package testtool

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"
)

// Installed reports whether the named program is on PATH.
func Installed(name string) bool {
	_, err := exec.LookPath(name)
	return err == nil
}

// Slow skips the test under -short.
func Slow(t testing.TB) {
	t.Helper()
	if testing.Short() {
		t.Skipf("slow, and -short is set")
	}
}

// Scaled returns the size of a test: the second under -short, and otherwise the first.
func Scaled(full, short int) int {
	if testing.Short() {
		return short
	}
	return full
}

// Require skips the test under -short, and unless every named program is on PATH. Where the environment variable CI
// is set, a missing program fails the test instead, so that CI can't pass by skipping.
func Require(t testing.TB, names ...string) {
	t.Helper()
	Slow(t)
	for _, name := range names {
		if !Installed(name) {
			miss(t, name+" is not on PATH")
		}
	}
}

// RequireFile is [Require] for a file, such as a library's header.
func RequireFile(t testing.TB, path string) {
	t.Helper()
	Slow(t)
	if _, err := os.Stat(path); err != nil {
		miss(t, err.Error())
	}
}

func miss(t testing.TB, reason string) {
	t.Helper()
	if os.Getenv("CI") != "" {
		t.Fatalf("%s, and CI is set", reason)
	} else {
		t.Skipf("%s", reason)
	}
}

// Run runs a program on stdin and returns its standard output. It ends the test if the program fails.
func Run(t testing.TB, stdin, name string, args ...string) string {
	t.Helper()
	stdout, err := output(stdin, exec.CommandContext(t.Context(), name, args...))
	if err != nil {
		t.Fatalf("%v", err)
	}
	return stdout
}

func output(stdin string, cmd *exec.Cmd) (string, error) {
	var stderr strings.Builder
	cmd.Stdin, cmd.Stderr = strings.NewReader(stdin), &stderr
	stdout, err := cmd.Output()
	if err != nil {
		return "", fmt.Errorf("%v: %w\n%s", cmd, err, stderr.String())
	}
	return string(stdout), nil
}

// Gopt is [Command] for gopt itself.
func Gopt(t testing.TB) string {
	t.Helper()
	return Command(t, "gopt")
}

// Command returns the path of one of this checkout's commands, built once for each test binary. All are in one folder.
// After a call, `go test` drops the package's cached result whenever a source of the command changes.
func Command(t testing.TB, name string) string {
	t.Helper()
	once, _ := builds.LoadOrStore(name, sync.OnceValues(func() (string, error) { return build(name) }))
	path, err := once.(func() (string, error))()
	if err != nil {
		t.Fatalf("building %s: %v", name, err)
	}
	return path
}

var builds sync.Map // by name, the function that builds the command once

// `go test` removes the test binary's folder afterwards, so callers need no TestMain to clean up.
var binDir = sync.OnceValues(func() (string, error) {
	self, err := os.Executable()
	if err != nil {
		return "", err
	}
	return os.MkdirTemp(filepath.Dir(self), "bin")
})

func build(name string) (string, error) {
	dir, err := binDir()
	if err != nil {
		return "", err
	}
	pkg := "github.com/gopt/gopt/cmd/" + name
	if _, err := output("", exec.Command("go", "build", "-buildvcs=false", "-o", dir, pkg)); err != nil {
		return "", err
	}
	if err := watchSources(pkg); err != nil {
		return "", err
	}
	return exec.LookPath(filepath.Join(dir, name)) // adds .exe on Windows
}

// watchSources opens what a package is built from, because the test cache sees only what the test process opens.
// An opened folder stands for the size and time of every file in it.
func watchSources(pkg string) error {
	const format = `{{if and .Module .Module.Main}}{{println .Module.GoMod}}{{println .Dir}}` +
		`{{range .EmbedFiles}}{{$.Dir}}/{{println .}}{{end}}{{end}}`
	paths, err := output("", exec.Command("go", "list", "-buildvcs=false", "-deps", "-f", format, pkg))
	if err != nil {
		return err
	}
	for path := range strings.FieldsFuncSeq(paths, func(r rune) bool { return r == '\n' }) {
		file, err := os.Open(path)
		if err != nil {
			return err
		}
		if err := file.Close(); err != nil {
			return err
		}
	}
	return nil
}
