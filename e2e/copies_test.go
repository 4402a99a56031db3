package e2e

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/gopt/gopt/internal/testing/testtool"
)

const (
	copiesVariable   = "GOPT_COPIES"
	shapesPerProgram = 120
)

// copyPipelines are the ways through gopt that the programs take, with the front end's option for debug info.
var copyPipelines = []struct {
	name, option, debug string
	alwaysTags          bool
}{
	{"default", "-passes=default", "-g0", false},
	{"O2", "-O2", "-g0", false},
	{"typed-O2", "-passes=tbaa<typed>,default<O2>", "-g0", false},
	{"whole-program", "-passes=tbaa<whole-program>", "-g0", false},
	{"typed", "-passes=tbaa<typed>", "-g0", true},
	{"strict", "-passes=tbaa<strict>", "-g0", true},
	{"strict-g", "-passes=tbaa<strict>", "-g", true},
}

// LLVM removes a copy by giving two objects one address, and leaves their tags as they are.
// For a long run, which adds -O3 and LTO, set GOPT_COPIES=20.
func TestCopiesBehaveAsBefore(t *testing.T) {
	eachSeed(t, copiesVariable, 1, func(t *testing.T, seed int) {
		checkCopies(t, copyProgram(seed, shapesPerProgram))
	})
}

// These programs print something else with clang's own tags.
func TestCopiesThatMisleadClang(t *testing.T) {
	eachFile(t, "testdata/copies/*.c", func(t *testing.T, _, source string) { checkCopies(t, source) })
}

// checkCopies takes a C program through each pipeline and release.
func checkCopies(t *testing.T, source string) {
	testtool.Require(t, "clang-14", "clang-19", "clang-22")
	want := compiledOutput(t, "clang-22", source, "-O0", "-x", "c")
	for _, pipeline := range copyPipelines {
		for _, release := range []string{"14", "19", "22"} {
			t.Run(pipeline.name+"/"+release, func(t *testing.T) {
				t.Parallel()
				before := testtool.Run(t, source, "clang-"+release, pipeline.debug, "-O2", "-fno-strict-aliasing",
					"-Xclang", "-disable-llvm-passes", "-S", "-emit-llvm", "-o", "-", "-x", "c", "-")
				after := runGopt(t, before, pipeline.option, "-verify-each")
				if pipeline.alwaysTags && !hasTags(after) {
					t.Error("gopt added no tag, so the comparison shows nothing")
				}
				for _, level := range copyLevels(t, release) {
					got := compiledOutput(t, "clang-"+release, after, append(strings.Fields(level), "-x", "ir")...)
					wantSameShapes(t, level, got, want)
				}
			})
		}
	}
}

func copyLevels(t *testing.T, release string) []string {
	t.Helper()
	if os.Getenv(copiesVariable) == "" {
		return []string{"-O2"}
	}
	testtool.Require(t, "ld.lld-"+release)
	return []string{"-O2", "-O3", "-O2 -flto -fuse-ld=lld-" + release, "-O2 -flto=thin -fuse-ld=lld-" + release}
}

// compiledOutput returns the lines that a program prints.
func compiledOutput(t *testing.T, clang, program string, options ...string) []string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "program")
	testtool.Run(t, program, clang, append(options, "-w", "-", "-o", path)...)
	return slices.Collect(strings.Lines(testtool.Run(t, "", path)))
}

func wantSameShapes(t *testing.T, level string, got, want []string) {
	t.Helper()
	if len(got) != len(want) || len(want) == 0 {
		t.Fatalf("%s: got %d lines, and %d without gopt", level, len(got), len(want))
	}
	var wrong []string
	for i, line := range got {
		if line != want[i] {
			wrong = append(wrong, "got  "+line+"want "+want[i])
		}
	}
	if wrong != nil {
		t.Errorf("%s: %d of %d shapes are wrong:\n%s", level, len(wrong), len(want), strings.Join(wrong, ""))
	}
}
