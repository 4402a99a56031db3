package e2e

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"testing"

	"github.com/gopt/gopt/internal/testing/testtool"
)

const toyOperators = `
func order(x float, y float) int {
	if x < y { return 1 } else { if x > y { return 2 } }
	if x == y { return 3 }
	return 4
}
func main() {
	print order(1.0, 2.0) * 1000 + order(2.0, 1.0) * 100 + order(0.1, 0.1) * 10 + order(0.0 / 0.0, 1.0)
	print 10 - 3 - (1 + 1) * 2
	print 0.1 - 0.35
	var n = 9223372036854775807
	if n + 1 > n { print 0 } else { var n = 7 if n == 7 { print n } }
	print n + 1
}`

func TestToyFrontEnd(t *testing.T) {
	testtool.Require(t, "clang-14", "clang-22")
	toy := filepath.Join(t.TempDir(), "toy")
	testtool.Run(t, "", "go", "build", "-buildvcs=false", "-o", toy, "../examples/toy")
	sample, err := os.ReadFile("../examples/toy/sample.toy")
	if err != nil {
		t.Fatal(err)
	}
	translate := func(t *testing.T, source string, options ...string) string {
		path := filepath.Join(t.TempDir(), "program.toy")
		if err := os.WriteFile(path, []byte(source), 0o666); err != nil {
			t.Fatal(err)
		}
		return testtool.Run(t, "", toy, append(options, path)...)
	}

	for _, clang := range []string{"clang-14", "clang-22"} {
		compile := func(t *testing.T, module string, options ...string) string {
			return testtool.Run(t, module, clang, append(options, "-O2", "-x", "ir", "-")...)
		}
		link := func(t *testing.T, module string) string {
			program := filepath.Join(t.TempDir(), "program")
			compile(t, module, "-o", program)
			return program
		}
		t.Run(clang+"/programs print the same", func(t *testing.T) {
			for source, want := range map[string]string{
				string(sample): "1262.5\n3628800\n",
				toyOperators:   "1234\n3\n-0.25\n7\n-9223372036854775808\n",
			} {
				wantSame(t, "without gopt", testtool.Run(t, "", link(t, translate(t, source, "-passes="))), want)
				wantSame(t, "with gopt", testtool.Run(t, "", link(t, translate(t, source))), want)
			}
		})
		t.Run(clang+"/bounds stay checked", func(t *testing.T) {
			program := link(t, translate(t, "func main() { var xs = array(3) xs[3] = 1.0 }"))
			cmd := exec.CommandContext(t.Context(), program)
			cmd.Dir = t.TempDir() // For a core file.
			if _, stopped := errors.AsType[*exec.ExitError](cmd.Run()); !stopped {
				t.Error("a store past the end did not stop the program")
			}
		})
		t.Run(clang+"/the loop vectorises only after gopt", func(t *testing.T) {
			isVectorised := func(options ...string) bool {
				optimised := compile(t, translate(t, string(sample), options...), "-S", "-emit-llvm", "-o", "-")
				scale := toyScale.FindString(optimised)
				if scale == "" {
					t.Fatalf("scale is missing from\n%s", optimised)
				}
				return vectorMultiply.MatchString(scale)
			}
			if isVectorised("-passes=") {
				t.Error("LLVM vectorises the naive IR, so the sample shows nothing")
			}
			if !isVectorised() {
				t.Error("LLVM doesn't vectorise the loop after gopt")
			}
		})
	}
}

var (
	toyScale       = regexp.MustCompile(`(?s)define [^\n]*@toy\.scale\(.*?\n}`)
	vectorMultiply = regexp.MustCompile(`fmul <\d+ x double>`)
)
