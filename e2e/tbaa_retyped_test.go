package e2e

import (
	"path/filepath"
	"strings"
	"testing"
)

// In each of these programs LLVM builds a local inside memory of another type.
func TestTagsByTypeSurviveCopiesToOtherTypes(t *testing.T) {
	paths, err := filepath.Glob("testdata/tbaa/retyped/*.c")
	if err != nil || len(paths) == 0 {
		t.Fatalf("found no program (%v)", err)
	}
	for _, path := range paths {
		name := filepath.Join("retyped", filepath.Base(path))
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			module := untaggedIR(t, "22", name, "-g")
			output := func(module string) string {
				return strings.Join(compiledOutput(t, "clang-22", module, "-O2", "-x", "ir"), "")
			}
			want := output(module)
			for _, pass := range []string{typedPass, strictPass} {
				wantSame(t, pass, output(addTags(t, module, pass)), want)
			}
		})
	}
}
