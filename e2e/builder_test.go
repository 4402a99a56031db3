package e2e

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/gopt/gopt/internal/testing/testtool"
)

func TestBuilderFrontEnd(t *testing.T) {
	mini := filepath.Join(t.TempDir(), "mini")
	testtool.Run(t, "", "go", "build", "-buildvcs=false", "-o", mini, "../examples/builder")

	for _, c := range []struct{ clang, release, pipeline, level string }{
		{"clang-14", "14", "abi", "-O0"},
		{"clang-16", "15", "abi,default", "-O0"},
		{"clang-19", "19", "abi,default", "-O2"},
		{"clang-22", "15", "abi,default", "-O2"},
		{"clang-22", "22", "abi", "-O0"},
	} {
		t.Run(c.clang+"/"+c.release, func(t *testing.T) {
			testtool.Require(t, c.clang, "llvm-dwarfdump-22")
			triple := strings.TrimSpace(testtool.Run(t, "", c.clang, "-dumpmachine"))
			module := testtool.Run(t, "", mini, "-mtriple="+triple, "-llvm="+c.release, "-passes="+c.pipeline)
			program := filepath.Join(t.TempDir(), "sample")
			testtool.Run(t, module, c.clang, c.level, "-Werror", "-x", "ir", "-", "-o", program)
			wantSame(t, "the output", testtool.Run(t, "", program), "turned at 26\nlanded at 15.75 after 5 and 1/4 seconds\n")

			testtool.Run(t, "", "llvm-dwarfdump-22", "--verify", program)
			dump := testtool.Run(t, "", "llvm-dwarfdump-22", program)
			for _, name := range []string{"along", "direction", "ball", "next", "velocity", "div_t"} {
				if !strings.Contains(dump, `("`+name+`")`) {
					t.Errorf("%s is missing from\n%s", name, dump)
				}
			}
		})
	}

	t.Run("faults have their place", func(t *testing.T) {
		for source, want := range map[string]string{
			"func f() int { return 1.0 }":         "1:23: error: expected int, found float",
			"func f(x int) int { return x.y }":    "1:30: error: int has no field y",
			"func f() int { return f(1) }":        "1:23: error: expected 0 arguments, found 1",
			"struct s { next s }":                 `1:17: error: expected a type, found "s"`,
			"func f() int { return 99999999999 }": "1:23: error: 99999999999 is not a valid int",
			"func f() int { return 1 return 2 }":  "1:25: error: expected '}' after a return",
			"extern f() int extern f(x int) int":  "1:23: error: f is already declared",
		} {
			path := filepath.Join(t.TempDir(), "bad.mini")
			if err := os.WriteFile(path, []byte(source), 0o666); err != nil {
				t.Fatal(err)
			}
			if output, err := exec.CommandContext(t.Context(), mini, path).CombinedOutput(); err == nil ||
				!strings.Contains(string(output), want) {
				t.Errorf("%s: got %s(%v), want %s", source, output, err, want)
			}
		}
	})

	t.Run("no llir", func(t *testing.T) {
		if imports := testtool.Run(t, "", "go", "list", "-deps", "../examples/builder"); strings.Contains(imports, "llir") {
			t.Errorf("the example imports\n%s", imports)
		}
	})
}
