package e2e

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/gopt/gopt/internal/testing/testtool"
)

func hostTripleOf(t *testing.T, clang string) string {
	return strings.TrimSpace(testtool.Run(t, "", clang, "-dumpmachine"))
}

// runOptimised returns what a module prints after -O2. It ends the test if the program fails.
func runOptimised(t *testing.T, clang, module string, others ...string) string {
	program := filepath.Join(t.TempDir(), "program")
	testtool.Run(t, module, clang, append([]string{"-O2", "-o", program, "-x", "ir", "-", "-x", "none"}, others...)...)
	return testtool.Run(t, "", program)
}

func TestCABIExample(t *testing.T) {
	testtool.Require(t, "clang-14", "clang-22")
	example := filepath.Join(t.TempDir(), "cabi")
	testtool.Run(t, "", "go", "build", "-buildvcs=false", "-o", example, "../examples/cabi")
	const want = "div(47, 5) = {9, 2}\nscale({1, 2, 3}, 1.5) = {1.5, 3, 4.5}\n"
	for _, clang := range []string{"clang-14", "clang-22"} {
		output := func(pipeline string) string {
			module := testtool.Run(t, "", example, "-mtriple="+hostTripleOf(t, clang), "-passes="+pipeline)
			return runOptimised(t, clang, module, "../examples/cabi/c/vec3.c")
		}
		wantSame(t, clang, output("abi"), want)
		if output("") == want {
			t.Errorf("%s: the naive IR works too, so the example shows nothing", clang)
		}
	}
}

func TestABICopiesSurviveAliasTags(t *testing.T) {
	testtool.Require(t, "clang-14", "clang-22")
	pipelines := []string{"abi,abi", "abi,default", "default,abi"}
	for _, mode := range []string{"tbaa", "tbaa<strict>", "tbaa<typed>"} {
		pipelines = append(pipelines, mode+",abi", "abi,"+mode)
	}
	for _, clang := range []string{"clang-14", "clang-22"} {
		triple := hostTripleOf(t, clang)
		for _, pipeline := range pipelines {
			t.Run(clang+"/"+pipeline, func(t *testing.T) {
				module := runGopt(t, "", "-mtriple="+triple, "-passes="+pipeline,
					"../testdata/abi/Inputs/round-trip.ll")
				runOptimised(t, clang, module) // its exit status is the verdict
			})
		}
	}
}

// With a plain store of the struct, clang 14 at -O2 leaves other bits in the bytes.
func TestABIBoolMembersFillTheirBytes(t *testing.T) {
	testtool.Require(t, "clang-14", "clang-22")
	for _, clang := range []string{"clang-14", "clang-22"} {
		module := runGopt(t, "", "-mtriple="+hostTripleOf(t, clang), "-passes=abi",
			"../testdata/abi/Inputs/bools.ll")
		wantSame(t, clang, runOptimised(t, clang, module, "../testdata/abi/Inputs/bools.c"), "1 1 1\n0 1 1\n")
	}
}
